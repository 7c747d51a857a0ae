/* The rules of Color Drop. A game is a plain value that follows from its seed and its plays. */

#pragma once

#include "rules/drop/ht-drop-grid.h"
#include "rules/drop/ht-drop-setup.h"

#define HT_DROP_JOURNEY_LEVELS 15
#define HT_CLEAR_BONUS 1000

typedef struct
{
  guint64 seed;
  HtDropSetup setup;
  guint level;      /* from 1 */
  guint plays_left; /* in Clear, the groups to choose from */
  guint points;     /* on this level */
  guint total;
  gboolean won;
  HtDropGrid grid;
  guint drawn[HT_DROP_SIDE]; /* blocks that each column has had on this level */
} HtDrop;

/* What one play did. */
typedef struct
{
  HtDropGrid before;
  HtDropGroup group;
  guint points; /* with the bonus for an empty board */
  gboolean new_level;
} HtDropPlay;

guint ht_drop_score_group (HtDropMode mode, guint size);

/* @setup must be valid. */
HtDrop ht_drop_start (const HtDropSetup *setup, guint64 seed);

/* Clear has none. */
guint ht_drop_get_target (const HtDrop *self);

/* The colors that @level is dealt with. */
guint ht_drop_count_colors (const HtDropSetup *setup, guint level);

gboolean ht_drop_is_over (const HtDrop *self);

/* Whether the game goes on, and @cell is in a group that may be removed. */
gboolean ht_drop_can_play (const HtDrop *self, guint cell);

/* The above must hold. */
HtDropPlay ht_drop_play (HtDrop *self, guint cell);
