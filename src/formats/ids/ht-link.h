/* Huetide's own links: huetide:GAME-VERSION-CODE. docs/formats.md describes them.
 *
 * They hold only letters, digits and hyphens, in either case, so that chat programs leave them be.
 */

#pragma once

#include "formats/text/ht-puzzle.h"
#include "rules/drop/ht-drop.h"

/* Whether @link begins as one. */
gboolean ht_link_sniff (const char *link);

/* The caller owns these results. */
HtPuzzle *ht_link_parse (const char *link, GError **error);
char *ht_link_print_drop (const HtDropSetup *setup, guint64 seed);

/* @to_beat is the sender's number of moves, or 0. */
char *ht_link_print_flood (const HtBoard *board, guint limit, guint to_beat);
char *ht_link_print_daily (guint day, guint to_beat);

char *ht_link_print_duel (const HtBoard *board, HtMatch match);

/* Reads the code of a puzzle whose game is "drop". */
gboolean ht_link_parse_drop (const char *code, HtDropSetup *setup, guint64 *seed, GError **error);

/* Sets @error for a link whose code makes no sense, and returns FALSE. */
gboolean ht_link_fail (GError **error);
