/* An analysis that also knows what each color of Flood-It would lead to, and why. */

#pragma once

#include "model/flood/coach/ht-move-insight.h"

#define HT_TYPE_FLOOD_ANALYSIS (ht_flood_analysis_get_type ())
G_DECLARE_FINAL_TYPE (HtFloodAnalysis, ht_flood_analysis, HT, FLOOD_ANALYSIS, HtAnalysis)

HtFloodAnalysis *ht_flood_analysis_new (void);

/* What each color would lead to at @position, which is not flooded; or NULL for now. */
const HtChoices *ht_flood_analysis_get_choices (HtFloodAnalysis *self, guint position);
gboolean ht_flood_analysis_request_choices (HtFloodAnalysis *self, guint position);

/* The insight of playing @color at @position. It needs the choices there, which must have a line
 * for @color, unless that was played: then it needs the cost. A costly move is compared with those
 * of the @colors that are best. The caller owns the result. */
HtMoveInsight *
ht_flood_analysis_dup_insight (HtFloodAnalysis *self, guint position, guint color, guint colors);

/* The same for the move that was played. It requests what is missing, and returns NULL till then.
 */
HtMoveInsight *ht_flood_analysis_request_insight (HtFloodAnalysis *self, guint position);

/* The kind of that insight's mistake, which is kept. */
gboolean
ht_flood_analysis_request_kind (HtFloodAnalysis *self, guint position, HtMistakeKind *kind);
