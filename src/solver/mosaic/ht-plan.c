#include "solver/mosaic/ht-plan.h"

typedef struct
{
  HtPlanStep step;
  guint n_waiting; /* children that are not played */
  gboolean played;
  HtRegionSet flooded;
  HtRegionSet near;
} Node;

typedef struct
{
  const HtRegionGraph *graph;
  Node *nodes;
  guint n_nodes;
} Tree;

/* What the color of @node adds to it: regions as they were dealt, and siblings that wait. */
static guint
count_gain (const Tree *self, const Node *node)
{
  HtRegionSet gain = self->graph->of_color[node->step.color];

  for (guint i = 0; i < self->n_nodes; i++)
    if (self->nodes[i].played && self->nodes[i].step.parent == node->step.parent)
      gain |= self->nodes[i].flooded;
  return ht_region_set_count (gain & node->near & ~node->flooded);
}

/* Of the steps whose children are played, the one that joins the most: it looks the most natural.
 */
static Node *
choose_step (const Tree *self)
{
  Node *best = NULL;

  for (Node *node = self->nodes; node < self->nodes + self->n_nodes; node++)
    if (!node->played && node->n_waiting == 0
        && (best == NULL || count_gain (self, node) > count_gain (self, best)))
      best = node;
  return best;
}

/* Finds what each step floods, and with that the moves. */
static void
rehearse (Tree *self, GArray *moves)
{
  const HtRegionGraph *graph = self->graph;

  for (Node *node = self->nodes; node < self->nodes + self->n_nodes; node++)
    {
      *node = (Node){ node->step };
      if (node->step.is_leaf)
        node->flooded = ht_region_set_of (node->step.region);
    }
  for (guint i = 0; i < self->n_nodes; i++)
    if (self->nodes[i].step.parent != HT_NO_STEP)
      self->nodes[self->nodes[i].step.parent].n_waiting++;

  g_array_set_size (moves, 0);
  for (Node *node; (node = choose_step (self)) != NULL;)
    {
      node->played = TRUE;
      node->flooded |= node->near & graph->of_color[node->step.color];
      node->near = ht_region_set_gather (node->flooded, graph->near);
      if (!node->step.is_leaf)
        {
          const HtMove move = { graph->cells[node->step.region],
                                graph->board_colors[node->step.color] };

          g_array_append_val (moves, move);
        }
      if (node->step.parent != HT_NO_STEP)
        {
          Node *parent = &self->nodes[node->step.parent];

          if (!ht_region_set_any (parent->flooded))
            parent->step.region = node->step.region;
          parent->flooded |= node->flooded;
          parent->near |= node->near;
          parent->n_waiting--;
        }
    }
}

static gboolean
is_within (const Tree *self, guint step, guint branch)
{
  while (step != branch && step != HT_NO_STEP)
    step = self->nodes[step].step.parent;
  return step == branch;
}

/* Lets @b become one with @a, as it would on the board. The moves that were to follow @b then
 * follow those of the branch of @a. Both branches end in the same color, and neither floods less.
 */
static void
graft (Tree *self, guint a, guint b)
{
  const guint above_a = self->nodes[a].step.parent;
  const guint above_b = self->nodes[b].step.parent;
  guint branch = a;

  if (is_within (self, a, above_b))
    {
      self->nodes[b].step.parent = above_a;
      return;
    }
  while (!is_within (self, b, self->nodes[branch].step.parent))
    branch = self->nodes[branch].step.parent;
  for (guint i = 0; i < self->n_nodes; i++)
    if (self->nodes[i].step.parent == above_b)
      self->nodes[i].step.parent = above_a;
  self->nodes[branch].step.parent = above_b;
}

/* Looks for steps of two branches that would meet in one color. Each graft makes the tree deeper,
 * so they come to an end. */
static gboolean
graft_any (Tree *self)
{
  for (guint a = 0; a < self->n_nodes; a++)
    for (guint b = 0; b < self->n_nodes; b++)
      if (self->nodes[a].step.color == self->nodes[b].step.color
          && ht_region_set_any (self->nodes[a].near & self->nodes[b].flooded)
          && !is_within (self, b, self->nodes[a].step.parent) && !is_within (self, a, b))
        {
          graft (self, a, b);
          return TRUE;
        }
  return FALSE;
}

GArray *
ht_plan_play (const GArray *plan, const HtRegionGraph *graph)
{
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (HtMove));
  g_autofree Node *nodes = g_new (Node, plan->len);
  Tree tree = { graph, nodes, plan->len };

  for (guint i = 0; i < plan->len; i++)
    nodes[i].step = g_array_index (plan, HtPlanStep, i);
  do
    rehearse (&tree, moves);
  while (graft_any (&tree));
  return moves;
}
