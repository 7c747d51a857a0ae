#include "view/board/ht-tile-cache.h"

#include <math.h>

/* In device pixels. Smaller pieces spread the painting more evenly over the frames of a drag, and
 * trace more cells twice. */
#define PIECE_SIDE 192

/* The cut along one axis. */
typedef struct
{
  double origin; /* on a device pixel */
  int pixels;    /* of one piece */
  double length; /* the same in logical pixels */
  int count;
  int first, last; /* the pieces in view */
} Cut;

/* The cells take @board from @start, and the grid begins at @origin. */
static Cut
cut (const HtGeometry *geometry,
     double origin,
     double start,
     double board,
     double view,
     double view_length)
{
  double skipped = floor ((start - origin) / geometry->pixel + 1e-6);
  int total =
      (int) (ceil ((start - origin + board + geometry->gap) / geometry->pixel - 1e-6) - skipped);
  Cut result = { .origin = origin - geometry->gap / 2 + skipped * geometry->pixel,
                 .pixels = total,
                 .count = 1 };

  if (geometry->cropped)
    {
      result.pixels = PIECE_SIDE;
      result.count = (total + PIECE_SIDE - 1) / PIECE_SIDE;
    }
  result.length = result.pixels * geometry->pixel;
  if (geometry->cropped)
    {
      result.first = (int) floor ((view - result.origin) / result.length);
      result.last = (int) floor ((view + view_length - result.origin) / result.length);
    }
  return result;
}

/* How many pieces lie from the view to piece @index. */
static int
get_distance (const Cut *axis, int index)
{
  return MAX (MAX (axis->first - index, index - axis->last), 0);
}

static gboolean
is_covered (const HtGeometry *piece, const guint8 *covered)
{
  for (int row = piece->first.row; row < piece->end.row; row++)
    for (int column = piece->first.column; column < piece->end.column; column++)
      if (!covered[row * piece->columns + column])
        return FALSE;
  return TRUE;
}

/* Cairo copies only the first image that goes onto an empty surface. It would blend the others,
 * which makes a frame a fifth slower. */
static void
copy_piece (cairo_t *cr, const cairo_rectangle_t *place)
{
  cairo_save (cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_SOURCE);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  cairo_rectangle (cr, place->x, place->y, place->width, place->height);
  cairo_fill (cr);
  cairo_restore (cr);
}

static void
paint_piece (cairo_surface_t **image,
             cairo_t *cr,
             const HtGeometry *geometry,
             const HtTileCacheSource *source,
             const cairo_rectangle_t *place)
{
  const HtGeometry piece =
      geometry->cropped ? ht_geometry_crop (
          geometry, &GRAPHENE_RECT_INIT (place->x, place->y, place->width, place->height))
                        : *geometry;

  if (geometry->cropped && source->covered != NULL && is_covered (&piece, source->covered))
    return;

  if (*image == NULL)
    {
      cairo_t *layer;

      *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32,
                                           (int) round (place->width / geometry->pixel),
                                           (int) round (place->height / geometry->pixel));
      cairo_surface_set_device_scale (*image, 1 / geometry->pixel, 1 / geometry->pixel);
      layer = cairo_create (*image);
      cairo_translate (layer, -place->x, -place->y);
      source->func (layer, &piece, source->data);
      cairo_destroy (layer);
    }
  cairo_set_source_surface (cr, *image, place->x, place->y);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  if (geometry->cropped && source->lowest)
    copy_piece (cr, place);
  else
    cairo_paint_with_alpha (cr, source->alpha);
}

static void
drop_image (gpointer image)
{
  cairo_surface_destroy (image);
}

void
ht_tile_cache_paint (HtTileCache *self,
                     cairo_t *cr,
                     const HtGeometry *geometry,
                     const HtTileCacheSource *source)
{
  const graphene_rect_t *view = &geometry->area;
  const cairo_rectangle_t board = ht_geometry_get_bounds (geometry);
  const Cut across =
      cut (geometry, geometry->x, board.x, board.width, view->origin.x, view->size.width);
  const Cut down =
      cut (geometry, geometry->y, board.y, board.height, view->origin.y, view->size.height);

  if (self->pieces == NULL)
    {
      self->pieces = g_ptr_array_new_with_free_func (drop_image);
      g_ptr_array_set_size (self->pieces, across.count * down.count);
    }

  for (int row = 0, index = 0; row < down.count; row++)
    for (int column = 0; column < across.count; column++, index++)
      {
        int distance = MAX (get_distance (&across, column), get_distance (&down, row));
        cairo_surface_t *image = self->pieces->pdata[index];

        if (distance == 0)
          paint_piece (&image, cr, geometry, source,
                       &(cairo_rectangle_t){ across.origin + column * across.length,
                                             down.origin + row * down.length, across.length,
                                             down.length });
        else if (distance > 1)
          g_clear_pointer (&image, cairo_surface_destroy);
        self->pieces->pdata[index] = image;
      }
}

void
ht_tile_cache_clear (HtTileCache *self)
{
  g_clear_pointer (&self->pieces, g_ptr_array_unref);
}
