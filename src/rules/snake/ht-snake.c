#include "rules/snake/ht-snake.h"

static guint
list_free_cells (const HtSnake *self, guint16 *cells)
{
  guint side = ht_snake_field_get_side (&self->field);
  guint8 taken[HT_SNAKE_MAX_CELLS] = { FALSE };
  guint n = 0;

  for (guint i = 0; i < self->length; i++)
    taken[self->body[i]] = TRUE;
  for (guint cell = 0; cell < side * side; cell++)
    if (!taken[cell] && !ht_snake_field_is_wall (&self->field, cell))
      cells[n++] = cell;
  return n;
}

static void
place_food (HtSnake *self)
{
  guint16 cells[HT_SNAKE_MAX_CELLS];
  guint n = list_free_cells (self, cells);

  self->food = n > 0 ? cells[ht_random_below (&self->random, n)] : HT_SNAKE_NO_CELL;
}

HtSnake
ht_snake_start (const HtSnakeField *field, guint64 seed)
{
  HtSnake self = { .field = *field, .random = { seed }, .heading = HT_RIGHT, .length = 1 };

  place_food (&self);
  return self;
}

gboolean
ht_snake_can_turn (const HtSnake *self, HtHeading from, HtHeading to)
{
  return self->length == 1 || to != ht_heading_reverse (from);
}

static gboolean
is_among (const guint32 *cells, guint n, guint cell)
{
  for (guint i = 0; i < n; i++)
    if (cells[i] == cell)
      return TRUE;
  return FALSE;
}

guint
ht_snake_step (HtSnake *self, HtHeading heading)
{
  guint tail = self->body[self->length - 1];
  guint head;

  if (ht_snake_can_turn (self, self->heading, heading))
    self->heading = heading;

  /* The tail is left out on purpose: its cell is free by the time that the head gets there. */
  self->crashed = !ht_snake_field_move (&self->field, self->body[0], self->heading, &head)
                  || is_among (self->body, self->length - 1, head);
  if (self->crashed)
    return HT_SNAKE_NO_CELL;

  self->steps++;
  self->length += head == self->food;
  memmove (self->body + 1, self->body, (self->length - 1) * sizeof self->body[0]);
  self->body[0] = head;
  if (head != self->food)
    return tail;

  place_food (self);
  return HT_SNAKE_NO_CELL;
}

gboolean
ht_snake_find_heading (const HtSnakeField *field, guint from, guint to, HtHeading *heading)
{
  guint next;

  for (*heading = 0; *heading < HT_N_HEADINGS; (*heading)++)
    if (ht_snake_field_move (field, from, *heading, &next) && next == to)
      return TRUE;
  return FALSE;
}

gboolean
ht_snake_is_valid (const HtSnake *self)
{
  guint side = ht_snake_field_get_side (&self->field);
  guint16 cells[HT_SNAKE_MAX_CELLS];
  HtHeading heading;

  if (!ht_snake_field_is_valid (&self->field) || self->heading >= HT_N_HEADINGS || self->length == 0
      || self->length > side * side)
    return FALSE;

  for (guint i = 0; i < self->length; i++)
    if (self->body[i] >= side * side || ht_snake_field_is_wall (&self->field, self->body[i])
        || is_among (self->body, i, self->body[i])
        || (i > 0
            && !ht_snake_find_heading (&self->field, self->body[i], self->body[i - 1], &heading)))
      return FALSE;

  if (self->food == HT_SNAKE_NO_CELL)
    return list_free_cells (self, cells) == 0;
  return self->food < side * side && !ht_snake_field_is_wall (&self->field, self->food)
         && !is_among (self->body, self->length, self->food);
}
