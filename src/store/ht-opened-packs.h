/* The packs that the player has opened, as documents. Nothing is read until one is asked for, and
 * a pack then lasts as long as the store, even if it is removed.
 *
 * A pack is named for its boards and titles, so there is never a second copy. */

#pragma once

#include "formats/ht-pack-file.h"
#include "model/packs/ht-pack.h"
#include "store/ht-store.h"

/* What is kept of a @file of several boards, for any thread. Its @name, which may be NULL, stands
 * in for a title. The caller owns the result. */
GVariant *ht_opened_packs_describe (const HtPackFile *file, const char *name);

/* Keeps the pack of that @content, unless it is there already. */
const HtPack *ht_opened_packs_add (HtStore *store, GVariant *content);

/* Removes @pack, or brings it back. */
void ht_opened_packs_set_kept (HtStore *store, const HtPack *pack, gboolean kept);

/* Or NULL. */
const HtPack *ht_opened_packs_find (HtStore *store, const char *name);

/* Each HtPack, the oldest first. The caller owns the array. */
GPtrArray *ht_opened_packs_list (HtStore *store);
