/* The high scores of all games, as one array of records in order of rank.
 *
 * Each game says how its results rank, so nothing here depends on the game. */

#pragma once

#include "store/ht-record.h"

#define HT_SCORES_PER_TABLE 10

/* Enters @record if it earns a place. A board keeps one entry, its best. Applying a record twice
 * changes nothing. */
void ht_scores_apply (GPtrArray *scores, HtRecord *record);

/* Applies a whole @history, leaving out what the player has cleared. */
void ht_scores_mend (GPtrArray *scores, const GPtrArray *history);

/* Converts from and to the "aa{sv}" of the settings. The caller owns the array; the variant is
 * floating, and keeps the entries of @stored that a newer version wrote. */
GPtrArray *ht_scores_new_from_variant (GVariant *stored);
GVariant *ht_scores_to_variant (const GPtrArray *scores, GVariant *stored);
