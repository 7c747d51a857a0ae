#include "rules/drop/ht-drop.h"

#include "rules/drop/ht-clear-deal.h"
#include "rules/ht-random.h"

#define PLAYS_PER_LEVEL 10
#define JOURNEY_CARRY 5
#define CLASSIC_TARGET 500
#define MAX_COLORS 6

guint
ht_drop_score_group (HtDropMode mode, guint size)
{
  guint points = 0;

  if (mode == HT_DROP_CLEAR)
    return size > 2 ? (size - 2) * (size - 2) : 0;
  for (guint i = 0; i < size; i++)
    points += 1 + i / 4;
  return points;
}

guint
ht_drop_count_colors (const HtDropSetup *setup, guint level)
{
  return setup->mode == HT_DROP_CLEAR ? setup->n_colors : MIN (level + 2, MAX_COLORS);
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

        self->grid.cells[cell] =
            ht_random_below (&random, ht_drop_count_colors (&self->setup, self->level));
      }
}

static void
next_level (HtDrop *self)
{
  self->level++;
  self->points = 0;
  self->plays_left = PLAYS_PER_LEVEL
                     + (self->setup.mode == HT_DROP_JOURNEY ? MIN (self->plays_left, JOURNEY_CARRY)
                                                            : self->plays_left);
  self->grid = ht_drop_grid_empty (HT_DROP_SIDE, TRUE);
  memset (self->drawn, 0, sizeof self->drawn);
  refill (self);
}

HtDrop
ht_drop_start (const HtDropSetup *setup, guint64 seed)
{
  HtDrop self = { .seed = seed, .setup = *setup };
  HtClearLine proof;

  if (setup->mode == HT_DROP_CLEAR)
    {
      self.level = 1;
      self.grid = ht_clear_deal (setup, seed, &proof);
      self.plays_left = ht_drop_grid_count_groups (&self.grid);
    }
  else
    {
      next_level (&self);
    }
  return self;
}

guint
ht_drop_get_target (const HtDrop *self)
{
  /* Fewer colors make larger groups, so the first targets are the highest. */
  static const guint first_targets[] = { 900, 400, 200 };

  if (self->setup.mode == HT_DROP_CLASSIC)
    return CLASSIC_TARGET;
  return self->level <= G_N_ELEMENTS (first_targets) ? first_targets[self->level - 1]
                                                     : 110 + 10 * (self->level - 4);
}

gboolean
ht_drop_is_over (const HtDrop *self)
{
  return self->won || self->plays_left == 0;
}

gboolean
ht_drop_can_play (const HtDrop *self, guint cell)
{
  HtDropGroup group;

  if (ht_drop_is_over (self) || cell >= ht_drop_grid_get_size (&self->grid))
    return FALSE;
  ht_drop_grid_find_group (&self->grid, cell, &group);
  return self->setup.mode != HT_DROP_CLEAR || group.size > 1;
}

HtDropPlay
ht_drop_play (HtDrop *self, guint cell)
{
  HtDropPlay play = { .before = self->grid };

  ht_drop_grid_find_group (&self->grid, cell, &play.group);
  ht_drop_grid_remove (&self->grid, &play.group);
  play.points = ht_drop_score_group (self->setup.mode, play.group.size);

  if (self->setup.mode == HT_DROP_CLEAR)
    {
      ht_drop_grid_close_columns (&self->grid);
      self->plays_left = ht_drop_grid_count_groups (&self->grid);
      self->won = ht_drop_grid_count_blocks (&self->grid) == 0;
      play.points += self->won ? HT_CLEAR_BONUS : 0;
    }
  else
    {
      gboolean reached = self->points + play.points >= ht_drop_get_target (self);

      refill (self);
      self->plays_left--;
      self->won =
          reached && self->setup.mode == HT_DROP_JOURNEY && self->level == HT_DROP_JOURNEY_LEVELS;
      play.new_level = reached && !self->won;
    }

  self->points += play.points;
  self->total += play.points;
  if (play.new_level)
    next_level (self);
  return play;
}
