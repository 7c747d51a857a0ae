/* Flood-It's records in words. */

#pragma once

#include "view/records/ht-score-text.h"

extern const HtScoreWording ht_flood_score_wording;
