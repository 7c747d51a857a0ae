/* The high scores in GSettings. They are a copy of those in the records, and each mends the other.
 *
 * The keyfile backend, which a Flatpak has, parses or prints the whole key on each use, and only on
 * the main thread. So a copy of very many scores is left until the player has gone. */

#pragma once

#include "model/records/ht-records.h"
#include "store/ht-codec.h"

typedef struct _HtScoreCopy HtScoreCopy;

/* @records has the loaded HtRecords of each of @codecs. Both must outlive the copy. */
HtScoreCopy *
ht_score_copy_new (GSettings *settings, const HtCodec *const *codecs, const GPtrArray *records);
void ht_score_copy_free (HtScoreCopy *self);

/* Whether syncing takes too little time to be felt. */
gboolean ht_score_copy_is_quick (const HtScoreCopy *self);

/* The first time, gives the records the scores that they lack. Then writes the key, if it differs.
 */
void ht_score_copy_sync (HtScoreCopy *self);
