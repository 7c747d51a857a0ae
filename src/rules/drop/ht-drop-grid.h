/* The blocks of Color Drop: their groups, and how they fall. */

#pragma once

#include <glib.h>

/* A cell's index must fit in a byte. */
#define HT_DROP_MAX_SIDE 15
#define HT_DROP_MAX_SIZE (HT_DROP_MAX_SIDE * HT_DROP_MAX_SIDE)

/* The board of Journey and Classic. */
#define HT_DROP_SIDE 10
#define HT_DROP_SIZE (HT_DROP_SIDE * HT_DROP_SIDE)

/* In a grid: no block. */
#define HT_DROP_HOLE G_MAXUINT8

typedef struct
{
  guint side;
  gboolean corners;               /* whether they join blocks, as sides do */
  guint8 cells[HT_DROP_MAX_SIZE]; /* colors, row by row from the top */
} HtDropGrid;

typedef struct
{
  guint size;
  guint8 cells[HT_DROP_MAX_SIZE];
} HtDropGroup;

HtDropGrid ht_drop_grid_empty (guint side, gboolean corners);

static inline guint
ht_drop_grid_get_size (const HtDropGrid *self)
{
  return self->side * self->side;
}

/* The cells that hold @color, which may be HT_DROP_HOLE. */
guint ht_drop_grid_count (const HtDropGrid *self, guint8 color);
guint ht_drop_grid_count_blocks (const HtDropGrid *self);

/* Those of two blocks or more. */
guint ht_drop_grid_count_groups (const HtDropGrid *self);

/* The block at @cell first, and then all of its color that are joined to it. */
void ht_drop_grid_find_group (const HtDropGrid *self, guint cell, HtDropGroup *group);

/* Lets the blocks above @group fall, which leaves holes at the top. */
void ht_drop_grid_remove (HtDropGrid *self, const HtDropGroup *group);

/* Moves the columns to the left, over those that are empty. */
void ht_drop_grid_close_columns (HtDropGrid *self);

/* A full grid in which each cell holds its own index. Moving it along with another one tells where
 * each block of that has come from. */
HtDropGrid ht_drop_grid_numbered (guint side);
