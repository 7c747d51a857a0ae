/* What reviews add up to, in words. The caller owns each string. */

#pragma once

#include "model/flood/coach/ht-habit.h"
#include "model/flood/coach/ht-topic.h"

/* The share of best moves, and the kind of mistake made most. */
char *ht_habit_text_summary (const HtTally *tally);

/* The same for the last games that were reviewed, with advice. NULL if there are none. */
char *ht_habit_text_advice (HtRecords *records);

/* What to do about @kind, or NULL if it is unexplained. The string is static. */
const char *ht_habit_text_cure (HtMistakeKind kind);

/* Of the lesson that is about @topic. */
const char *ht_topic_text_title (HtTopic topic);
