/* Paints a canvas as its game would show it, over faint cells where it has holes. */

#pragma once

#include "rules/make/ht-canvas.h"
#include "view/board/ht-geometry.h"
#include "view/board/ht-theme.h"

typedef struct
{
  const HtBoard *canvas;
  HtSymmetry symmetry;
  const guint8 *marks;  /* TRUE for each cell that gets a cross; or NULL */
  gboolean marks_blame; /* or else they are rings */
  const guint *pointed; /* this cell and its images get an outline; or NULL */
} HtCanvasScene;

void ht_canvas_scene_paint (cairo_t *cr,
                            const HtGeometry *geometry,
                            const HtLook *look,
                            const HtCanvasScene *scene);
