/* What the HtScoreWording of Flood-It and Mosaic share. */

#pragma once

#include "view/records/ht-score-text.h"

#define HT_PAR_SCORE_WORDING                                                                       \
  .headline = ht_par_score_text_headline, .remark = ht_par_score_text_remark,                      \
  .measure = N_ ("Moves over par"),                                                                \
  .measure_note = N_ ("Counts first attempts that were won without hints.")

char *ht_par_score_text_headline (HtResult *score);
void ht_par_score_text_remark (HtResult *score, GStrvBuilder *remarks);

/* For a table that is not one of random boards. */
char *ht_par_score_text_name_table (const char *table);

void ht_par_score_text_add_counts (HtTiles *tiles, const HtTotals *totals);
