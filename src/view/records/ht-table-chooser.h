/* Chooses one of a game's tables of high scores: a kind of board, or a mode.
 *
 * Signal "chosen" (const char *table). */

#pragma once

#include <adwaita.h>

#include "view/records/ht-score-text.h"

#define HT_TYPE_TABLE_CHOOSER (ht_table_chooser_get_type ())
G_DECLARE_FINAL_TYPE (HtTableChooser, ht_table_chooser, HT, TABLE_CHOOSER, AdwBin)

/* Offers @tables, which end in NULL and may be in any order. The choice stays if it is among them.
 * Otherwise it is @preferred, which may be NULL, or else the first. */
void ht_table_chooser_set_tables (HtTableChooser *self,
                                  const char *const *tables,
                                  const char *preferred,
                                  const HtScoreWording *wording);
