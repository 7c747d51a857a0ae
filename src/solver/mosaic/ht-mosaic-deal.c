#include "solver/mosaic/ht-mosaic-deal.h"

#include "solver/mosaic/ht-mosaic-solver.h"
#include "solver/mosaic/ht-obvious-play.h"

static const struct
{
  HtMosaicGoal goal;
  guint n_colors;
  guint min_pieces, max_pieces;
  guint reach[HT_N_TOPOLOGIES];
} levels[HT_N_MOSAIC_DIFFICULTIES] = {
  [HT_MOSAIC_GENTLE] = { { 3, 4, HT_TWIST_NONE }, 4, 16, 28, { 7, 7, 5 } },
  [HT_MOSAIC_TRICKY] = { { 5, 6, HT_TWIST_NOT_OBVIOUS }, 4, 25, 40, { 8, 8, 6 } },
  [HT_MOSAIC_FIENDISH] = { { 7, 9, HT_TWIST_NOT_OBVIOUS }, 5, 36, 50, { 9, 9, 7 } },
};

/* The cheap measures come first, since most boards fail them. */
gboolean
ht_mosaic_meets_goal (const HtBoard *board, const HtMosaicGoal *goal)
{
  const guint in_one_place = ht_mosaic_solve_in_one_place (board);
  const guint two_places = goal->twist == HT_TWIST_TWO_PLACES;
  g_autoptr (HtSolution) solution = NULL;
  guint par;

  if (in_one_place < goal->min_par + two_places || in_one_place > goal->max_par + two_places
      || (goal->twist != HT_TWIST_NONE
          && ht_obvious_play_finishes (board, in_one_place - two_places)))
    return FALSE;
  solution = ht_mosaic_solve (board, &(HtSolverLimits){ 0 });
  par = solution->moves->len;
  return par >= goal->min_par && par + two_places <= in_one_place;
}

static gboolean
meets_goal (HtBoard *board, gconstpointer goal)
{
  return ht_mosaic_meets_goal (board, goal);
}

HtBoard *
ht_mosaic_deal (HtTopology topology, HtMosaicDifficulty difficulty, guint64 seed)
{
  HtRandom random = { seed };
  HtOrnamentPlan plan = { topology };
  guint colors;

  g_return_val_if_fail (topology < HT_N_TOPOLOGIES && difficulty < HT_N_MOSAIC_DIFFICULTIES, NULL);

  plan.frame = topology == HT_TOPOLOGY_HEX ? HT_FRAME_SCALLOPED : HT_FRAME_PLAIN;
  plan.reach = levels[difficulty].reach[topology];
  plan.min_pieces = levels[difficulty].min_pieces;
  plan.max_pieces = levels[difficulty].max_pieces;
  colors = ht_coloring_choose_colors (topology, levels[difficulty].n_colors, &random);
  return ht_coloring_search (&plan, colors, G_MAXUINT, meets_goal, &levels[difficulty].goal,
                             &random);
}
