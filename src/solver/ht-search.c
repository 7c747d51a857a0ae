/* One search serves as beam and as proof: it goes one depth at a time under a move limit, and
 * keeps at most `width` states of each depth. A run that fails without having been cut proves that
 * no solution meets the limit. */

#include "solver/ht-graph.h"
#include "solver/ht-solver.h"

typedef struct State State;
struct State
{
  const State *parent;
  guint color;
  guint bound;
  guint left;
  guint8 flooded[];
};

typedef struct
{
  HtGraph *graph;
  const HtSolverLimits *limits;
  guint64 work;
  guint8 *seen;
  guint *queue;
} Search;

/* The Puchert bound. Also reports a color that the first step finishes, or G_MAXUINT. */
static guint
compute_bound (Search *search, const guint8 *flooded, guint *forced)
{
  const HtGraph *graph = search->graph;
  guint taken[HT_BOARD_MAX_COLORS], reached[HT_BOARD_MAX_COLORS],
      until[HT_BOARD_MAX_COLORS] = { 0 };
  guint left = graph->n_regions;
  guint steps = 0;

  search->work += graph->n_regions;
  *forced = G_MAXUINT;
  memcpy (search->seen, flooded, graph->n_regions);
  for (guint color = 0; color < graph->n_colors; color++)
    {
      taken[color] = reached[color] = graph->color_first[color];
      for (guint region = taken[color]; region < graph->color_first[color + 1]; region++)
        if (flooded[region])
          search->queue[reached[color]++] = region;
      until[color] = reached[color];
    }

  for (;; steps++)
    {
      guint finished = G_MAXUINT;

      for (guint color = 0; color < graph->n_colors; color++)
        for (; taken[color] < until[color]; taken[color]++, left--)
          {
            guint region = search->queue[taken[color]];

            for (guint edge = graph->edge_first[region]; edge < graph->edge_first[region + 1];
                 edge++)
              {
                guint other = graph->edges[edge];

                if (!search->seen[other])
                  search->queue[reached[graph->colors[other]]++] = other;
                search->seen[other] = TRUE;
              }
          }
      if (left == 0)
        return steps;

      for (guint color = 0; color < graph->n_colors; color++)
        if (reached[color] == graph->color_first[color + 1] && taken[color] < reached[color])
          finished = color;
      for (guint color = 0; color < graph->n_colors; color++)
        if (finished == G_MAXUINT || finished == color)
          until[color] = reached[color];
      if (steps == 0)
        *forced = finished;
    }
}

static State *
state_new (const HtGraph *graph, const State *parent, guint color)
{
  State *state = g_memdup2 (parent, sizeof (State) + graph->n_regions);

  state->parent = parent;
  state->color = color;
  for (guint region = graph->color_first[color]; region < graph->color_first[color + 1]; region++)
    for (guint edge = graph->edge_first[region];
         !state->flooded[region] && edge < graph->edge_first[region + 1]; edge++)
      if (parent->flooded[graph->edges[edge]])
        {
          state->flooded[region] = TRUE;
          state->left--;
        }
  return state;
}

static int
compare_states (gconstpointer a, gconstpointer b, gpointer data)
{
  const State *x = *(State *const *) a, *y = *(State *const *) b;
  const HtGraph *graph = data;

  if (x->bound != y->bound)
    return x->bound < y->bound ? -1 : 1;
  if (x->left != y->left)
    return x->left < y->left ? -1 : 1;
  return memcmp (x->flooded, y->flooded, graph->n_regions);
}

static gboolean
is_spent (const Search *search)
{
  const HtSolverLimits *limits = search->limits;

  return (limits->work > 0 && search->work > limits->work)
         || (limits->is_cancelled && limits->is_cancelled (limits->data));
}

/* Looks for something shorter than @best. Returns whether no state was cut. */
static gboolean
run (Search *search, const State *root, guint width, HtSolution *best)
{
  g_autoptr (GPtrArray) kept = g_ptr_array_new_with_free_func (g_free);
  guint limit = best->moves->len > 0 ? best->moves->len - 1 : G_MAXUINT;
  gboolean whole = TRUE;
  guint first = 0;
  guint forced, unused;

  g_ptr_array_add (kept, g_memdup2 (root, sizeof (State) + search->graph->n_regions));
  for (guint depth = 1; first < kept->len; depth++)
    {
      g_autoptr (GPtrArray) children = g_ptr_array_new_with_free_func (g_free);

      for (; first < kept->len; first++)
        {
          const State *parent = kept->pdata[first];

          if (best->moves->len > 0 && is_spent (search))
            return FALSE;
          compute_bound (search, parent->flooded, &forced);
          for (guint color = 0; color < search->graph->n_colors; color++)
            {
              g_autofree State *child = state_new (search->graph, parent, color);

              if (child->left == parent->left || (forced != G_MAXUINT && color != forced))
                continue;
              child->bound = compute_bound (search, child->flooded, &unused);
              if (depth + child->bound > limit)
                continue;
              if (child->left == 0)
                {
                  g_byte_array_set_size (best->moves, depth);
                  for (const State *state = child; depth > 0; state = state->parent)
                    best->moves->data[--depth] = state->color;
                  return whole;
                }
              g_ptr_array_add (children, g_steal_pointer (&child));
            }
        }

      g_ptr_array_sort_with_data (children, compare_states, search->graph);
      for (guint i = 0; i < children->len; i++)
        {
          if (kept->len > first
              && compare_states (&children->pdata[i], &kept->pdata[kept->len - 1], search->graph)
                     == 0)
            continue;
          if (kept->len - first == width)
            whole = FALSE;
          else
            g_ptr_array_add (kept, g_steal_pointer (&children->pdata[i]));
        }
    }
  return whole;
}

HtSolution *
ht_solve (const HtBoard *position, const HtSolverLimits *limits)
{
  g_autoptr (HtGraph) graph = ht_graph_new (position);
  g_autofree guint8 *seen = g_new (guint8, graph->n_regions);
  g_autofree guint *queue = g_new (guint, graph->n_regions);
  g_autofree State *root = g_malloc0 (sizeof (State) + graph->n_regions);
  Search search = { graph, limits, 0, seen, queue };
  HtSolution *best;
  guint forced;

  root->flooded[graph->start] = TRUE;
  root->left = graph->n_regions - 1;
  best = ht_solution_new (NULL, 0, compute_bound (&search, root->flooded, &forced));
  for (guint width = 1; root->left > 0; width *= 8)
    {
      if (run (&search, root, width, best))
        best->lower_bound = best->moves->len;
      if (ht_solution_is_proven (best) || is_spent (&search))
        break;
    }
  return best;
}
