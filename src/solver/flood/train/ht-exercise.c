#include "solver/flood/train/ht-exercise.h"

#include "rules/colors/ht-flood.h"

#define N_TURNS 8
#define TRIES_TO_RECOLOR 24

HtExercise *
ht_exercise_new (const HtBoard *position, guint par, guint rating, HtMistakeKind trap)
{
  return g_memdup2 (&(HtExercise){ ht_board_copy (position), par, rating, trap },
                    sizeof (HtExercise));
}

HtExercise *
ht_exercise_copy (const HtExercise *self)
{
  return ht_exercise_new (self->position, self->par, self->rating, self->trap);
}

void
ht_exercise_free (HtExercise *self)
{
  ht_board_free (self->position);
  g_free (self);
}

/* Presses the colors in their order, from @color on. A @careful player leaves out those that would
 * gain nothing. */
static gboolean
cycles_to_par (const HtExercise *self, guint color, gboolean careful)
{
  g_autoptr (HtBoard) position = ht_board_copy (self->position);

  for (guint n_moves = 0; n_moves < self->par; color = (color + 1) % position->n_colors)
    if (careful ? ht_flood_count_gain (position, color) > 0 : ht_flood_is_move (position, color))
      {
        g_autoptr (HtBoard) before = position;

        position = ht_flood_replay (before, &(guint8){ color }, 1);
        n_moves++;
      }
  return ht_board_is_uniform (position);
}

gboolean
ht_exercise_yields_to_cycling (const HtExercise *self)
{
  for (guint color = 0; color < self->position->n_colors; color++)
    if (cycles_to_par (self, color, FALSE))
      return TRUE;
  return cycles_to_par (self, 0, TRUE)
         || cycles_to_par (self, ht_board_get_color (self->position), TRUE);
}

/* The bits of @turn mirror the columns and the rows, and swap the two. */
static guint
turn_cell (const HtBoard *board, guint turn, guint cell)
{
  const guint column = turn & 1 ? board->width - 1 - cell % board->width : cell % board->width;
  const guint row = turn & 2 ? board->height - 1 - cell / board->width : cell / board->width;

  return turn & 4 ? column * board->height + row : row * board->width + column;
}

static gboolean
keeps_neighbors (const HtBoard *board, const HtBoard *turned, guint turn, guint cell)
{
  guint before[HT_MAX_SIDES], after[HT_MAX_SIDES], n_kept = 0;
  const guint n_before = ht_board_get_neighbors (board, cell, before);
  const guint n_after = ht_board_get_neighbors (turned, turn_cell (board, turn, cell), after);

  for (guint i = 0; i < n_before; i++)
    for (guint j = 0; j < n_after; j++)
      n_kept += turn_cell (board, turn, before[i]) == after[j];
  return n_kept == n_before && n_kept == n_after;
}

/* NULL if its cells would touch in another way, as hexagons and triangles do after most turns. */
static HtBoard *
turn_board (const HtBoard *board, guint turn)
{
  g_autoptr (HtBoard) turned = ht_board_copy (board);

  turned->width = turn & 4 ? board->height : board->width;
  turned->height = turn & 4 ? board->width : board->height;
  turned->start = turn_cell (board, turn, board->start);
  for (guint cell = 0; cell < ht_board_get_size (board); cell++)
    turned->cells[turn_cell (board, turn, cell)] = board->cells[cell];
  for (guint cell = 0; cell < ht_board_get_size (board); cell++)
    if (ht_board_has_cell (board, cell) && !keeps_neighbors (board, turned, turn, cell))
      return NULL;
  return g_steal_pointer (&turned);
}

/* Sattolo's shuffle, after which no color is what it was. */
static void
recolor (HtBoard *board, const HtBoard *original, HtRandom *random)
{
  guint8 colors[HT_BOARD_MAX_COLORS] = { 0 };

  for (guint color = 1; color < board->n_colors; color++)
    {
      const guint other = ht_random_below (random, color);

      colors[color] = colors[other];
      colors[other] = color;
    }
  for (guint cell = 0; cell < ht_board_get_size (board); cell++)
    if (ht_board_has_cell (board, cell))
      board->cells[cell] = colors[original->cells[cell]];
}

HtExercise *
ht_exercise_disguise (const HtExercise *self, guint64 seed)
{
  HtRandom random = { seed };
  g_autoptr (HtBoard) turned = NULL;
  HtExercise *disguised;
  guint tries = 0;

  /* Every grid allows one of the two mirrors, or the half turn. */
  while (turned == NULL)
    turned = turn_board (self->position, 1 + ht_random_below (&random, N_TURNS - 1));
  disguised = ht_exercise_new (turned, self->par, self->rating, self->trap);
  do
    recolor (disguised->position, turned, &random);
  while (++tries < TRIES_TO_RECOLOR && ht_exercise_yields_to_cycling (disguised));
  return disguised;
}
