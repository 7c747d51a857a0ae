/* What huetide-solve prints: results on standard output; faults, and on a terminal its progress,
 * on standard error. Not safe for two threads at once. */

#pragma once

#include "cli/ht-source.h"
#include "solver/duel/ht-lookahead.h"
#include "solver/flood/ht-solver.h"

/* What was found for one board: by the kind of report, a solution or a verdict. */
typedef struct
{
  HtSolution *solution;
  HtDuelAppraisal appraisal;
  gboolean has_move; /* the duel is not over before it begins */
  GTimeSpan time;
} HtAnswer;

typedef struct
{
  gboolean json;
  gboolean duels;
  gboolean on_terminal;
  gint64 started;
  gboolean progress_shown;
  gboolean failed;
  guint n_boards;
  guint n_proven;
  guint64 n_moves;
} HtReport;

HtReport ht_report_start (gboolean json, gboolean duels);

/* An entry with a fault has no @answer to read. Exits if standard output cannot be written. */
void ht_report_entry (HtReport *self, const HtEntry *entry, const HtAnswer *answer);
void ht_report_progress (HtReport *self);
void ht_report_finish (HtReport *self);

/* Prints a line on standard error, after the program's name. */
void ht_complain (const char *format, ...) G_GNUC_PRINTF (1, 2);
