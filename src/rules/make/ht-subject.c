#include "rules/make/ht-subject.h"

#include "rules/make/ht-tint.h"

#define MAX_PIXEL_ART_COLORS 64

/* Contrasts between pixels that touch. */
#define SAME 1
#define SMOOTH (4 * 4)
#define EDGE (32 * 32)

/* Shares of the steps from one pixel to the next. A photo is shaded nearly everywhere. So is
 * many an icon, but smoothly. Thin strokes on nothing often end. */
#define MIN_SHADING 0.4F
#define MIN_ENDS 0.25F

/* The mean lightness below which a picture is like a blackboard. */
#define DARK 64

/* Of the subject's longer side, so that the background still surrounds it. */
#define MARGIN 0.05

typedef struct
{
  guint n_pixels; /* that are not transparent */
  guint n_shades;
  guint n_grains;
  guint n_edges;
  guint n_ends;
  guint n_unlike; /* the most opaque pixel */
  HtBlend blend;
} Census;

static float
compare (HtPixel a, HtPixel b)
{
  return ht_tint_contrast (ht_tint_from_pixel (a), ht_tint_from_pixel (b));
}

static guint
count_colors (const HtRaster *raster)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < raster->width * raster->height; i++)
    {
      guint32 value;

      memcpy (&value, &raster->pixels[i], sizeof value);
      if (raster->pixels[i].alpha > 0)
        g_hash_table_add (seen, GUINT_TO_POINTER (value));
    }
  return g_hash_table_size (seen);
}

static HtPixel
find_most_opaque (const HtRaster *raster)
{
  HtPixel most = { 0 };

  for (guint i = 0; i < raster->width * raster->height; i++)
    if (raster->pixels[i].alpha > most.alpha)
      most = raster->pixels[i];
  return most;
}

static Census
take_census (const HtRaster *raster, HtPixel ink)
{
  Census census = { 0 };

  for (guint i = 0; i < raster->width * raster->height; i++)
    {
      HtPixel pixel = raster->pixels[i], before = raster->pixels[i - (i % raster->width > 0)];
      float contrast = compare (pixel, before);

      if (pixel.alpha <= ink.alpha / 4)
        continue;
      census.n_pixels++;
      census.n_unlike += compare (pixel, ink) > EDGE;
      ht_blend_add (&census.blend, ht_tint_from_pixel (pixel), 1);
      if (before.alpha <= ink.alpha / 4)
        census.n_ends++;
      else if (contrast > EDGE)
        census.n_edges++;
      else
        {
          census.n_shades += contrast > SAME;
          census.n_grains += contrast > SMOOTH;
        }
    }
  return census;
}

static guint
find_margin (guint width, guint height)
{
  return 1 + (guint) (MARGIN * MAX (width, height));
}

static void
add_margin (HtSubject *self)
{
  guint margin = find_margin (self->width, self->height);

  self->left = self->top = -(int) margin;
  self->width += 2 * margin;
  self->height += 2 * margin;
}

static void
cut_margin (HtSubject *self)
{
  const HtRaster *raster = self->raster;
  guint left = G_MAXUINT, top = G_MAXUINT, right = 0, bottom = 0, margin;

  for (guint y = 0; y < raster->height; y++)
    for (guint x = 0; x < raster->width; x++)
      {
        HtPixel pixel = raster->pixels[y * raster->width + x];

        if (pixel.alpha < G_MAXUINT8)
          return;
        if (compare (pixel, raster->pixels[0]) > EDGE)
          {
            left = MIN (left, x);
            right = MAX (right, x + 1);
            top = MIN (top, y);
            bottom = y + 1;
          }
      }
  /* What reaches an edge is part of a scene, and what is tiny may be dirt. */
  if (left == 0 || top == 0 || right == raster->width || bottom == raster->height || right == 0
      || MAX (right - left, bottom - top) < MAX (raster->width, raster->height) / 8)
    return;
  margin = find_margin (right - left, bottom - top);
  self->left = (int) (left - MIN (left, margin));
  self->top = (int) (top - MIN (top, margin));
  self->width = MIN (right + margin, raster->width) - self->left;
  self->height = MIN (bottom + margin, raster->height) - self->top;
}

gboolean
ht_subject_find (HtSubject *self, const HtRaster *raster, guint max_grid)
{
  const HtPixel ink = find_most_opaque (raster);
  const Census census = take_census (raster, ink);
  const float light = ht_blend_get_mean (&census.blend).light;
  const gboolean is_whole = census.n_pixels == raster->width * raster->height;

  *self = (HtSubject){ raster, HT_STYLE_PIXEL_ART, .width = raster->width, .height = raster->height,
                       .is_stencil = !is_whole && census.n_unlike == 0 };
  if (MAX (raster->width, raster->height) <= max_grid)
    self->n_colors = count_colors (raster);
  if (self->n_colors == 0 || self->n_colors > MAX_PIXEL_ART_COLORS)
    {
      self->is_stencil |= census.n_ends > MIN_ENDS * census.n_pixels;
      self->style = !self->is_stencil
                            && (is_whole ? census.n_shades + census.n_edges : census.n_grains)
                                   > MIN_SHADING * census.n_pixels
                        ? HT_STYLE_PHOTO
                        : HT_STYLE_DRAWING;
      if (self->is_stencil)
        add_margin (self);
      else
        cut_margin (self);
    }
  self->detail = (census.n_edges + (self->is_stencil ? 4.F : 2.F) * census.n_ends) / self->height;
  self->is_dark = self->is_stencil ? light > HT_TINT_WHITE - DARK : is_whole && light < DARK;
  return ink.alpha > 0;
}
