/* A game of Snake in progress. It has no clock: its controller tells it how time passes.
 *
 * Properties: "position", an HtSnake that is NULL before the first game, and "length".
 *
 * Signals:
 *   "ate"      a step has taken the food
 *   "paused"
 *   "glided"   time has passed, so ht_snake_model_get_glide() is further on */

#pragma once

#include "model/ht-game-model.h"
#include "rules/snake/ht-snake.h"

#define HT_TYPE_SNAKE (ht_snake_get_type ())
GType ht_snake_get_type (void);

#define HT_TYPE_SNAKE_MODEL (ht_snake_model_get_type ())
G_DECLARE_FINAL_TYPE (HtSnakeModel, ht_snake_model, HT, SNAKE_MODEL, HtGameModel)

/* The last step, which a view may still be showing. */
typedef struct
{
  guint vacated;   /* by the tail; HT_SNAKE_NO_CELL if the snake grew */
  double progress; /* from 0 to 1, when the next step is due */
} HtSnakeGlide;

HtSnakeModel *ht_snake_model_new (void);

/* Owned by the model. */
const HtSnake *ht_snake_model_get_position (HtSnakeModel *self);
HtSnakeGlide ht_snake_model_get_glide (HtSnakeModel *self);

void ht_snake_model_start (HtSnakeModel *self, const HtSnakeField *field, guint64 seed);

/* A game that had begun comes back paused. Returns FALSE, and does nothing, if play could not have
 * led to @position. */
gboolean ht_snake_model_restore (HtSnakeModel *self, const HtSnake *position, const char *id);

/* Sets a waiting or paused snake going. */
void ht_snake_model_go (HtSnakeModel *self);
void ht_snake_model_pause (HtSnakeModel *self);

/* Each turn applies to a step of its own. It also sets a waiting snake going. */
void ht_snake_model_steer (HtSnakeModel *self, HtHeading heading);

/* Lets @elapsed microseconds pass. However long that is, it takes one step at most. */
void ht_snake_model_advance (HtSnakeModel *self, GTimeSpan elapsed);
