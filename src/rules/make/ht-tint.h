/* A color as lightness and a point on the color wheel, so that distance follows what is seen. */

#pragma once

#include "rules/make/ht-raster.h"

#define HT_TINT_WHITE 255.F

typedef struct
{
  float light; /* from 0 to HT_TINT_WHITE */
  float red;   /* negative towards cyan */
  float green; /* negative towards violet */
} HtTint;

/* For a weighted mean. */
typedef struct
{
  HtTint sum;
  float weight;
} HtBlend;

static inline HtTint
ht_tint_from_pixel (HtPixel pixel)
{
  float red = pixel.red, green = pixel.green, blue = pixel.blue;

  return (HtTint){ (5 * red + 9 * green + 2 * blue) / 16, 0.3F * (2 * red - green - blue),
                   0.52F * (green - blue) };
}

static inline HtTint
ht_tint_subtract (HtTint a, HtTint b)
{
  return (HtTint){ a.light - b.light, a.red - b.red, a.green - b.green };
}

static inline float
ht_tint_dot (HtTint a, HtTint b)
{
  return a.light * b.light + a.red * b.red + a.green * b.green;
}

/* The square of the distance. */
static inline float
ht_tint_contrast (HtTint a, HtTint b)
{
  return ht_tint_dot (ht_tint_subtract (a, b), ht_tint_subtract (a, b));
}

static inline void
ht_blend_add (HtBlend *self, HtTint tint, float weight)
{
  self->sum.light += tint.light * weight;
  self->sum.red += tint.red * weight;
  self->sum.green += tint.green * weight;
  self->weight += weight;
}

static inline HtTint
ht_blend_get_mean (const HtBlend *self)
{
  float weight = self->weight > 0 ? self->weight : 1;

  return (HtTint){ self->sum.light / weight, self->sum.red / weight, self->sum.green / weight };
}
