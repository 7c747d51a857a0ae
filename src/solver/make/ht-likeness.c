#include "solver/make/ht-likeness.h"

#include "rules/colors/ht-regions.h"

static guint
hash_point (gconstpointer data)
{
  const HtPoint *point = data;

  return (guint) point->u * 1009 + (guint) point->v;
}

static gboolean
equal_points (gconstpointer a, gconstpointer b)
{
  return memcmp (a, b, sizeof (HtPoint)) == 0;
}

/* The cells as seen from their own middle. They are scaled by their number, to stay whole. */
static HtPoint *
locate_cells (const HtBoard *board)
{
  const HtGrid grid = ht_board_get_grid (board);
  /* Triangles have exact places only in odd columns and even rows. */
  const HtGrid frame = { board->width | 1, board->height + board->height % 2, board->topology };
  const int n = (int) ht_board_count_cells (board);
  HtPoint *points = g_new0 (HtPoint, ht_board_get_size (board));
  HtPoint sum = { 0 };

  for (guint cell = 0; cell < ht_board_get_size (board); cell++)
    if (ht_board_has_cell (board, cell))
      {
        points[cell] =
            ht_symmetry_locate (&frame, ht_grid_get_cell (&frame, ht_grid_get_place (&grid, cell)));
        sum = (HtPoint){ sum.u + points[cell].u, sum.v + points[cell].v };
      }
  for (guint cell = 0; cell < ht_board_get_size (board); cell++)
    points[cell] = (HtPoint){ n * points[cell].u - sum.u, n * points[cell].v - sum.v };
  return points;
}

/* Stores a map for each turn and mirror, or NULL if it does not keep the outline. */
static guint
map_outline (const HtBoard *board, guint16 *maps[HT_MAX_IMAGES])
{
  const HtSymmetry all = { ht_symmetry_count_turns (board->topology), HT_MIRROR_UPRIGHT };
  g_autofree HtPoint *points = locate_cells (board);
  g_autoptr (GHashTable) cells = g_hash_table_new (hash_point, equal_points);

  for (guint cell = 0; cell < ht_board_get_size (board); cell++)
    if (ht_board_has_cell (board, cell))
      g_hash_table_add (cells, &points[cell]);
  for (guint i = 0; i < 2 * all.turns; i++)
    maps[i] = g_new0 (guint16, ht_board_get_size (board));

  for (guint cell = 0; cell < ht_board_get_size (board); cell++)
    if (ht_board_has_cell (board, cell))
      {
        HtPoint images[HT_MAX_IMAGES];

        ht_symmetry_map_point (all, board->topology, points[cell], images);
        for (guint i = 0; i < 2 * all.turns; i++)
          {
            const HtPoint *image = g_hash_table_lookup (cells, &images[i]);

            if (image == NULL)
              g_clear_pointer (&maps[i], g_free);
            else if (maps[i] != NULL)
              maps[i][cell] = image - points;
          }
      }
  return 2 * all.turns;
}

static gboolean
maps_regions (const HtCellMap *map, const HtBoard *board, const guint16 *labels)
{
  g_autofree guint16 *images = g_new (guint16, ht_board_get_size (board));

  for (guint cell = 0, n_seen = 0; cell < ht_board_get_size (board); cell++)
    {
      if (labels[cell] == n_seen)
        images[n_seen++] = labels[map->cells[cell]];
      else if (labels[cell] != HT_NO_REGION && images[labels[cell]] != labels[map->cells[cell]])
        return FALSE;
    }
  return TRUE;
}

static gboolean
maps_colors (const HtCellMap *map, const HtBoard *board)
{
  for (guint cell = 0; cell < ht_board_get_size (board); cell++)
    if (ht_board_has_cell (board, cell)
        && map->colors[board->cells[cell]] != board->cells[map->cells[cell]])
      return FALSE;
  return TRUE;
}

HtLikeness *
ht_likeness_new (const HtBoard *board, const guint16 *labels)
{
  HtLikeness *self = g_new0 (HtLikeness, 1);
  guint16 *maps[HT_MAX_IMAGES];

  for (guint i = 0, n = map_outline (board, maps); i < n; i++)
    {
      HtCellMap map = { maps[i] };

      if (map.cells == NULL || !maps_regions (&map, board, labels))
        {
          g_free (map.cells);
          continue;
        }
      for (guint cell = 0; cell < ht_board_get_size (board); cell++)
        if (ht_board_has_cell (board, cell))
          map.colors[board->cells[cell]] = board->cells[map.cells[cell]];
      map.maps_colors = maps_colors (&map, board);
      self->maps[self->n_maps++] = map;
    }
  return self;
}

void
ht_likeness_free (HtLikeness *self)
{
  for (guint i = 0; i < self->n_maps; i++)
    g_free (self->maps[i].cells);
  g_free (self);
}

gboolean
ht_likeness_holds (const HtLikeness *self, const HtBoard *board, const guint16 *labels)
{
  for (const HtCellMap *map = self->maps + 1; map < self->maps + self->n_maps; map++)
    if (map->maps_colors ? !maps_colors (map, board) : !maps_regions (map, board, labels))
      return FALSE;
  return TRUE;
}
