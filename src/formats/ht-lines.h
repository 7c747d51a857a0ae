/* Turns a stream of bytes into clean lines of UTF-8, however an editor saved them. */

#pragma once

#include <glib.h>

/* Like read(2): returns the number of bytes, 0 at the end, or -1 with errno set. */
typedef gssize (*HtReadFunc) (gpointer source, guint8 *buffer, gsize size);

typedef struct _HtLines HtLines;

/* The caller owns the results. @source and @bytes must outlive them. */
HtLines *ht_lines_new (HtReadFunc read, gpointer source, gsize max_line_bytes);
HtLines *ht_lines_new_for_bytes (GBytes *bytes);
void ht_lines_free (HtLines *self);

/* The current line, without white space around it and with every kind of space made plain. It is
 * valid until the next call to ht_lines_advance(). Returns NULL at the end or after an error. */
const char *ht_lines_peek (HtLines *self);

/* Drops the current line. Reads nothing, so that a pipe is never waited on early. */
void ht_lines_advance (HtLines *self);

/* The number of the line that was peeked last, from 1. */
guint ht_lines_get_number (const HtLines *self);

/* What ended the lines early, or NULL. Owned by @self. */
const GError *ht_lines_get_error (const HtLines *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HtLines, ht_lines_free)
