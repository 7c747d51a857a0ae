#include "config.h"

#include "view/colors/ht-region-map.h"

#include <glib/gi18n.h>
#include <math.h>

#include "view/board/ht-color.h"
#include "view/board/ht-geometry.h"

#define TILT 0.001F

/* For each cell, the steps to the nearest that is outside its region, from 1. */
static guint *
measure_depths (const HtRegionMap *self)
{
  const HtBoard *board = self->board;
  guint *depths = g_new0 (guint, ht_board_get_size (board));
  g_autofree guint *queue = g_new (guint, ht_board_get_size (board));
  guint neighbors[HT_MAX_SIDES];
  guint n = 0;

  for (guint cell = 0; cell < ht_board_get_size (board); cell++)
    {
      guint inside = 0;

      for (guint i = ht_board_get_neighbors (board, cell, neighbors); i-- > 0;)
        inside += self->regions[neighbors[i]] == self->regions[cell];
      if (ht_board_has_cell (board, cell) && inside < ht_topology_count_sides (board->topology))
        {
          depths[cell] = 1;
          queue[n++] = cell;
        }
    }
  for (guint head = 0; head < n; head++)
    for (guint i = ht_board_get_neighbors (board, queue[head], neighbors); i-- > 0;)
      if (depths[neighbors[i]] == 0)
        {
          depths[neighbors[i]] = depths[queue[head]] + 1;
          queue[n++] = neighbors[i];
        }
  return depths;
}

/* In a plane that has the board's own proportions. */
static graphene_point_t
locate (const HtRegionMap *self, guint cell)
{
  static const float heights[HT_N_TOPOLOGIES] = { 1, 0.866F, 1.732F };
  const HtGrid grid = ht_board_get_grid (self->board);
  const HtCellPlace place = ht_grid_get_place (&grid, cell);
  float shift = grid.topology == HT_TOPOLOGY_HEX && place.row % 2 != 0 ? 0.5F : 0;

  return GRAPHENE_POINT_INIT ((float) place.column + shift,
                              (float) place.row * heights[grid.topology]);
}

/* Of the deepest cells, the one that is nearest to the middle of the region. */
static void
find_anchors (HtRegionMap *self)
{
  g_autofree guint *depths = measure_depths (self);
  g_autofree struct
  {
    graphene_point_t sum;
    float size, best;
  } *tallies = g_malloc0_n (self->n_regions, sizeof *tallies);

  for (guint cell = 0; cell < ht_board_get_size (self->board); cell++)
    if (self->regions[cell] != HT_NO_REGION)
      {
        tallies[self->regions[cell]].sum.x += locate (self, cell).x;
        tallies[self->regions[cell]].sum.y += locate (self, cell).y;
        tallies[self->regions[cell]].size++;
      }
  for (guint cell = 0; cell < ht_board_get_size (self->board); cell++)
    if (self->regions[cell] != HT_NO_REGION)
      {
        guint region = self->regions[cell];
        float size = tallies[region].size;
        float merit = (float) depths[cell]
                      + 1
                            / (2
                               + hypotf (locate (self, cell).x - tallies[region].sum.x / size,
                                         locate (self, cell).y - tallies[region].sum.y / size));

        if (merit > tallies[region].best)
          {
            tallies[region].best = merit;
            self->anchors[region] = cell;
          }
      }
}

HtRegionMap *
ht_region_map_new (const HtBoard *board)
{
  HtRegionMap *self = g_new (HtRegionMap, 1);

  self->board = board;
  self->regions = ht_regions_label (board, &self->n_regions);
  self->anchors = g_new0 (guint, self->n_regions);
  find_anchors (self);
  return self;
}

void
ht_region_map_free (HtRegionMap *self)
{
  g_free (self->regions);
  g_free (self->anchors);
  g_free (self);
}

/* To the nearest anchor in that quarter of the plane, or else in that half. Going to the quarter of
 * any goal always comes nearer to it by this measure, as long as no anchor lies on the border of
 * two quarters. So the plane is turned a little. */
static guint
step (const HtRegionMap *self, guint cell, int across, int down)
{
  const graphene_point_t from = locate (self, cell);
  float least = G_MAXFLOAT;
  guint next = cell;

  for (guint region = 0; region < self->n_regions; region++)
    {
      const graphene_point_t to = locate (self, self->anchors[region]);
      float x = to.x - from.x + (to.y - from.y) * TILT;
      float y = to.y - from.y - (to.x - from.x) * TILT;
      float ahead = x * (float) across + y * (float) down;
      float aside = fabsf (across != 0 ? y : x);
      float distance = ahead + aside + (aside > ahead ? 4 * HT_BOARD_MAX_SIDE : 0);

      if (region != self->regions[cell] && ahead > 0.25F && distance < least)
        {
          least = distance;
          next = self->anchors[region];
        }
    }
  return next;
}

guint
ht_region_map_walk (const HtRegionMap *self, guint cell, int across, int down)
{
  for (guint left = MIN ((guint) ABS (across + down), self->n_regions); left > 0; left--)
    cell = step (self, cell, CLAMP (across, -1, 1), CLAMP (down, -1, 1));
  return cell;
}

char *
ht_region_map_describe (const HtRegionMap *self, guint cell)
{
  const HtBoard *board = self->board;
  g_autofree guint8 *seen = g_malloc0 (self->n_regions);
  GString *text = g_string_new (NULL);
  guint touching[HT_PALETTE_SIZE] = { 0 };
  guint neighbors[HT_MAX_SIDES];
  guint size = 0;

  seen[self->regions[cell]] = TRUE;
  for (guint member = 0; member < ht_board_get_size (board); member++)
    if (self->regions[member] == self->regions[cell])
      {
        size++;
        for (guint i = ht_board_get_neighbors (board, member, neighbors); i-- > 0;)
          {
            touching[board->cells[neighbors[i]]] += !seen[self->regions[neighbors[i]]];
            seen[self->regions[neighbors[i]]] = TRUE;
          }
      }

  /* Translators: for screen readers. %s is the color of a region. */
  g_string_printf (text, ngettext ("%s, %'u cell", "%s, %'u cells", size),
                   ht_color_get_name (board->cells[cell]), size);
  for (guint color = 0; color < HT_PALETTE_SIZE; color++)
    if (touching[color] > 0)
      g_string_append_printf (
          g_string_append_c (text, '\n'),
          /* Translators: for screen readers. %s is a color. */
          ngettext ("%s touches it in %u region", "%s touches it in %u regions", touching[color]),
          ht_color_get_name (color), touching[color]);
  return g_string_free (text, FALSE);
}
