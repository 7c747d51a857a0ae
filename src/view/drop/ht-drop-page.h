/* Color Drop's page. Choosing a block activates "win.drop" with its cell. Its model must have a
 * game.
 *
 * Property "coach", given at construction. */

#pragma once

#include "view/core/ht-game-page.h"

#define HT_TYPE_DROP_PAGE (ht_drop_page_get_type ())
G_DECLARE_FINAL_TYPE (HtDropPage, ht_drop_page, HT, DROP_PAGE, HtGamePage)
