/* One attempt at a Flood-It puzzle, as a value.
 *
 * The caller owns everything that these functions return. */

#pragma once

#include "model/colors/ht-board-types.h"
#include "model/packs/ht-pack.h"
#include "rules/flood/ht-flood-game.h"
#include "solver/flood/ht-solver.h"

/* The values are stored in saved games and in the history. */
typedef enum
{
  HT_ORIGIN_RANDOM,
  HT_ORIGIN_IMPORTED,
  HT_ORIGIN_DAILY,
  HT_ORIGIN_PACK,
} HtOrigin;

typedef struct
{
  HtOrigin origin;
  HtLevel level; /* gives the limit, unless the puzzle brought its own */
  guint day;     /* of a daily puzzle, as a Julian day of GDate */
  guint to_beat; /* the moves of the friend who sent it, or 0 */

  /* Where a puzzle of a pack stood when it was dealt. NULL if there is no such pack any more. */
  const HtPack *pack;
  guint number;
} HtFloodSource;

#define HT_TYPE_FLOOD_SOURCE (ht_flood_source_get_type ())
GType ht_flood_source_get_type (void);

typedef struct
{
  HtFloodGame *game; /* in a model, its moves follow from the log */
  HtSolution *par;
  HtFloodSource source;
  GArray *markers;     /* of HtMarker, oldest first */
  gboolean retry;      /* the player has tried this board before */
  gboolean playing_on; /* past the limit, unscored */
} HtFloodAttempt;

/* Copies its arguments. */
HtFloodAttempt *
ht_flood_attempt_new (const HtFloodGame *game, const HtSolution *par, const HtFloodSource *source);
void ht_flood_attempt_free (HtFloodAttempt *self);

/* The name of its table of high scores. */
char *ht_flood_attempt_dup_table (const HtFloodAttempt *self);

/* The pack that @table is for, or NULL. */
const HtPack *ht_flood_table_get_pack (const char *table);

/* Returns FALSE for the tables of packs and of imported boards, which have no one shape. */
gboolean ht_flood_table_parse (const char *table, HtBoardShape *shape);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HtFloodAttempt, ht_flood_attempt_free)
