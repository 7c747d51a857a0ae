/* The a{sv} dictionaries that all stored data is made of. They never leave the store. */

#pragma once

#include <glib.h>

/* Fields are read from a GVariantDict, which finds them several times faster than a GVariant does.
 * One that is missing or has another type reads as 0, FALSE or "". */
guint ht_dictionary_get_uint (GVariantDict *fields, const char *key);
gboolean ht_dictionary_get_boolean (GVariantDict *fields, const char *key);
const char *ht_dictionary_get_string (GVariantDict *fields, const char *key);

/* Parses GVariant text as a dictionary. The caller owns the result, which is NULL for bad text. */
GVariant *ht_dictionary_parse (const char *text, gsize length);

/* The same, ready to be read. Bad text has no fields. */
GVariantDict *ht_dictionary_read (const char *text);
