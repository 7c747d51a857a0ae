/* One attempt at a puzzle of Flood-It or Mosaic, as a value.
 *
 * The caller owns everything that these functions return. */

#pragma once

#include "model/colors/ht-board-types.h"
#include "model/packs/ht-pack.h"
#include "rules/ht-title.h"
#include "rules/par/ht-par-game.h"
#include "solver/colors/ht-solution.h"

/* The values are stored in saved games and in the history. */
typedef enum
{
  HT_ORIGIN_RANDOM,
  HT_ORIGIN_IMPORTED,
  HT_ORIGIN_DAILY,
  HT_ORIGIN_PACK,
  HT_ORIGIN_FIRST, /* the puzzle that teaches the move */
  HT_ORIGIN_MADE,  /* by the player */
} HtOrigin;

typedef struct
{
  HtOrigin origin;
  HtLevel level; /* gives the limit, unless the puzzle brought its own */
  guint day;     /* of a daily puzzle, as a Julian day of GDate */
  guint to_beat; /* the moves of the friend who sent it, or 0 */
  gboolean friend_helped;

  /* Where a puzzle of a pack stood when it was dealt. NULL if there is no such pack any more.
   * An imported board has only a number, if it is of an opened pack. */
  const HtPack *pack;
  guint number;

  guint difficulty; /* of a random Mosaic, as its dealer counts */

  char title[HT_TITLE_SIZE]; /* that a person gave an imported board, or "" */
} HtParSource;

#define HT_FIRST_TABLE "first"

#define HT_TYPE_PAR_SOURCE (ht_par_source_get_type ())
GType ht_par_source_get_type (void);

/* @title is any text, or NULL. */
void ht_par_source_set_title (HtParSource *self, const char *title);

/* Whether a win on it can be a high score, and counts in the mean. */
gboolean ht_par_source_is_scored (const HtParSource *self);

/* A drawing takes its colors from all over the palette. This has a bit for each that @puzzle leaves
 * out below its last. */
guint ht_par_source_find_skipped_colors (const HtParSource *self, const HtBoard *puzzle);

gboolean ht_par_source_is_in_opened_pack (const HtParSource *self);

typedef struct
{
  HtParGame *game; /* in a model, its moves follow from the log */
  HtSolution *par;
  HtParSource source;
  HtParGame *route;    /* the winning moves of that friend, or NULL */
  GArray *markers;     /* of HtMarker, oldest first */
  gboolean retry;      /* the player has tried this board before */
  gboolean playing_on; /* past the limit, unscored */
} HtParAttempt;

/* Copies its arguments. */
HtParAttempt *
ht_par_attempt_new (const HtParGame *game, const HtSolution *par, const HtParSource *source);
void ht_par_attempt_free (HtParAttempt *self);

/* The name of its table of high scores. */
char *ht_par_attempt_dup_table (const HtParAttempt *self);

/* The name of that for random Mosaics. */
char *ht_par_table_print_mosaic (HtTopology topology, guint difficulty);

/* The pack that @table is for, or NULL. */
const HtPack *ht_par_table_get_pack (const char *table);

/* Returns FALSE for the tables of packs and of imported boards, which have no one shape. */
gboolean ht_par_table_parse (const char *table, HtBoardShape *shape);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HtParAttempt, ht_par_attempt_free)
