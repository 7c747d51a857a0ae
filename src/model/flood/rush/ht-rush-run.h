/* A run of Rush as a value: ever harder puzzles, until the time or the mistakes are used up. */

#pragma once

#include "rules/ht-move-log.h"
#include "solver/flood/train/ht-exercise.h"

#define HT_RUSH_SECONDS 180
#define HT_RUSH_MISTAKES 3

/* The values are stored. */
typedef enum
{
  HT_RUSH_TIMED,
  HT_RUSH_UNTIMED,
} HtRushMode;

typedef struct
{
  HtRushMode mode;
  guint64 seed;
  GTimeSpan clock; /* the time that is used; 0 in a run without a clock */
  guint solved;
  guint mistakes;

  HtExercise *exercise; /* or NULL until it has been dealt */
  HtMoveLog *moves;     /* the right ones that were made on it */
} HtRushRun;

gboolean ht_rush_run_is_begun (const HtRushRun *self);
gboolean ht_rush_run_is_over (const HtRushRun *self);

/* Whether play could have led to it. */
gboolean ht_rush_run_is_valid (const HtRushRun *self);

/* Rounded up, so that 0 is the end. */
guint ht_rush_run_get_seconds_left (const HtRushRun *self);

/* The puzzle after the moves. The caller owns it. */
HtBoard *ht_rush_run_dup_position (const HtRushRun *self);

/* The puzzle that has @number before it in the run of @seed. Call it in a thread. Returns NULL only
 * if @limits cancel it. */
HtExercise *ht_rush_deal (guint64 seed, guint number, const HtSolverLimits *limits);

/* The table of high scores of @mode. It is static. */
const char *ht_rush_mode_get_table (HtRushMode mode);
