/* All that the player's games leave behind: saved games, the history and the high scores.
 *
 * Signals:
 *   "changed"                     the history or the high scores did
 *   "failed" (const char *text)   something could not be saved or restored; once for each cause */

#pragma once

#include <gio/gio.h>

#include "store/ht-record.h"
#include "store/ht-save-file.h"

#define HT_TYPE_STORE (ht_store_get_type ())
G_DECLARE_FINAL_TYPE (HtStore, ht_store, HT, STORE, GObject)

/* Returns FALSE if @fields is no valid game. */
typedef gboolean (*HtLoadFunc) (gpointer data, GVariant *fields);

/* Files go in @folder, and the high scores in @settings. */
HtStore *ht_store_new (const char *folder, GSettings *settings);

/* Hands the saved @game to @load. Returns FALSE if there is none. One that cannot be read, or that
 * @load refuses, is set aside under another name. */
gboolean ht_store_load_game (HtStore *self, const char *game, HtLoadFunc load, gpointer data);
void ht_store_save_game (HtStore *self, const char *game, GVariant *fields, HtClaim claim);

/* Adds to the history, and updates the high scores. Ends @fields. */
void ht_store_record (HtStore *self, HtRecordKind kind, const char *game, GVariantDict *fields);
void ht_store_note_help (HtStore *self, const char *game, const char *board);
void ht_store_clear_scores (HtStore *self, const char *game);

/* Arrays of HtRecord, owned by @self. The scores of each table are best first. The history is read
 * in the background at start-up, and these wait for it. */
const GPtrArray *ht_store_get_history (HtStore *self);
const GPtrArray *ht_store_get_scores (HtStore *self);

/* The place of the attempt @id in its table, from 1; or 0. */
guint ht_store_get_place (HtStore *self, const char *id);

/* Returns when everything has been written. */
void ht_store_flush (HtStore *self);
