/* Writes files in the background, one batch at a time.
 *
 * Within a batch, appends come before replacements. So a saved game on disk is never ahead of the
 * history. Only the newest content of a file is written.
 *
 * Signal "written" (GError *error) follows each batch; the error is NULL if all went well. Whatever
 * failed is tried again with the next batch. */

#pragma once

#include <gio/gio.h>

#define HT_TYPE_WRITER (ht_writer_get_type ())
G_DECLARE_FINAL_TYPE (HtWriter, ht_writer, HT, WRITER, GObject)

HtWriter *ht_writer_new (void);

/* These copy their arguments, and create the file's folder if it is missing. */
void ht_writer_append (HtWriter *self, const char *path, const char *line);
void ht_writer_replace (HtWriter *self, const char *path, const char *text);

/* Runs the main context until each request has been tried. */
void ht_writer_flush (HtWriter *self);
