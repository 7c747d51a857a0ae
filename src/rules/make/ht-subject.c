#include "rules/make/ht-subject.h"

#include "rules/make/ht-tint.h"

#define MAX_PIXEL_ART_COLORS 64

/* Contrasts: below the first two pixels look the same, and above the second they form an edge. */
#define SAME (3 * 3)
#define EDGE (24 * 24)

/* A drawing has at most this share of steps that are in between. */
#define MAX_SHADING 0.22

/* Of the subject's longer side, so that the background still surrounds it. */
#define MARGIN 0.05

static float
compare (HtPixel a, HtPixel b)
{
  return ht_tint_contrast (ht_tint_from_pixel (a), ht_tint_from_pixel (b));
}

static gboolean
has_few_colors (const HtRaster *raster)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < raster->width * raster->height; i++)
    {
      guint32 value;

      memcpy (&value, &raster->pixels[i], sizeof value);
      g_hash_table_add (seen, GUINT_TO_POINTER (value));
    }
  return g_hash_table_size (seen) <= MAX_PIXEL_ART_COLORS;
}

static gboolean
is_shaded (const HtRaster *raster)
{
  guint n = 0, n_soft = 0;

  for (guint i = 1; i < raster->width * raster->height; i++)
    if (raster->pixels[i].alpha > 0 && raster->pixels[i - 1].alpha > 0)
      {
        float contrast = compare (raster->pixels[i], raster->pixels[i - 1]);

        n++;
        n_soft += contrast > SAME && contrast < EDGE;
      }
  return n_soft > MAX_SHADING * n;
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

static gboolean
is_stencil (const HtRaster *raster, HtPixel ink)
{
  gboolean has_gaps = FALSE;

  for (guint i = 0; i < raster->width * raster->height; i++)
    if (raster->pixels[i].alpha <= ink.alpha / 2)
      has_gaps = TRUE;
    else if (compare (raster->pixels[i], ink) > EDGE)
      return FALSE;
  return has_gaps;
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
  margin = 1 + (guint) (MARGIN * MAX (right - left, bottom - top));
  self->left = left - MIN (left, margin);
  self->top = top - MIN (top, margin);
  self->width = MIN (right + margin, raster->width) - self->left;
  self->height = MIN (bottom + margin, raster->height) - self->top;
}

gboolean
ht_subject_find (HtSubject *self, const HtRaster *raster, guint max_grid)
{
  HtPixel ink = find_most_opaque (raster);
  guint8 paper = ht_tint_from_pixel (ink).light < 0.75 * HT_TINT_WHITE ? G_MAXUINT8 : 0;

  *self = (HtSubject){ raster, .width = raster->width, .height = raster->height,
                       .is_stencil = is_stencil (raster, ink),
                       .paper = { paper, paper, paper, G_MAXUINT8 } };
  if (MAX (raster->width, raster->height) <= max_grid && has_few_colors (raster))
    self->style = HT_STYLE_PIXEL_ART;
  else
    {
      self->style = is_shaded (raster) ? HT_STYLE_PHOTO : HT_STYLE_DRAWING;
      cut_margin (self);
    }
  return ink.alpha > 0;
}
