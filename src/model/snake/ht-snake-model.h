/* A game of Snake in progress. It is saved on food and on pause, and always loads paused.
 *
 * Signal "ate" comes just before the "changed" of a step onto the food. */

#pragma once

#include "model/ht-game-model.h"
#include "rules/snake/ht-snake.h"

#define HT_TYPE_SNAKE_MODEL (ht_snake_model_get_type ())
G_DECLARE_FINAL_TYPE (HtSnakeModel, ht_snake_model, HT, SNAKE_MODEL, HtGameModel)

/* The last step, which a view may still be showing. */
typedef struct
{
  guint vacated;   /* by the tail; HT_SNAKE_NO_CELL if the snake grew */
  double progress; /* from 0 to 1, when the next step is due */
} HtSnakeGlide;

/* Owned by the model. */
const HtSnake *ht_snake_model_get_game (HtSnakeModel *self);
HtSnakeGlide ht_snake_model_get_glide (HtSnakeModel *self);

void ht_snake_model_start (HtSnakeModel *self, const HtSnakeField *field, guint64 seed);

/* Sets a waiting or paused snake going. */
void ht_snake_model_go (HtSnakeModel *self);
void ht_snake_model_pause (HtSnakeModel *self);

/* Each turn applies to a step of its own. It also sets a waiting snake going. */
void ht_snake_model_steer (HtSnakeModel *self, HtHeading heading);

/* Lets @elapsed microseconds pass. However long that is, it takes one step at most. */
void ht_snake_model_advance (HtSnakeModel *self, GTimeSpan elapsed);

/* The greatest length in this game's table of high scores, or 0. */
guint ht_snake_model_get_best (HtSnakeModel *self);
