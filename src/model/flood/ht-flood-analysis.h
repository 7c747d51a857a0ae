/* The solver's answers for the positions of the game in a model. A position is named by the number
 * of moves that lead to it.
 *
 * Nothing here blocks. A question that has no answer yet starts the work; signal "progressed" then
 * says that it is worth asking again. */

#pragma once

#include "model/flood/ht-flood-model.h"

typedef enum
{
  HT_COST_PENDING,
  HT_COST_NONE,     /* as good as any move, as far as is known */
  HT_COST_POSSIBLE, /* the best known line got longer, but the board is too large to be sure */
  HT_COST_ONE_MOVE, /* proven. No move can cost more, as it never shrinks the flood */
} HtCost;

#define HT_TYPE_FLOOD_ANALYSIS (ht_flood_analysis_get_type ())
G_DECLARE_FINAL_TYPE (HtFloodAnalysis, ht_flood_analysis, HT, FLOOD_ANALYSIS, GObject)

/* Create it before anything that asks it from the model's "changed". */
HtFloodAnalysis *ht_flood_analysis_new (HtFloodModel *model);

/* The best way on from @position, or NULL for now. Owned by @self, until it or the model changes.
 */
const HtSolution *ht_flood_analysis_solve (HtFloodAnalysis *self, guint position);

/* What the move that leaves @position cost. */
HtCost ht_flood_analysis_get_cost (HtFloodAnalysis *self, guint position);

/* Whether the puzzle has a known solution within its limit, so that there is such a position. */
gboolean ht_flood_analysis_has_winnable (HtFloodAnalysis *self);

/* Finds the last position from which the limit can be met. Returns FALSE for now. */
gboolean ht_flood_analysis_find_last_winnable (HtFloodAnalysis *self, guint *position);
