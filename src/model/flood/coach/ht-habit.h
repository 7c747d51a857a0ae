/* What Flood-It keeps in an HtTally: the best moves, and then each HtMistakeKind. */

#pragma once

#include "model/records/ht-records.h"
#include "solver/flood/ht-mistake.h"

/* The statistics show the habit over this many games. */
#define HT_HABIT_GAMES 10

void ht_habit_count_best (HtTally *tally);
void ht_habit_count_mistake (HtTally *tally, HtMistakeKind kind);

guint ht_habit_get_n_mistakes (const HtTally *tally);

/* The share of best moves. It is 100 only if all were. */
guint ht_habit_get_percent (const HtTally *tally);

/* The kind of mistake made most, or HT_MISTAKE_UNEXPLAINED if none has a reason. */
HtMistakeKind ht_habit_get_commonest (const HtTally *tally);
