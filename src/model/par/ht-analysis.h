/* The solver's answers for the positions of one game. A position is named by the number of moves
 * that lead to it.
 *
 * Nothing here blocks. The getters tell what is known, and start nothing. A request returns whether
 * its answer is known. If not, the solver sets to work unless it is busy, and signal "progressed"
 * says when it is worth requesting again.
 *
 * A subclass may keep more for each position. */

#pragma once

#include "model/core/ht-object.h"
#include "model/par/ht-par-attempt.h"

typedef enum
{
  HT_COST_PENDING,
  HT_COST_NONE,     /* as good as any move, as far as is known */
  HT_COST_POSSIBLE, /* the best known line got longer, but the board is too large to be sure */
  HT_COST_PROVEN,   /* in Flood-It of one move, as no move shrinks the flood */
} HtCost;

#define HT_TYPE_ANALYSIS (ht_analysis_get_type ())
G_DECLARE_DERIVABLE_TYPE (HtAnalysis, ht_analysis, HT, ANALYSIS, GObject)

struct _HtAnalysisClass
{
  GObjectClass parent_class;

  /* Optional: the line is another, of which the first @n_kept positions are as before; and the
   * solution of one position is another. */
  void (*turned) (HtAnalysis *self, guint n_kept);
  void (*improved) (HtAnalysis *self, guint position);
};

HtAnalysis *ht_analysis_new (void);

/* Turns to the game of @attempt, and keeps the answers that still hold. Call it before the rest. */
void ht_analysis_set_attempt (HtAnalysis *self, const HtParAttempt *attempt);

/* That game. Owned by @self, until it changes, as is the solution below. */
const HtParGame *ht_analysis_get_line (HtAnalysis *self);

/* The best way on from @position, or NULL for now. */
const HtSolution *ht_analysis_get_solution (HtAnalysis *self, guint position);
gboolean ht_analysis_request_solution (HtAnalysis *self, guint position);

/* Whether the move that leaves @position cost any, and how many as far as is known. */
HtCost ht_analysis_get_cost (HtAnalysis *self, guint position);
guint ht_analysis_count_loss (HtAnalysis *self, guint position);
gboolean ht_analysis_request_cost (HtAnalysis *self, guint position);

/* Whether the puzzle has a known solution within its limit. */
gboolean ht_analysis_has_winnable (HtAnalysis *self);

/* If it has: the last position from which the limit can be met. */
gboolean ht_analysis_request_last_winnable (HtAnalysis *self, guint *position);

/* For subclasses. The first gives the place for a task on @position, or NULL while the solver is
 * busy. The second takes in an answer, and returns whether it was news. */
GCancellable **ht_analysis_claim_solver (HtAnalysis *self, guint position);
gboolean ht_analysis_merge (HtAnalysis *self, guint position, const HtSolution *solution);
