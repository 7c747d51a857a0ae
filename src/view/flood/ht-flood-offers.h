#pragma once

#include "view/window/ht-game-page.h"

/* The next steps after the game on Flood-It's @page. */
void ht_flood_offers_add (HtGamePage *page, GMenu *offers);
