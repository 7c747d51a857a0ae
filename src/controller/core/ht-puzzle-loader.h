/* Reads a puzzle in a thread, from a file or from text, within the game's limits. */

#pragma once

#include "formats/ht-reader.h"
#include "model/core/ht-task.h"

/* The job that @done gets. */
typedef struct
{
  GObject *source;
  HtLayout layout;

  GBytes *text;     /* what was read, for a second try with a layout; may be NULL */
  HtPuzzle *puzzle; /* the first one; or NULL, with an error */
  gboolean has_more;
  GError *error;
} HtLoaded;

/* Through ht_task_run(). @source is a GFile, or a GInputStream. */
void ht_load_puzzle_async (GCancellable **running,
                           gpointer source,
                           HtLayout layout,
                           HtDoneFunc done,
                           gpointer owner);
