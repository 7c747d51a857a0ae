#include "rules/drop/ht-drop-grid.h"

HtDropGrid
ht_drop_grid_empty (guint side, gboolean corners)
{
  HtDropGrid self = { side, corners };

  memset (self.cells, HT_DROP_HOLE, sizeof self.cells);
  return self;
}

HtDropGrid
ht_drop_grid_numbered (guint side)
{
  HtDropGrid self = ht_drop_grid_empty (side, FALSE);

  for (guint cell = 0; cell < side * side; cell++)
    self.cells[cell] = cell;
  return self;
}

guint
ht_drop_grid_count (const HtDropGrid *self, guint8 color)
{
  guint n = 0;

  for (guint cell = 0; cell < ht_drop_grid_get_size (self); cell++)
    n += self->cells[cell] == color;
  return n;
}

guint
ht_drop_grid_count_blocks (const HtDropGrid *self)
{
  return ht_drop_grid_get_size (self) - ht_drop_grid_count (self, HT_DROP_HOLE);
}

/* Finds the group at @cell, and leaves holes in its place. */
static void
take_group (HtDropGrid *self, guint cell, HtDropGroup *group)
{
  int side = (int) self->side;
  guint8 color = self->cells[cell];

  group->size = 0;
  if (color == HT_DROP_HOLE)
    return;

  group->cells[group->size++] = cell;
  self->cells[cell] = HT_DROP_HOLE;
  for (guint head = 0; head < group->size; head++)
    {
      int x = group->cells[head] % side;
      int y = group->cells[head] / side;

      for (int row = MAX (y - 1, 0); row <= MIN (y + 1, side - 1); row++)
        for (int column = MAX (x - 1, 0); column <= MIN (x + 1, side - 1); column++)
          if ((self->corners || row == y || column == x)
              && self->cells[row * side + column] == color)
            {
              self->cells[row * side + column] = HT_DROP_HOLE;
              group->cells[group->size++] = row * side + column;
            }
    }
}

void
ht_drop_grid_find_group (const HtDropGrid *self, guint cell, HtDropGroup *group)
{
  HtDropGrid rest = *self;

  take_group (&rest, cell, group);
}

guint
ht_drop_grid_count_groups (const HtDropGrid *self)
{
  HtDropGrid rest = *self;
  HtDropGroup group;
  guint n = 0;

  for (guint cell = 0; cell < ht_drop_grid_get_size (self); cell++)
    {
      take_group (&rest, cell, &group);
      n += group.size > 1;
    }
  return n;
}

void
ht_drop_grid_remove (HtDropGrid *self, const HtDropGroup *group)
{
  gboolean touched[HT_DROP_MAX_SIDE] = { FALSE };
  int side = (int) self->side;

  for (guint i = 0; i < group->size; i++)
    {
      self->cells[group->cells[i]] = HT_DROP_HOLE;
      touched[group->cells[i] % side] = TRUE;
    }

  for (int column = 0; column < side; column++)
    for (int from = (side - 1) * side + column, to = from; touched[column] && from >= 0;
         from -= side)
      {
        guint8 color = self->cells[from];

        if (color == HT_DROP_HOLE)
          continue;
        self->cells[from] = HT_DROP_HOLE;
        self->cells[to] = color;
        to -= side;
      }
}

void
ht_drop_grid_close_columns (HtDropGrid *self)
{
  guint size = ht_drop_grid_get_size (self);

  for (guint from = 0, to = 0; from < self->side; from++)
    {
      if (self->cells[size - self->side + from] == HT_DROP_HOLE)
        continue;
      for (guint start = 0; to != from && start < size; start += self->side)
        {
          self->cells[start + to] = self->cells[start + from];
          self->cells[start + from] = HT_DROP_HOLE;
        }
      to++;
    }
}
