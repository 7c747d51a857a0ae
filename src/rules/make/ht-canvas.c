#include "rules/make/ht-canvas.h"

#include <string.h>

#include "rules/colors/ht-regions.h"
#include "rules/mosaic/ht-mosaic.h"

/* Sky, which shows in a light window and in a dark one. */
#define BLANK_COLOR 5

HtBoard *
ht_canvas_new (const HtGrid *grid, HtSymmetry symmetry)
{
  HtBoard *self = ht_board_new (grid->columns, grid->rows, HT_PALETTE_SIZE);

  self->topology = grid->topology;
  for (guint cell = 0; cell < ht_board_get_size (self); cell++)
    self->cells[cell] = ht_symmetry_repeats (symmetry, grid, cell) ? BLANK_COLOR : HT_HOLE;
  ht_canvas_settle_start (self);
  return self;
}

gboolean
ht_canvas_is_blank (const HtBoard *self, HtSymmetry symmetry)
{
  const HtGrid places = ht_canvas_get_places (self);
  g_autoptr (HtBoard) blank = ht_canvas_new (&places, symmetry);

  return memcmp (self->cells, blank->cells, ht_board_get_size (self)) == 0;
}

HtBoard *
ht_canvas_new_from_board (const HtBoard *board)
{
  HtBoard *self = ht_board_copy (board);

  self->n_colors = HT_PALETTE_SIZE;
  return self;
}

HtBoard *
ht_canvas_dup_board (const HtBoard *self)
{
  HtBoard *board = ht_board_copy (self);

  board->n_colors = g_bit_storage (ht_board_find_colors (self));
  if (board->anywhere)
    ht_board_set_anywhere (board);
  return board;
}

/* A stroke that strays over the rim must not make the outline lopsided. */
static void
set_cell (HtBoard *self, HtSymmetry symmetry, guint cell, guint8 color)
{
  const HtGrid places = ht_canvas_get_places (self);

  if (self->cells[cell] != HT_HOLE || ht_symmetry_repeats (symmetry, &places, cell))
    self->cells[cell] = color;
}

void
ht_canvas_paint (HtBoard *self, HtSymmetry symmetry, guint cell, guint8 color)
{
  const HtGrid places = ht_canvas_get_places (self);
  guint images[HT_MAX_IMAGES];

  for (guint i = ht_symmetry_map_cell (symmetry, &places, cell, images); i-- > 0;)
    set_cell (self, symmetry, images[i], color);
}

/* The region of each cell, once holes have become @hole and all other cells @other, or stayed. */
static guint16 *
label_as (const HtBoard *self, guint8 hole, const guint8 *other, guint *n_regions)
{
  g_autoptr (HtBoard) copy = ht_board_copy (self);

  for (guint cell = 0; cell < ht_board_get_size (self); cell++)
    if (self->cells[cell] == HT_HOLE)
      copy->cells[cell] = hole;
    else if (other != NULL)
      copy->cells[cell] = *other;
  return ht_regions_label (copy, n_regions);
}

void
ht_canvas_fill (HtBoard *self, HtSymmetry symmetry, guint cell, guint8 color)
{
  const HtGrid places = ht_canvas_get_places (self);
  g_autofree guint16 *regions = label_as (self, HT_PALETTE_SIZE, NULL, NULL);
  guint images[HT_MAX_IMAGES];

  for (guint i = ht_symmetry_map_cell (symmetry, &places, cell, images); i-- > 0;)
    for (guint other = 0; other < ht_board_get_size (self); other++)
      if (regions[other] == regions[images[i]])
        set_cell (self, symmetry, other, color);
}

void
ht_canvas_settle_start (HtBoard *self)
{
  const HtGrid places = ht_canvas_get_places (self);
  const HtCellPlace from = ht_grid_get_place (&places, self->start);
  int least = G_MAXINT;

  for (guint cell = 0; cell < ht_board_get_size (self); cell++)
    {
      const HtCellPlace place = ht_grid_get_place (&places, cell);
      int across = place.column - from.column, down = place.row - from.row;

      if (ht_board_has_cell (self, cell) && across * across + down * down < least)
        {
          least = across * across + down * down;
          self->start = cell;
        }
    }
}

static guint *
measure_regions (const HtBoard *self, const guint16 *regions, guint n_regions)
{
  guint *sizes = g_new0 (guint, n_regions);

  for (guint cell = 0; cell < ht_board_get_size (self); cell++)
    if (regions[cell] != HT_NO_REGION)
      sizes[regions[cell]]++;
  return sizes;
}

/* All but the largest piece, or else the smallest regions. */
static void
blame (const HtBoard *self, HtFlaw flaw, const guint16 *regions, guint n_regions, guint8 *marks)
{
  g_autofree guint *sizes = measure_regions (self, regions, n_regions);
  guint largest = 0, least = G_MAXUINT;

  for (guint region = 0; region < n_regions; region++)
    {
      largest = sizes[region] > sizes[largest] ? region : largest;
      least = MIN (least, sizes[region]);
    }
  for (guint cell = 0; marks != NULL && cell < ht_board_get_size (self); cell++)
    if (regions[cell] != HT_NO_REGION)
      marks[cell] =
          flaw == HT_FLAW_PIECES ? regions[cell] != largest : sizes[regions[cell]] == least;
}

HtFlaw
ht_canvas_find_flaw (const HtBoard *self, guint8 *marks)
{
  guint n_pieces, n_regions;
  g_autofree guint16 *pieces = label_as (self, HT_HOLE, &(guint8){ 0 }, &n_pieces);
  g_autofree guint16 *regions = ht_regions_label (self, &n_regions);

  if (n_pieces > 1)
    {
      blame (self, HT_FLAW_PIECES, pieces, n_pieces, marks);
      return HT_FLAW_PIECES;
    }
  if (self->anywhere && n_regions > HT_MOSAIC_MAX_REGIONS)
    {
      blame (self, HT_FLAW_REGIONS, regions, n_regions, marks);
      return HT_FLAW_REGIONS;
    }
  return n_regions == 0 ? HT_FLAW_EMPTY : n_regions == 1 ? HT_FLAW_ONE_COLOR : HT_FLAW_NONE;
}
