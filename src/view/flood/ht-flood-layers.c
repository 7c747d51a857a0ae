#include "view/flood/ht-flood-layers.h"

#include <math.h>

#include "view/board/ht-color.h"
#include "view/board/ht-contour.h"
#include "view/board/ht-paint.h"
#include "view/flood/ht-flood-marks.h"

/* From the shallows to the deep. */
static const guint32 depths[] = { 0xc4ecff, 0x4f8cf0, 0x1b2f9e };

struct _HtFloodLayers
{
  HtBoard *puzzle;
  HtGeometry geometry;
  HtLook look;

  cairo_surface_t *regions;
  cairo_surface_t *ghost;
  cairo_surface_t *tiles[HT_PALETTE_SIZE];
  cairo_surface_t *shades;
  GArray *tide; /* that they are of */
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
  g_clear_pointer (&self->regions, cairo_surface_destroy);
  g_clear_pointer (&self->ghost, cairo_surface_destroy);
  g_clear_pointer (&self->shades, cairo_surface_destroy);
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
      || memcmp (&self->look, look, sizeof *look) != 0)
    {
      ht_flood_layers_clear (self);
      self->puzzle = ht_board_copy (puzzle);
    }
  self->geometry = *geometry;
  self->look = *look;
}

/* Every image begins this far before the first cell, which puts it on a device pixel. */
static double
get_lead (const HtFloodLayers *self)
{
  return self->geometry.gap / 2;
}

/* Creates *@image of that size, and returns a context in the board's coordinates.
 */
static cairo_t *
begin_image (const HtFloodLayers *self,
             cairo_surface_t **image,
             cairo_format_t format,
             double width,
             double height)
{
  const HtGeometry *geometry = &self->geometry;
  cairo_t *cr;

  *image = cairo_image_surface_create (format, (int) round (width / geometry->pixel),
                                       (int) round (height / geometry->pixel));
  cairo_surface_set_device_scale (*image, 1 / geometry->pixel, 1 / geometry->pixel);
  cr = cairo_create (*image);
  cairo_translate (cr, get_lead (self) - geometry->x, get_lead (self) - geometry->y);
  return cr;
}

static void
set_image (const HtFloodLayers *self, cairo_t *cr, cairo_surface_t *image)
{
  cairo_set_source_surface (cr, image, self->geometry.x - get_lead (self),
                            self->geometry.y - get_lead (self));
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
}

void
ht_flood_layers_set_source (HtFloodLayers *self, cairo_t *cr, guint color)
{
  const HtGeometry *geometry = &self->geometry;
  /* Cairo is slow to repeat a narrow image, so a tile has whole rows: as many as repeat. */
  guint rows = geometry->topology == HT_TOPOLOGY_HEX ? 2 : 1;

  if (self->look.symbols == HT_SYMBOLS_NONE)
    {
      ht_paint_set_color (cr, color);
      return;
    }

  if (self->tiles[color] == NULL)
    {
      cairo_t *tile =
          begin_image (self, &self->tiles[color], CAIRO_FORMAT_RGB24,
                       (geometry->columns + 1) * geometry->cell, rows * geometry->pitch);

      ht_paint_set_color (tile, color);
      cairo_paint (tile);
      for (guint cell = 0; cell < rows * geometry->columns; cell++)
        ht_paint_symbol (tile, &self->look, color, ht_geometry_center_x (geometry, cell),
                         ht_geometry_center_y (geometry, cell), geometry->cell);
      cairo_destroy (tile);
    }
  set_image (self, cr, self->tiles[color]);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_REPEAT);
}

static cairo_t *
begin_board (const HtFloodLayers *self, cairo_surface_t **image)
{
  const HtGeometry *geometry = &self->geometry;
  double shift = geometry->topology == HT_TOPOLOGY_HEX ? 0.5 : 0;

  return begin_image (self, image, CAIRO_FORMAT_ARGB32,
                      (geometry->columns + shift) * geometry->cell + geometry->gap,
                      (geometry->rows - 1) * geometry->pitch
                          + ht_geometry_get_cell_height (geometry) + geometry->gap);
}

void
ht_flood_layers_paint_regions (HtFloodLayers *self, cairo_t *cr)
{
  if (self->regions == NULL)
    {
      cairo_t *layer = begin_board (self, &self->regions);

      for (guint color = 0; color < self->puzzle->n_colors; color++)
        {
          ht_contour_cells (layer, &self->geometry, self->puzzle->cells, color,
                            self->geometry.gap / 2);
          ht_flood_layers_set_source (self, layer, color);
          cairo_fill_preserve (layer);
          ht_paint_edge (layer, &self->look, color);
        }
      cairo_destroy (layer);
    }
  set_image (self, cr, self->regions);
  cairo_paint (cr);
}

void
ht_flood_layers_paint_ghost (HtFloodLayers *self, cairo_t *cr)
{
  if (self->ghost == NULL)
    {
      cairo_t *layer = begin_board (self, &self->ghost);

      for (guint color = 0; color < self->puzzle->n_colors; color++)
        {
          ht_contour_cells (layer, &self->geometry, self->puzzle->cells, color, self->geometry.gap);
          ht_paint_set_rgb (layer, 0xffffff, 0.1 + 0.04 * (color % 4));
          cairo_fill (layer);
        }
      cairo_destroy (layer);
    }
  set_image (self, cr, self->ghost);
  cairo_paint (cr);
}

static guint32
mix_depths (double depth)
{
  const gsize last = G_N_ELEMENTS (depths) - 1;
  double place = depth * (double) last;
  gsize from = MIN ((gsize) place, last - 1);
  guint32 rgb = 0;

  for (guint shift = 0; shift < 24; shift += 8)
    rgb |= (guint32) adw_lerp (depths[from] >> shift & 0xff, depths[from + 1] >> shift & 0xff,
                               place - (double) from)
           << shift;
  return rgb;
}

static void
paint_shades (HtFloodLayers *self)
{
  const HtGeometry *geometry = &self->geometry;
  const guint *moves = &g_array_index (self->tide, guint, 0);
  cairo_t *layer = begin_board (self, &self->shades);
  guint last = 1;

  for (guint cell = 0; cell < self->tide->len; cell++)
    if (moves[cell] != HT_NO_TIDE)
      last = MAX (last, moves[cell]);

  /* Rounded corners reach into the holes and past the edge, so wide cells go underneath. */
  for (int under = 1; under >= 0; under--)
    for (guint cell = 0; cell < self->tide->len; cell++)
      if (moves[cell] != HT_NO_TIDE)
        {
          ht_contour_cell (layer, geometry, cell, geometry->cell * (under ? 1.3 : 1), 0);
          ht_paint_set_rgb (layer, mix_depths ((double) moves[cell] / last), 1);
          cairo_fill (layer);
        }
  ht_flood_shape_start (layer, geometry, self->puzzle->start);
  ht_paint_set_rgb (layer, depths[G_N_ELEMENTS (depths) - 1], 1);
  cairo_fill (layer);
  cairo_destroy (layer);
}

void
ht_flood_layers_fill_with_tide (HtFloodLayers *self, cairo_t *cr, GArray *tide, double alpha)
{
  if (self->tide != tide)
    {
      g_clear_pointer (&self->shades, cairo_surface_destroy);
      g_clear_pointer (&self->tide, g_array_unref);
      self->tide = g_array_ref (tide);
      paint_shades (self);
    }
  cairo_save (cr);
  cairo_clip (cr);
  set_image (self, cr, self->shades);
  cairo_paint_with_alpha (cr, alpha);
  cairo_restore (cr);
}
