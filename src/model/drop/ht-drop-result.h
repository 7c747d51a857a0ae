/* How an attempt at Color Drop ended. */

#pragma once

#include "model/core/ht-result.h"
#include "rules/drop/ht-drop-setup.h"

typedef struct
{
  guint points;
  guint level;
  guint blocks; /* that were left in Clear */
} HtDropFigures;

#define HT_TYPE_DROP_RESULT (ht_drop_result_get_type ())
G_DECLARE_FINAL_TYPE (HtDropResult, ht_drop_result, HT, DROP_RESULT, HtResult)

/* Copies its arguments. */
HtResult *ht_drop_result_new (const HtOutcome *outcome, const HtDropFigures *figures);

/* The setup that a table of scores is named for. */
HtDropSetup ht_drop_table_get_setup (const char *table);

/* @result is an HtDropResult, which owns these. */
const HtDropFigures *ht_drop_result_get_figures (HtResult *result);
