/* Shows any position of Snake. It knows no model.
 *
 * Property "position" is an HtSnakeGame. */

#pragma once

#include "model/snake/ht-snake-model.h"
#include "view/board/ht-grid-view.h"

#define HT_TYPE_SNAKE_VIEW (ht_snake_view_get_type ())
G_DECLARE_FINAL_TYPE (HtSnakeView, ht_snake_view, HT, SNAKE_VIEW, HtGridView)

/* Shows the step into the position as partly done. With animations off, it is always whole. */
void ht_snake_view_glide (HtSnakeView *self, const HtSnakeGlide *glide);

/* The same for a step that has just been taken, whose crashes it plays. */
void ht_snake_view_begin_step (HtSnakeView *self, const HtSnakeGlide *glide);
