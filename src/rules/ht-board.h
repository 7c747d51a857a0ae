/* A grid of colored cells with a start cell: a puzzle, or any position reached from one.
 *
 * A board is a value. Whoever creates one fills it in, and nobody changes it afterwards. Every
 * function that returns a board or a string gives it to the caller.
 *
 * Its cells are all connected, and the start is one of them. */

#pragma once

#include "rules/ht-outline.h"

#define HT_BOARD_MAX_SIDE 100
#define HT_BOARD_MAX_COLORS 36

/* The colors that the game can show. The solver takes more. */
#define HT_PALETTE_SIZE 10

/* The values are stored in the settings. */
typedef enum
{
  HT_START_TOP_LEFT,
  HT_START_TOP_RIGHT,
  HT_START_BOTTOM_LEFT,
  HT_START_BOTTOM_RIGHT,
  HT_START_CENTER,
} HtStart;

#define HT_N_STARTS (HT_START_CENTER + 1)

/* Everything about a random board but its seed. */
typedef struct
{
  guint width;
  guint height;
  guint n_colors;
  HtStart start;
  HtTopology topology;
  HtOutline outline;
} HtBoardShape;

typedef struct
{
  guint width;
  guint height;
  guint n_colors;
  HtTopology topology;
  guint start;       /* an index into cells */
  gboolean anywhere; /* a Mosaic: a move may begin at any cell, and the start is just the first */
  guint8 cells[];    /* colors from 0 or HT_HOLE, row by row */
} HtBoard;

/* All cells are squares of color 0, and the start is top left. */
HtBoard *ht_board_new (guint width, guint height, guint n_colors);

/* Never returns a board of one color, so the shape needs two cells and two colors. */
HtBoard *ht_board_new_random (const HtBoardShape *shape, guint64 seed);

HtBoard *ht_board_copy (const HtBoard *self);
void ht_board_free (HtBoard *self);

gboolean ht_board_equal (const HtBoard *a, const HtBoard *b);
gboolean ht_board_is_uniform (const HtBoard *self);

/* Whether it is a whole rectangle of squares with a start, as other programs have them. */
gboolean ht_board_is_plain (const HtBoard *self);

/* Without the holes. */
guint ht_board_count_cells (const HtBoard *self);

/* A bit for each color that a cell has. */
guint64 ht_board_find_colors (const HtBoard *self);

/* Lets moves begin anywhere. Call it once the holes are cut. */
void ht_board_set_anywhere (HtBoard *self);

/* Returns FALSE if no shape gives a random board like this one. */
gboolean ht_board_find_shape (const HtBoard *self, HtBoardShape *shape);

/* The index of the cell that is nearest to what @start names. */
guint ht_board_locate (const HtBoard *self, HtStart start);

/* A short name for the puzzle. Boards that differ only by renaming colors have the same. */
char *ht_board_dup_key (const HtBoard *self);

/* "top-left" and so on, as in the settings and on the command line. The string is static. */
const char *ht_start_get_nick (HtStart start);

/* With the holes. */
static inline guint
ht_board_get_size (const HtBoard *self)
{
  return self->width * self->height;
}

/* It borrows the cells. */
static inline HtGrid
ht_board_get_grid (const HtBoard *self)
{
  return (HtGrid){ self->width, self->height, self->topology, self->cells };
}

static inline gboolean
ht_board_has_cell (const HtBoard *self, guint cell)
{
  return cell < ht_board_get_size (self) && self->cells[cell] != HT_HOLE;
}

static inline guint
ht_board_get_neighbors (const HtBoard *self, guint cell, guint neighbors[HT_MAX_SIDES])
{
  const HtGrid grid = ht_board_get_grid (self);

  return ht_grid_get_neighbors (&grid, cell, neighbors);
}

/* The color of the flooded area. */
static inline guint
ht_board_get_color (const HtBoard *self)
{
  return self->cells[self->start];
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HtBoard, ht_board_free)
