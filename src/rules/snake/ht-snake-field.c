#include "rules/snake/ht-snake-field.h"

/* In steps a second. The rising speed starts slow, and gains one for every four foods. */
static const guint speeds[HT_SNAKE_N_SPEEDS] = { [HT_SNAKE_GENTLE] = 4,
                                                 [HT_SNAKE_BRISK] = 7,
                                                 [HT_SNAKE_FAST] = 11,
                                                 [HT_SNAKE_RISING] = 14 };

gboolean
ht_snake_field_is_valid (const HtSnakeField *self)
{
  return self->size < HT_SNAKE_N_SIZES && self->speed < HT_SNAKE_N_SPEEDS
         && self->edges <= HT_EDGES_WRAPPING && self->maze < HT_N_MAZES;
}

guint
ht_snake_field_get_side (const HtSnakeField *self)
{
  return 10 + 5 * self->size;
}

/* Each maze scales with the board, leaves the start free, and has no dead end for food to lie in.
 */
gboolean
ht_snake_field_is_wall (const HtSnakeField *self, guint cell)
{
  guint side = ht_snake_field_get_side (self);
  guint x = cell % side;
  guint y = cell / side;
  /* The distances from the two nearest edges. */
  guint across = MIN (x, side - 1 - x);
  guint near = MIN (across, MIN (y, side - 1 - y));
  guint far = MAX (across, MIN (y, side - 1 - y));
  guint margin = side / 5;
  guint middle = (side - 1) / 2;

  switch (self->maze)
    {
    case HT_MAZE_NONE:
      return FALSE;
    case HT_MAZE_PILLARS:
      return near >= margin && far <= margin + side / 10;
    case HT_MAZE_CROSSROADS:
      return near >= margin && far == middle;
    case HT_MAZE_COURTYARD:
      return near == margin && far < middle - (side > 10);
    case HT_MAZE_LANES:
      return y % 3 == 2 && y + 1 < side && across >= margin;
    case HT_MAZE_SWITCHBACK:
      return (x == side / 3 && y >= margin) || (x == side - 1 - side / 3 && y < side - margin);
    }
  g_return_val_if_reached (FALSE);
}

gboolean
ht_snake_field_is_ground (const HtSnakeField *self, guint cell)
{
  guint side = ht_snake_field_get_side (self);

  return cell < side * side && !ht_snake_field_is_wall (self, cell);
}

gboolean
ht_snake_field_move (const HtSnakeField *self, guint cell, HtHeading heading, guint *next)
{
  int side = (int) ht_snake_field_get_side (self);
  int x = (int) cell % side + ht_heading_dx (heading);
  int y = (int) cell / side + ht_heading_dy (heading);

  *next = (y + side) % side * side + (x + side) % side;
  return (self->edges == HT_EDGES_WRAPPING || (MIN (x, y) >= 0 && MAX (x, y) < side))
         && !ht_snake_field_is_wall (self, *next);
}

gboolean
ht_snake_field_find_heading (const HtSnakeField *self, guint from, guint to, HtHeading *heading)
{
  guint next;

  for (*heading = 0; *heading < HT_N_HEADINGS; (*heading)++)
    if (ht_snake_field_move (self, from, *heading, &next) && next == to)
      return TRUE;
  return FALSE;
}

GTimeSpan
ht_snake_field_get_interval (const HtSnakeField *self, guint length)
{
  guint quarters = 4 * speeds[self->speed];

  if (self->speed == HT_SNAKE_RISING)
    quarters = MIN (4 * speeds[HT_SNAKE_GENTLE] + length - 1, quarters);
  return 4 * G_TIME_SPAN_SECOND / quarters;
}
