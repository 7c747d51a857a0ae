/* What the store does for its recorders. A slot is the name of a saved game. */

#pragma once

#include "store/ht-save-file.h"
#include "store/ht-store.h"

/* Returns FALSE, with an HT_STORE_ERROR, if @text is no game that can be loaded. */
typedef gboolean (*HtLoadFunc) (gpointer data, const char *text, GError **error);

/* Hands what is saved in @slot to @load. Returns FALSE if there is nothing. A file that cannot be
 * read, or that @load refuses, is set aside under another name. */
gboolean ht_store_load_slot (HtStore *self, const char *slot, HtLoadFunc load, gpointer data);
void ht_store_save_slot (HtStore *self, const char *slot, const char *text, HtClaim claim);
