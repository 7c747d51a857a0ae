/* The rules of Color Drop. A game is a plain value that follows from its seed and its plays. */

#pragma once

#include <glib.h>

#define HT_DROP_SIDE 10
#define HT_DROP_SIZE (HT_DROP_SIDE * HT_DROP_SIDE)
#define HT_DROP_JOURNEY_LEVELS 15

/* In a grid: a block that is yet to fall in. */
#define HT_DROP_HOLE G_MAXUINT8

/* The values are stored in the settings and in saved games. */
typedef enum
{
  HT_DROP_JOURNEY,
  HT_DROP_CLASSIC
} HtDropMode;

#define HT_DROP_N_MODES (HT_DROP_CLASSIC + 1)

/* Colors, row by row from the top. */
typedef struct
{
  guint8 cells[HT_DROP_SIZE];
} HtDropGrid;

typedef struct
{
  guint size;
  guint8 cells[HT_DROP_SIZE];
} HtDropGroup;

typedef struct
{
  guint64 seed;
  HtDropMode mode;
  guint level; /* from 1 */
  guint plays_left;
  guint points; /* on this level */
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
  guint points;
  gboolean new_level;
} HtDropPlay;

/* The block at @cell, and all of its color that are joined to it through the eight neighbors. */
void ht_drop_grid_find_group (const HtDropGrid *self, guint cell, HtDropGroup *group);

/* Lets the blocks above @group fall, which leaves holes at the top. */
void ht_drop_grid_remove (HtDropGrid *self, const HtDropGroup *group);

guint ht_drop_score_group (guint size);

HtDrop ht_drop_start (HtDropMode mode, guint64 seed);
guint ht_drop_get_target (const HtDrop *self);
gboolean ht_drop_is_over (const HtDrop *self);

/* The game must not be over. */
HtDropPlay ht_drop_play (HtDrop *self, guint cell);

/* "journey" or "classic". The string is static. */
const char *ht_drop_mode_get_nick (HtDropMode mode);
