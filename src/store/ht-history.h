/* Reads the history into a ledger for each game. It takes a while, so it is meant for a thread. */

#pragma once

#include "model/records/ht-ledger.h"
#include "store/ht-codec.h"

typedef struct
{
  GPtrArray *ledgers; /* in the order of the codecs. One that is taken leaves NULL */
  GError *error;      /* if the file is there, but cannot be read */
} HtHistory;

/* @more_lines, which end in NULL, count as the end of the file. Lines that are no records of one of
 * @codecs are skipped. The caller owns the result. */
HtHistory *ht_history_read (const char *path,
                            const char *const *more_lines,
                            const HtCodec *const *codecs,
                            GCancellable *cancellable);
void ht_history_free (HtHistory *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HtHistory, ht_history_free)
