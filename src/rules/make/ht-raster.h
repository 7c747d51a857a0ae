/* A picture, as small as it can be for tracing. It never changes, so threads may share it. */

#pragma once

#include <glib.h>

#define HT_RASTER_MAX_SIDE 320

/* In sRGB, and not premultiplied. */
typedef struct
{
  guint8 red, green, blue, alpha;
} HtPixel;

typedef struct
{
  guint width;
  guint height;
  HtPixel pixels[]; /* row by row */
} HtRaster;

/* Somebody else's pixels, with a byte for red, green, blue and perhaps alpha. */
typedef struct
{
  const guint8 *data;
  guint width;
  guint height;
  gsize stride;
  gboolean has_alpha;
} HtPixels;

/* Cuts transparent margins, and takes enlarged pixel art back to its own grid. What is still larger
 * than HT_RASTER_MAX_SIDE is averaged down to that. */
HtRaster *ht_raster_new (const HtPixels *source);

HtRaster *ht_raster_ref (HtRaster *self);
void ht_raster_unref (HtRaster *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HtRaster, ht_raster_unref)
