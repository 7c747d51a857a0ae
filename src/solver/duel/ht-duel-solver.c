#include "solver/duel/ht-duel-solver.h"

#include "solver/duel/ht-endgame.h"

#define HEAD_START 2

/* What the exact search falls back on, if it is cut short. */
#define GLANCE_DEPTH 4

static const struct
{
  HtSight sight;
  guint depth;
} minds[HT_OPPONENT_FLAWLESS] = {
  [HT_OPPONENT_DROWSY] = { HT_SIGHT_CELLS, 1 },
  [HT_OPPONENT_STEADY] = { HT_SIGHT_LAND, 1 },
  [HT_OPPONENT_SHARP] = { HT_SIGHT_LAND, 4 },
};

gboolean
ht_duel_is_small (const HtBoard *board)
{
  const HtBoardShape *classic = ht_arena_get_shape (HT_ARENA_CLASSIC);

  return board->topology == classic->topology && board->n_colors <= classic->n_colors
         && ht_board_get_size (board) <= classic->width * classic->height;
}

HtDuelAppraisal
ht_duel_solve (const HtDuel *position, const HtSolverLimits *limits)
{
  const HtSolverLimits none = { 0 };
  HtBudget budget = ht_budget_start (limits);
  g_autoptr (HtEndgame) endgame = NULL;
  HtDuelAppraisal appraisal = { .exact = TRUE };

  if (ht_board_get_size (position->board) > HT_ENDGAME_MAX_CELLS)
    return ht_look_ahead (position, HT_SIGHT_LAND, G_MAXUINT, &budget);

  endgame = ht_endgame_new (position, &budget);
  appraisal.lead = ht_endgame_solve (endgame, position, &appraisal.color);
  if (!budget.spent)
    return appraisal;
  budget = ht_budget_start (&none);
  return ht_look_ahead (position, HT_SIGHT_LAND, GLANCE_DEPTH, &budget);
}

guint
ht_duel_choose (const HtDuel *position, HtOpponent opponent, const HtSolverLimits *limits)
{
  HtBudget budget = ht_budget_start (limits);

  g_return_val_if_fail (ht_opponent_is_computer (opponent) && !position->over, 0);

  return opponent == HT_OPPONENT_FLAWLESS
             ? ht_duel_solve (position, limits).color
             : ht_look_ahead (position, minds[opponent].sight, minds[opponent].depth, &budget)
                   .color;
}

static gboolean
has_lead (const HtBoard *board, int lead, HtBudget *budget)
{
  g_autoptr (HtDuel) position = ht_duel_new (board);
  g_autoptr (HtEndgame) endgame = ht_endgame_new (position, budget);

  /* The first side is mostly too far ahead. */
  return !ht_endgame_can_lead (endgame, position, lead + 1)
         && ht_endgame_can_lead (endgame, position, lead);
}

HtBoard *
ht_duel_deal (HtArena arena, HtMatch match, guint64 seed, const HtSolverLimits *limits)
{
  int lead = !ht_opponent_is_computer (match.opponent) ? 0
             : match.side == 0                         ? HEAD_START
                                                       : -HEAD_START;
  HtBudget budget = ht_budget_start (limits);
  HtRandom random = { seed };

  while (!budget.spent)
    {
      g_autoptr (HtBoard) board = ht_arena_new_board (arena, &random);

      if (arena != HT_ARENA_CLASSIC || (has_lead (board, lead, &budget) && !budget.spent))
        return g_steal_pointer (&board);
    }
  return NULL;
}

GArray *
ht_duel_analyze (const HtBoard *board, const GByteArray *moves, const HtSolverLimits *limits)
{
  g_autoptr (GArray) appraisals = g_array_new (FALSE, FALSE, sizeof (HtDuelAppraisal));
  g_autoptr (HtDuel) position = ht_duel_new (board);
  HtBudget budget = ht_budget_start (limits);
  g_autoptr (HtEndgame) endgame = ht_endgame_new (position, &budget);

  for (guint i = 0; i <= moves->len && !budget.spent; i++)
    {
      HtDuelAppraisal appraisal = { .exact = TRUE };

      appraisal.lead = ht_endgame_solve (endgame, position, &appraisal.color);
      g_array_append_val (appraisals, appraisal);
      if (i < moves->len)
        ht_duel_play (position, moves->data[i]);
    }
  return budget.spent ? NULL : g_steal_pointer (&appraisals);
}
