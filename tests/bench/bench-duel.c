/* Usage: bench-duel [GAMES]
 *
 * How long a fair deal takes, and how each opponent does against the one below. Each board is a
 * proven draw or symmetric, and is played from both sides. */

#include "solver/duel/ht-duel-solver.h"

#define N_DEALS 101

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return (*(const gint64 *) a > *(const gint64 *) b) - (*(const gint64 *) a < *(const gint64 *) b);
}

static void
measure_deals (const char *name, HtMatch match)
{
  gint64 times[N_DEALS];

  for (guint seed = 0; seed < N_DEALS; seed++)
    {
      times[seed] = -g_get_monotonic_time ();
      ht_board_free (ht_duel_deal (HT_ARENA_CLASSIC, match, seed, &(HtSolverLimits){ 0 }));
      times[seed] += g_get_monotonic_time ();
    }
  qsort (times, N_DEALS, sizeof *times, compare_times);
  g_print ("Deal, %s: median %d ms, longest %d ms\n", name, (int) (times[N_DEALS / 2] / 1000),
           (int) (times[N_DEALS - 1] / 1000));
}

/* The lead of @stronger, who has @side. */
static int
play (const HtBoard *board, HtOpponent stronger, guint side, GTimeSpan *longest)
{
  g_autoptr (HtDuel) position = ht_duel_new (board);

  while (!position->over)
    {
      gint64 since = g_get_monotonic_time ();

      ht_duel_play (position, ht_duel_choose (position, stronger - (position->turn != side),
                                              &(HtSolverLimits){ .time = HT_DUEL_THINKING }));
      *longest = MAX (*longest, g_get_monotonic_time () - since);
    }
  return ht_duel_get_lead (position, side);
}

static void
measure_ladder (HtArena arena, guint n_boards)
{
  for (HtOpponent stronger = HT_OPPONENT_STEADY; stronger <= HT_OPPONENT_FLAWLESS; stronger++)
    {
      guint won = 0, lost = 0;
      GTimeSpan longest = 0;

      for (guint seed = 0; seed < n_boards; seed++)
        {
          g_autoptr (HtBoard) board =
              ht_duel_deal (arena, (HtMatch){ 0 }, 1000 + seed, &(HtSolverLimits){ 0 });

          for (guint side = 0; side < 2; side++)
            {
              int lead = play (board, stronger, side, &longest);

              won += lead > 0;
              lost += lead < 0;
            }
        }
      g_print ("%s, %s: won %u, drew %u, lost %u: %u%%; longest move %d ms\n",
               ht_arena_get_nick (arena), ht_opponent_get_nick (stronger), won,
               2 * n_boards - won - lost, lost, 100 * won / MAX (won + lost, 1),
               (int) (longest / 1000));
    }
}

int
main (int argc, char **argv)
{
  guint n_boards = argc > 1 ? (guint) g_ascii_strtoull (argv[1], NULL, 10) / 2 : 100;

  measure_ladder (HT_ARENA_CLASSIC, n_boards);
  measure_deals ("two people", (HtMatch){ HT_OPPONENT_PERSON });
  measure_deals ("the person first", (HtMatch){ HT_OPPONENT_SHARP, 0 });
  measure_deals ("the computer first", (HtMatch){ HT_OPPONENT_SHARP, 1 });
  for (HtArena arena = HT_ARENA_LARGE; arena < HT_N_ARENAS; arena++)
    measure_ladder (arena, n_boards / 20);
  return 0;
}
