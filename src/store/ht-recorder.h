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

/* Games from another computer or instance wait behind the one in the slot. Bringing one has a game
 * in progress wait in its turn. */
gboolean ht_recorder_has_waiting (HtRecorder *self);
void ht_recorder_bring_waiting (HtRecorder *self);

/* Whether the player is at the game. Playing time passes only then. */
void ht_recorder_set_attended (HtRecorder *self, gboolean attended);

/* In milliseconds. */
guint ht_recorder_get_playing_time (HtRecorder *self);

/* The game as it would be saved now, which the caller owns; and the way back. Loading changes
 * nothing if it fails. */
char *ht_recorder_dup_save (HtRecorder *self);
gboolean ht_recorder_load (HtRecorder *self, const char *save, GError **error);
