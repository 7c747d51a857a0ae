/* The packs of puzzles, of all games. The bundled ones are data, which the store loads before the
 * first screen, and last as long as the program. docs/packs.md says how to add one. Those that the
 * player has opened belong to the store, and are in none of the lists here. */

#pragma once

#include "rules/colors/ht-level.h"
#include "rules/ht-board.h"

/* A puzzle is played in the slot, and at the place, that has this, a slash and its key; or in
 * place of the key, the name of an opened pack, a slash and its number. */
#define HT_PUZZLE_SLOTS "puzzles"

/* It begins the name of an opened pack. Before the key of a board, it names the wins of that in
 * any such pack, so that none counts for a bundled one. */
#define HT_OPENED_PREFIX "opened-"

/* The shelf of a pack that names no other. */
#define HT_PACKS_PLACE "home/puzzles"

typedef struct
{
  char *name;  /* of its file; it is stored with each result */
  char *shelf; /* the place that lists it; its own has a slash and its name added */
  char *title; /* untranslated, as is the blurb. That of an opened pack is a person's, or "" */
  char *blurb; /* or NULL */
  HtLevel level;
  gboolean is_opened; /* its puzzles are played as imported boards */
  gboolean is_cover;  /* Home pictures it */
  GPtrArray *puzzles; /* of HtPackPuzzle */
} HtPack;

typedef enum
{
  HT_PAR_UNKNOWN,
  HT_PAR_BEST_KNOWN,
  HT_PAR_PROVEN,
} HtParCertainty;

typedef struct
{
  const HtPack *pack;
  guint number; /* from 1 */
  guint par;
  HtBoard *board;
  char *key; /* of the board, which is all that progress goes by */

  /* What a win shows it to be, or NULL. In an opened pack the name is its title, and no secret. */
  char *name;       /* untranslated */
  HtBoard *picture; /* of the board's size, and with cells of its own */

  const char *game;         /* that plays it; interned */
  HtParCertainty certainty; /* in an opened pack, an HtPackSolver raises it */
  guint limit;              /* that it brought into an opened pack, or 0 */
} HtPackPuzzle;

/* The caller fills in the rest of both. The pack owns the puzzle, which has a copy of @board. */
HtPack *ht_pack_new (const char *name);
HtPackPuzzle *ht_pack_add_puzzle (HtPack *pack, const HtBoard *board, const char *game);
void ht_pack_free (HtPack *pack);

/* Takes @pack. No other thread may be using the packs. */
void ht_packs_add (HtPack *pack);

/* All that were added, in that order. It ends in NULL. */
const HtPack *const *ht_packs_get (void);

/* Each returns NULL if there is none. */
const HtPack *ht_pack_find (const char *name);
const HtPackPuzzle *ht_pack_find_puzzle (const char *key);
const HtPackPuzzle *ht_pack_find_own (const HtPack *pack, const char *key);

/* The caller owns them. */
char *ht_pack_dup_place (const HtPack *pack);
char *ht_pack_puzzle_dup_slot (const HtPackPuzzle *puzzle);
