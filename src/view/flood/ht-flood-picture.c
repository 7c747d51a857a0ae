#include "view/flood/ht-flood-picture.h"

#include <math.h>

#include "view/board/ht-paint.h"
#include "view/colors/ht-flood-painter.h"

#define PNG_SIZE 1200
#define PNG_MARGIN 24

static cairo_status_t
append_png (void *png, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (png, data, length);
  return CAIRO_STATUS_SUCCESS;
}

GBytes *
ht_flood_paint_png (const HtBoard *position, const HtLook *chosen)
{
  const HtGrid grid = ht_board_get_grid (position);
  guint longest = MAX (position->width, position->height);
  guint room = MIN (PNG_SIZE / longest, 120) * longest + 2 * HT_BOARD_MARGIN;
  const HtGeometry largest = ht_geometry_fit (&grid, &GRAPHENE_RECT_INIT (0, 0, room, room), 1);
  int width = (int) ceil (largest.width) + 2 * HT_BOARD_MARGIN;
  int height = (int) ceil (largest.height) + 2 * HT_BOARD_MARGIN;
  const HtGeometry geometry =
      ht_geometry_fit (&grid, &GRAPHENE_RECT_INIT (PNG_MARGIN, PNG_MARGIN, width, height), 1);
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width + 2 * PNG_MARGIN,
                                                       height + 2 * PNG_MARGIN);
  cairo_t *cr = cairo_create (image);
  const HtLook look = { .symbols = chosen->symbols, .tones = chosen->tones };
  GByteArray *png = g_byte_array_new ();

  ht_paint_set_paper (cr, &look, 1);
  cairo_paint (cr);
  ht_flood_paint (cr, &geometry, &look, &(HtFloodScene){ .position = position });
  cairo_surface_write_to_png_stream (image, append_png, png);
  cairo_destroy (cr);
  cairo_surface_destroy (image);
  return g_byte_array_free_to_bytes (png);
}
