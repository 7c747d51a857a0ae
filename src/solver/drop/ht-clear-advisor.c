#include "solver/drop/ht-clear-advisor.h"

#include "solver/drop/ht-clear-search.h"

static void
play (HtDropGrid *grid, guint cell)
{
  HtDropGroup group;

  ht_drop_grid_find_group (grid, cell, &group);
  ht_drop_grid_remove (grid, &group);
  ht_drop_grid_close_columns (grid);
}

/* Each board that @line passes through, with the first and the last. The caller owns them. */
static HtDropGrid *
dup_boards (const HtDropGrid *dealt, const HtClearLine *line)
{
  HtDropGrid *boards = g_new (HtDropGrid, line->length + 1);

  boards[0] = *dealt;
  for (guint i = 0; i < line->length; i++)
    {
      boards[i + 1] = boards[i];
      play (&boards[i + 1], line->cells[i]);
    }
  return boards;
}

/* Has @way follow @played to the last board that both pass through. Returns the plays up to it. It
 * goes by boards, since any block of a group, and often another order, leads to the same one. */
static guint
join (const HtDropGrid *boards, const HtClearLine *played, HtClearLine *way)
{
  g_autofree HtDropGrid *known = dup_boards (&boards[0], way);

  for (guint n = played->length; n > 0; n--)
    for (guint from = 0; from <= way->length; from++)
      if (memcmp (boards[n].cells, known[from].cells, sizeof boards[n].cells) == 0)
        {
          memmove (way->cells + n, way->cells + from, way->length - from);
          memcpy (way->cells, played->cells, n);
          way->length = n + (way->length - from);
          return n;
        }
  return 0;
}

guint
ht_clear_advise (const HtDropGrid *dealt,
                 const HtClearLine *played,
                 const HtSolverLimits *limits,
                 HtClearLine *way)
{
  g_autofree HtDropGrid *boards = dup_boards (dealt, played);
  HtBudget budget = ht_budget_start (limits);
  guint good = join (boards, played, way);
  guint bad = played->length + 1;

  /* Each board before one that can be cleared can be cleared too, so halving finds the last. The
   * present one comes first, and gets the most work. */
  for (guint n = played->length; n > good && !budget.spent; n = (good + bad) / 2)
    {
      guint64 work = (limits->work - budget.work) / (n == played->length ? 2 : 3);
      HtClearLine line = *played;

      line.length = n;
      if (ht_clear_search (&boards[n], &budget, work, &line))
        {
          good = n;
          *way = line;
        }
      else
        {
          bad = n;
        }
    }
  return good;
}
