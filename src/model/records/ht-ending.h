/* How the attempt in a model has ended, and where that stands in the records. It follows both.
 *
 * Properties:
 *   "result"  as it was recorded, while the attempt is over; or NULL. It notifies whenever the
 *             ending may be another
 *   "rating"  the only one that a screen shows
 *   "place"   among the high scores, from 1; or 0
 *   "ahead"   whether that place is ahead of another
 *   "best"    the first high score of the table that is played for, or NULL */

#pragma once

#include "model/core/ht-game-model.h"
#include "model/records/ht-records.h"

#define HT_TYPE_ENDING (ht_ending_get_type ())
G_DECLARE_FINAL_TYPE (HtEnding, ht_ending, HT, ENDING, GObject)

HtEnding *ht_ending_new (HtGameModel *model, HtRecords *records);

/* The ending owns what these return. */
HtRecords *ht_ending_get_records (HtEnding *self);
HtResult *ht_ending_get_result (HtEnding *self);
HtResult *ht_ending_get_best (HtEnding *self);

/* The final result of an attempt that was played on after it, and so is unscored; or NULL. The
 * caller owns it. */
HtResult *ht_ending_dup_standing (HtEnding *self);

HtRating ht_ending_get_rating (HtEnding *self);
guint ht_ending_get_place (HtEnding *self);
gboolean ht_ending_is_ahead (HtEnding *self);
