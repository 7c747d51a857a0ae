/* The one reader of puzzles. It tells the formats apart by their content, and reads a stream of any
 * length one puzzle at a time. docs/formats.md has the rules. */

#pragma once

#include "formats/grid/ht-reading.h"
#include "formats/text/ht-parsing.h"

typedef struct
{
  HtLayout layout;
  HtStart start; /* for formats that name none */
  guint max_colors;
  /* Hands an ID over as soon as its board is whole, rather than wait for the next line on a pipe.
   * Its limit and its moves may then be incomplete. */
  gboolean eager;
  gboolean anywhere; /* in place of the start: such formats give a Mosaic */
} HtReaderOptions;

typedef struct _HtReader HtReader;

/* Takes @lines. The caller owns the result. */
HtReader *ht_reader_new (HtLines *lines, const HtReaderOptions *options);
void ht_reader_free (HtReader *self);

/* The caller owns the result. NULL without an error is the end; input without any puzzle is an
 * error. Call it no more after either, unless the reader can go on. */
HtPuzzle *ht_reader_next (HtReader *self, GError **error);

/* After an error, leaves that puzzle behind. Returns FALSE if nothing more can be read. */
gboolean ht_reader_go_on (HtReader *self);

/* Where the error is, from 1; or 0 if it is at no one line. */
guint ht_reader_get_error_line (const HtReader *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HtReader, ht_reader_free)
