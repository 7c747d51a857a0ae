/* One game's HtRecords, as questions to a database.
 *
 * Signal "stored" (GVariant *record) follows each event that it adds. */

#pragma once

#include "model/records/ht-records.h"
#include "store/ht-database.h"

#define HT_TYPE_STORED_RECORDS (ht_stored_records_get_type ())
G_DECLARE_FINAL_TYPE (HtStoredRecords, ht_stored_records, HT, STORED_RECORDS, GObject)

/* It holds on to @database. */
HtStoredRecords *ht_stored_records_new (HtDatabase *database, const HtCodec *codec);

/* Adds an event that happens now, and takes @record. */
void ht_stored_records_add (HtStoredRecords *self, GVariant *record);

/* The high scores of @table as records without their games, in which fields that this version does
 * not know are kept. The caller owns them. */
GPtrArray *ht_stored_records_dup_scores (HtStoredRecords *self, const char *table);

/* Adds the "result" @score from another copy, unless it is known. It counts in no statistics. */
gboolean ht_stored_records_restore (HtStoredRecords *self, GVariant *score);
