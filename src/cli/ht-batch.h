/* Solves a stream of boards on several threads, and reports them in the order that they came. */

#pragma once

#include "cli/ht-report.h"

typedef struct
{
  guint n_threads;
  GTimeSpan time; /* for each board; 0 for no limit */
  gsize memory;   /* for the whole process */
} HtBatchLimits;

void ht_batch_run (HtSource *source, HtReport *report, const HtBatchLimits *limits);
