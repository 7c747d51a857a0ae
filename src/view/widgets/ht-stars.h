/* A rating, as stars or a crown. It is as large as its content size, and a square one shows only
 * one star or the crown. One that was earned with help is silver, and has a light bulb beside it.
 */

#pragma once

#include <gtk/gtk.h>

#include "model/core/ht-result.h"

typedef struct
{
  guint32 shine, face, edge;
} HtMetal;

/* Gold, or silver. It is static. */
const HtMetal *ht_metal_get (gboolean helped);

#define HT_TYPE_STARS (ht_stars_get_type ())
G_DECLARE_FINAL_TYPE (HtStars, ht_stars, HT, STARS, GtkDrawingArea)

void ht_stars_set_rating (HtStars *self, HtRating rating, gboolean helped);

/* The rating in words. The caller owns the result. */
char *ht_stars_describe (HtRating rating, gboolean helped);
