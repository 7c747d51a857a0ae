/* A puzzle as it was read from text. */

#pragma once

#include "rules/drop/ht-drop-setup.h"
#include "rules/duel/ht-duel-setup.h"
#include "rules/par/ht-par-game.h"

typedef struct
{
  char *game_name;  /* "flood" or, by its board, "mosaic"; unless it is a link to another game */
  guint first_line; /* of the text, where it begins */

  /* For Flood-It and Mosaic, and the board for a duel too. */
  HtParGame *game;
  char *symbols[HT_BOARD_MAX_COLORS]; /* how the text writes each color that the board has */
  gboolean solution_seen;             /* the other program has shown the player a solution */
  char *title;                        /* clean and not empty, or NULL */
  guint to_beat;                      /* the moves of whoever sent it, or 0 */
  guint day;                          /* if it is a daily puzzle, or 0 */

  /* What was played before a link was sent: by both sides of a duel, or else the sender's route,
   * which wins in to_beat moves. The game has none of these moves. */
  HtMoveLog *line; /* or NULL without a move */
  guint helped;    /* a bit for each side that had help; bit 0 for the sender of a challenge */

  /* For a duel. The side is the sender's. */
  HtMatch match;
  HtSeries series;

  /* For Color Drop, which has no game. */
  HtDropSetup setup;
  guint64 seed;
} HtPuzzle;

/* Takes @game, and returns NULL if that is NULL. Its colors are written as the symbols of base 36
 * from @first on. The caller owns the result. */
HtPuzzle *ht_puzzle_new (HtParGame *game, guint first);

/* What links hold. @date is YYYYMMDD. A duel takes @self, and is NULL if that is. */
HtPuzzle *ht_puzzle_new_daily (const char *date, GError **error);
HtPuzzle *ht_puzzle_new_drop (const HtDropSetup *setup, guint64 seed);
HtPuzzle *ht_puzzle_make_duel (HtPuzzle *self, HtMatch match, GError **error);

/* Whether it is of Flood-It or Mosaic. */
gboolean ht_puzzle_is_for_par (const HtPuzzle *self);

/* Sets @error for a link that makes no sense, and returns NULL. */
HtPuzzle *ht_puzzle_fail_link (GError **error);

void ht_puzzle_free (HtPuzzle *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HtPuzzle, ht_puzzle_free)
