/* Paints the small pictures of Color Drop's scoreboard, each in an area of @width by @height. */

#pragma once

#include "rules/drop/ht-drop.h"
#include "view/board/ht-theme.h"

typedef struct
{
  cairo_t *cr;
  double width, height;
  gboolean mirrored;
  HtLook look;
  GdkRGBA accent;
} HtDropGauge;

/* The levels of Journey: those that are cleared, the present one by its number, and a crown. */
void ht_drop_paint_steps (const HtDropGauge *gauge, const HtDrop *game);

/* A block of each color in play. In Clear, it says how many are left. */
void ht_drop_paint_colors (const HtDropGauge *gauge, const HtDrop *game);
