/* How an attempt at Flood-It or Mosaic ended. */

#pragma once

#include "model/par/ht-par-attempt.h"
#include "model/records/ht-records.h"

/* The puzzle of a daily is this and its day. That of a pack is its board. */
#define HT_DAILY_PUZZLE "day-"

typedef struct
{
  guint moves;
  guint limit;
  guint par;
  gboolean proven;
  HtParSource source;
} HtParFigures;

#define HT_TYPE_PAR_RESULT (ht_par_result_get_type ())
G_DECLARE_FINAL_TYPE (HtParResult, ht_par_result, HT, PAR_RESULT, HtResult)

/* Copies its arguments. */
HtResult *ht_par_result_new (const HtOutcome *outcome, const HtParFigures *figures);

/* @result is an HtParResult, which owns these. */
const HtParFigures *ht_par_result_get_figures (HtResult *result);

/* Moves over par, never below 0. */
guint ht_par_figures_get_excess (const HtParFigures *figures);

/* Whether @result is the second win in a row on its level, and there is a harder one. */
gboolean ht_par_result_outgrows_level (HtResult *result, HtRecords *records);
