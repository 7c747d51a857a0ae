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
  int left, top; /* the frame, which leaves the subject a narrow margin */
  guint width, height;
  guint n_colors;      /* counted only in what is small enough for pixel art */
  float detail;        /* about how many edges a row of it meets */
  gboolean is_dark;    /* its lines are lighter than their ground */
  gboolean is_stencil; /* it is drawn on nothing, and needs paper to stand out from */
} HtSubject;

/* Pixel art has at most @max_grid pixels a side. Returns FALSE if all is transparent. */
gboolean ht_subject_find (HtSubject *self, const HtRaster *raster, guint max_grid);
