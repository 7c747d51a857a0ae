/* What GSettings has too: the high scores, the puzzles that were won, and the lessons. Each copy
 * mends the other.
 *
 * The keyfile backend, which a Flatpak has, parses or prints a whole key on each use, and only on
 * the main thread. So a copy of very many scores is left until the player has gone. */

#pragma once

#include "store/ht-stored-records.h"

typedef struct _HtSettingsCopy HtSettingsCopy;

/* @records has the HtStoredRecords of each of the database's codecs. All must outlive the copy. */
HtSettingsCopy *
ht_settings_copy_new (GSettings *settings, HtDatabase *database, const GPtrArray *records);
void ht_settings_copy_free (HtSettingsCopy *self);

/* Gives the database the scores and wins that it lacks. Returns whether there were any. */
gboolean ht_settings_copy_restore (HtSettingsCopy *self);

/* Whether writing takes too little time to be felt. */
gboolean ht_settings_copy_is_quick (HtSettingsCopy *self);

/* Writes the keys that differ. The first time, it restores before, and returns what that does. */
gboolean ht_settings_copy_write (HtSettingsCopy *self);

/* Gives each side the lessons that it lacks. */
void ht_settings_copy_share_lessons (HtSettingsCopy *self);
