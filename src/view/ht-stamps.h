/* Each color's symbol, drawn once for a size of cell, and then stamped on thousands of cells. */

#pragma once

#include "view/ht-geometry.h"
#include "view/ht-theme.h"

typedef struct _HtStamps HtStamps;

/* The caller owns the result. */
HtStamps *ht_stamps_new (const HtGeometry *geometry, const HtLook *look);
void ht_stamps_free (HtStamps *self);

/* Puts the symbol of @color on the cell centered on @x, @y. */
void ht_stamps_paint (HtStamps *self, cairo_t *cr, guint color, double x, double y);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HtStamps, ht_stamps_free)
