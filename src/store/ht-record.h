/* One event of the history, or one high score in the settings, as a dictionary. The caller owns all
 * that these return. */

#pragma once

#include "store/ht-codec.h"

#define HT_RECORD_VERSION 1
#define HT_DOCUMENT_KIND "document"

/* The kind of @record, which docs/formats.md lists; or "" if it is none, or of a newer version. */
const char *ht_record_get_kind (GVariantDict *record);
gboolean ht_record_is (GVariantDict *record, const char *kind);
gint64 ht_record_get_time (GVariantDict *record);

/* Adds the version, the kind, the game and the time to @fields, and ends it. */
GVariant *ht_record_new (const char *kind, const char *game, gint64 time, GVariantDict *fields);

/* @record with @key set to the floating @value, or without it for NULL. */
GVariant *ht_record_change (GVariant *record, const char *key, GVariant *value);

/* A record of the kind "save", for the saved game @text. */
GVariant *ht_record_new_save (const char *game, const char *slot, gint64 time, const char *text);

/* The "result" that @record is, or that a "score" holds; or NULL. */
GVariantDict *ht_record_dup_ending (GVariantDict *record);

/* Returns NULL if @record has no valid result. */
HtResult *ht_record_to_result (GVariantDict *record, const HtCodec *codec);
GVariant *ht_record_from_result (HtResult *result, const HtCodec *codec);

/* The same fields give the same bytes, in any order and on any machine, and so the same id. */
GBytes *ht_record_pack (GVariant *record);
gint64 ht_record_identify (GBytes *packed);

/* Returns NULL unless @data is a dictionary that has the id @id. */
GVariant *ht_record_unpack (gint64 id, gconstpointer data, gsize size);

/* The id by which clearing the scores names the "result" @ending, and any copy of it. */
gint64 ht_record_identify_ending (GVariantDict *ending);
