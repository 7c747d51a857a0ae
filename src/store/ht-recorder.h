/* Watches one model: times it, saves it in a named slot, and adds its attempts, their
 * results and the help that they had to the records. The model knows nothing of it. */

#pragma once

#include "model/ht-game-model.h"
#include "store/ht-stopwatch.h"
#include "store/ht-store.h"

#define HT_TYPE_RECORDER (ht_recorder_get_type ())
G_DECLARE_FINAL_TYPE (HtRecorder, ht_recorder, HT, RECORDER, GObject)

/* The game is saved as SLOT.save in the store's folder, or with a NULL @slot not at all. @codec is
 * the one for @model's kind. */
HtRecorder *ht_recorder_new (HtStore *store,
                             const HtCodec *codec,
                             HtGameModel *model,
                             const char *slot,
                             HtClockFunc clock);

/* Gives the model the game in the slot. Returns FALSE if there is none. */
gboolean ht_recorder_resume (HtRecorder *self);

/* Whether the player is at the game. Playing time passes only then. */
void ht_recorder_set_attended (HtRecorder *self, gboolean attended);

/* In milliseconds. */
guint ht_recorder_get_playing_time (HtRecorder *self);

/* The game as it would be saved now, which the caller owns; and the way back. Loading changes
 * nothing if it fails. */
char *ht_recorder_dup_save (HtRecorder *self);
gboolean ht_recorder_load (HtRecorder *self, const char *save, GError **error);
