/* Writes the history and the saved games in the background, one batch at a time.
 *
 * Within a batch, the history comes first, so a saved game on disk is never ahead of it. Only the
 * newest content of a file is written. Whatever failed is tried again with the next batch.
 *
 * Signals:
 *   "appended" (GStrv lines, gboolean done)  these went into the history, or failed to
 *   "displaced"                              a file from elsewhere was set aside
 *   "written" (GError *error)                a batch has ended; NULL if all went well */

#pragma once

#include <gio/gio.h>

#include "store/ht-save-file.h"

#define HT_TYPE_WRITER (ht_writer_get_type ())
G_DECLARE_FINAL_TYPE (HtWriter, ht_writer, HT, WRITER, GObject)

/* The history's folder is created when it is first needed. */
HtWriter *ht_writer_new (const char *history_path);

/* These copy their arguments. @line has no newline. */
void ht_writer_append (HtWriter *self, const char *line);
void ht_writer_replace (HtWriter *self, const char *path, const char *text, HtClaim claim);

/* Says that @path was read, and held @text. A replacement may overwrite that. */
void ht_writer_expect (HtWriter *self, const char *path, const char *text);

/* What is still to be written to @path, or NULL. Valid until the main loop runs. */
const char *ht_writer_peek (HtWriter *self, const char *path);

/* While it is held, no batch starts. */
void ht_writer_set_held (HtWriter *self, gboolean held);

/* Runs the main context until each request has been tried. */
void ht_writer_flush (HtWriter *self);
