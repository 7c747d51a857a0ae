/* Reads a puzzle in a thread, from a file or from text, within the game's limits. */

#pragma once

#include <gio/gio.h>

#include "formats/ht-reader.h"

typedef struct
{
  GBytes *text;     /* what was read, for a second try with a layout; may be NULL */
  HtPuzzle *puzzle; /* the first one; or NULL, with an error */
  gboolean has_more;
  GError *error;
} HtLoaded;

/* @source is a GFile, or a GInputStream. */
void ht_load_puzzle_async (gpointer source,
                           HtLayout layout,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer data);

/* The caller owns the result. It is NULL if the task was cancelled. */
HtLoaded *ht_load_puzzle_finish (GAsyncResult *result);
void ht_loaded_free (HtLoaded *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HtLoaded, ht_loaded_free)
