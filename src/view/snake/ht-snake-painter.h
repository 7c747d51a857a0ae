/* Paints a game of Snake. The same scene always gives the same picture.
 *
 * Only the ends of a snake move. The garden and all else of each snake are kept in an image, in
 * which a step repaints a few cells. So a frame costs the same at any length. */

#pragma once

#include "model/snake/ht-snake-model.h"
#include "view/board/ht-geometry.h"
#include "view/board/ht-theme.h"

/* The kept image. */
typedef struct _HtSnakeCanvas HtSnakeCanvas;

HtSnakeCanvas *ht_snake_canvas_new (void);
void ht_snake_canvas_free (HtSnakeCanvas *self);

/* Must be called whenever the scene has changed in more than its progress and jolts. */
void ht_snake_canvas_outdate (HtSnakeCanvas *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HtSnakeCanvas, ht_snake_canvas_free)

typedef struct
{
  const HtSnakeGame *game;
  HtSnakeGlide glide;
  double jolts[HT_MAX_SNAKES]; /* fall from 1 to 0 just after a snake has crashed */
  HtSnakeCanvas *canvas;
} HtSnakeScene;

void ht_snake_paint (cairo_t *cr,
                     const HtGeometry *geometry,
                     const HtLook *look,
                     const HtSnakeScene *scene);
