/* A picture of a board that is painted once and kept as images.
 *
 * A whole board is one image. A zoomed one could take hundreds of megabytes, so it is cut into
 * pieces, which are painted as they come into view and dropped when they are well out of it. */

#pragma once

#include "view/board/ht-geometry.h"

/* All zeros is an empty one. Clear it whenever the picture changes, the size of the cells, or
 * whether the geometry is cropped. The board may move. */
typedef struct
{
  GPtrArray *pieces; /* row by row; NULL for one that is not painted */
} HtTileCache;

/* Paints as much of the picture as @geometry shows. */
typedef void (*HtTileCacheFunc) (cairo_t *cr, const HtGeometry *geometry, gpointer data);

typedef struct
{
  HtTileCacheFunc func;
  gpointer data;
  double alpha;
  gboolean lowest;       /* nothing lies under a zoomed board's picture, and @alpha is 1 */
  const guint8 *covered; /* optional: TRUE for each cell that will be painted over */
} HtTileCacheSource;

void ht_tile_cache_clear (HtTileCache *self);

void ht_tile_cache_paint (HtTileCache *self,
                          cairo_t *cr,
                          const HtGeometry *geometry,
                          const HtTileCacheSource *source);
