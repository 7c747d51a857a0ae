/* Reading the history file, and questions about its records. */

#pragma once

#include "store/ht-record.h"

/* Skips lines that are no records. A missing file is an empty history. The caller owns the
 * result, which is never NULL, even when @error is set. */
GPtrArray *ht_history_read (const char *path, GError **error);

/* The last record of each attempt at @game, in the order in which the attempts first ended. The
 * caller owns the result. */
GPtrArray *ht_history_dup_results (const GPtrArray *history, const char *game);

gboolean ht_history_has (const GPtrArray *history, HtRecordKind kind, const char *board);
