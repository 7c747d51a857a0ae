#pragma once

#include "model/packs/ht-pack-log.h"
#include "view/core/ht-game-screen.h"

/* Appends the next steps for the game of Flood-It that is over on @screen. @packs is NULL unless
 * that is a puzzle of a pack. */
void ht_flood_offers_add (HtGameScreen *screen, HtPackLog *packs, GMenu *offers);
