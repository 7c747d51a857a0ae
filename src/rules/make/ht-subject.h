/* What kind of picture a raster is, and where its subject lies. */

#pragma once

#include "rules/make/ht-raster.h"

typedef enum
{
  HT_STYLE_PIXEL_ART, /* every pixel is meant */
  HT_STYLE_DRAWING,   /* plain areas and sharp lines */
  HT_STYLE_PHOTO,
} HtStyle;

typedef struct
{
  const HtRaster *raster; /* borrowed */
  HtStyle style;
  guint left, top, width, height; /* without most of a plain margin */
  gboolean is_stencil;            /* its only contrast is with what is transparent */
  HtPixel paper;                  /* what a stencil stands out from */
} HtSubject;

/* Pixel art has at most @max_grid pixels a side. Returns FALSE if all is transparent. */
gboolean ht_subject_find (HtSubject *self, const HtRaster *raster, guint max_grid);
