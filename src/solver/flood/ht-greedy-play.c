/* A state is two sets of regions: the flooded ones, and then those that border them. */

#include "solver/flood/ht-greedy-play.h"

#include "solver/flood/ht-graph.h"

#define MAX_WORDS ((HT_BOARD_MAX_SIDE * HT_BOARD_MAX_SIDE + 63) / 64)

static void
flood_region (const HtGraph *graph, guint64 *state, guint region)
{
  const guint16 *neighbors = &graph->edges[graph->regions[region].first_edge];

  ht_set_add (state, region);
  for (guint i = 0; i < graph->regions[region].n_edges; i++)
    ht_set_add (state + graph->n_words, neighbors[i]);
}

static guint
count_colors_left (const HtGraph *graph, const guint64 *flooded)
{
  guint n = 0;

  for (guint color = 0; color < graph->n_colors; color++)
    {
      guint64 left = 0;

      for (guint word = graph->n_words; word-- > 0 && left == 0;)
        left = graph->colors[color].members[word] & ~flooded[word];
      n += left != 0;
    }
  return n;
}

static void
play (const HtGraph *graph, const guint64 *state, guint color, HtTies *ties)
{
  const guint n_words = graph->n_words;
  guint64 next[2 * MAX_WORDS];

  memcpy (next, state, 2 * n_words * sizeof *next);
  for (guint word = 0; word < n_words; word++)
    for (guint64 bits = state[n_words + word] & graph->colors[color].members[word]; bits != 0;)
      flood_region (graph, next, 64 * word + ht_pop_bit (&bits));
  for (guint word = 0; word < n_words; word++)
    next[n_words + word] &= ~next[word];
  ht_ties_add (ties, next, count_colors_left (graph, next));
}

static guint
take_most_cells (gconstpointer data, gconstpointer bytes, HtTies *ties)
{
  const HtGraph *graph = data;
  const guint64 *state = bytes;
  guint gains[HT_BOARD_MAX_COLORS] = { 0 };
  guint most = 1, work = graph->n_colors;

  for (guint word = 0; word < graph->n_words; word++)
    for (guint64 bits = state[graph->n_words + word]; bits != 0; work += 2)
      {
        const guint region = 64 * word + ht_pop_bit (&bits);
        const guint gain = gains[graph->regions[region].color] += graph->sizes[region];

        most = MAX (most, gain);
      }
  for (guint color = 0; color < graph->n_colors; color++)
    if (gains[color] == most)
      play (graph, state, color, ties);
  return work;
}

HtLuck
ht_greedy_play_count (const HtBoard *position, HtLengths lengths, HtBudget *budget)
{
  g_autoptr (HtGraph) graph = ht_graph_new (position);
  guint64 start[2 * MAX_WORDS] = { 0 };

  flood_region (graph, start, 0);
  return ht_ties_search (&(HtPlay){ take_most_cells, graph, start,
                                    2 * graph->n_words * sizeof *start, graph->n_finishes },
                         lengths, budget);
}
