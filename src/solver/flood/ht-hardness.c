#include "solver/flood/ht-hardness.h"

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
ht_find_par (const HtBoard *position)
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
      node->par = ht_find_par (position);
      node->explored = node->par == 0;
      node->chance = node->par == 0;
      g_hash_table_insert (nodes, g_steal_pointer (&cells), node);
    }
  return node;
}

static guint
count_color (const HtBoard *position, guint color)
{
  guint n = 0;

  for (guint cell = 0; cell < ht_board_get_size (position); cell++)
    n += position->cells[cell] == color;
  return n;
}

static double
/* NOLINTNEXTLINE(misc-no-recursion): par deep */
explore (GHashTable *nodes, const HtBoard *position, double foresight)
{
  Node *node = find_node (nodes, position);
  guint all_gains = 0, best_gains = 0;
  gboolean can_finish = FALSE;
  double sum = 0, sees;

  if (node->explored)
    return node->chance;

  for (guint color = 0; color < position->n_colors; color++)
    {
      guint gain = ht_flood_count_gain (position, color);
      g_autoptr (HtBoard) after = ht_flood_replay (position, &(guint8){ color }, 1);

      all_gains += gain;
      can_finish |= gain > 0 && gain == count_color (position, color);
      if (gain > 0 && find_node (nodes, after)->par < node->par)
        {
          best_gains += gain;
          sum += gain * explore (nodes, after, foresight);
        }
    }
  sees = pow (foresight, can_finish ? 1 : node->par - 1);
  node->chance = sees * sum / best_gains + (1 - sees) * sum / all_gains;
  node->explored = TRUE;
  return node->chance;
}

double
ht_hardness_find_chance (const HtBoard *puzzle, double foresight)
{
  g_autoptr (GHashTable) nodes =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, g_free);

  return explore (nodes, puzzle, foresight);
}

double
ht_hardness_measure (const HtBoard *puzzle)
{
  return log2 (1 / ht_hardness_find_chance (puzzle, 0));
}

gboolean
ht_hardness_yields_to_greed (const HtBoard *puzzle)
{
  const HtSolverLimits none = { 0 };
  const guint par = ht_find_par (puzzle);
  HtBudget budget = ht_budget_start (&none);

  return ht_greedy_play_count (puzzle, (HtLengths){ par, par }, &budget).moves == par;
}
