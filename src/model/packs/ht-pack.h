/* The packs of puzzles. docs/packs.md says how to add one. */

#pragma once

#include "rules/colors/ht-level.h"
#include "rules/ht-board.h"

typedef struct
{
  const char *name;  /* of its file in data/packs; it is stored with each result */
  const char *title; /* untranslated, in the context "pack" */
  const char *blurb; /* untranslated */
  HtLevel level;
} HtPack;

typedef struct
{
  const HtPack *pack;
  guint number; /* from 1 */
  guint par;
  HtBoard *board;
  char *key; /* of the board, which is all that progress goes by */
} HtPackPuzzle;

/* Easiest first. Ends in a row without a name. */
extern const HtPack ht_packs[];

/* Each returns NULL if there is none. @puzzles are HtPackPuzzle. */
const HtPack *ht_pack_find (const char *name);
const HtPackPuzzle *ht_pack_puzzle_find (const GPtrArray *puzzles, const char *key);
