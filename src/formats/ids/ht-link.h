/* Huetide's own links: huetide:GAME-VERSION-FIELDS-CHECK. docs/formats.md describes them.
 *
 * They hold only letters, digits and hyphens, in either case, so that chat programs leave them be.
 * The caller owns all results. */

#pragma once

#include "formats/text/ht-puzzle.h"

/* Whether @link begins as one. */
gboolean ht_link_sniff (const char *link);

/* Whether @link ends in its check, so that nothing of it is missing even if it is refused. */
gboolean ht_link_is_whole (const char *link);

HtPuzzle *ht_link_parse (const char *link, GError **error);

/* Of Flood-It or Mosaic, as @board says. @to_beat is the sender's number of moves, or 0. @title may
 * be NULL or empty. */
char *ht_link_print_board (const HtBoard *board, guint limit, guint to_beat, const char *title);
char *ht_link_print_daily (guint day, guint to_beat);

char *ht_link_print_duel (const HtBoard *board, HtMatch match);
char *ht_link_print_drop (const HtDropSetup *setup, guint64 seed);
