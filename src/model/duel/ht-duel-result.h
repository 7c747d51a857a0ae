/* How a duel ended, for the player or for player 1. A draw is not won. */

#pragma once

#include "model/records/ht-records.h"
#include "rules/duel/ht-duel-setup.h"

typedef struct
{
  HtOpponent opponent;
  guint mine, theirs; /* cells */
} HtDuelFigures;

#define HT_TYPE_DUEL_RESULT (ht_duel_result_get_type ())
G_DECLARE_FINAL_TYPE (HtDuelResult, ht_duel_result, HT, DUEL_RESULT, HtResult)

/* Copies its arguments. */
HtResult *ht_duel_result_new (const HtOutcome *outcome, const HtDuelFigures *figures);

/* @result is an HtDuelResult, which owns these. */
const HtDuelFigures *ht_duel_result_get_figures (HtResult *result);

/* Of all duels against @opponent, on any board. */
HtBalance ht_duel_get_balance (HtRecords *records, HtOpponent opponent);

/* The name of a table of high scores, which the caller owns; and the way back. @arena is set to
 * HT_N_ARENAS for boards of other sizes. */
char *ht_duel_table_print (HtOpponent opponent, const HtBoard *board);
void ht_duel_table_parse (const char *table, HtOpponent *opponent, HtArena *arena);
