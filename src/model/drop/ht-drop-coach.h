/* Advice for Color Drop. It can rewind a game of Clear that is lost or in which it is stuck, and
 * then gives the hint there. */

#pragma once

#include "model/core/ht-coach.h"
#include "model/drop/ht-drop-model.h"

typedef struct
{
  /* If not 0, it has found no way to empty the board, but has one from so many plays ago. */
  guint n_back;

  /* Otherwise, the play to make. In Clear, it knows how to empty the board from there. */
  guint cell;
} HtDropAdvice;

#define HT_TYPE_DROP_COACH (ht_drop_coach_get_type ())
G_DECLARE_FINAL_TYPE (HtDropCoach, ht_drop_coach, HT, DROP_COACH, HtCoach)

HtDropCoach *ht_drop_coach_new (HtDropModel *model);

/* What it has last advised. */
HtDropAdvice ht_drop_coach_get_advice (HtDropCoach *self);
