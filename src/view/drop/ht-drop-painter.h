/* Paints a board of Color Drop. The same scene always gives the same picture. */

#pragma once

#include "rules/drop/ht-drop.h"
#include "view/board/ht-geometry.h"
#include "view/board/ht-theme.h"

/* Only the grid is required. */
typedef struct
{
  const HtDropGrid *grid;
  gboolean closes_up;     /* no blocks fall in, and empty columns close */
  const HtDropPlay *play; /* the play that led to the grid, in motion */
  double progress;
  double points_progress;
  double flourish_progress;
  const HtDropGroup *marked;
  const HtDropGroup *hinted;
} HtDropScene;

void ht_drop_paint (cairo_t *cr,
                    const HtGeometry *geometry,
                    const HtLook *look,
                    const HtDropScene *scene);
