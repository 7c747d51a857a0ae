#include "solver/flood/ht-reason.h"

#include "rules/colors/ht-flood.h"
#include "solver/flood/ht-graph.h"

/* A large move gains at least this many cells, and at least a 25th of the board. */
#define LARGE_GAIN 6

static guint
get_farthest (const HtGraph *graph)
{
  return graph->regions[graph->n_regions - 1].distance;
}

static gboolean
sets_up (const HtBoard *before, const HtBoard *after, guint next_color)
{
  g_autoptr (HtFill) at_once = ht_fill_new (before, next_color);
  g_autoptr (HtFill) next = ht_fill_new (after, next_color);

  return next->n_gained >= MAX (LARGE_GAIN, ht_board_count_cells (before) / 25)
         && next->n_gained > 2 * at_once->n_gained;
}

HtReason
ht_find_reason (const HtBoard *position, const GByteArray *line)
{
  const guint8 *moves = line->data;
  g_autoptr (HtBoard) after = ht_flood_replay (position, moves, MIN (line->len, 1));
  g_autoptr (HtGraph) old_graph = ht_graph_new (position);
  g_autoptr (HtGraph) new_graph = ht_graph_new (after);

  if (line->len < 2)
    return line->len == 1 ? HT_REASON_FLOODS_BOARD : HT_REASON_NONE;
  if (new_graph->n_finishes < old_graph->n_finishes)
    return HT_REASON_FINISHES_COLOR;
  if (get_farthest (new_graph) < get_farthest (old_graph))
    return HT_REASON_HEADS_FAR;
  return sets_up (position, after, moves[1]) ? HT_REASON_SETS_UP : HT_REASON_NONE;
}
