#include "rules/snake/ht-snake.h"

gboolean
ht_snake_can_turn (const HtSnake *self, HtHeading from, HtHeading to)
{
  return self->length == 1 || to != ht_heading_reverse (from);
}

gboolean
ht_snake_covers (const HtSnake *self, guint n, guint cell)
{
  for (guint i = 0; i < n; i++)
    if (self->body[i] == cell)
      return TRUE;
  return FALSE;
}

guint
ht_snake_advance (HtSnake *self, guint cell, gboolean grows)
{
  guint tail = self->body[self->length - 1];

  self->length += grows;
  memmove (self->body + 1, self->body, (self->length - 1) * sizeof self->body[0]);
  self->body[0] = cell;
  return grows ? HT_SNAKE_NO_CELL : tail;
}

gboolean
ht_snake_is_valid (const HtSnake *self, const HtSnakeField *field)
{
  HtHeading heading;

  if (self->heading >= HT_N_HEADINGS || self->length == 0 || self->length > HT_SNAKE_MAX_CELLS)
    return FALSE;

  for (guint i = 0; i < self->length; i++)
    if (!ht_snake_field_is_ground (field, self->body[i]) || ht_snake_covers (self, i, self->body[i])
        || (i > 0
            && !ht_snake_field_find_heading (field, self->body[i], self->body[i - 1], &heading)))
      return FALSE;
  return TRUE;
}
