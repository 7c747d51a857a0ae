/* Flood-It's coach, who gives reasons. Property "live" has every move judged. */

#pragma once

#include "model/flood/coach/ht-flood-analysis.h"
#include "model/par/ht-par-coach.h"

#define HT_TYPE_FLOOD_COACH (ht_flood_coach_get_type ())
G_DECLARE_FINAL_TYPE (HtFloodCoach, ht_flood_coach, HT, FLOOD_COACH, HtParCoach)

HtFloodCoach *ht_flood_coach_new (HtParModel *model, HtFloodAnalysis *analysis);

/* Of the move that is hinted at, or of the last one; or NULL. For a limit that is out of reach,
 * only if the last move put it there. It lasts as long as the advice. */
const HtMoveInsight *ht_flood_coach_get_insight (HtFloodCoach *self);
