/* A random board is played at random. Whenever no group is left, one block gets the color of a
 * neighbor, as if it had always had that. This changes few blocks, so the board still looks random.
 * If no block can be changed, it all begins again with another board. Nothing looks ahead.
 *
 * Pushing groups into an empty board would give a proof too, but too few equal neighbors in a row.
 */

#include "rules/drop/ht-clear-deal.h"

#include "rules/ht-random.h"

#define N_SIDES 4

typedef struct
{
  HtRandom random;
  HtDropGrid dealt;
  HtDropGrid grid;    /* what is left of it */
  HtDropGrid origins; /* for each block that is left, its cell in the deal */
  /* By that cell, a bit for each color that would have made the block part of an earlier play. */
  guint8 barred[HT_DROP_MAX_SIZE];
} Dealer;

/* Returns FALSE if there is no block on that side. */
static gboolean
find_neighbor (const HtDropGrid *grid, guint cell, guint side, guint *neighbor)
{
  guint column = cell % grid->side;
  const gboolean inside[N_SIDES] = { cell >= grid->side, column + 1 < grid->side,
                                     cell / grid->side + 1 != grid->side, column != 0 };
  const guint cells[N_SIDES] = { cell - grid->side, cell + 1, cell + grid->side, cell - 1 };

  *neighbor = cells[side];
  return inside[side] && grid->cells[*neighbor] != HT_DROP_HOLE;
}

/* Goes round the board from a random place, to the first block that has the color of a neighbor, or
 * with @recolor to the first that can be given it. */
static gboolean
find_play (Dealer *self, gboolean recolor, guint *cell)
{
  guint size = ht_drop_grid_get_size (&self->grid);
  guint first_cell = ht_random_below (&self->random, size);
  guint first_side = ht_random_below (&self->random, N_SIDES);

  for (guint i = 0; i < size; i++)
    {
      /* The stride shares no factor with any size, and spreads the plays over the board. */
      *cell = (first_cell + i * 37) % size;
      for (guint turn = 0; self->grid.cells[*cell] != HT_DROP_HOLE && turn < N_SIDES; turn++)
        {
          guint8 origin = self->origins.cells[*cell];
          guint neighbor;
          guint8 color;

          if (!find_neighbor (&self->grid, *cell, (first_side + turn) % N_SIDES, &neighbor))
            continue;
          color = self->grid.cells[neighbor];
          if (recolor && (self->barred[origin] & 1U << color) == 0)
            self->grid.cells[*cell] = self->dealt.cells[origin] = color;
          if (self->grid.cells[*cell] == color)
            return TRUE;
        }
    }
  return FALSE;
}

static void
play (Dealer *self, guint cell)
{
  HtDropGroup group;
  guint neighbor;

  ht_drop_grid_find_group (&self->grid, cell, &group);
  for (guint i = 0; i < group.size; i++)
    for (guint side = 0; side < N_SIDES; side++)
      if (find_neighbor (&self->grid, group.cells[i], side, &neighbor))
        self->barred[self->origins.cells[neighbor]] |= 1U << self->grid.cells[cell];

  ht_drop_grid_remove (&self->grid, &group);
  ht_drop_grid_close_columns (&self->grid);
  ht_drop_grid_remove (&self->origins, &group);
  ht_drop_grid_close_columns (&self->origins);
}

HtDropGrid
ht_clear_deal (const HtDropSetup *setup, guint64 seed, HtClearLine *proof)
{
  guint side = ht_drop_setup_get_side (setup);
  Dealer self = { { seed }, ht_drop_grid_empty (side, FALSE) };
  guint cell;

  do
    {
      for (cell = 0; cell < side * side; cell++)
        self.dealt.cells[cell] = ht_random_below (&self.random, setup->n_colors);
      self.grid = self.dealt;
      self.origins = ht_drop_grid_numbered (side);
      memset (self.barred, 0, sizeof self.barred);

      proof->length = 0;
      while (find_play (&self, FALSE, &cell) || find_play (&self, TRUE, &cell))
        {
          proof->cells[proof->length++] = cell;
          play (&self, cell);
        }
    }
  while (ht_drop_grid_count_blocks (&self.grid) > 0);
  return self.dealt;
}
