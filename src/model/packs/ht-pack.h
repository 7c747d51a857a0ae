/* The packs of puzzles, of all games. They are data, which the store loads before the first screen,
 * and last as long as the program. docs/packs.md says how to add one. */

#pragma once

#include "rules/colors/ht-level.h"
#include "rules/ht-board.h"

/* A puzzle is played in the slot, and at the place, that has this, a slash and its key. */
#define HT_PUZZLE_SLOTS "puzzles"

/* The shelf of a pack that names no other. */
#define HT_PACKS_PLACE "home/puzzles"

typedef struct
{
  char *name;  /* of its file; it is stored with each result */
  char *game;  /* that plays it */
  char *shelf; /* the place that lists it; its own has a slash and its name added */
  char *title; /* untranslated, as is the blurb */
  char *blurb;
  HtLevel level;
  gboolean is_cover;  /* Home pictures it */
  GPtrArray *puzzles; /* of HtPackPuzzle */
} HtPack;

typedef struct
{
  const HtPack *pack;
  guint number; /* from 1 */
  guint par;
  HtBoard *board;
  char *key; /* of the board, which is all that progress goes by */

  /* What a win shows it to be, or NULL. */
  char *name;       /* untranslated */
  HtBoard *picture; /* of the board's size, and with cells of its own */
} HtPackPuzzle;

/* Takes @pack. No other thread may be running. */
void ht_packs_add (HtPack *pack);

/* All that were added, in that order. It ends in NULL. */
const HtPack *const *ht_packs_get (void);

/* Each returns NULL if there is none. */
const HtPack *ht_pack_find (const char *name);
const HtPackPuzzle *ht_pack_find_puzzle (const char *key);

/* The caller owns it. */
char *ht_pack_puzzle_dup_slot (const HtPackPuzzle *puzzle);
