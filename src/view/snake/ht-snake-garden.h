/* Paints all of Snake but the snakes: the lawn, its hedges, and apples. */

#pragma once

#include "rules/snake/ht-snake-field.h"
#include "view/board/ht-geometry.h"
#include "view/board/ht-theme.h"

/* It reaches HT_BOARD_MARGIN beyond the cells. */
void ht_snake_garden_paint (cairo_t *cr,
                            const HtGeometry *geometry,
                            const HtLook *look,
                            const HtSnakeField *field);

/* Centered on @x, @y, to fit a cell of @size. */
void ht_snake_garden_paint_apple (cairo_t *cr, const HtLook *look, double x, double y, double size);
