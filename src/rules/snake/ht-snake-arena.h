/* Snakes and their food in a field: the rules of a step, which are the same in every mode.
 *
 * All snakes move at once, and nothing depends on their order. */

#pragma once

#include "rules/ht-random.h"
#include "rules/snake/ht-snake.h"

#define HT_MAX_SNAKES 5

typedef struct
{
  HtSnakeField field;
  HtRandom random;
  guint steps;
  guint n_snakes;
  HtSnake snakes[HT_MAX_SNAKES];
  guint food[HT_MAX_SNAKES]; /* as many as snakes; HT_SNAKE_NO_CELL if no cell was free */
} HtSnakeArena;

/* What one step did to one snake. */
typedef enum
{
  HT_SNAKE_STAYED, /* it had crashed before */
  HT_SNAKE_MOVED,
  HT_SNAKE_ATE,
  HT_SNAKE_CRASHED,
} HtSnakeFate;

typedef struct
{
  HtSnakeFate fates[HT_MAX_SNAKES];
  guint vacated[HT_MAX_SNAKES]; /* by the tail of a snake that moved */
} HtSnakeStep;

/* A lone snake is one cell in the corner. Several are three cells each, spread round the field and
 * heading clockwise; each takes the place of the one @shift after it. */
HtSnakeArena
ht_snake_arena_start (const HtSnakeField *field, guint n_snakes, guint shift, guint64 seed);

/* @headings has one for each snake. One that it cannot turn to is ignored. */
HtSnakeStep ht_snake_arena_step (HtSnakeArena *self, const HtHeading *headings);

/* Whether play could have led to it. */
gboolean ht_snake_arena_is_valid (const HtSnakeArena *self);
