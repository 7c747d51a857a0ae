/* Solves, deals and plays duels. Any thread may call these. */

#pragma once

#include "rules/duel/ht-duel-setup.h"
#include "solver/duel/ht-lookahead.h"

/* What an opponent or a hint may take in the game, on a board that is not small. */
#define HT_DUEL_THINKING (700 * G_TIME_SPAN_MILLISECOND)

/* Whether @board is no harder than the classic one, which is solved in a moment. */
gboolean ht_duel_is_small (const HtBoard *board);

/* Exact, if @limits allow that. With no limit, a large board may never end. */
HtDuelAppraisal ht_duel_solve (const HtDuel *position, const HtSolverLimits *limits);

/* The color that a computer @opponent chooses in @position, which is not over. */
guint ht_duel_choose (const HtDuel *position, HtOpponent opponent, const HtSolverLimits *limits);

/* A fair board. On the classic one, two people draw with best play, and a person beats the computer
 * by two cells. The caller owns it. It is NULL if @limits were reached. */
HtBoard *ht_duel_deal (HtArena arena, HtMatch match, guint64 seed, const HtSolverLimits *limits);

/* The exact HtDuelAppraisal of the position before each of the @moves, and of the last. @board is
 * small. The caller owns the result, which is NULL if @limits were
 * reached. */
GArray *
ht_duel_analyze (const HtBoard *board, const GByteArray *moves, const HtSolverLimits *limits);
