/* One line of the history, or one high score: an a{sv} dictionary with its common fields looked up.
 *
 * The dictionary is kept whole, so fields that this version does not know survive. A record never
 * changes, and owns its strings. */

#pragma once

#include <glib.h>

#define HT_RECORD_VERSION 1

typedef enum
{
  HT_RECORD_RESULT,       /* an attempt ended */
  HT_RECORD_HELP,         /* the player had help on a board */
  HT_RECORD_CLEAR_SCORES, /* the player cleared one game's high scores */
} HtRecordKind;

typedef struct
{
  GVariant *fields;
  HtRecordKind kind;
  gint64 time; /* microseconds since 1970 */
  const char *game;
  const char *id; /* of the attempt. This and the next two are "" where absent */
  const char *board;
  const char *table; /* of high scores */
  GVariant *rank;    /* "ax", lower first; NULL if the result earns no high score */
} HtRecord;

/* Adds the version, the kind, the game and the time to @fields, and ends it. */
HtRecord *ht_record_new (HtRecordKind kind, const char *game, GVariantDict *fields);

/* Returns NULL if @fields is no record, or one of a newer version. */
HtRecord *ht_record_new_from_fields (GVariant *fields);

HtRecord *ht_record_ref (HtRecord *self);
void ht_record_unref (HtRecord *self);

/* An empty array that owns its records. */
GPtrArray *ht_record_array_new (void);

/* A field that is missing or has another type reads as 0, FALSE or "". */
guint ht_fields_get_uint (GVariant *fields, const char *key);
gboolean ht_fields_get_boolean (GVariant *fields, const char *key);
const char *ht_fields_get_string (GVariant *fields, const char *key);

/* Parses GVariant text as a dictionary. The caller owns the result, which is NULL for bad text. */
GVariant *ht_fields_parse (const char *text, gsize length);

/* One line of GVariant text, with its newline. The caller owns the result. */
char *ht_fields_print (GVariant *fields);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HtRecord, ht_record_unref)
