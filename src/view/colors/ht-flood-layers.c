#include "view/colors/ht-flood-layers.h"

#include <math.h>

#include "rules/colors/ht-flood.h"
#include "view/board/ht-color.h"
#include "view/board/ht-contour.h"
#include "view/board/ht-paint.h"
#include "view/board/ht-tile-cache.h"

#define N_DEPTHS 3
#define N_SHADES 48

/* The colors of the tides, of which each puzzle has one. They darken in every palette, and one that
 * comes twice is darker the second time. */
static const guint8 depths[][N_DEPTHS] = {
  { 1, 6, 0 }, { 1, 2, 3 }, { 5, 2, 3 }, { 7, 4, 4 }, { 1, 6, 4 }, { 7, 0, 0 }, { 1, 2, 2 },
};

struct _HtFloodLayers
{
  HtBoard *puzzle;
  HtGeometry geometry;
  HtLook look;

  HtTileCache regions;
  HtTileCache ghost;
  cairo_surface_t *tiles[HT_PALETTE_SIZE];
  HtTileCache finale;
  GArray *tide; /* that it is of */
};

HtFloodLayers *
ht_flood_layers_new (void)
{
  return g_new0 (HtFloodLayers, 1);
}

void
ht_flood_layers_clear (HtFloodLayers *self)
{
  g_clear_pointer (&self->puzzle, ht_board_free);
  ht_tile_cache_clear (&self->regions);
  ht_tile_cache_clear (&self->ghost);
  ht_tile_cache_clear (&self->finale);
  g_clear_pointer (&self->tide, g_array_unref);
  for (guint color = 0; color < HT_PALETTE_SIZE; color++)
    g_clear_pointer (&self->tiles[color], cairo_surface_destroy);
}

void
ht_flood_layers_free (HtFloodLayers *self)
{
  ht_flood_layers_clear (self);
  g_free (self);
}

void
ht_flood_layers_prepare (HtFloodLayers *self,
                         const HtBoard *puzzle,
                         const HtGeometry *geometry,
                         const HtLook *look)
{
  /* The images do not depend on where the board is. */
  if (self->puzzle == NULL || !ht_board_equal (self->puzzle, puzzle)
      || self->geometry.cell != geometry->cell || self->geometry.pixel != geometry->pixel
      || self->geometry.cropped != geometry->cropped
      || memcmp (&self->look, look, sizeof *look) != 0)
    {
      ht_flood_layers_clear (self);
      self->puzzle = ht_board_copy (puzzle);
    }
  self->geometry = *geometry;
  self->look = *look;
}

/* Cairo is slow to repeat a narrow image, so a tile has rows as wide as the view: as many as
 * repeat. It begins half a gap before the first cell, which puts it on a device pixel. */
static cairo_surface_t *
create_tile (const HtFloodLayers *self, guint color)
{
  const HtGeometry *geometry = &self->geometry;
  int period = geometry->topology == HT_TOPOLOGY_TRI ? 2 : 1;
  int columns = ((geometry->end.column - geometry->first.column) / period + 1) * period;
  guint rows = geometry->topology == HT_TOPOLOGY_SQUARE ? 1 : 2;
  HtGeometry pattern = *geometry;
  cairo_surface_t *tile = cairo_image_surface_create (
      CAIRO_FORMAT_RGB24, (int) round (columns * geometry->step / geometry->pixel),
      (int) round (rows * geometry->pitch / geometry->pixel));
  cairo_t *cr;

  cairo_surface_set_device_scale (tile, 1 / geometry->pixel, 1 / geometry->pixel);
  cr = cairo_create (tile);
  cairo_translate (cr, geometry->gap / 2 - geometry->x, geometry->gap / 2 - geometry->y);
  ht_paint_set_color (cr, &self->look, color);
  cairo_paint (cr);
  /* The ends of the tile cut symbols in two, so the pattern begins before it and ends after it. */
  pattern.x -= period * geometry->step;
  pattern.columns = columns + period;
  for (guint cell = 0; cell < rows * pattern.columns; cell++)
    ht_paint_symbol (cr, &self->look, color, ht_geometry_center_x (&pattern, cell),
                     ht_geometry_center_y (&pattern, cell), geometry->room);
  cairo_destroy (cr);
  return tile;
}

void
ht_flood_layers_set_source (HtFloodLayers *self, cairo_t *cr, guint color)
{
  const HtGeometry *geometry = &self->geometry;

  if (self->look.symbols == HT_SYMBOLS_NONE)
    {
      ht_paint_set_color (cr, &self->look, color);
      return;
    }

  if (self->tiles[color] == NULL)
    self->tiles[color] = create_tile (self, color);
  cairo_set_source_surface (cr, self->tiles[color], geometry->x - geometry->gap / 2,
                            geometry->y - geometry->gap / 2);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_REPEAT);
}

static void
paint_regions (cairo_t *cr, const HtGeometry *geometry, gpointer data)
{
  HtFloodLayers *self = data;

  for (guint color = 0; color < self->puzzle->n_colors; color++)
    {
      ht_contour_cells (cr, geometry, self->puzzle->cells, color, geometry->gap / 2);
      ht_flood_layers_set_source (self, cr, color);
      cairo_fill_preserve (cr);
      ht_paint_edge (cr, &self->look, color);
    }
}

void
ht_flood_layers_paint_regions (HtFloodLayers *self, cairo_t *cr, const guint8 *flood)
{
  ht_tile_cache_paint (&self->regions, cr, &self->geometry,
                       &(HtTileCacheSource){ paint_regions, self, 1, TRUE, flood });
}

static void
paint_ghost (cairo_t *cr, const HtGeometry *geometry, gpointer data)
{
  const HtFloodLayers *self = data;

  for (guint color = 0; color < self->puzzle->n_colors; color++)
    {
      ht_contour_cells (cr, geometry, self->puzzle->cells, color, geometry->gap);
      ht_paint_set_rgb (cr, 0xffffff, 0.1 + 0.04 * (color % 4));
      cairo_fill (cr);
    }
}

void
ht_flood_layers_paint_ghost (HtFloodLayers *self, cairo_t *cr)
{
  ht_tile_cache_paint (&self->ghost, cr, &self->geometry,
                       &(HtTileCacheSource){ paint_ghost, self, 1 });
}

typedef struct
{
  const HtLook *look;
  const HtBoard *picture;
  const GArray *tide;
  const guint8 *colors;
} Finale;

/* @depth is from 0 to 1. */
static guint32
mix_depths (const Finale *finale, double depth)
{
  double place = depth * (N_DEPTHS - 1);
  guint step = MIN ((guint) place, N_DEPTHS - 2);
  guint32 from = ht_color_get_rgb (finale->look->tones, finale->colors[step]);
  guint32 to = ht_color_get_rgb (finale->look->tones, finale->colors[step + 1]);
  double dimming = to == from ? 0.7 : 1;
  guint32 rgb = 0;

  for (guint shift = 0; shift < 24; shift += 8)
    rgb |= (guint32) adw_lerp (from >> shift & 0xff, (to >> shift & 0xff) * dimming, place - step)
           << shift;
  return rgb;
}

static void
paint_shades (cairo_t *cr, const HtGeometry *geometry, gpointer data)
{
  const Finale *finale = data;
  const guint *moves = &g_array_index (finale->tide, guint, 0);
  g_autofree guint8 *shades = g_malloc (finale->tide->len);
  guint last = 1, deepest;

  for (guint cell = 0; cell < finale->tide->len; cell++)
    if (moves[cell] != HT_NO_TIDE)
      last = MAX (last, moves[cell]);
  deepest = MIN (last, N_SHADES);
  for (guint cell = 0; cell < finale->tide->len; cell++)
    shades[cell] = moves[cell] != HT_NO_TIDE ? moves[cell] * deepest / last : HT_HOLE;

  for (guint shade = 0; shade <= deepest; shade++)
    {
      ht_contour_cells (cr, geometry, shades, shade, geometry->gap / 2);
      ht_paint_set_rgb (cr, mix_depths (finale, (double) shade / deepest), 1);
      cairo_fill_preserve (cr);
      ht_paint_edge (cr, finale->look, finale->colors[1]);
    }
}

static void
paint_picture (cairo_t *cr, const HtGeometry *geometry, gpointer data)
{
  const Finale *finale = data;

  for (guint color = 0; color < HT_PALETTE_SIZE; color++)
    {
      ht_contour_cells (cr, geometry, finale->picture->cells, color, geometry->gap / 4);
      ht_paint_fill (cr, finale->look, color);
    }
}

void
ht_flood_layers_paint_finale (HtFloodLayers *self,
                              cairo_t *cr,
                              const HtBoard *picture,
                              GArray *tide)
{
  g_autoptr (GBytes) cells =
      g_bytes_new_static (self->puzzle->cells, ht_board_get_size (self->puzzle));
  Finale finale = { &self->look, picture, tide,
                    depths[g_bytes_hash (cells) % G_N_ELEMENTS (depths)] };

  if (self->tide != tide)
    {
      ht_tile_cache_clear (&self->finale);
      g_clear_pointer (&self->tide, g_array_unref);
      self->tide = g_array_ref (tide);
    }
  ht_tile_cache_paint (
      &self->finale, cr, &self->geometry,
      &(HtTileCacheSource){ picture != NULL ? paint_picture : paint_shades, &finale, 1 });
}
