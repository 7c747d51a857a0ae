#include "rules/drop/ht-drop.h"

#include "rules/ht-random.h"

#define PLAYS_PER_LEVEL 10
#define JOURNEY_CARRY 5
#define CLASSIC_TARGET 500
#define MAX_COLORS 6

void
ht_drop_grid_find_group (const HtDropGrid *self, guint cell, HtDropGroup *group)
{
  HtDropGrid rest = *self;
  guint8 color = self->cells[cell];

  group->size = 0;
  if (color == HT_DROP_HOLE)
    return;

  group->cells[group->size++] = cell;
  rest.cells[cell] = HT_DROP_HOLE;
  for (guint head = 0; head < group->size; head++)
    {
      int x = group->cells[head] % HT_DROP_SIDE;
      int y = group->cells[head] / HT_DROP_SIDE;

      for (int row = MAX (y - 1, 0); row <= MIN (y + 1, HT_DROP_SIDE - 1); row++)
        for (int column = MAX (x - 1, 0); column <= MIN (x + 1, HT_DROP_SIDE - 1); column++)
          if (rest.cells[row * HT_DROP_SIDE + column] == color)
            {
              rest.cells[row * HT_DROP_SIDE + column] = HT_DROP_HOLE;
              group->cells[group->size++] = row * HT_DROP_SIDE + column;
            }
    }
}

void
ht_drop_grid_remove (HtDropGrid *self, const HtDropGroup *group)
{
  for (guint i = 0; i < group->size; i++)
    self->cells[group->cells[i]] = HT_DROP_HOLE;

  for (int bottom = HT_DROP_SIZE - HT_DROP_SIDE; bottom < HT_DROP_SIZE; bottom++)
    for (int from = bottom, to = bottom; from >= 0; from -= HT_DROP_SIDE)
      {
        guint8 color = self->cells[from];

        if (color == HT_DROP_HOLE)
          continue;
        self->cells[from] = HT_DROP_HOLE;
        self->cells[to] = color;
        to -= HT_DROP_SIDE;
      }
}

guint
ht_drop_score_group (guint size)
{
  guint points = 0;

  for (guint i = 0; i < size; i++)
    points += 1 + i / 4;
  return points;
}

/* Each column of each level has an endless stack of its own, so no order of play and no undo can
 * change what comes next in it. */
static void
refill (HtDrop *self)
{
  for (guint cell = HT_DROP_SIZE; cell-- > 0;)
    if (self->grid.cells[cell] == HT_DROP_HOLE)
      {
        guint column = cell % HT_DROP_SIDE;
        HtRandom place = { (guint64) self->level << 40 | (guint64) column << 32
                           | self->drawn[column]++ };
        HtRandom random = { self->seed ^ ht_random_next (&place) };

        self->grid.cells[cell] = ht_random_below (&random, MIN (self->level + 2, MAX_COLORS));
      }
}

static void
next_level (HtDrop *self)
{
  self->level++;
  self->points = 0;
  self->plays_left =
      PLAYS_PER_LEVEL
      + (self->mode == HT_DROP_JOURNEY ? MIN (self->plays_left, JOURNEY_CARRY) : self->plays_left);
  memset (self->grid.cells, HT_DROP_HOLE, sizeof self->grid.cells);
  memset (self->drawn, 0, sizeof self->drawn);
  refill (self);
}

HtDrop
ht_drop_start (HtDropMode mode, guint64 seed)
{
  HtDrop self = { .seed = seed, .mode = mode };

  next_level (&self);
  return self;
}

guint
ht_drop_get_target (const HtDrop *self)
{
  /* Fewer colors make larger groups, so the first targets are the highest. */
  static const guint first_targets[] = { 900, 400, 200 };

  if (self->mode == HT_DROP_CLASSIC)
    return CLASSIC_TARGET;
  return self->level <= G_N_ELEMENTS (first_targets) ? first_targets[self->level - 1]
                                                     : 110 + 10 * (self->level - 4);
}

gboolean
ht_drop_is_over (const HtDrop *self)
{
  return self->won || self->plays_left == 0;
}

HtDropPlay
ht_drop_play (HtDrop *self, guint cell)
{
  HtDropPlay play = { .before = self->grid };

  ht_drop_grid_find_group (&self->grid, cell, &play.group);
  ht_drop_grid_remove (&self->grid, &play.group);
  refill (self);
  play.points = ht_drop_score_group (play.group.size);
  self->points += play.points;
  self->total += play.points;
  self->plays_left--;

  if (self->points >= ht_drop_get_target (self))
    {
      self->won = self->mode == HT_DROP_JOURNEY && self->level == HT_DROP_JOURNEY_LEVELS;
      play.new_level = !self->won;
    }
  if (play.new_level)
    next_level (self);
  return play;
}

const char *
ht_drop_mode_get_nick (HtDropMode mode)
{
  return mode == HT_DROP_JOURNEY ? "journey" : "classic";
}
