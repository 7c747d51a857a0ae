/* The search for duels that cannot be solved, and for opponents who do not try: some moves deep,
 * and then a guess. */

#pragma once

#include "rules/duel/ht-duel.h"
#include "solver/ht-budget.h"

/* What a player sees in a position. */
typedef enum
{
  HT_SIGHT_CELLS, /* who has more */
  HT_SIGHT_LAND,  /* and who is nearer to each free cell */
} HtSight;

typedef struct
{
  int lead; /* of the side to move, at the end of the game */
  gboolean exact;
  guint color; /* a best move, unless the game is over */
} HtDuelAppraisal;

/* Goes one move deeper at a time, up to @depth or until @budget is spent. The first is always done.
 */
HtDuelAppraisal
ht_look_ahead (const HtDuel *position, HtSight sight, guint depth, HtBudget *budget);
