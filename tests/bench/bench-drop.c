/* How far simulated players get in Color Drop. */

#include "rules/ht-random.h"
#include "solver/drop/ht-drop-planner.h"

#define N_GAMES 1000
#define MAX_LEVEL 99

/* Depth 0 chooses any block. */
static void
simulate (HtDropMode mode, guint depth)
{
  guint ended_on[MAX_LEVEL + 1] = { 0 };
  HtRandom random = { 1 };
  guint highest = 0;
  guint median = 0;
  guint n_won = 0;

  for (guint64 seed = 0; seed < N_GAMES; seed++)
    {
      HtDrop game = ht_drop_start (mode, seed);

      while (!ht_drop_is_over (&game))
        {
          HtDropOutlook outlook = ht_drop_get_outlook (&game);

          ht_drop_play (&game, depth == 0 ? ht_random_below (&random, HT_DROP_SIZE)
                                          : ht_drop_plan (&outlook, depth));
        }
      ended_on[MIN (game.level, MAX_LEVEL)]++;
      highest = MAX (highest, game.level);
      n_won += game.won;
    }
  for (guint n = 0; n < N_GAMES / 2; n += ended_on[median])
    median++;
  g_print ("%s, %u plays ahead: median level %u, highest %u, won %u of %u\n",
           ht_drop_mode_get_nick (mode), depth, median, highest, n_won, N_GAMES);
}

int
main (void)
{
  simulate (HT_DROP_CLASSIC, 1);
  for (guint depth = 0; depth <= HT_DROP_HINT_DEPTH; depth++)
    simulate (HT_DROP_JOURNEY, depth);
  return 0;
}
