#include "solver/mosaic/ht-mosaic-deal.h"

#include "solver/mosaic/ht-mosaic-solver.h"
#include "solver/mosaic/ht-obvious-play.h"

typedef struct
{
  HtMosaicGoal goal;
  guint n_colors;
  guint reach, min_pieces, max_pieces;
} Level;

/* Regions of hexagons have more neighbors, so their par is lower. */
static const Level levels[HT_N_TOPOLOGIES][HT_N_MOSAIC_DIFFICULTIES] = {
  [HT_TOPOLOGY_SQUARE] = {
    { { 3, 4, HT_TWIST_NONE }, 4, 8, 16, 30 },
    { { 5, 6, HT_TWIST_NOT_OBVIOUS }, 4, 9, 25, 44 },
    { { 7, 9, HT_TWIST_NOT_OBVIOUS }, 5, 9, 34, 52 },
  },
  [HT_TOPOLOGY_HEX] = {
    { { 3, 4, HT_TWIST_NONE }, 4, 8, 16, 30 },
    { { 5, 5, HT_TWIST_NOT_OBVIOUS }, 4, 9, 24, 40 },
    { { 6, 9, HT_TWIST_NOT_OBVIOUS }, 5, 9, 26, 46 },
  },
  [HT_TOPOLOGY_TRI] = {
    { { 3, 4, HT_TWIST_NONE }, 4, 6, 19, 32 },
    { { 5, 6, HT_TWIST_NOT_OBVIOUS }, 4, 6, 25, 44 },
    { { 7, 9, HT_TWIST_NOT_OBVIOUS }, 5, 7, 34, 52 },
  },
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
  HtFrame frame = HT_FRAME_PLAIN;
  const Level *level;
  guint colors;

  g_return_val_if_fail (topology < HT_N_TOPOLOGIES && difficulty < HT_N_MOSAIC_DIFFICULTIES, NULL);

  level = &levels[topology][difficulty];
  if (topology == HT_TOPOLOGY_HEX
      || (topology == HT_TOPOLOGY_TRI && ht_random_below (&random, 4) == 0))
    frame = HT_FRAME_SCALLOPED;
  colors = ht_coloring_choose_colors (topology, level->n_colors, &random);
  return ht_coloring_search (
      &(HtOrnamentPlan){ topology, frame, level->reach, level->min_pieces, level->max_pieces },
      colors, G_MAXUINT, meets_goal, &level->goal, &random);
}
