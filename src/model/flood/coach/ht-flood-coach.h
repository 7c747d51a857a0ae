/* Advice on the current position: hints, the live coach, and the way back to a winnable position.
 *
 * Property "live" has every move judged. */

#pragma once

#include "model/core/ht-coach.h"
#include "model/flood/coach/ht-flood-analysis.h"
#include "model/flood/ht-flood-model.h"
#include "solver/flood/ht-reason.h"

typedef enum
{
  HT_ADVICE_NONE,
  HT_ADVICE_HINT,
  HT_ADVICE_OUT_OF_REACH, /* the limit cannot be met any more */
  HT_ADVICE_COSTLY_MOVE,
  HT_ADVICE_ONLY_BEST, /* the last move was the one best move */
} HtAdviceKind;

typedef struct
{
  HtAdviceKind kind;

  /* Of the move that is hinted at, or of the last one. For a limit that is out of reach, only if
   * the last move put it there. */
  HtMoveInsight *insight;

  /* From the current position. */
  guint moves_to_go;
  gboolean certain;    /* proven, rather than the best that is known */
  gboolean over_limit; /* those moves do not fit in the limit */
} HtAdvice;

#define HT_TYPE_FLOOD_COACH (ht_flood_coach_get_type ())
G_DECLARE_FINAL_TYPE (HtFloodCoach, ht_flood_coach, HT, FLOOD_COACH, HtCoach)

HtFloodCoach *ht_flood_coach_new (HtFloodModel *model, HtFloodAnalysis *analysis);

/* Owned by the coach. Advice lasts until the position changes. */
const HtAdvice *ht_flood_coach_get_advice (HtFloodCoach *self);
