/* The player's route beside a friend's, and the move at which one of them got ahead.
 *
 * The total of a route after some moves is their number plus the fewest that are still needed, and
 * stays as it is once the route has ended. The winner got ahead with the first move from which
 * their total stays below the other's.
 *
 * Signal "decided": the verdict is no longer pending. */

#pragma once

#include "model/par/ht-analysis.h"

typedef enum
{
  HT_RACER_PLAYER,
  HT_RACER_FRIEND,
} HtRacer;

#define HT_N_RACERS (HT_RACER_FRIEND + 1)

typedef enum
{
  HT_RACE_PENDING,
  HT_RACE_SAME,      /* move for move */
  HT_RACE_TIE,       /* by different routes */
  HT_RACE_OUTLASTED, /* only the friend finished, and no lead is proven: the limits may differ */
  HT_RACE_AHEAD_AT,
  HT_RACE_AHEAD_BY, /* that move or an earlier one: the board is too large to be sure */
} HtRaceKind;

typedef struct
{
  HtRaceKind kind;
  HtRacer winner; /* for the last three kinds */

  /* For the last two: the move, counted from 1; and the totals after it, or 0 if not proven. */
  guint move;
  guint totals[HT_N_RACERS];
} HtRaceVerdict;

#define HT_TYPE_RACE (ht_race_get_type ())
G_DECLARE_FINAL_TYPE (HtRace, ht_race, HT, RACE, GObject)

/* @attempt has ended, and has a friend's route. The solver sets to work at once. */
HtRace *ht_race_new (const HtParAttempt *attempt);

/* The race owns these. */
const HtParGame *ht_race_get_route (HtRace *self, HtRacer racer);
const HtParGame *ht_race_get_longer (HtRace *self);
const HtRaceVerdict *ht_race_get_verdict (HtRace *self);
