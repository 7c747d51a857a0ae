/* Where the attempt in a model stands in the records. It follows both.
 *
 * Properties:
 *   "result"  of the attempt, while that is over; or NULL
 *   "rating"  of that result
 *   "place"   of the attempt among the high scores, from 1; or 0
 *   "ahead"   whether that place is ahead of another
 *   "best"    the first high score of the table that is played for, or NULL */

#pragma once

#include "model/core/ht-game-model.h"
#include "model/records/ht-records.h"

#define HT_TYPE_STANDING (ht_standing_get_type ())
G_DECLARE_FINAL_TYPE (HtStanding, ht_standing, HT, STANDING, GObject)

HtStanding *ht_standing_new (HtGameModel *model, HtRecords *records);

/* The standing owns what these return. */
HtRecords *ht_standing_get_records (HtStanding *self);
HtResult *ht_standing_get_result (HtStanding *self);
HtResult *ht_standing_get_best (HtStanding *self);

guint ht_standing_get_place (HtStanding *self);
