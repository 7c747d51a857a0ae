/* One game's past: a GListModel of HtResult, with the last result of each attempt, oldest first.
 *
 * It is empty until it is loaded, and nobody waits for that. Whatever is added meanwhile takes
 * effect right afterwards, in order, since a result depends on the help and the attempts before it.
 *
 * Properties: "loaded" and "waiting".
 *
 * Signals, for what was not in the loaded ledger:
 *   "result-added" (HtResult *result)
 *   "score-restored" (HtResult *score)
 *   "attempt-added" (const char *board, const char *id, gint64 time)
 *   "tally-added" (const char *id, const HtTally *tally)
 *   "help-added" (const char *board, gint64 time)
 *   "scores-cleared" (gint64 time) */

#pragma once

#include "model/records/ht-ledger.h"

#define HT_TYPE_RECORDS (ht_records_get_type ())
G_DECLARE_FINAL_TYPE (HtRecords, ht_records, HT, RECORDS, GObject)

HtRecords *ht_records_new (void);

/* Takes @ledger. Call it once. */
void ht_records_load (HtRecords *self, HtLedger *ledger);
gboolean ht_records_is_loaded (HtRecords *self);

/* Whether something has been added that waits for the loading. */
gboolean ht_records_has_waiting (HtRecords *self);

/* Judges @result, and enters it among the high scores if it earns a place. An attempt that ends
 * again as it did before, as after undo and redo, adds nothing. */
void ht_records_add_result (HtRecords *self, HtResult *result);

/* Notes that attempt @id began at @time, so that no other at @board is a first try. The records
 * must be loaded. */
void ht_records_add_attempt (HtRecords *self, const char *board, const char *id, gint64 time);

/* Help belongs to the puzzle: every attempt at it that ends after this counts as hinted, unless it
 * begins a week later. */
void ht_records_add_help (HtRecords *self, const char *board);

/* Notes what the review of attempt @id found. A second review of it takes the place of the first.
 */
void ht_records_add_tally (HtRecords *self, const char *id, const HtTally *tally);

/* Leaves the results. */
void ht_records_clear_scores (HtRecords *self);

/* Enters those of @scores, from another copy, that are missing here. The records must be loaded. */
void ht_records_restore_scores (HtRecords *self, const GPtrArray *scores);

/* The records own what these return. */
const HtLedger *ht_records_get_ledger (HtRecords *self);

/* The high scores of all tables, as a list of HtResult. */
GListModel *ht_records_get_scores (HtRecords *self);

/* A reference to the object of @type that @derive makes, which must hold on to the records. All
 * who ask share one, for as long as any keeps it. */
typedef gpointer (*HtDeriveFunc) (HtRecords *records);
gpointer ht_records_share (HtRecords *self, GType type, HtDeriveFunc derive);
