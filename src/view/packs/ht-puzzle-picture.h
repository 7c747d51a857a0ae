/* A puzzle of a pack in an HtFloodView: as it is dealt, or as a win leaves it. */

#pragma once

#include "model/packs/ht-puzzle-progress.h"
#include "view/colors/ht-flood-view.h"

void ht_puzzle_picture_show (HtFloodView *view, const HtPuzzleProgress *progress);
