#include "model/flood/coach/ht-habit.h"

#define BEST 0
#define MISTAKES 1

G_STATIC_ASSERT (MISTAKES + HT_N_MISTAKE_KINDS <= HT_TALLY_LENGTH);

void
ht_habit_count_best (HtTally *tally)
{
  tally->counts[BEST]++;
}

void
ht_habit_count_mistake (HtTally *tally, HtMistakeKind kind)
{
  tally->counts[MISTAKES + kind]++;
}

guint
ht_habit_get_n_mistakes (const HtTally *tally)
{
  guint n = 0;

  for (guint i = MISTAKES; i < HT_TALLY_LENGTH; i++)
    n += tally->counts[i];
  return n;
}

guint
ht_habit_get_percent (const HtTally *tally)
{
  guint64 best = tally->counts[BEST];

  return 100 * best / MAX (best + ht_habit_get_n_mistakes (tally), 1);
}

HtMistakeKind
ht_habit_get_commonest (const HtTally *tally)
{
  HtMistakeKind commonest = HT_MISTAKE_UNEXPLAINED;
  guint most = 0;

  for (HtMistakeKind kind = HT_MISTAKE_UNEXPLAINED + 1; kind < HT_N_MISTAKE_KINDS; kind++)
    if (tally->counts[MISTAKES + kind] > most)
      {
        commonest = kind;
        most = tally->counts[MISTAKES + kind];
      }
  return commonest;
}
