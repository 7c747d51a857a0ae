/* How Flood-It is stored. */

#pragma once

#include "store/ht-store.h"

extern const HtCodec ht_flood_codec;

/* Each daily puzzle has a slot of its own. The caller owns the name. Any other slot is day 0. */
char *ht_daily_slot_print (guint day);
guint ht_daily_slot_parse (const char *slot);

/* So does each puzzle of a pack, by the @key of its board. Parsing returns the part of @slot that
 * is the key, or NULL. */
char *ht_puzzle_slot_print (const char *key);
const char *ht_puzzle_slot_parse (const char *slot);
