#include "rules/make/ht-raster.h"

static inline const guint8 *
locate (const HtPixels *source, guint x, guint y)
{
  return source->data + y * source->stride + (gsize) x * (source->has_alpha ? 4 : 3);
}

/* A transparent pixel has no color, whatever the file keeps there. */
static inline HtPixel
get_pixel (const HtPixels *source, guint x, guint y)
{
  const guint8 *at = locate (source, x, y);
  guint8 alpha = source->has_alpha ? at[3] : G_MAXUINT8;

  return alpha > 0 ? (HtPixel){ at[0], at[1], at[2], alpha } : (HtPixel){ 0 };
}

static inline gboolean
differ (HtPixel a, HtPixel b)
{
  return memcmp (&a, &b, sizeof a) != 0;
}

/* Of a picture that is all transparent, one pixel is left. */
static HtPixels
trim (const HtPixels *source)
{
  guint left = G_MAXUINT, top = G_MAXUINT, right = 0, bottom = 0;

  for (guint y = 0; y < source->height; y++)
    {
      guint first = 0, last = source->width - 1;

      while (first <= last && get_pixel (source, first, y).alpha == 0)
        first++;
      if (first > last)
        continue;
      while (get_pixel (source, last, y).alpha == 0)
        last--;
      left = MIN (left, first);
      right = MAX (right, last);
      top = MIN (top, y);
      bottom = y;
    }
  left = MIN (left, right);
  top = MIN (top, bottom);
  return (HtPixels){ locate (source, left, top), right - left + 1, bottom - top + 1, source->stride,
                     source->has_alpha };
}

static guint
find_common_divisor (guint a, guint b)
{
  while (b != 0)
    {
      guint rest = a % b;

      a = b;
      b = rest;
    }
  return a;
}

/* The side of the largest plain squares that the picture is made of. */
static guint
find_enlargement (const HtPixels *source)
{
  guint side = find_common_divisor (source->width, source->height);

  for (guint y = 0; y < source->height && side > 1; y++)
    for (guint x = 0; x < source->width; x++)
      {
        if (x > 0 && differ (get_pixel (source, x, y), get_pixel (source, x - 1, y)))
          side = find_common_divisor (x, side);
        if (y > 0 && differ (get_pixel (source, x, y), get_pixel (source, x, y - 1)))
          side = find_common_divisor (y, side);
      }
  return MAX (side, 1);
}

static HtPixel
average (const HtPixels *source, guint left, guint top, guint right, guint bottom)
{
  guint64 red = 0, green = 0, blue = 0, alpha = 0, n = (guint64) (right - left) * (bottom - top);

  for (guint y = top; y < bottom; y++)
    for (guint x = left; x < right; x++)
      {
        HtPixel pixel = get_pixel (source, x, y);

        red += pixel.red * pixel.alpha;
        green += pixel.green * pixel.alpha;
        blue += pixel.blue * pixel.alpha;
        alpha += pixel.alpha;
      }
  if (alpha == 0)
    return (HtPixel){ 0 };
  /* Rounding up keeps the faintest mark from vanishing. */
  return (HtPixel){ red / alpha, green / alpha, blue / alpha, (alpha + n - 1) / n };
}

static guint
scale (guint value, guint numerator, guint denominator)
{
  return (guint64) value * numerator / denominator;
}

HtRaster *
ht_raster_new (const HtPixels *source)
{
  HtPixels part;
  guint from, to, width, height;
  HtRaster *self;

  g_return_val_if_fail (source->width > 0 && source->height > 0, NULL);

  part = trim (source);
  from = MAX (part.width, part.height);
  to = from / find_enlargement (&part);
  to = MIN (to, HT_RASTER_MAX_SIDE);
  width = MAX (scale (part.width, to, from), 1);
  height = MAX (scale (part.height, to, from), 1);

  self = g_atomic_rc_box_alloc (sizeof (HtRaster) + sizeof (HtPixel) * width * height);
  self->width = width;
  self->height = height;
  for (guint y = 0; y < height; y++)
    for (guint x = 0; x < width; x++)
      self->pixels[y * width + x] =
          average (&part, scale (x, part.width, width), scale (y, part.height, height),
                   scale (x + 1, part.width, width), scale (y + 1, part.height, height));
  return self;
}

HtRaster *
ht_raster_ref (HtRaster *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
ht_raster_unref (HtRaster *self)
{
  g_atomic_rc_box_release (self);
}
