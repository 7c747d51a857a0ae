/* The board of Snake. A swipe activates "win.steer", and a tap "win.go". */

#pragma once

#include "model/snake/ht-snake-model.h"
#include "view/board/ht-grid-view.h"

#define HT_TYPE_SNAKE_VIEW (ht_snake_view_get_type ())
G_DECLARE_FINAL_TYPE (HtSnakeView, ht_snake_view, HT, SNAKE_VIEW, HtGridView)

void ht_snake_view_set_model (HtSnakeView *self, HtSnakeModel *model);

/* Call on each frame while the snake runs. With animations off, it redraws only on steps. */
void ht_snake_view_glide (HtSnakeView *self);
