/* The puzzles of several files, one after another. */

#pragma once

#include "formats/ht-reader.h"

/* One board to solve, or one fault to report. */
typedef struct
{
  char *file; /* safe to print */
  guint line;
  HtPuzzle *puzzle;
  char *fault;
} HtEntry;

typedef struct _HtSource HtSource;

/* @paths must outlive the result, which the caller owns. "-" is standard input. With @duels, a
 * board that can be none is a fault. */
HtSource *ht_source_new (const char *const *paths, const HtReaderOptions *options, gboolean duels);
void ht_source_free (HtSource *self);

/* NULL at the end. After a fault it goes on with the next file. The caller owns the result. */
HtEntry *ht_source_next (HtSource *self);
void ht_entry_free (HtEntry *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HtSource, ht_source_free)
