/* Reads a puzzle in a thread, from a file or from text, within the game's limits. */

#pragma once

#include "formats/ht-reader.h"
#include "model/core/ht-task.h"

/* The first puzzle of a text. */
typedef struct
{
  HtPuzzle *puzzle; /* or NULL */
  gboolean has_more;
} HtFirstPuzzle;

/* The job that @done gets. */
typedef struct
{
  GObject *source;
  HtFirstPuzzle first; /* or else there is an error */
  GError *error;
  HtFirstPuzzle readings[2]; /* if that is about two readings: as one grid, and the other */
} HtLoaded;

/* Through ht_task_run(). @source is a GFile, or a GInputStream. */
void ht_load_puzzle_async (GCancellable **running,
                           gpointer source,

                           HtDoneFunc done,
                           gpointer owner);
