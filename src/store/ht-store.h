/* The data folder, and the copy in the settings. It gives each game its records, and writes all
 * that changes in one turn of the main loop as one transaction. Games are saved by an HtRecorder.
 *
 * Property "busy": a long job is running, such as an import, or a migration that began by itself.
 *
 * Signals:
 *   "merged"    games or records have come from elsewhere
 *   "troubled"  there is a problem to take */

#pragma once

#include "model/records/ht-records.h"
#include "store/ht-added.h"
#include "store/ht-store-error.h"

/* How one game is stored. Only the store looks inside. */
typedef struct _HtCodec HtCodec;

#define HT_TYPE_STORE (ht_store_get_type ())
G_DECLARE_FINAL_TYPE (HtStore, ht_store, HT, STORE, GObject)

/* Files go in @folder, and the high scores in @settings. @codecs ends in NULL. */
HtStore *ht_store_new (const char *folder, GSettings *settings, const HtCodec *const *codecs);

/* Owned by the store. */
HtRecords *ht_store_get_records (HtStore *self, const HtCodec *codec);

gboolean ht_store_has_game (HtStore *self, const char *game, const char *slot);

/* Returns FALSE if there is nothing more to tell the player. Each problem comes once. */
gboolean ht_store_take_problem (HtStore *self, HtStoreError *problem);

gboolean ht_store_is_busy (HtStore *self);

/* Of the job that makes it busy, from 0 to 1. */
double ht_store_get_progress (HtStore *self);

/* @file is a GFile or a stream. The store must not be busy. An error is an HT_STORE_ERROR, or one
 * of GIO about @file. @added may be NULL. */
void ht_store_export (HtStore *self, GObject *file, GAsyncReadyCallback callback, gpointer data);
void ht_store_import (HtStore *self, GObject *file, GAsyncReadyCallback callback, gpointer data);
gboolean ht_store_finish (HtStore *self, GAsyncResult *result, HtAdded *added, GError **error);

/* Writes what is waiting now, as another instance may be about to read it. */
void ht_store_write (HtStore *self);

/* Stops all jobs, writes, and brings the settings up to date. Call it before quitting. */
void ht_store_flush (HtStore *self);
