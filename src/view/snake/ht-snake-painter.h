/* Paints a game of Snake. The same scene always gives the same picture. */

#pragma once

#include "model/snake/ht-snake-model.h"
#include "view/board/ht-geometry.h"
#include "view/board/ht-theme.h"

/* @flourish, between 0 and 1, sends the palette's colors down the snake. */
void ht_snake_paint (cairo_t *cr,
                     const HtGeometry *geometry,
                     const HtLook *look,
                     const HtSnake *game,
                     HtSnakeGlide glide,
                     double flourish);
