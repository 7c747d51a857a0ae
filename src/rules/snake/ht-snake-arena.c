#include "rules/snake/ht-snake-arena.h"

#define RIVAL_LENGTH 3

/* The free cells ahead of a rival at the start. Snakes crowd together rather than have fewer than
 * the first; only the smallest mazes need the second. */
#define SHORT_RUNWAY 3
#define MIN_RUNWAY 2

static gboolean
is_food (const HtSnakeArena *self, guint cell)
{
  for (guint i = 0; i < self->n_snakes; i++)
    if (self->food[i] == cell)
      return TRUE;
  return FALSE;
}

static guint
list_free_cells (const HtSnakeArena *self, guint16 *cells)
{
  guint8 taken[HT_SNAKE_MAX_CELLS] = { FALSE };
  guint n = 0;

  for (guint i = 0; i < self->n_snakes; i++)
    for (guint part = 0; part < self->snakes[i].length; part++)
      taken[self->snakes[i].body[part]] = TRUE;
  for (guint cell = 0; cell < HT_SNAKE_MAX_CELLS; cell++)
    if (!taken[cell] && ht_snake_field_is_ground (&self->field, cell) && !is_food (self, cell))
      cells[n++] = cell;
  return n;
}

static void
place_food (HtSnakeArena *self, guint index)
{
  guint16 cells[HT_SNAKE_MAX_CELLS];
  guint n = list_free_cells (self, cells);

  self->food[index] = n > 0 ? cells[ht_random_below (&self->random, n)] : HT_SNAKE_NO_CELL;
}

/* Lays @snake with its tail at @place of the ring that runs one cell inside the edge. Returns FALSE
 * if that leaves it fewer than @runway free cells ahead. */
static gboolean
lay_snake (HtSnake *snake, const HtSnakeField *field, guint place, guint runway)
{
  int side = (int) ht_snake_field_get_side (field);
  HtHeading heading = place / (side - 3);
  int along = (int) place % (side - 3);
  int x = heading == HT_RIGHT || heading == HT_UP ? 1 : side - 2;
  int y = heading == HT_RIGHT || heading == HT_DOWN ? 1 : side - 2;

  if (along + RIVAL_LENGTH + (int) runway >= side)
    return FALSE;

  *snake = (HtSnake){ .heading = heading, .length = RIVAL_LENGTH };
  for (int i = 0; i < RIVAL_LENGTH + (int) runway; i++)
    {
      guint cell = (y + ht_heading_dy (heading) * (along + i)) * side + x
                   + ht_heading_dx (heading) * (along + i);

      if (ht_snake_field_is_wall (field, cell))
        return FALSE;
      if (i < RIVAL_LENGTH)
        snake->body[RIVAL_LENGTH - 1 - i] = cell;
    }
  return TRUE;
}

/* With @spread, as evenly as the walls allow. Without, each takes the first place that is free. */
static gboolean
lay_snakes (HtSnakeArena *self, guint shift, guint runway, gboolean spread)
{
  guint ring = HT_N_HEADINGS * (ht_snake_field_get_side (&self->field) - 3);
  guint spacing = RIVAL_LENGTH + 2 * self->field.size; /* of two that share a side */
  guint place = 0;

  for (guint seat = 0; seat < self->n_snakes; seat++, place += spacing)
    {
      HtSnake *snake = &self->snakes[(seat + self->n_snakes - shift) % self->n_snakes];

      if (spread)
        place = MAX (place, seat * HT_N_HEADINGS / self->n_snakes * ring / HT_N_HEADINGS);
      while (place < ring && !lay_snake (snake, &self->field, place, runway))
        place++;
      if (place >= ring)
        return FALSE;
    }
  return TRUE;
}

/* Food there would be a gift, and the bite would stop a rival that starts right behind. */
static gboolean
is_on_runway (const HtSnakeArena *self, guint cell)
{
  for (guint i = 0; i < self->n_snakes; i++)
    for (guint n = 0, ahead = self->snakes[i].body[0]; n < MIN_RUNWAY; n++)
      if (ht_snake_field_move (&self->field, ahead, self->snakes[i].heading, &ahead)
          && ahead == cell)
        return TRUE;
  return FALSE;
}

HtSnakeArena
ht_snake_arena_start (const HtSnakeField *field, guint n_snakes, guint shift, guint64 seed)
{
  HtSnakeArena self = { .field = *field, .random = { seed }, .n_snakes = n_snakes };
  gboolean laid = n_snakes == 1;

  self.snakes[0].length = 1;
  for (guint runway = ht_snake_field_get_side (field) / 2; !laid && runway >= MIN_RUNWAY; runway--)
    laid = lay_snakes (&self, shift % n_snakes, runway, TRUE)
           || (runway <= SHORT_RUNWAY && lay_snakes (&self, shift % n_snakes, runway, FALSE));

  for (guint i = 0; i < n_snakes; i++)
    self.food[i] = HT_SNAKE_NO_CELL;
  for (guint i = 0; i < n_snakes; i++)
    do
      place_food (&self, i);
    while (n_snakes > 1 && is_on_runway (&self, self.food[i]));
  return self;
}

/* Whether snake @index runs into a snake. The tail of one that moves on is gone by then. */
static gboolean
is_blocked (const HtSnakeArena *self, const HtSnakeStep *step, const guint *aims, guint index)
{
  for (guint i = 0; i < self->n_snakes; i++)
    if ((i != index && aims[i] == aims[index])
        || ht_snake_covers (&self->snakes[i],
                            self->snakes[i].length - (step->fates[i] == HT_SNAKE_MOVED),
                            aims[index]))
      return TRUE;
  return FALSE;
}

static gboolean
goes_on (HtSnakeFate fate)
{
  return fate == HT_SNAKE_MOVED || fate == HT_SNAKE_ATE;
}

/* A snake that crashes keeps its tail where it is, which may stop one that follows it. */
static void
find_collisions (const HtSnakeArena *self, HtSnakeStep *step, const guint *aims)
{
  for (guint pass = 0; pass < self->n_snakes; pass++)
    for (guint i = 0; i < self->n_snakes; i++)
      if (goes_on (step->fates[i]) && is_blocked (self, step, aims, i))
        step->fates[i] = HT_SNAKE_CRASHED;
}

static HtSnakeFate
take_aim (HtSnakeArena *self, guint index, HtHeading heading, guint *aim)
{
  HtSnake *snake = &self->snakes[index];
  guint next;

  *aim = HT_SNAKE_NO_CELL;
  if (snake->crashed)
    return HT_SNAKE_STAYED;
  if (ht_snake_can_turn (snake, snake->heading, heading))
    snake->heading = heading;
  if (!ht_snake_field_move (&self->field, snake->body[0], snake->heading, &next))
    return HT_SNAKE_CRASHED;
  *aim = next;
  return is_food (self, next) ? HT_SNAKE_ATE : HT_SNAKE_MOVED;
}

HtSnakeStep
ht_snake_arena_step (HtSnakeArena *self, const HtHeading *headings)
{
  HtSnakeStep step = { 0 };
  guint aims[HT_MAX_SNAKES] = { 0 };
  gboolean moved = FALSE;

  for (guint i = 0; i < self->n_snakes; i++)
    step.fates[i] = take_aim (self, i, headings[i], &aims[i]);
  find_collisions (self, &step, aims);

  for (guint i = 0; i < self->n_snakes; i++)
    {
      self->snakes[i].crashed = !goes_on (step.fates[i]);
      moved |= goes_on (step.fates[i]);
      if (goes_on (step.fates[i]))
        step.vacated[i] =
            ht_snake_advance (&self->snakes[i], aims[i], step.fates[i] == HT_SNAKE_ATE);
    }
  self->steps += moved;

  for (guint food = 0; food < self->n_snakes; food++)
    for (guint i = 0; i < self->n_snakes; i++)
      if (self->food[food] == self->snakes[i].body[0])
        place_food (self, food);
  return step;
}

gboolean
ht_snake_arena_is_valid (const HtSnakeArena *self)
{
  guint8 taken[HT_SNAKE_MAX_CELLS] = { FALSE };
  guint16 cells[HT_SNAKE_MAX_CELLS];

  if (!ht_snake_field_is_valid (&self->field) || self->n_snakes == 0
      || self->n_snakes > HT_MAX_SNAKES)
    return FALSE;

  for (guint i = 0; i < self->n_snakes; i++)
    {
      const HtSnake *snake = &self->snakes[i];

      if (!ht_snake_is_valid (snake, &self->field)
          || (self->n_snakes > 1 && snake->length < RIVAL_LENGTH))
        return FALSE;
      for (guint part = 0; part < snake->length; part++)
        if (taken[snake->body[part]]++ > 0)
          return FALSE;
    }

  for (guint i = 0; i < self->n_snakes; i++)
    if (self->food[i] == HT_SNAKE_NO_CELL
            ? list_free_cells (self, cells) > 0
            : !ht_snake_field_is_ground (&self->field, self->food[i]) || taken[self->food[i]]++ > 0)
      return FALSE;
  return TRUE;
}
