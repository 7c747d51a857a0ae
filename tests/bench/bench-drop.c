/* How far simulated players get in Color Drop; and in Clear, what the deals are like and how well
 * the hint does. */

#include "rules/ht-random.h"
#include "solver/drop/ht-clear-advisor.h"
#include "solver/drop/ht-drop-planner.h"

#define N_GAMES 1000
#define N_HINTED_GAMES 40
#define MAX_LEVEL 99

/* Depth 0 chooses any block. */
static void
simulate (HtDropMode mode, guint depth)
{
  const HtDropSetup setup = { mode };
  g_autofree char *nick = ht_drop_setup_dup_nick (&setup);
  guint ended_on[MAX_LEVEL + 1] = { 0 };
  HtRandom random = { 1 };
  guint highest = 0;
  guint median = 0;
  guint n_won = 0;

  for (guint64 seed = 0; seed < N_GAMES; seed++)
    {
      HtDrop game = ht_drop_start (&setup, seed);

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
  g_print ("%s, %u plays ahead: median level %u, highest %u, won %u of %u\n", nick, depth, median,
           highest, n_won, N_GAMES);
}

/* A block of any group, or with @greedy of a largest one. */
static guint
choose (const HtDrop *game, gboolean greedy, HtRandom *random)
{
  guint best = 0;
  guint best_cell = 0;

  for (guint cell = 0; cell < ht_drop_grid_get_size (&game->grid); cell++)
    {
      HtDropGroup group;
      guint merit;

      ht_drop_grid_find_group (&game->grid, cell, &group);
      merit = (greedy ? group.size << 16 : 1) + ht_random_below (random, 1 << 16);
      if (group.size > 1 && merit > best)
        {
          best = merit;
          best_cell = cell;
        }
    }
  return best_cell;
}

static double
measure_wins (const HtDropSetup *setup, gboolean greedy)
{
  HtRandom random = { 1 };
  guint n_won = 0;

  for (guint64 seed = 0; seed < N_GAMES; seed++)
    {
      HtDrop game = ht_drop_start (setup, seed);

      while (!ht_drop_is_over (&game))
        ht_drop_play (&game, choose (&game, greedy, &random));
      n_won += game.won;
    }
  return 100.0 * n_won / N_GAMES;
}

/* On a random board, a block has the color of a given neighbor once in as many times as there are
 * colors. */
static void
survey_deals (const HtDropSetup *setup)
{
  guint side = ht_drop_setup_get_side (setup);
  double n_pairs = N_GAMES * side * (side - 1);
  guint across = 0;
  guint down = 0;

  for (guint64 seed = 0; seed < N_GAMES; seed++)
    {
      HtDropGrid grid = ht_drop_start (setup, seed).grid;

      for (guint line = 0; line < side; line++)
        for (guint i = 1; i < side; i++)
          {
            across += grid.cells[line * side + i] == grid.cells[line * side + i - 1];
            down += grid.cells[i * side + line] == grid.cells[(i - 1) * side + line];
          }
    }
  g_print ("  equal neighbors: %.1f%% across, %.1f%% down, %.1f%% by chance\n",
           100 * across / n_pairs, 100 * down / n_pairs, 100.0 / setup->n_colors);
  g_print ("  cleared: %.1f%% at random, %.1f%% by the largest group\n",
           measure_wins (setup, FALSE), measure_wins (setup, TRUE));
}

/* Asks for a first hint after random plays have left no more than @percent of the blocks. */
static void
survey_hints (const HtDropSetup *setup, guint percent)
{
  const HtSolverLimits limits = { .work = HT_CLEAR_HINT_WORK };
  HtRandom random = { 1 };
  GTimeSpan longest = 0;
  GTimeSpan all = 0;
  guint n_found = 0;
  guint n_back = 0;

  for (guint64 seed = 0; seed < N_HINTED_GAMES; seed++)
    {
      HtDrop game = ht_drop_start (setup, seed);
      HtClearLine played = { 0 };
      HtClearLine way;
      HtDropGrid dealt = ht_clear_deal (setup, seed, &way);
      GTimeSpan time;
      guint good;

      while (!ht_drop_is_over (&game)
             && ht_drop_grid_count_blocks (&game.grid) * 100
                    > ht_drop_grid_get_size (&dealt) * percent)
        {
          played.cells[played.length] = choose (&game, FALSE, &random);
          ht_drop_play (&game, played.cells[played.length++]);
        }
      time = g_get_monotonic_time ();
      good = ht_clear_advise (&dealt, &played, &limits, &way);
      time = g_get_monotonic_time () - time;
      longest = MAX (longest, time);
      all += time;
      n_found += good == played.length;
      n_back += played.length - good;
    }
  g_print (
      "  hint with %u%% left: a move in %u of %u, else %.1f plays back; %.0f ms, at most %.0f\n",
      percent, n_found, N_HINTED_GAMES, (double) n_back / MAX (N_HINTED_GAMES - n_found, 1),
      (double) all / N_HINTED_GAMES / 1000, (double) longest / 1000);
}

int
main (void)
{
  simulate (HT_DROP_CLASSIC, 1);
  for (guint depth = 0; depth <= HT_DROP_HINT_DEPTH; depth++)
    simulate (HT_DROP_JOURNEY, depth);

  for (guint size = 0; size < HT_CLEAR_N_SIZES; size++)
    for (guint n_colors = HT_CLEAR_MIN_COLORS; n_colors <= HT_CLEAR_MAX_COLORS; n_colors++)
      {
        const HtDropSetup setup = { HT_DROP_CLEAR, size, n_colors };
        g_autofree char *nick = ht_drop_setup_dup_nick (&setup);

        g_print ("%s\n", nick);
        survey_deals (&setup);
        for (guint percent = 90; percent > 0; percent -= 30)
          survey_hints (&setup, percent);
      }
  return 0;
}
