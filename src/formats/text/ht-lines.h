/* Turns a stream of bytes into clean lines. What is not UTF-8 becomes HT_NOT_UTF8. */

#pragma once

#include <gio/gio.h>

typedef struct _HtLines HtLines;

/* The caller owns the results. Only the lines of a stream have a limit. */
HtLines *ht_lines_new (GInputStream *stream);
HtLines *ht_lines_new_for_bytes (GBytes *bytes);
void ht_lines_free (HtLines *self);

/* What is left of the current line, without white space around it and with every kind of space made
 * plain; only a line of tabs keeps one. It is valid until it is dropped. Returns NULL at the
 * end or after an error. */
const char *ht_lines_peek (HtLines *self);

/* All of the line that was peeked last, as valid UTF-8 but otherwise as it was written. */
const char *ht_lines_get_raw (const HtLines *self);

/* All of the line before the current one, or an empty text. */
const char *ht_lines_get_previous (const HtLines *self);

/* Drops the current line up to @rest, which points into it; or all of it, for NULL. It reads
 * nothing, so that a pipe is never waited on early. */
void ht_lines_skip_to (HtLines *self, const char *rest);

/* Whether nothing of the current line has been dropped. */
gboolean ht_lines_is_whole (const HtLines *self);

/* The number of the line that was peeked last, from 1. */
guint ht_lines_get_number (const HtLines *self);

/* What ended the lines early, or NULL. Owned by @self. */
const GError *ht_lines_get_error (const HtLines *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HtLines, ht_lines_free)
