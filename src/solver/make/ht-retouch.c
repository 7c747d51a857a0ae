#include "solver/make/ht-retouch.h"

#include <stdlib.h>

#include "rules/colors/ht-emblem.h"
#include "rules/colors/ht-regions.h"
#include "rules/mosaic/ht-mosaic.h"
#include "solver/make/ht-likeness.h"

/* Where single cells are this part of all, specks are the look, and more of them do no harm. */
#define GRAIN_DIVISOR 8

/* Besides the smallest, any region under this part of the cells is a speck. */
#define SPECK_DIVISOR 200

/* A spike catches the eye like so many changed cells. */
#define SPIKE_WEIGHT 3

#define ANY_DEPTH G_MAXUINT

typedef struct
{
  guint n;
  guint16 *labels;
  guint16 *sizes;
} Regions;

typedef struct
{
  guint length;
  guint n_spikes; /* cells that hang on to their region by one side */
} Borders;

struct _HtRetouch
{
  const HtBoard *original;
  HtSymmetry symmetry;
  HtLikeness *likeness;
  Regions regions;
  guint max_changed;
  guint min_piece;
  Borders borders;
  gboolean grainy;
  gboolean shuns_emblems;
};

/* What happens to a region. */
typedef enum
{
  RECOLOR, /* it takes any color */
  MERGE,   /* it joins a neighbor */
  SHIFT,   /* its edge along a color joins that */
  BULGE,   /* a round part at its edge joins a neighbor */
  INLAY,   /* such a part takes any color */
} Change;

/* Some cells of one region. */
typedef struct
{
  const HtBoard *board;
  guint n_cells;
  guint16 cells[HT_BOARD_MAX_SIDE * HT_BOARD_MAX_SIDE];
  guint8 has[HT_BOARD_MAX_SIDE * HT_BOARD_MAX_SIDE];
} Patch;

static Regions
find_regions (const HtBoard *board)
{
  Regions self;

  self.labels = ht_regions_label (board, &self.n);
  self.sizes = g_new0 (guint16, self.n);
  for (guint cell = 0; cell < ht_board_get_size (board); cell++)
    if (self.labels[cell] != HT_NO_REGION)
      self.sizes[self.labels[cell]]++;
  return self;
}

static void
clear_regions (Regions *self)
{
  g_free (self->labels);
  g_free (self->sizes);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Regions, clear_regions)

static Borders
measure_borders (const HtBoard *board)
{
  Borders borders = { 0 };

  for (guint cell = 0; cell < ht_board_get_size (board); cell++)
    if (ht_board_has_cell (board, cell))
      {
        guint neighbors[HT_MAX_SIDES], n_alike = 0;
        const guint n = ht_board_get_neighbors (board, cell, neighbors);

        for (guint i = 0; i < n; i++)
          n_alike += board->cells[neighbors[i]] == board->cells[cell];
        borders.length += n - n_alike;
        borders.n_spikes += n_alike == 1;
      }
  borders.length /= 2;
  return borders;
}

HtRetouch *
ht_retouch_new (const HtBoard *original, HtSymmetry symmetry)
{
  HtRetouch *self = g_new0 (HtRetouch, 1);
  const guint n_cells = ht_board_count_cells (original);
  guint n_single = 0;

  self->original = original;
  self->symmetry = symmetry;
  self->regions = find_regions (original);
  self->likeness = ht_likeness_new (original, self->regions.labels);
  self->max_changed = MAX (n_cells / HT_RETOUCH_CHANGE_DIVISOR, 2);
  self->min_piece = MAX (n_cells / SPECK_DIVISOR, HT_RETOUCH_MIN_PIECE);
  self->borders = measure_borders (original);
  for (guint i = 0; i < self->regions.n; i++)
    n_single += self->regions.sizes[i] == 1;
  self->grainy = n_single * GRAIN_DIVISOR >= n_cells;
  self->shuns_emblems = self->likeness->n_maps > 2 && !ht_board_shows_emblem (original);
  return self;
}

void
ht_retouch_free (HtRetouch *self)
{
  ht_likeness_free (self->likeness);
  clear_regions (&self->regions);
  g_free (self);
}

static Patch *
patch_new (const HtBoard *board)
{
  Patch *self = g_new (Patch, 1);

  self->board = board;
  self->n_cells = 0;
  memset (self->has, 0, ht_board_get_size (board));
  return self;
}

static void
patch_add (Patch *self, guint cell)
{
  if (!self->has[cell])
    self->cells[self->n_cells++] = cell;
  self->has[cell] = TRUE;
}

/* Takes in the cells of the region that are at most @depth steps from @cell. */
static void
patch_spread (Patch *self, guint cell, guint depth)
{
  patch_add (self, cell);
  for (guint head = 0; depth > 0 && head < self->n_cells; depth--)
    for (const guint end = self->n_cells; head < end; head++)
      {
        guint neighbors[HT_MAX_SIDES];

        for (guint i = ht_board_get_neighbors (self->board, self->cells[head], neighbors); i-- > 0;)
          if (self->board->cells[neighbors[i]] == self->board->cells[cell])
            patch_add (self, neighbors[i]);
      }
}

/* Keeps the cells that touch @color. */
static void
patch_keep_edge (Patch *self, guint color)
{
  const guint n_cells = self->n_cells;

  self->n_cells = 0;
  for (guint k = 0; k < n_cells; k++)
    {
      guint neighbors[HT_MAX_SIDES];
      gboolean touches = FALSE;

      for (guint i = ht_board_get_neighbors (self->board, self->cells[k], neighbors); i-- > 0;)
        touches |= self->board->cells[neighbors[i]] == color;
      if (touches)
        self->cells[self->n_cells++] = self->cells[k];
    }
}

/* Returns a cell on a border, and stores one @across it. */
static guint
pick_border (const HtBoard *board, guint *across, HtRandom *random)
{
  for (;;)
    {
      const guint cell = ht_random_below (random, ht_board_get_size (board));
      guint neighbors[HT_MAX_SIDES];

      if (!ht_board_has_cell (board, cell))
        continue;
      *across =
          neighbors[ht_random_below (random, ht_board_get_neighbors (board, cell, neighbors))];
      if (board->cells[*across] != board->cells[cell])
        return cell;
    }
}

static guint
pick_color (const HtBoard *board, HtRandom *random)
{
  guint64 colors = ht_board_find_colors (board);

  for (guint n = ht_random_below (random, __builtin_popcountll (colors)); n > 0; n--)
    colors &= colors - 1;
  return __builtin_ctzll (colors);
}

/* Each image of @patch joins the region at the image of @across. */
static void
cede (const HtLikeness *likeness, const Patch *patch, guint across, HtBoard *board)
{
  for (const HtCellMap *map = likeness->maps; map < likeness->maps + likeness->n_maps; map++)
    for (guint i = 0; i < patch->n_cells; i++)
      board->cells[map->cells[patch->cells[i]]] = patch->board->cells[map->cells[across]];
}

static void
recolor (const HtLikeness *likeness, const Patch *patch, guint color, HtBoard *board)
{
  for (const HtCellMap *map = likeness->maps; map < likeness->maps + likeness->n_maps; map++)
    for (guint i = 0; i < patch->n_cells && map->maps_colors; i++)
      board->cells[map->cells[patch->cells[i]]] = map->colors[color];
}

/* Where the board's own symmetry has changed an image already, its color stands. */
static void
repeat_changes (HtSymmetry symmetry, const HtBoard *before, HtBoard *board)
{
  const HtGrid grid = ht_board_get_grid (before);

  for (guint cell = 0; cell < ht_board_get_size (board); cell++)
    if (board->cells[cell] != before->cells[cell])
      {
        guint images[HT_MAX_IMAGES];

        for (guint i = ht_symmetry_map_cell (symmetry, &grid, cell, images); i-- > 0;)
          if (board->cells[images[i]] == before->cells[images[i]])
            board->cells[images[i]] = board->cells[cell];
      }
}

/* Mostly small, and at most so deep that the bulge is about all that may change. */
static guint
pick_depth (const HtRetouch *self, HtRandom *random)
{
  guint deepest = 1;

  while (deepest * deepest < self->max_changed)
    deepest++;
  return ht_random_below (random, 1 + ht_random_below (random, deepest + 1));
}

void
ht_retouch_vary (const HtRetouch *self, HtBoard *board, gboolean boldly, HtRandom *random)
{
  static const Change kinds[] = { RECOLOR, MERGE, SHIFT, BULGE, BULGE, INLAY };
  g_autoptr (HtBoard) before = ht_board_copy (board);
  g_autofree Patch *patch = patch_new (before);
  const Change kind = kinds[ht_random_below (random, G_N_ELEMENTS (kinds) - !boldly)];
  guint across;
  const guint cell = pick_border (board, &across, random);

  if (self->grainy && kind != MERGE)
    patch_add (patch, cell);
  else
    patch_spread (patch, cell,
                  kind == BULGE || kind == INLAY ? pick_depth (self, random) : ANY_DEPTH);
  if (kind == SHIFT)
    patch_keep_edge (patch, before->cells[across]);

  if (kind == RECOLOR || kind == INLAY || (self->grainy && kind != SHIFT))
    recolor (self->likeness, patch, pick_color (self->original, random), board);
  else
    cede (self->likeness, patch, across, board);
  repeat_changes (self->symmetry, before, board);
}

static guint
pick_change (const HtRetouch *self, const HtBoard *board, HtRandom *random)
{
  guint cell;

  do
    cell = ht_random_below (random, ht_board_get_size (board));
  while (board->cells[cell] == self->original->cells[cell]);
  return cell;
}

void
ht_retouch_restore (const HtRetouch *self, HtBoard *board, HtRandom *random)
{
  const HtLikeness *likeness = self->likeness;
  const HtGrid grid = ht_board_get_grid (board);
  const guint cell = pick_change (self, board, random);
  g_autofree Patch *patch = patch_new (board);

  patch_spread (patch, cell,
                ht_random_below (random, 4) == 0 ? ANY_DEPTH : pick_depth (self, random));
  for (const HtCellMap *map = likeness->maps; map < likeness->maps + likeness->n_maps; map++)
    for (guint k = 0; k < patch->n_cells; k++)
      {
        const guint image = map->cells[patch->cells[k]];
        guint images[HT_MAX_IMAGES];

        board->cells[image] = self->original->cells[image];
        for (guint i = ht_symmetry_map_cell (self->symmetry, &grid, image, images); i-- > 0;)
          board->cells[images[i]] = self->original->cells[images[i]];
      }
}

/* A speck is old if it has just the cells of a region of the original. */
static gboolean
has_new_speck (const HtRetouch *self, const Regions *regions)
{
  const Regions *old = &self->regions;
  g_autofree guint16 *origins = g_new (guint16, regions->n);

  for (guint cell = 0, n_seen = 0; cell < ht_board_get_size (self->original); cell++)
    {
      const guint label = regions->labels[cell];

      if (label == n_seen)
        origins[n_seen++] = old->labels[cell];
      if (label != HT_NO_REGION && regions->sizes[label] < self->min_piece
          && (origins[label] != old->labels[cell]
              || regions->sizes[label] != old->sizes[old->labels[cell]]))
        return TRUE;
    }
  return FALSE;
}

static gboolean
has_fit_regions (const HtRetouch *self, const HtBoard *board)
{
  g_auto (Regions) regions = find_regions (board);

  return (!board->anywhere || regions.n <= HT_MOSAIC_MAX_REGIONS)
         && (self->grainy || !has_new_speck (self, &regions))
         && ht_likeness_holds (self->likeness, board, regions.labels);
}

guint
ht_retouch_measure_change (const HtRetouch *self, const HtBoard *board)
{
  guint n_changed = 0;
  Borders borders;

  for (guint cell = 0; cell < ht_board_get_size (board); cell++)
    n_changed += board->cells[cell] != self->original->cells[cell];
  if (n_changed > self->max_changed
      || ht_board_find_colors (board) != ht_board_find_colors (self->original)
      || !has_fit_regions (self, board))
    return HT_RETOUCH_SPOILED;

  if (self->grainy)
    return n_changed;
  borders = measure_borders (board);
  return n_changed + abs ((int) borders.length - (int) self->borders.length)
         + SPIKE_WEIGHT * (borders.n_spikes - MIN (borders.n_spikes, self->borders.n_spikes));
}

gboolean
ht_retouch_has_new_emblem (const HtRetouch *self, const HtBoard *board)
{
  return self->shuns_emblems && ht_board_shows_emblem (board);
}
