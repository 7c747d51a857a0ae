#include "hardness.h"

#include <math.h>

#include "rules/colors/ht-flood.h"
#include "solver/flood/ht-greedy-play.h"
#include "solver/flood/ht-solver.h"

typedef struct
{
  guint par;
  gboolean explored; /* the rest is known */
  double chance;
} Node;

guint
find_par (const HtBoard *position)
{
  g_autoptr (HtSolution) solution = ht_solve (position, &(HtSolverLimits){ 0 });

  g_assert (ht_solution_is_proven (solution));
  return solution->moves->len;
}

static Node *
find_node (GHashTable *nodes, const HtBoard *position)
{
  g_autoptr (GBytes) cells = g_bytes_new (position->cells, ht_board_get_size (position));
  Node *node = g_hash_table_lookup (nodes, cells);

  if (node == NULL)
    {
      node = g_new0 (Node, 1);
      node->par = find_par (position);
      node->explored = node->par == 0;
      node->chance = node->par == 0;
      g_hash_table_insert (nodes, g_steal_pointer (&cells), node);
    }
  return node;
}

static const Node *
explore (GHashTable *nodes, const HtBoard *position) /* NOLINT(misc-no-recursion): par deep */
{
  Node *node = find_node (nodes, position);
  guint all_gains = 0;

  if (node->explored)
    return node;

  for (guint color = 0; color < position->n_colors; color++)
    {
      guint gain = ht_flood_count_gain (position, color);
      g_autoptr (HtBoard) after = ht_flood_replay (position, &(guint8){ color }, 1);

      all_gains += gain;
      if (gain > 0 && find_node (nodes, after)->par < node->par)
        node->chance += gain * explore (nodes, after)->chance;
    }
  node->chance /= all_gains;
  node->explored = TRUE;
  return node;
}

Hardness
measure_hardness (const HtBoard *puzzle)
{
  g_autoptr (GHashTable) nodes =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, g_free);
  const Node *root = explore (nodes, puzzle);
  const HtSolverLimits none = { 0 };
  HtBudget budget = ht_budget_start (&none);
  const HtLuck luck = ht_greedy_play_count (puzzle, (HtLengths){ root->par, root->par }, &budget);

  return (Hardness){ log2 (1 / root->chance), luck.moves == root->par };
}
