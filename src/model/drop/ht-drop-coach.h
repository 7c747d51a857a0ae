/* Hints for Color Drop, planned in a thread. Signal "hinted" (guint cell) gives one, unless the
 * game has changed since it was asked for. */

#pragma once

#include "model/drop/ht-drop-model.h"

#define HT_TYPE_DROP_COACH (ht_drop_coach_get_type ())
G_DECLARE_FINAL_TYPE (HtDropCoach, ht_drop_coach, HT, DROP_COACH, GObject)

HtDropCoach *ht_drop_coach_new (HtDropModel *model);

/* Counts as help. The game must be playable. */
void ht_drop_coach_request_hint (HtDropCoach *self);
