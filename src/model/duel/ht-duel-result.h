/* How a duel ended, for the player or for player 1. A draw is not won. */

#pragma once

#include "model/records/ht-result.h"
#include "rules/duel/ht-duel-setup.h"

typedef struct
{
  HtOpponent opponent;
  guint mine, theirs; /* cells */
} HtDuelFigures;

typedef struct
{
  guint won, drawn, lost;
} HtDuelRecord;

#define HT_TYPE_DUEL_RESULT (ht_duel_result_get_type ())
G_DECLARE_FINAL_TYPE (HtDuelResult, ht_duel_result, HT, DUEL_RESULT, HtResult)

/* Copies its arguments. */
HtResult *ht_duel_result_new (const HtOutcome *outcome, const HtDuelFigures *figures);

/* @result is an HtDuelResult, which owns these. */
const HtDuelFigures *ht_duel_result_get_figures (HtResult *result);

/* Over those of the @results, on any board, that were against @opponent. */
HtDuelRecord ht_duel_count_record (const GPtrArray *results, HtOpponent opponent);

/* The name of a table of high scores, which the caller owns; and the way back. @arena is set to
 * HT_N_ARENAS for boards of other sizes. */
char *ht_duel_table_print (HtOpponent opponent, const HtBoard *board);
void ht_duel_table_parse (const char *table, HtOpponent *opponent, HtArena *arena);
