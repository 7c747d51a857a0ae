#include "rules/make/ht-joining.h"

#include "rules/colors/ht-regions.h"

/* The way from a place to the nearest part. */
typedef struct
{
  guint part;
  guint next;
  guint length; /* in holes */
} Way;

/* Where the ways to two parts meet. */
typedef struct
{
  guint ends[2];
  guint length;
  float cover;
} Bridge;

typedef struct
{
  guint leader; /* of the parts that are joined */
  guint n_cells;
} Part;

static guint16 *
label_parts (const HtBoard *board, guint *n_parts)
{
  g_autoptr (HtBoard) outline = ht_board_copy (board);

  for (guint cell = 0; cell < ht_board_get_size (board); cell++)
    outline->cells[cell] = ht_board_has_cell (board, cell) ? 0 : HT_HOLE;
  return ht_regions_label (outline, n_parts);
}

static int
compare_bridges (gconstpointer first, gconstpointer second)
{
  const Bridge *a = first, *b = second;

  if (a->length != b->length)
    return a->length < b->length ? -1 : 1;
  return (a->cover < b->cover) - (a->cover > b->cover);
}

/* Fills in @ways. The shortest bridges come first, and of those the least transparent. */
static GArray *
find_bridges (const HtBoard *board, const HtCellSample *samples, const guint16 *labels, Way *ways)
{
  const HtGrid whole = { board->width, board->height, board->topology };
  g_autofree guint *queue = g_new (guint, ht_board_get_size (board));
  GArray *bridges = g_array_new (FALSE, FALSE, sizeof (Bridge));
  guint n = 0;

  for (guint cell = 0; cell < ht_board_get_size (board); cell++)
    {
      ways[cell] = (Way){ labels[cell], cell };
      if (ht_board_has_cell (board, cell))
        queue[n++] = cell;
    }
  for (guint head = 0; head < n; head++)
    {
      guint from = queue[head], neighbors[HT_MAX_SIDES];

      for (guint i = ht_grid_get_neighbors (&whole, from, neighbors); i-- > 0;)
        {
          guint to = neighbors[i];
          Bridge bridge = { { from, to },
                            ways[from].length + ways[to].length,
                            samples[from].cover + samples[to].cover };

          if (ways[to].part == HT_NO_REGION)
            {
              ways[to] = (Way){ ways[from].part, from, ways[from].length + 1 };
              queue[n++] = to;
            }
          else if (ways[to].part != ways[from].part)
            g_array_append_val (bridges, bridge);
        }
    }
  g_array_sort (bridges, compare_bridges);
  return bridges;
}

static Part *
find_leader (Part *parts, guint part)
{
  while (parts[part].leader != part)
    part = parts[part].leader = parts[parts[part].leader].leader;
  return &parts[part];
}

static void
build (HtBoard *board, HtCellSample *samples, const Way *ways, guint from)
{
  guint shore = from;

  while (ways[shore].length > 0)
    shore = ways[shore].next;
  for (guint cell = from; cell != shore; cell = ways[cell].next)
    {
      board->cells[cell] = board->cells[shore];
      samples[cell].tint = samples[shore].tint;
    }
}

static void
keep_largest (HtBoard *board, const Way *ways, Part *parts, guint n_parts)
{
  const Part *largest = parts;

  for (guint part = 0; part < n_parts; part++)
    if (parts[part].n_cells > largest->n_cells)
      largest = &parts[part];
  for (guint cell = 0; cell < ht_board_get_size (board); cell++)
    if (ht_board_has_cell (board, cell) && find_leader (parts, ways[cell].part) != largest)
      board->cells[cell] = HT_HOLE;
}

void
ht_joining_connect (HtBoard *board, HtCellSample *samples, guint crumb)
{
  /* What it takes to get around a corner. */
  const guint corner = board->topology == HT_TOPOLOGY_TRI ? 2 : 1;
  guint n_parts;
  g_autofree guint16 *labels = label_parts (board, &n_parts);
  g_autofree Part *parts = g_new0 (Part, n_parts);
  g_autofree Way *ways = g_new0 (Way, ht_board_get_size (board));
  g_autoptr (GArray) bridges = find_bridges (board, samples, labels, ways);

  for (guint cell = 0; cell < ht_board_get_size (board); cell++)
    if (ht_board_has_cell (board, cell))
      parts[labels[cell]] = (Part){ labels[cell], parts[labels[cell]].n_cells + 1 };
  for (guint i = 0; i < bridges->len; i++)
    {
      const Bridge *bridge = &g_array_index (bridges, Bridge, i);
      Part *a = find_leader (parts, ways[bridge->ends[0]].part);
      Part *b = find_leader (parts, ways[bridge->ends[1]].part);

      if (a != b && (bridge->length <= corner || MIN (a->n_cells, b->n_cells) >= crumb))
        {
          build (board, samples, ways, bridge->ends[0]);
          build (board, samples, ways, bridge->ends[1]);
          a->n_cells += b->n_cells;
          b->leader = a->leader;
        }
    }
  keep_largest (board, ways, parts, n_parts);
}

HtBoard *
ht_joining_crop (const HtBoard *board)
{
  const HtGrid grid = ht_board_get_grid (board);
  const int halves = board->topology == HT_TOPOLOGY_TRI ? 1 : 2;
  int left = G_MAXINT, top = G_MAXINT, right = 0, bottom = 0;
  HtBoard *cropped;

  for (guint cell = 0; cell < ht_board_get_size (board); cell++)
    if (ht_board_has_cell (board, cell))
      {
        HtCellPlace place = ht_grid_get_place (&grid, cell);

        left = MIN (left, ht_topology_get_x (board->topology, place));
        right = MAX (right, ht_topology_get_x (board->topology, place));
        top = MIN (top, place.row);
        bottom = place.row;
      }
  /* Hexagons and triangles fit their places only after an even number of rows and half cells. */
  if (board->topology != HT_TOPOLOGY_SQUARE && (left + top) % 2 == 0)
    left--;
  cropped = ht_board_new ((right - left) / halves + 1, bottom - top + 1, board->n_colors);
  cropped->topology = board->topology;
  memset (cropped->cells, HT_HOLE, ht_board_get_size (cropped));
  for (guint cell = 0; cell < ht_board_get_size (board); cell++)
    if (ht_board_has_cell (board, cell))
      {
        HtCellPlace place = ht_grid_get_place (&grid, cell);
        int column = (ht_topology_get_x (board->topology, place) - left) / halves;

        cropped->cells[(place.row - top) * cropped->width + column] = board->cells[cell];
      }
  return cropped;
}
