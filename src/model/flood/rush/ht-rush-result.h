/* How a run of Rush ended. Its score is the number of puzzles that were solved. */

#pragma once

#include "model/core/ht-result.h"

#define HT_TYPE_RUSH_RESULT (ht_rush_result_get_type ())
G_DECLARE_FINAL_TYPE (HtRushResult, ht_rush_result, HT, RUSH_RESULT, HtResult)

/* Copies @outcome. */
HtResult *ht_rush_result_new (const HtOutcome *outcome, guint solved, guint mistakes);

/* @result is an HtRushResult. */
guint ht_rush_result_get_mistakes (HtResult *result);
