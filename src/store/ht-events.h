/* The events of a database. Each is known by its content, so merging is adding those that are
 * missing. Each gets a row of facts, by which it is found. Only one that a later change of the same
 * sitting has replaced in a document is ever dropped. */

#pragma once

#include "store/ht-database.h"
#include "store/ht-record.h"

/* Events go by their turn, and then by their id. A turn is the time of the event, or the one after
 * @last if that is later, so that no change of the clock upsets the order. */
gint64 ht_turn_after (gint64 last, gint64 time);

/* @record with the turn after all that the database has. The caller owns it. */
GVariant *ht_events_stamp (HtDatabase *database, GVariant *record);

/* Returns FALSE if the event was known. @turn counts only if @event has none of its own. */
gboolean ht_events_add (HtDatabase *database, GVariant *event, gint64 turn);

/* The caller owns the record, which is NULL only in a damaged database. */
GVariant *ht_events_dup (HtDatabase *database, gint64 id);

/* The record of a row that begins with the id and the record; or NULL if they do not agree. */
GVariant *ht_rows_dup_record (HtRows *rows);

/* For the field "covers" of an event that takes away what has the gint64 @marks. It is floating. */
GVariant *ht_marks_to_variant (const GArray *marks);
