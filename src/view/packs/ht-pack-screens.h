/* The way from Home to a puzzle: a card, a screen of packs, and a screen for each pack. */

#pragma once

#include "model/packs/ht-pack-progress.h"
#include "view/core/ht-screen.h"

/* @packs is a list of HtPackProgress. Like @pack, it is followed for as long as the caller keeps
 * it. The card has @intro until a puzzle is solved. */
GtkWidget *
ht_packs_card_new (GListModel *packs, const char *title, const char *intro, const char *place);
GtkWidget *ht_pack_cover_new (HtPackProgress *pack);
HtScreen *ht_packs_screen_new (GListModel *packs);
HtScreen *ht_pack_screen_new (HtPackProgress *pack);

/* Adds a card to a @screen of packs, and returns it. It is no part of that screen's count. */
GtkWidget *ht_packs_screen_add (HtScreen *screen, HtPackProgress *progress);
