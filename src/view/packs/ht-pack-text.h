/* The packs in words. The caller owns each string that is not const. */

#pragma once

#include "model/packs/ht-pack-progress.h"

const char *ht_pack_text_title (const HtPack *pack);

/* Or NULL. */
const char *ht_pack_text_blurb (const HtPack *pack);

/* "Honeycomb 14", and "Puzzle 14". */
char *ht_pack_text_puzzle (const HtPackPuzzle *puzzle);
char *ht_pack_text_number (guint number);

char *ht_pack_text_progress (HtPuzzleCount count);

/* That of its picture, or its title. NULL without one, and for NULL. */
const char *ht_pack_text_name (const HtPackPuzzle *puzzle);
