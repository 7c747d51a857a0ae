/* The solver's answers for the positions of one game. A position is named by the number of moves
 * that lead to it.
 *
 * Nothing here blocks. The getters tell what is known, and start nothing. A request returns whether
 * its answer is known. If not, the solver sets to work unless it is busy, and signal "progressed"
 * says when it is worth requesting again. */

#pragma once

#include "model/core/ht-object.h"
#include "model/flood/coach/ht-move-insight.h"
#include "model/flood/ht-flood-attempt.h"

#define HT_TYPE_FLOOD_ANALYSIS (ht_flood_analysis_get_type ())
G_DECLARE_FINAL_TYPE (HtFloodAnalysis, ht_flood_analysis, HT, FLOOD_ANALYSIS, GObject)

HtFloodAnalysis *ht_flood_analysis_new (void);

/* Turns to the game of @attempt, and keeps the answers that still hold. Call it before the rest. */
void ht_flood_analysis_set_attempt (HtFloodAnalysis *self, const HtFloodAttempt *attempt);

/* The best way on from @position, or NULL for now. Owned by @self, until it changes. */
const HtSolution *ht_flood_analysis_get_solution (HtFloodAnalysis *self, guint position);
gboolean ht_flood_analysis_request_solution (HtFloodAnalysis *self, guint position);

/* What the move that leaves @position cost. */
HtCost ht_flood_analysis_get_cost (HtFloodAnalysis *self, guint position);
gboolean ht_flood_analysis_request_cost (HtFloodAnalysis *self, guint position);

/* What each color would lead to at @position, which is not flooded; or NULL for now. */
const HtChoices *ht_flood_analysis_get_choices (HtFloodAnalysis *self, guint position);
gboolean ht_flood_analysis_request_choices (HtFloodAnalysis *self, guint position);

/* The insight of playing @color at @position. It needs the choices there, which must have a line
 * for
 * @color, unless that was played: then it needs the cost. A costly move is compared with those of
 * the @colors that are best. The caller owns the result. */
HtMoveInsight *
ht_flood_analysis_dup_insight (HtFloodAnalysis *self, guint position, guint color, guint colors);

/* The same for the move that was played. It requests what is missing, and returns NULL till then.
 */
HtMoveInsight *ht_flood_analysis_request_insight (HtFloodAnalysis *self, guint position);

/* The kind of that insight's mistake, which is kept. */
gboolean
ht_flood_analysis_request_kind (HtFloodAnalysis *self, guint position, HtMistakeKind *kind);

/* Whether the puzzle has a known solution within its limit. */
gboolean ht_flood_analysis_has_winnable (HtFloodAnalysis *self);

/* If it has: the last position from which the limit can be met. */
gboolean ht_flood_analysis_request_last_winnable (HtFloodAnalysis *self, guint *position);
