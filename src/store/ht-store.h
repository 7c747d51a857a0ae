/* The data folder and the high scores. It loads each game's records in the background, and then
 * watches them, to append what is added to the history. Games are saved by an HtRecorder.
 *
 * Signal "failed" (GError *error) gives an HT_STORE_ERROR, once for each code. */

#pragma once

#include "model/records/ht-records.h"

#define HT_STORE_ERROR (ht_store_error_quark ())

typedef enum
{
  HT_STORE_ERROR_DISK_FULL,
  HT_STORE_ERROR_NOT_WRITABLE,
  HT_STORE_ERROR_HISTORY_UNREADABLE,
  /* After each of these, a saved game has been set aside. */
  HT_STORE_ERROR_SAVE_UNREADABLE,
  HT_STORE_ERROR_SAVE_NEWER,
  HT_STORE_ERROR_SAVE_DISPLACED,
} HtStoreError;

GQuark ht_store_error_quark (void);

/* How one game is stored. Only the store looks inside. */
typedef struct _HtCodec HtCodec;

#define HT_TYPE_STORE (ht_store_get_type ())
G_DECLARE_FINAL_TYPE (HtStore, ht_store, HT, STORE, GObject)

/* Files go in @folder, and the high scores in @settings. @codecs ends in NULL. */
HtStore *ht_store_new (const char *folder, GSettings *settings, const HtCodec *const *codecs);

/* Owned by the store. */
HtRecords *ht_store_get_records (HtStore *self, const HtCodec *codec);

/* The name of the slot in which the game @save is played: @codec's own, or that of its puzzle. The
 * caller owns it. */
char *ht_codec_find_slot (const HtCodec *codec, const char *save);

/* If the game in @codec's own slot belongs in another that is empty, as a daily puzzle from the
 * first release does, this moves it there and returns that slot's name. The caller owns it. Call
 * this before either slot is used. */
char *ht_store_sort_out (HtStore *self, const HtCodec *codec);

/* Runs the main context until everything has been written. Call it before quitting. It does not
 * wait for a long history to load, unless something is to be added to it. */
void ht_store_flush (HtStore *self);
