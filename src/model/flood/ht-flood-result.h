/* How an attempt at Flood-It ended. */

#pragma once

#include "model/flood/ht-flood-attempt.h"
#include "model/records/ht-records.h"

/* The puzzle of a daily is this and its day. That of a pack is its board. */
#define HT_DAILY_PUZZLE "day-"

typedef struct
{
  guint moves;
  guint limit;
  guint par;
  gboolean proven;
  HtFloodSource source;
} HtFloodFigures;

#define HT_TYPE_FLOOD_RESULT (ht_flood_result_get_type ())
G_DECLARE_FINAL_TYPE (HtFloodResult, ht_flood_result, HT, FLOOD_RESULT, HtResult)

/* Copies its arguments. */
HtResult *ht_flood_result_new (const HtOutcome *outcome, const HtFloodFigures *figures);

/* @result is an HtFloodResult, which owns these. */
const HtFloodFigures *ht_flood_result_get_figures (HtResult *result);

/* Moves over par, never below 0. */
guint ht_flood_figures_get_excess (const HtFloodFigures *figures);

/* Whether @result is the second win in a row on its level, and there is a harder one. */
gboolean ht_flood_result_outgrows_level (HtResult *result, HtRecords *records);
