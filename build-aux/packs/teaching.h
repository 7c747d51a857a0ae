/* What makes a board fit for a lesson. */

#pragma once

#include "model/flood/coach/ht-topic.h"

/* 0 if @puzzle teaches @topic:
 *
 * - Wherever the player may stand, the coach has a reason against every wrong move. In the first
 *   lesson, only a color that gains nothing is wrong.
 * - At the start, one color is best, and the one that gains the most is the topic's mistake. A
 *   color that should wait does so for one move.
 * - For the review, taking the most cells instead goes wrong just once, and not at the start. */
guint count_teaching_faults (const HtBoard *puzzle, HtTopic topic);
