/* The list of packs, each pack, each puzzle, and their card on Home. A puzzle is played by the
 * controller of its pack's game. */

#pragma once

#include "controller/core/ht-screen-controller.h"
#include "model/packs/ht-pack-progress.h"

extern const HtScreenKind ht_packs_kind;
extern const HtScreenKind ht_puzzle_kind;

/* For the kind of another @shelf of packs, which has that @title. The controller keeps the list, of
 * HtPackProgress. */
gboolean ht_pack_places_locate (HtPlace *place, const char *title);
HtScreen *ht_pack_places_create_screen (HtScreenController *controller);
GListModel *ht_pack_places_list (HtScreenController *controller, const HtScreenKind *shelf);

/* The puzzle that @controller is for, or NULL. */
const HtPackPuzzle *ht_pack_places_find_puzzle (HtScreenController *controller);

/* Gives the @controller of a puzzle the actions "next-puzzle" and "more-packs". Returns how its
 * pack stands, which the controller keeps. */
HtPackProgress *ht_pack_places_add_actions (HtScreenController *controller);
