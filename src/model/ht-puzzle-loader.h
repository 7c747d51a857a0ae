/* Reads a puzzle in a thread, from a file or from text, within the game's limits. */

#pragma once

#include <gio/gio.h>

#include "rules/ht-flood-game.h"

/* @source is a GFile, or a GInputStream. */
void ht_load_puzzle_async (gpointer source,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer data);

/* The caller owns the result. */
HtFloodGame *ht_load_puzzle_finish (GAsyncResult *result, GError **error);
