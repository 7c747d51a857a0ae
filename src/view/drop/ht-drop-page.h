/* Color Drop's page. Choosing a block activates "win.drop" with its cell. Its model must have a
 * game. */

#pragma once

#include "view/window/ht-game-page.h"

#define HT_TYPE_DROP_PAGE (ht_drop_page_get_type ())
G_DECLARE_FINAL_TYPE (HtDropPage, ht_drop_page, HT, DROP_PAGE, HtGamePage)

/* Puts the cursor on @cell, so that Enter takes the hint. */
void ht_drop_page_show_hint (HtDropPage *self, guint cell);

/* Says that the hint found nothing, and offers to undo @n_back plays. */
void ht_drop_page_show_way_back (HtDropPage *self, guint n_back);
