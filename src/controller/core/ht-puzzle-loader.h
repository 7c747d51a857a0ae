/* Reads a puzzle, a pack or a picture in a thread, from a file or from text, within the game's
 * limits. */

#pragma once

#include "formats/ht-pack-file.h"
#include "model/core/ht-task.h"
#include "rules/make/ht-raster.h"

/* What a text holds. */
typedef struct
{
  HtPackFile *file;       /* or NULL */
  const HtPuzzle *puzzle; /* its first */
  GVariant *pack;         /* for ht_opened_packs_add(), if it has several; or NULL */
} HtOpening;

void ht_opening_clear (HtOpening *self);

/* The job that @done gets. */
typedef struct
{
  GObject *source;
  HtOpening opening;
  HtRaster *picture; /* in place of that; with neither there is an error */
  char *name;        /* of the file, without its extension; or NULL */
  GError *error;
  HtOpening readings[2]; /* if that is about two readings: as one grid, and the other */
} HtLoaded;

/* Through ht_task_run(). @source is a GFile, or a GInputStream. */
void
ht_load_puzzle_async (GCancellable **running, gpointer source, HtDoneFunc done, gpointer owner);
