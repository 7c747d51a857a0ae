/* A game of Snake in progress. It has no clock: its controller tells it how time passes.
 *
 * Property: "position", an HtSnakeGame that is NULL before the first game.
 *
 * Signals:
 *   "ate"          a person's snake has taken food
 *   "round-ended"  in Rivals, in place of the above. The round stays in view for a moment
 *   "paused"       also when the next round has been laid out, and waits
 *   "glided"       time has passed, so ht_snake_model_get_glide() is further on */

#pragma once

#include "model/core/ht-game-model.h"
#include "rules/snake/ht-snake-game.h"

#define HT_TYPE_SNAKE_GAME (ht_snake_game_get_type ())
GType ht_snake_game_get_type (void);

#define HT_TYPE_SNAKE_MODEL (ht_snake_model_get_type ())
G_DECLARE_FINAL_TYPE (HtSnakeModel, ht_snake_model, HT, SNAKE_MODEL, HtGameModel)

/* The last step, which a view may still be showing. */
typedef struct
{
  HtSnakeStep step;
  guint meals[HT_MAX_SNAKES]; /* bit n is set if the snake ate n steps ago */
  double progress;            /* from 0 to 1, when the next step is due */
} HtSnakeGlide;

#define HT_SNAKE_STILL ((HtSnakeGlide){ .progress = 1 })

HtSnakeModel *ht_snake_model_new (void);

/* Owned by the model. */
const HtSnakeGame *ht_snake_model_get_position (HtSnakeModel *self);
HtSnakeGlide ht_snake_model_get_glide (HtSnakeModel *self);

void ht_snake_model_start (HtSnakeModel *self,
                           const HtSnakeField *field,
                           HtSnakeLineup lineup,
                           guint64 seed);

/* A game that had begun comes back paused. Returns FALSE, and does nothing, if play could not have
 * led to @position. */
gboolean ht_snake_model_restore (HtSnakeModel *self, const HtSnakeGame *position, const char *id);

/* Sets a waiting or paused game going. After a round, it lays out the next. */
void ht_snake_model_go (HtSnakeModel *self);
void ht_snake_model_pause (HtSnakeModel *self);

/* Each turn applies to a step of its own. It also sets a waiting or paused game going. It does
 * nothing if there is no such @person. */
void ht_snake_model_steer (HtSnakeModel *self, guint person, HtHeading heading);

/* Lets @elapsed microseconds pass. However long that is, it takes one step at most. */
void ht_snake_model_advance (HtSnakeModel *self, GTimeSpan elapsed);
