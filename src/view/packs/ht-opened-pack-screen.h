/* The tiles of an opened pack. There may be thousands, so the grid itself scrolls and has widgets
 * only for those near the ones in sight, which are solved as they show.
 *
 * Its tool activates "screen.remove-pack". */

#pragma once

#include "model/packs/ht-pack-progress.h"
#include "view/core/ht-screen.h"

#define HT_TYPE_OPENED_PACK_SCREEN (ht_opened_pack_screen_get_type ())
G_DECLARE_FINAL_TYPE (HtOpenedPackScreen, ht_opened_pack_screen, HT, OPENED_PACK_SCREEN, HtScreen)

HtScreen *ht_opened_pack_screen_new (HtPackProgress *pack);
