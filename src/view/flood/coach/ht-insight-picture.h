/* An insight as pictures, with the cells that it speaks of marked and in view. */

#pragma once

#include "model/flood/coach/ht-highlights.h"
#include "view/par/ht-comparison.h"

void ht_insight_picture_show (HtComparison *comparison,
                              const HtBoard *puzzle,
                              const HtMoveInsight *insight);
