/* Deals the puzzles of Train, and has simulated players solve them.
 *
 *   bench-train [RUNS [SEED]]
 *
 * The players really play, and not as the model does by which the puzzles are rated. Each tries out
 * a few ways to the end, which like large gains and finished colors, and follows the shortest. */

#include <math.h>
#include <stdlib.h>

#include "rules/colors/ht-flood.h"
#include "rules/flood/train/ht-skill.h"
#include "solver/flood/train/ht-exercise.h"

#define SETTLING 30
#define N_PUZZLES 150
#define N_DEALS 100

static const guint strengths[] = { 1, 3, 12, 60 }; /* ways tried */
#define N_PLAYERS G_N_ELEMENTS (strengths)

static const HtSolverLimits no_limits = { 0 };

static guint8
pick_color (const HtBoard *position, HtRandom *random)
{
  guint total = 0;
  guint8 picked = 0;

  for (guint color = 0; color < position->n_colors; color++)
    {
      const guint gain = ht_flood_count_gain (position, color);
      guint n_cells = 0, weight;

      for (guint cell = 0; cell < ht_board_get_size (position); cell++)
        n_cells += position->cells[cell] == color;
      weight = gain == 0 ? 0 : (gain + 2) * (gain == n_cells ? 3 : 1);
      total += weight;
      if (weight > 0 && ht_random_below (random, total) < weight)
        picked = color;
    }
  return picked;
}

static gboolean
tries_a_way (const HtExercise *exercise, HtRandom *random)
{
  g_autoptr (HtBoard) position = ht_board_copy (exercise->position);

  for (guint n = 0; n < exercise->par; n++)
    {
      g_autoptr (HtBoard) before = position;

      position = ht_flood_replay (before, &(guint8){ pick_color (before, random) }, 1);
    }
  return ht_board_is_uniform (position);
}

/* Returns how many it solved after the first SETTLING. */
static guint
train (guint strength, HtStretch stretch, HtRandom *random, double ratings[N_PUZZLES])
{
  HtGlicko player = ht_skill_start ();
  guint n_solved = 0;

  for (guint i = 0; i < N_PUZZLES; i++)
    {
      g_autoptr (HtExercise) exercise =
          ht_exercise_deal (ht_skill_aim (player, stretch), HT_MISTAKE_UNEXPLAINED,
                            ht_random_next (random), &no_limits);
      gboolean solved = FALSE;

      for (guint way = 0; way < strength && !solved; way++)
        solved = tries_a_way (exercise, random);
      player = ht_skill_update (player, exercise->rating, solved);
      ratings[i] = player.rating;
      n_solved += solved && i >= SETTLING;
    }
  return n_solved;
}

static void
report_players (guint n_runs, HtRandom *random)
{
  double early[N_PLAYERS] = { 0 }, late[N_PLAYERS] = { 0 }, squares[N_PLAYERS] = { 0 };
  guint solved[N_PLAYERS] = { 0 }, n_in_order = 0, n_stayed = 0;
  const double n_later = n_runs * (N_PUZZLES - SETTLING);

  for (guint run = 0; run < n_runs; run++)
    {
      double ratings[N_PLAYERS][N_PUZZLES];

      for (guint player = 0; player < N_PLAYERS; player++)
        {
          solved[player] += train (strengths[player], HT_STRETCH_NORMAL, random, ratings[player]);
          early[player] += ratings[player][SETTLING - 1] / n_runs;
          for (guint i = SETTLING; i < N_PUZZLES; i++)
            {
              late[player] += ratings[player][i] / n_later;
              squares[player] += pow (ratings[player][i], 2) / n_later;
            }
        }
      for (guint i = SETTLING - 1; i < N_PUZZLES; i++)
        {
          gboolean in_order = TRUE;

          for (guint player = 1; player < N_PLAYERS; player++)
            in_order &= ratings[player - 1][i] < ratings[player][i];
          *(i < SETTLING ? &n_in_order : &n_stayed) += in_order;
        }
    }

  g_print ("ways  after %d  later  spread  solved  easier  harder\n", SETTLING);
  for (guint player = 0; player < N_PLAYERS; player++)
    {
      double ratings[N_PUZZLES];
      const double percent = 100.0 / (N_PUZZLES - SETTLING);
      const double easier = percent * train (strengths[player], HT_STRETCH_EASIER, random, ratings);
      const double harder = percent * train (strengths[player], HT_STRETCH_HARDER, random, ratings);

      g_print ("%4u %9.0f %6.0f %7.0f %6.0f%% %6.0f%% %6.0f%%\n", strengths[player], early[player],
               late[player], sqrt (squares[player] - pow (late[player], 2)),
               100 * solved[player] / n_later, easier, harder);
    }
  g_print ("In order after %d puzzles in %u of %u runs, and after %.1f%% of the later ones\n",
           SETTLING, n_in_order, n_runs, 100 * n_stayed / n_later);
}

static void
report_deals (guint rating, HtMistakeKind trap, HtRandom *random)
{
  guint traps[HT_N_MISTAKE_KINDS] = { 0 };
  double moves = 0, miss = 0;
  gint64 total = 0, slowest = 0;

  for (guint i = 0; i < N_DEALS; i++)
    {
      const gint64 start = g_get_monotonic_time ();
      g_autoptr (HtExercise) exercise =
          ht_exercise_deal (rating, trap, ht_random_next (random), &no_limits);
      const gint64 time = g_get_monotonic_time () - start;

      total += time;
      slowest = MAX (slowest, time);
      moves += exercise->par;
      miss += (double) exercise->rating - rating;
      traps[exercise->trap]++;
    }
  g_print ("%6u %+5.0f %5.1f %7.1f %7.1f %6u %4u %6u %3u\n", rating, miss / N_DEALS,
           moves / N_DEALS, (double) total / 1000 / N_DEALS, (double) slowest / 1000,
           traps[HT_MISTAKE_SMALL_REACH], traps[HT_MISTAKE_TOO_EARLY], traps[HT_MISTAKE_UNFINISHED],
           traps[HT_MISTAKE_FARTHEST]);
}

int
main (int argc, char **argv)
{
  static const HtMistakeKind traps[] = { HT_MISTAKE_UNEXPLAINED, HT_MISTAKE_SMALL_REACH,
                                         HT_MISTAKE_TOO_EARLY, HT_MISTAKE_UNFINISHED,
                                         HT_MISTAKE_FARTHEST };
  HtRandom random = { argc > 2 ? g_ascii_strtoull (argv[2], NULL, 10) : 1 };

  g_print ("rating   off moves mean ms  max ms  reach wait finish far\n");
  for (guint i = 0; i < G_N_ELEMENTS (traps); i++)
    for (guint rating = HT_EASIEST_EXERCISE; rating <= HT_HARDEST_EXERCISE;
         rating += (HT_HARDEST_EXERCISE - HT_EASIEST_EXERCISE) / (i == 0 ? 10 : 2))
      report_deals (rating, traps[i], &random);
  report_players (argc > 1 ? (guint) g_ascii_strtoull (argv[1], NULL, 10) : 20, &random);
  return EXIT_SUCCESS;
}
