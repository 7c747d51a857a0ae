/* The coach's reasons, checked with arithmetic that shares no code with it. */

#include "solver/flood/ht-mistake.h"
#include "support.h"

#define FAR 255

/* The flood's cells. A color that no board has gives them away. */
static HtBoard *
mark_flood (const HtBoard *position)
{
  HtBoard *marked = ht_board_copy (position);

  naive_play (marked, 99);
  return marked;
}

static guint
count_flood (const HtBoard *position)
{
  g_autoptr (HtBoard) marked = mark_flood (position);
  guint n = 0;

  for (guint cell = 0; cell < ht_board_get_size (marked); cell++)
    n += marked->cells[cell] == 99;
  return n;
}

static HtBoard *
play_on (const HtBoard *position, const guint8 *moves, guint n)
{
  HtBoard *after = ht_board_copy (position);

  for (guint i = 0; i < n; i++)
    naive_play (after, moves[i]);
  return after;
}

static guint
gain (const HtBoard *position, guint8 color)
{
  g_autoptr (HtBoard) after = play_on (position, &color, 1);

  return count_flood (after) - count_flood (position);
}

static gboolean
finishes (const HtBoard *position, guint8 color)
{
  g_autoptr (HtBoard) after = play_on (position, &color, 1);
  g_autoptr (HtBoard) marked = mark_flood (after);

  return memchr (marked->cells, color, ht_board_get_size (marked)) == NULL;
}

/* Relaxes each edge until nothing changes. Crossing into another color takes a move. */
static guint8 *
distances (const HtBoard *position)
{
  guint size = ht_board_get_size (position);
  guint8 *d = memset (g_malloc (size), FAR, size);

  d[position->start] = 0;
  for (gboolean changed = TRUE; changed;)
    {
      changed = FALSE;
      for (guint a = 0; a < size; a++)
        {
          const guint around[] = { a % position->width > 0 ? a - 1 : a,
                                   (a + 1) % position->width > 0 ? a + 1 : a, a - position->width,
                                   a + position->width };

          for (guint i = 0; i < G_N_ELEMENTS (around); i++)
            if (around[i] < size
                && d[around[i]] + (position->cells[a] != position->cells[around[i]]) < d[a])
              {
                d[a] = d[around[i]] + (position->cells[a] != position->cells[around[i]]);
                changed = TRUE;
              }
        }
    }
  return d;
}

static guint
farthest_after (const HtBoard *position, guint8 color)
{
  g_autoptr (HtBoard) after = play_on (position, &color, 1);
  g_autofree guint8 *d = distances (after);
  guint farthest = 0;

  for (guint cell = 0; cell < ht_board_get_size (after); cell++)
    farthest = MAX (farthest, d[cell]);
  return farthest;
}

static guint
reach_after (const HtBoard *position, guint8 color)
{
  g_autoptr (HtBoard) after = play_on (position, &color, 1);
  g_autofree guint8 *before = distances (position);
  g_autofree guint8 *d = distances (after);
  guint n = 0;

  for (guint cell = 0; cell < ht_board_get_size (after); cell++)
    n += d[cell] == 1 && before[cell] != 1;
  return n;
}

/* What @color gains when @line first comes to it, within three moves; or else 0. */
static guint
gain_later (const HtBoard *position, const GByteArray *line, guint8 color, guint *wait)
{
  const guint8 *found = memchr (line->data, color, MIN (line->len, 4));
  g_autoptr (HtBoard) later = NULL;

  if (found == NULL)
    return 0;
  *wait = found - line->data;
  later = play_on (position, line->data, *wait);
  return gain (later, color);
}

static void
check (const HtBoard *position, const HtMistake *mistake, const HtChoices *choices)
{
  guint8 p = mistake->played, b = mistake->better[0];
  guint figures[2] = { gain (position, p), gain (position, b) };
  g_autoptr (HtBoard) end = play_on (position, choices->lines[b]->data, choices->lines[b]->len);
  guint wait = 0;

  g_assert_cmpuint (count_flood (end), ==, ht_board_get_size (end));
  g_assert_cmpuint (choices->lines[b]->len + 1, ==, choices->lines[p]->len);
  g_assert_cmpmem (mistake->better, mistake->n_better, choices->lines[b]->data, mistake->n_better);

  switch (mistake->kind)
    {
    case HT_MISTAKE_NO_GAIN:
      g_assert_true (figures[0] == 0 && figures[1] > 0);
      break;
    case HT_MISTAKE_UNFINISHED:
      g_assert_true (finishes (position, b) && !finishes (position, p));
      break;
    case HT_MISTAKE_TOO_EARLY:
      /* Waiting gains more and saves a move. It cannot save one for a color that is best now. */
      figures[1] = gain_later (position, choices->lines[b], p, &wait);
      g_assert_cmpuint (figures[1], >, figures[0]);
      g_assert_cmpuint (mistake->n_better, ==, wait + 1);
      break;
    case HT_MISTAKE_FARTHEST:
      figures[0] = farthest_after (position, p);
      figures[1] = farthest_after (position, b);
      g_assert_cmpuint (figures[1], <, figures[0]);
      g_assert_cmpuint (figures[0], ==, farthest_after (position, ht_board_get_color (position)));
      break;
    case HT_MISTAKE_SMALL_REACH:
      figures[0] = reach_after (position, p);
      figures[1] = reach_after (position, b);
      G_GNUC_FALLTHROUGH;
    case HT_MISTAKE_SMALL_GAIN:
      g_assert_cmpuint (figures[1], >=, figures[0] + 3);
      break;
    case HT_MISTAKE_UNEXPLAINED:
      break;
    }
  g_assert_cmpuint (mistake->played_figure, ==, figures[0]);
  g_assert_cmpuint (mistake->better_figure, ==, figures[1]);
}

static guint8
take_most_cells (const HtBoard *position, HtRandom *random)
{
  guint8 best = 0;

  for (guint color = 1; color < position->n_colors; color++)
    if (gain (position, color) > gain (position, best))
      best = color;
  return best;
}

/* Any color that gains something, and now and then one that may not. */
static guint8
play_carelessly (const HtBoard *position, HtRandom *random)
{
  for (;;)
    {
      guint8 color = ht_random_below (random, position->n_colors);

      if (color != ht_board_get_color (position)
          && (gain (position, color) > 0 || ht_random_below (random, 10) == 0))
        return color;
    }
}

typedef struct
{
  guint8 (*choose) (const HtBoard *position, HtRandom *random);
  guint n_games;
  guint n_long_games;
  gboolean makes_every_kind;
} Player;

/* Checks the reason for each costly move of one game, and adds it to the @counts of each kind. */
static void
play_game (const Player *player, HtRandom *random, guint *counts)
{
  const HtSolverLimits unlimited = { 0 };
  g_autoptr (HtBoard) position =
      ht_board_new_random (&(HtBoardShape){ 15, 15, 6 }, ht_random_next (random));

  while (!ht_board_is_uniform (position))
    {
      guint8 color = player->choose (position, random);
      g_autoptr (HtSolution) solution = ht_solve (position, &unlimited);
      g_autoptr (HtChoices) choices = ht_choices_solve (position, solution, &unlimited);

      g_assert_cmpuint (choices->best ^ choices->worse, ==,
                        077 & ~(1U << ht_board_get_color (position)));
      if ((choices->worse >> color & 1) != 0)
        {
          const HtMistake mistake =
              ht_find_mistake (position, choices->lines[color], choices, choices->best);

          check (position, &mistake, choices);
          counts[mistake.kind]++;
        }
      naive_play (position, color);
    }
}

static gboolean
lacks_a_reason (const guint *counts)
{
  for (guint kind = 0; kind < HT_N_MISTAKE_KINDS; kind++)
    if (kind != HT_MISTAKE_UNEXPLAINED && counts[kind] == 0)
      return TRUE;
  return FALSE;
}

static void
test_player (gconstpointer data)
{
  const Player *player = data;
  gboolean is_long = g_getenv ("HUETIDE_LONG") != NULL;
  guint n_games = is_long ? player->n_long_games : player->n_games;
  guint counts[HT_N_MISTAKE_KINDS] = { 0 };
  guint n_costly = 0;
  HtRandom random = new_random ();

  for (guint i = 0; i < n_games || (player->makes_every_kind && lacks_a_reason (counts)); i++)
    {
      g_assert_cmpuint (i, <, player->n_long_games);
      play_game (player, &random, counts);
    }

  for (guint kind = 0; kind < HT_N_MISTAKE_KINDS; kind++)
    {
      g_test_message ("Kind %u: %u", kind, counts[kind]);
      n_costly += counts[kind];
    }
  /* At most one in ten may lack a reason. Taking the most cells comes so close to that goal that
   * only the long run can tell. Each bound is at least five standard deviations from the true
   * share. */
  g_assert_cmpuint ((is_long ? 10 : 6) * counts[HT_MISTAKE_UNEXPLAINED], <, n_costly);
}

int
main (int argc, char **argv)
{
  static const Player most_cells = { take_most_cells, 40, 2000 };
  static const Player careless = { play_carelessly, 15, 300, .makes_every_kind = TRUE };

  test_init (&argc, &argv);
  g_test_add_data_func ("/mistakes/most-cells", &most_cells, test_player);
  g_test_add_data_func ("/mistakes/careless", &careless, test_player);
  return g_test_run ();
}
