/* The rules of Snake. A game is a plain value. */

#pragma once

#include "rules/ht-random.h"
#include "rules/snake/ht-snake-field.h"

#define HT_SNAKE_NO_CELL G_MAXUINT

typedef struct
{
  HtSnakeField field;
  HtRandom random;
  HtHeading heading;
  guint food; /* HT_SNAKE_NO_CELL once the snake fills the board, which wins */
  guint steps;
  gboolean crashed;
  guint length;
  guint32 body[HT_SNAKE_MAX_CELLS]; /* the head is first */
} HtSnake;

HtSnake ht_snake_start (const HtSnakeField *field, guint64 seed);

/* A snake of more than one cell cannot turn back on itself. */
gboolean ht_snake_can_turn (const HtSnake *self, HtHeading from, HtHeading to);

/* One step; the game must not be over. A crash leaves the body where it is. Returns the cell that
 * the tail left, or HT_SNAKE_NO_CELL. */
guint ht_snake_step (HtSnake *self, HtHeading heading);

/* Whether play could have led to it. For games that come from a file. */
gboolean ht_snake_is_valid (const HtSnake *self);

/* The way from one cell to the next. Returns FALSE if they are not neighbors. */
gboolean
ht_snake_find_heading (const HtSnakeField *field, guint from, guint to, HtHeading *heading);
