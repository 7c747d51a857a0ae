/* Advice on the current position: hints, the live coach, and the way back to a winnable position.
 * All of it counts as help.
 *
 * Properties: "advice", "can-go-back", and "live", which has every move judged. */

#pragma once

#include "model/flood/ht-flood-analysis.h"
#include "model/flood/ht-flood-model.h"
#include "solver/flood/ht-reason.h"

typedef enum
{
  HT_ADVICE_NONE,
  HT_ADVICE_HINT,
  HT_ADVICE_OUT_OF_REACH, /* a hint was asked for, but the limit cannot be met any more */
  HT_ADVICE_COSTLY_MOVE,  /* the last move; the color is what would have been better */
} HtAdviceKind;

typedef struct
{
  HtAdviceKind kind;
  guint color;
  HtReason reason;
  guint moves_to_go;
  gboolean certain;    /* proven, rather than the best that is known */
  gboolean over_limit; /* those moves do not fit in the limit */
} HtAdvice;

#define HT_TYPE_ADVICE (ht_advice_get_type ())
GType ht_advice_get_type (void);

#define HT_TYPE_FLOOD_COACH (ht_flood_coach_get_type ())
G_DECLARE_FINAL_TYPE (HtFloodCoach, ht_flood_coach, HT, FLOOD_COACH, GObject)

HtFloodCoach *ht_flood_coach_new (HtFloodModel *model, HtFloodAnalysis *analysis);

/* Owned by the coach. Advice lasts until the position changes. */
const HtAdvice *ht_flood_coach_get_advice (HtFloodCoach *self);

void ht_flood_coach_request_hint (HtFloodCoach *self);

/* Rewinds the game to the last position that could still win, as soon as that is known. */
gboolean ht_flood_coach_can_go_back (HtFloodCoach *self);
void ht_flood_coach_go_back (HtFloodCoach *self);
