#include "view/ht-stamps.h"

#include <math.h>

#include "rules/ht-color.h"
#include "view/ht-paint.h"

/* No symbol reaches this share of a cell from its edge. */
#define BORDER_SHARE 0.16

struct _HtStamps
{
  HtGeometry geometry;
  HtLook look;
  double size; /* a whole number of device pixels, in line with the edges of the cells */
  cairo_surface_t *images[HT_PALETTE_SIZE];
};

HtStamps *
ht_stamps_new (const HtGeometry *geometry, const HtLook *look)
{
  HtStamps *self = g_new0 (HtStamps, 1);
  double border = floor ((geometry->cell * BORDER_SHARE - geometry->gap / 2) / geometry->pixel)
                  * geometry->pixel;

  self->geometry = *geometry;
  self->look = *look;
  self->size = geometry->cell - geometry->gap - 2 * fmax (border, 0);
  return self;
}

void
ht_stamps_free (HtStamps *self)
{
  for (guint color = 0; color < HT_PALETTE_SIZE; color++)
    cairo_surface_destroy (self->images[color]);
  g_free (self);
}

static cairo_surface_t *
create_image (const HtStamps *self, guint color)
{
  int pixels = (int) round (self->size / self->geometry.pixel);
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, pixels, pixels);
  cairo_t *cr;

  cairo_surface_set_device_scale (image, 1 / self->geometry.pixel, 1 / self->geometry.pixel);
  cr = cairo_create (image);
  ht_paint_symbol (cr, &self->look, color, self->size / 2, self->size / 2, self->geometry.cell);
  cairo_destroy (cr);
  return image;
}

void
ht_stamps_paint (HtStamps *self, cairo_t *cr, guint color, double x, double y)
{
  if (self->look.symbols == HT_SYMBOLS_NONE)
    return;
  if (self->images[color] == NULL)
    self->images[color] = create_image (self, color);

  cairo_set_source_surface (cr, self->images[color], x - self->size / 2, y - self->size / 2);
  cairo_rectangle (cr, x - self->size / 2, y - self->size / 2, self->size, self->size);
  cairo_fill (cr);
}
