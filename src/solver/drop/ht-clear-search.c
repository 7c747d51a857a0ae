/* Beam searches of growing width: after each play, only the most promising boards are kept. */

#include "solver/drop/ht-clear-search.h"

#include "solver/drop/ht-clear-columns.h"

#define FIRST_WIDTH 4
#define WIDENING 4
#define MAX_WIDTH 4096
#define WORK_PER_BOARD 100

typedef struct
{
  HtClearColumns board;
  HtClearLine line;
} Node;

typedef struct
{
  guint rating;
  guint node;
} Rank;

typedef struct
{
  guint width;
  HtBudget *budget;

  const Node *parent;
  Node *children;
  Rank *heap; /* of the children, with the worst first */
  guint n_children;
  guint64 *seen; /* hashes; one may take the place of another */
  guint n_seen;
  gboolean dropped_any;
} Beam;

/* Puts @rank in the heap, in place of the worst if that is full. */
static void
push (Beam *self, Rank rank)
{
  guint at = 0;

  if (self->n_children < self->width)
    for (at = self->n_children++; at > 0 && self->heap[(at - 1) / 2].rating < rank.rating;
         at = (at - 1) / 2)
      self->heap[at] = self->heap[(at - 1) / 2];
  else
    for (guint below = 1; below < self->width; at = below, below = 2 * at + 1)
      {
        below += below + 1 < self->width && self->heap[below + 1].rating > self->heap[below].rating;
        if (self->heap[below].rating <= rank.rating)
          break;
        self->heap[at] = self->heap[below];
      }
  self->heap[at] = rank;
}

static void
offer (const HtClearColumns *board, guint cell, gpointer data)
{
  Beam *self = data;
  gboolean full = self->n_children == self->width;
  Rank rank = { ht_clear_columns_rate (board), full ? self->heap[0].node : self->n_children };
  Node *child = &self->children[rank.node];
  guint64 hash;

  ht_budget_spend (self->budget, WORK_PER_BOARD);
  self->dropped_any |= full;
  if (full && rank.rating >= self->heap[0].rating)
    return;
  /* Plays in different places lead to the same board in any order. */
  hash = ht_clear_columns_hash (board) + self->parent->line.length + 1;
  if (self->seen[hash % self->n_seen] == hash)
    return;
  self->seen[hash % self->n_seen] = hash;

  *child = (Node){ *board, self->parent->line };
  child->line.cells[child->line.length++] = cell;
  push (self, rank);
}

static gboolean
run_beam (Beam *self, const HtDropGrid *grid, guint64 end, HtClearLine *line)
{
  g_autofree Node *nodes = g_new (Node, 2 * self->width);
  g_autofree Rank *heap = g_new (Rank, self->width);
  g_autofree guint64 *seen = g_new0 (guint64, self->n_seen);

  self->heap = heap;
  self->seen = seen;
  self->children = nodes;
  self->children[0] = (Node){ ht_clear_columns_pack (grid), *line };
  self->n_children = 1;

  while (self->n_children > 0)
    {
      const Node *parents = self->children;
      guint n_parents = self->n_children;

      self->children = parents == nodes ? nodes + self->width : nodes;
      self->n_children = 0;
      for (self->parent = parents; self->parent < parents + n_parents; self->parent++)
        {
          if (self->parent->board.words[0] == 0)
            {
              *line = self->parent->line;
              return TRUE;
            }
          if (self->budget->spent || self->budget->work > end)
            return FALSE;
          ht_clear_columns_foreach_play (&self->parent->board, grid->side, offer, self);
        }
    }
  return FALSE;
}

gboolean
ht_clear_search (const HtDropGrid *grid, HtBudget *budget, guint64 work, HtClearLine *line)
{
  guint64 end = budget->work + work;

  for (guint width = FIRST_WIDTH; width <= MAX_WIDTH; width *= WIDENING)
    {
      Beam beam = { width, budget, .n_seen = 16 * width + 1 };

      if (run_beam (&beam, grid, end, line))
        return TRUE;
      if (!beam.dropped_any || budget->spent || budget->work > end)
        break;
    }
  return FALSE;
}
