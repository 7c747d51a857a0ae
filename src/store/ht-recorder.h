/* Watches one model: times it, saves it in a named slot, and adds its attempts, their
 * results and the help that they had to the records. The model knows nothing of it. */

#pragma once

#include "model/core/ht-game-model.h"
#include "store/ht-stopwatch.h"
#include "store/ht-store.h"

#define HT_TYPE_RECORDER (ht_recorder_get_type ())
G_DECLARE_FINAL_TYPE (HtRecorder, ht_recorder, HT, RECORDER, GObject)

/* The game is saved in @slot, or with NULL not at all. @codec is
 * the one for @model's kind. */
HtRecorder *ht_recorder_new (HtStore *store,
                             const HtCodec *codec,
                             HtGameModel *model,
                             const char *slot,
                             HtClockFunc clock);

/* Gives the model the game in the slot or, unless that is in progress, the latest that waits there
 * and has not been finished meanwhile.
 * Returns FALSE if there is none. */
gboolean ht_recorder_resume (HtRecorder *self);

/* Call before the model gets another game. One that is in progress is kept for as long as the store
 * lives, and then this returns TRUE. */
gboolean ht_recorder_will_replace (HtRecorder *self);

/* Brings back the game that was last replaced, or else one from another computer or instance that
 * waits behind the slot. A game in progress takes its place, so this too can be undone. */
gboolean ht_recorder_can_bring_back (HtRecorder *self);
void ht_recorder_bring_back (HtRecorder *self);

/* Whether the player is at the game. Playing time passes only then. */
void ht_recorder_set_attended (HtRecorder *self, gboolean attended);

/* In milliseconds. */
guint ht_recorder_get_playing_time (HtRecorder *self);

/* The game as it would be saved now, which the caller owns; and the way back. Loading changes
 * nothing if it fails. */
char *ht_recorder_dup_save (HtRecorder *self);
gboolean ht_recorder_load (HtRecorder *self, const char *save, GError **error);

/* The slot in which the game @save is played. The caller owns it. */
char *ht_recorder_find_slot (HtRecorder *self, const char *save);
