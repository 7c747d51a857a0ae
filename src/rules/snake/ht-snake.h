/* One snake: a plain value that knows nothing of food or of other snakes. */

#pragma once

#include "rules/snake/ht-snake-field.h"

#define HT_SNAKE_NO_CELL G_MAXUINT

typedef struct
{
  HtHeading heading;
  gboolean crashed; /* it stays where it was, and is in the others' way */
  guint length;
  guint32 body[HT_SNAKE_MAX_CELLS]; /* the head is first */
} HtSnake;

/* A snake of more than one cell cannot turn back on itself. */
gboolean ht_snake_can_turn (const HtSnake *self, HtHeading from, HtHeading to);

/* Whether @cell is among the first @n of the body. */
gboolean ht_snake_covers (const HtSnake *self, guint n, guint cell);

/* Puts the head on @cell. Returns the cell that the tail left, or HT_SNAKE_NO_CELL if it @grows. */
guint ht_snake_advance (HtSnake *self, guint cell, gboolean grows);

/* Whether it could lie so in @field. */
gboolean ht_snake_is_valid (const HtSnake *self, const HtSnakeField *field);
