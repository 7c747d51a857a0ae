/* The screen with the duels by link, in groups by whose move it is.
 *
 * A row activates "screen.open-game", "screen.rename" and "screen.delete" with the id of its
 * series, in hexadecimal. */

#pragma once

#include "rules/duel/ht-link-game.h"
#include "view/core/ht-screen.h"
#include "view/widgets/ht-entry-dialog.h"

#define HT_TYPE_LINK_LIST (ht_link_list_get_type ())
G_DECLARE_FINAL_TYPE (HtLinkList, ht_link_list, HT, LINK_LIST, HtScreen)

void ht_link_list_clear (HtLinkList *self);

/* One that is @forked has another version, and so waits for the player. */
void ht_link_list_add (HtLinkList *self, const HtLinkGame *game, gboolean forked);

/* An HtEntryDialog for the name of the friend. */
HtDialog *ht_link_rename_dialog_new (const HtLinkGame *game);
