/* What huetide-solve prints: results on standard output; faults, and on a terminal its progress,
 * on standard error. Not safe for two threads at once. */

#pragma once

#include "cli/ht-source.h"
#include "solver/flood/ht-solver.h"

typedef struct
{
  gboolean json;
  gboolean on_terminal;
  gint64 started;
  gboolean progress_shown;
  gboolean failed;
  guint n_boards;
  guint n_proven;
  guint64 n_moves;
} HtReport;

HtReport ht_report_start (gboolean json);

/* @solution is NULL for an entry with a fault. Exits if standard output cannot be written. */
void
ht_report_entry (HtReport *self, const HtEntry *entry, const HtSolution *solution, GTimeSpan time);
void ht_report_progress (HtReport *self);
void ht_report_finish (HtReport *self);

/* Prints a line on standard error, after the program's name. */
void ht_complain (const char *format, ...) G_GNUC_PRINTF (1, 2);
