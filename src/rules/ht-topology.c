#include "rules/ht-topology.h"

static const char *const nicks[HT_N_TOPOLOGIES] = { "square", "hex", "tri" };

const char *
ht_topology_get_nick (HtTopology topology)
{
  return nicks[topology];
}

gboolean
ht_topology_parse (const char *nick, HtTopology *topology)
{
  for (*topology = 0; *topology < HT_N_TOPOLOGIES; (*topology)++)
    if (g_ascii_strcasecmp (nick, nicks[*topology]) == 0)
      return TRUE;
  return FALSE;
}

static HtCellPlace
walk_across (const HtGrid *self, HtCellPlace place, int steps)
{
  int direction = steps > 0 ? 1 : -1;

  for (HtCellPlace next = { place.column + direction, place.row };
       steps != 0 && (guint) next.column < self->columns; next.column += direction)
    if (ht_grid_has (self, next))
      {
        place = next;
        steps -= direction;
      }
  return place;
}

/* Returns FALSE if @row has no cell. Of two that are as near, the one in the same column wins, so
 * that the cursor does not drift on hexagons. */
static gboolean
find_nearest (const HtGrid *self, HtCellPlace from, int row, HtCellPlace *nearest)
{
  int x = ht_topology_get_x (self->topology, from);
  int least = G_MAXINT;

  for (HtCellPlace place = { 0, row }; place.column < (int) self->columns; place.column++)
    {
      int distance =
          place.column == from.column ? 0 : ABS (ht_topology_get_x (self->topology, place) - x);

      if (ht_grid_has (self, place) && distance < least)
        {
          least = distance;
          *nearest = place;
        }
    }
  return least < G_MAXINT;
}

guint
ht_grid_walk (const HtGrid *self, guint cell, int across, int down)
{
  const HtCellPlace from = walk_across (self, ht_grid_get_place (self, cell), across);
  HtCellPlace place = from;

  while (place.row != from.row + down
         && find_nearest (self, from, place.row + (down > 0 ? 1 : -1), &place))
    continue;
  return ht_grid_get_cell (self, place);
}

guint8 *
ht_grid_reach (const HtGrid *self, guint cell)
{
  guint size = self->columns * self->rows;
  g_autofree guint *queue = g_new (guint, size);
  guint8 *seen = g_malloc0 (size);
  guint n = 0;

  queue[n++] = cell;
  seen[cell] = TRUE;
  for (guint head = 0; head < n; head++)
    {
      guint neighbors[HT_MAX_SIDES];

      for (guint i = ht_grid_get_neighbors (self, queue[head], neighbors); i-- > 0;)
        if (!seen[neighbors[i]])
          {
            seen[neighbors[i]] = TRUE;
            queue[n++] = neighbors[i];
          }
    }
  return seen;
}

gboolean
ht_grid_is_connected (const HtGrid *self, guint cell)
{
  g_autofree guint8 *seen = ht_grid_reach (self, cell);

  for (guint other = 0; other < self->columns * self->rows; other++)
    if (!seen[other] && ht_grid_has (self, ht_grid_get_place (self, other)))
      return FALSE;
  return TRUE;
}
