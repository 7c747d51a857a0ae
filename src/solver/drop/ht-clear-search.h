/* Looks for a way to empty a board of Clear. Finding none does not prove that there is none. */

#pragma once

#include "rules/drop/ht-clear-deal.h"
#include "solver/ht-budget.h"

/* Spends at most about @work of @budget. If it finds a way, it appends that to @line. */
gboolean
ht_clear_search (const HtDropGrid *grid, HtBudget *budget, guint64 work, HtClearLine *line);
