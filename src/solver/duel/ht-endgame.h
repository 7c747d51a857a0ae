/* The exact search, for duels on boards of up to 64 cells with their holes. It keeps what it has
 * learned, so positions of one game get cheaper. */

#pragma once

#include "rules/duel/ht-duel.h"
#include "solver/ht-budget.h"

#define HT_ENDGAME_MAX_CELLS 64

typedef struct _HtEndgame HtEndgame;

/* For @position and all that can follow it. @budget must outlive the result, which the caller owns.
 * Once that is spent, the answers below mean nothing. */
HtEndgame *ht_endgame_new (const HtDuel *position, HtBudget *budget);
void ht_endgame_free (HtEndgame *self);

/* Whether the side to move ends at least @lead cells ahead, with best play. */
gboolean ht_endgame_can_lead (HtEndgame *self, const HtDuel *position, int lead);

/* That side's lead with best play. Unless the game is over, @color is set to a move that keeps it.
 */
int ht_endgame_solve (HtEndgame *self, const HtDuel *position, guint *color);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HtEndgame, ht_endgame_free)
