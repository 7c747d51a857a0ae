/* All that one game's history adds up to, indexed so that no question searches it. It is a plain
 * value, so a thread can fill one and hand it to HtRecords. */

#pragma once

#include "model/records/ht-result.h"

#define HT_SCORES_PER_TABLE 10

#define HT_TALLY_LENGTH 12

/* What a review of one attempt found: how many moves were of each kind that its game knows. */
typedef struct
{
  guint counts[HT_TALLY_LENGTH];
} HtTally;

typedef struct _HtLedger HtLedger;

HtLedger *ht_ledger_new (void);
void ht_ledger_free (HtLedger *self);

/* An attempt that ends again keeps its position among the results, which this returns. */
guint ht_ledger_add_result (HtLedger *self, HtResult *result);

/* These return FALSE if that was known. */
gboolean ht_ledger_add_attempt (HtLedger *self, const char *board, const char *id, gint64 time);
gboolean ht_ledger_add_help (HtLedger *self, const char *board, gint64 time);
gboolean ht_ledger_add_tally (HtLedger *self, const char *id, const HtTally *tally);

void ht_ledger_clear_scores (HtLedger *self, gint64 time);

/* Enters a high score that has no result here. Returns FALSE if it is known, is too low, or was
 * made before the scores were last cleared. */
gboolean ht_ledger_restore_score (HtLedger *self, HtResult *score);

/* The ledger owns what these return. */

/* The last result of each attempt, in the order in which the attempts first ended. */
const GPtrArray *ht_ledger_get_results (const HtLedger *self);
HtResult *ht_ledger_find_result (const HtLedger *self, const char *id);

/* The earlier results of attempts that ended more than once. */
const GPtrArray *ht_ledger_get_superseded (const HtLedger *self);

/* The scores that were restored, also if they have been cleared since. */
const GPtrArray *ht_ledger_get_restored (const HtLedger *self);

/* The result that attempt @id had at @time, or else its last. */
HtResult *ht_ledger_find_ending (const HtLedger *self, const char *id, gint64 time);

/* The latest result that is the same as @ending, or else the last of its attempt. */
HtResult *ht_ledger_find_same (const HtLedger *self, HtResult *ending);

/* The ids of the first and the latest attempt at @board in which a move was made, or NULL. */
const char *ht_ledger_get_first_attempt (const HtLedger *self, const char *board);
const char *ht_ledger_get_last_attempt (const HtLedger *self, const char *board);

/* Whether the board had help during the attempt that ended in @outcome, or in the week before. */
gboolean ht_ledger_had_help (const HtLedger *self, const HtOutcome *outcome);

/* Best first, with one entry for a board. NULL for a table that has none. */
const GPtrArray *ht_ledger_get_table (const HtLedger *self, const char *table);

/* Adds up the last @n attempts that were reviewed, and returns how many there were. */
guint ht_ledger_sum_tallies (const HtLedger *self, guint n, HtTally *sum);

/* All high scores, table by table. The caller owns the array, but not the results. */
GPtrArray *ht_ledger_dup_scores (const HtLedger *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HtLedger, ht_ledger_free)
