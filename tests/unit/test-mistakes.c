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

/* What @color does, by the figure of each kind. */
typedef struct
{
  guint figures[HT_N_MISTAKE_KINDS];
  gboolean finishes;
  guint wait, later_gain; /* in the line of the other color */
} Move;

static Move
measure (const HtBoard *position, guint8 color, const GByteArray *other_line)
{
  g_autoptr (HtBoard) after = play_on (position, &color, 1);
  g_autofree guint8 *was = distances (position);
  g_autofree guint8 *now = distances (after);
  guint far_was[HT_PALETTE_SIZE] = { 0 }, far_now[HT_PALETTE_SIZE] = { 0 };
  Move move = { 0 };
  guint *figures = move.figures;

  for (guint cell = 0; cell < ht_board_get_size (position); cell++)
    {
      guint own = position->cells[cell];

      far_was[own] = MAX (far_was[own], was[cell]);
      far_now[own] = MAX (far_now[own], now[cell]);
      figures[HT_MISTAKE_FARTHEST] = MAX (figures[HT_MISTAKE_FARTHEST], now[cell]);
      figures[HT_MISTAKE_SMALL_REACH] += now[cell] == 1 && was[cell] != 1;
      figures[HT_MISTAKE_FEW_NEARER] += now[cell] != was[cell] && now[cell] != 0;
    }
  for (guint own = 0; own < HT_PALETTE_SIZE; own++)
    figures[HT_MISTAKE_FAR_COLORS] += far_now[own] != far_was[own];
  figures[HT_MISTAKE_UNEXPLAINED] = figures[HT_MISTAKE_NO_GAIN] = figures[HT_MISTAKE_UNFINISHED] =
      figures[HT_MISTAKE_TOO_EARLY] = figures[HT_MISTAKE_SMALL_GAIN] = gain (position, color);
  move.finishes = far_now[color] == 0 && far_was[color] > 0;
  move.later_gain = gain_later (position, other_line, color, &move.wait);
  return move;
}

/* Whether @kind may be said of @move against @other. None can hold both ways. */
static gboolean
holds (HtMistakeKind kind, const Move *move, const Move *other)
{
  guint own = move->figures[kind], others = other->figures[kind];

  switch (kind)
    {
    case HT_MISTAKE_NO_GAIN:
      return own == 0 && others > 0;
    case HT_MISTAKE_UNFINISHED:
      return other->finishes && !move->finishes;
    case HT_MISTAKE_TOO_EARLY:
      return move->later_gain > own && other->later_gain <= others;
    case HT_MISTAKE_FARTHEST:
      return own > others;
    case HT_MISTAKE_SMALL_REACH:
    case HT_MISTAKE_SMALL_GAIN:
      return others >= own + 3 && others >= 1.5 * own;
    case HT_MISTAKE_FEW_NEARER:
      return others >= own + 3 && others >= 1.25 * own;
    case HT_MISTAKE_FAR_COLORS:
      return own < others;
    case HT_MISTAKE_UNEXPLAINED:
      break;
    }
  return TRUE;
}

static void
check (const HtBoard *position, const HtMistake *mistake, const HtChoices *choices)
{
  guint8 p = mistake->played, b = mistake->better[0];
  const Move played = measure (position, p, choices->lines[b]);
  const Move better = measure (position, b, choices->lines[p]);
  gboolean early = mistake->kind == HT_MISTAKE_TOO_EARLY;
  g_autoptr (HtBoard) end = play_on (position, choices->lines[b]->data, choices->lines[b]->len);

  g_assert_cmpuint (count_flood (end), ==, ht_board_get_size (end));
  g_assert_cmpuint (choices->lines[b]->len + 1, ==, choices->lines[p]->len);
  g_assert_cmpmem (mistake->better, mistake->n_better, choices->lines[b]->data, mistake->n_better);

  g_assert_true (holds (mistake->kind, &played, &better));
  g_assert_cmpuint (mistake->played_figure, ==, played.figures[mistake->kind]);
  g_assert_cmpuint (mistake->better_figure, ==,
                    early ? played.later_gain : better.figures[mistake->kind]);
  g_assert_true (!early || mistake->n_better == played.wait + 1);
}

/* For each kind. */
typedef struct
{
  guint given[HT_N_MISTAKE_KINDS];

  /* Whether given or not: it holds of a costly move against a best one, and the other way round. */
  guint right[HT_N_MISTAKE_KINDS];
  guint wrong[HT_N_MISTAKE_KINDS];
} Counts;

/* Against the first of the best colors, which no reason has chosen. */
static void
count_both_ways (const HtBoard *position, guint8 color, const HtChoices *choices, Counts *counts)
{
  guint8 best = g_bit_nth_lsf (choices->best, -1);
  const Move played = measure (position, color, choices->lines[best]);
  const Move better = measure (position, best, choices->lines[color]);

  for (guint kind = 0; kind < HT_N_MISTAKE_KINDS; kind++)
    {
      counts->right[kind] += holds (kind, &played, &better);
      counts->wrong[kind] += holds (kind, &better, &played);
    }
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

/* Checks the reason for each costly move of one game, and adds it to the @counts. */
static void
play_game (const Player *player, HtRandom *random, Counts *counts)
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
          counts->given[mistake.kind]++;
          count_both_ways (position, color, choices, counts);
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
  Counts counts = { 0 };
  guint n_costly = 0;
  HtRandom random = new_random ();

  for (guint i = 0; i < n_games || (player->makes_every_kind && lacks_a_reason (counts.given)); i++)
    {
      g_assert_cmpuint (i, <, player->n_long_games);
      play_game (player, &random, &counts);
    }

  for (guint kind = 0; kind < HT_N_MISTAKE_KINDS; kind++)
    {
      g_test_message ("Kind %u: given %u times; holds %u times, and %u with the moves swapped",
                      kind, counts.given[kind], counts.right[kind], counts.wrong[kind]);
      n_costly += counts.given[kind];
    }
  /* At most one in ten may lack a reason, which only the long run can tell for taking the most
   * cells. Each bound is at least five standard deviations from the true share. */
  g_assert_cmpuint ((is_long ? 10 : 6) * counts.given[HT_MISTAKE_UNEXPLAINED], <, n_costly);

  /* The last resorts are far from a toss of a coin. */
  for (guint kind = HT_MISTAKE_FEW_NEARER; kind <= HT_MISTAKE_FAR_COLORS; kind++)
    g_assert_cmpuint (counts.right[kind], >, 2 * counts.wrong[kind]);
}

int
main (int argc, char **argv)
{
  static const Player most_cells = { take_most_cells, 55, 2000 };
  static const Player careless = { play_carelessly, 15, 300, .makes_every_kind = TRUE };

  test_init (&argc, &argv);
  g_test_add_data_func ("/mistakes/most-cells", &most_cells, test_player);
  g_test_add_data_func ("/mistakes/careless", &careless, test_player);
  return g_test_run ();
}
