/* Huetide's own links: huetide:GAME-VERSION-FIELDS-CHECK. docs/formats.md describes them.
 *
 * They hold only letters, digits and hyphens, in either case, so that chat programs leave them be.
 * The caller owns all results. */

#pragma once

#include "formats/text/ht-puzzle.h"

#define HT_LINK_SCHEME "huetide:"

/* Whether @link begins as one. */
gboolean ht_link_sniff (const char *link);

/* Whether @link, which may be cut short, is of a version that has a check. */
gboolean ht_link_needs_check (const char *link);

/* Whether @link ends in its check, so that nothing of it is missing even if it is refused. */
gboolean ht_link_is_whole (const char *link);

HtPuzzle *ht_link_parse (const char *link, GError **error);

/* What a link is to say, with the meanings that HtPuzzle has. All but the board may be 0 or NULL,
 * and nothing is owned. */
typedef struct
{
  const HtBoard *board;
  const char *title;
  const HtMoveLog *line; /* only those that were played count, and they must be legal */
  guint helped;

  guint day; /* stands for the board, its limit and its title */
  guint limit;
  guint to_beat;

  HtMatch match;
  HtSeries series;
} HtLinkContent;

/* Of Flood-It or Mosaic, as the board says. A route that a reader would refuse is left out. */
char *ht_link_print_challenge (const HtLinkContent *content);
char *ht_link_print_duel (const HtLinkContent *content);

/* A challenge without a route. */
char *ht_link_print_board (const HtBoard *board, guint limit, guint to_beat, const char *title);

char *ht_link_print_drop (const HtDropSetup *setup, guint64 seed);
