/* The list of packs, each pack, each puzzle, and their card on Home. A puzzle is played by the
 * controller of its pack's game. */

#pragma once

#include "controller/core/ht-screen-controller.h"
#include "model/packs/ht-pack-progress.h"

extern const HtScreenKind ht_packs_kind;
extern const HtScreenKind ht_puzzle_kind;

/* The puzzle that @controller is for, or NULL. */
const HtPackPuzzle *ht_pack_places_find_puzzle (HtScreenController *controller);

/* Gives the @controller of a puzzle the actions "next-puzzle" and "more-packs". Returns how its
 * pack stands, which the controller keeps. */
HtPackProgress *ht_pack_places_add_actions (HtScreenController *controller);
