/* The way from Home to a puzzle: a card, a hall of packs, and a hall for each pack. All follow the
 * log. */

#pragma once

#include "model/packs/ht-pack-log.h"
#include "view/core/ht-screen.h"

GtkWidget *ht_packs_card_new (HtPackLog *log);
HtScreen *ht_packs_hall_new (HtPackLog *log);
HtScreen *ht_pack_hall_new (HtPackLog *log, const HtPack *pack);
