/* A run of Rush in progress. It has no clock and deals nothing: its controller tells it how time
 * passes, and an HtRushDealer supplies the puzzles. Time is used only while a puzzle is asked.
 *
 * Property "position" is the board on show, or NULL while there is none or it is hidden. It
 * notifies whenever the stage may be another.
 *
 * Signals:
 *   "filled" (const HtFill *fill)  a right move, which may have solved the puzzle
 *   "missed"                       a wrong one. The run still has the puzzle
 *   "switched"                     the run was set going, or paused
 *   "turned"                       another puzzle is asked
 *   "ticked"                       a second less is left */

#pragma once

#include "model/core/ht-game-model.h"
#include "model/flood/coach/ht-move-insight.h"
#include "model/flood/rush/ht-rush-run.h"

typedef enum
{
  HT_RUSH_WAITING, /* for a puzzle to be dealt */
  HT_RUSH_ASKING,

  /* The puzzle has been counted, and stays in view for a moment. */
  HT_RUSH_SOLVED,
  HT_RUSH_MISSED,
} HtRushStage;

#define HT_TYPE_RUSH_MODEL (ht_rush_model_get_type ())
G_DECLARE_FINAL_TYPE (HtRushModel, ht_rush_model, HT, RUSH_MODEL, HtGameModel)

/* The model owns these. The last is that of the wrong move, and NULL at any other stage. */
const HtRushRun *ht_rush_model_get_run (HtRushModel *self);
const HtBoard *ht_rush_model_get_position (HtRushModel *self);
const HtMoveInsight *ht_rush_model_get_miss (HtRushModel *self);

HtRushStage ht_rush_model_get_stage (HtRushModel *self);

/* Whether the run waits for ht_rush_model_go(). One without a clock never does. */
gboolean ht_rush_model_is_stopped (HtRushModel *self);

void ht_rush_model_start (HtRushModel *self, HtRushMode mode, guint64 seed);

/* Copies @run, which comes back stopped. Returns FALSE, and does nothing, if it is not valid. */
gboolean ht_rush_model_restore (HtRushModel *self, const HtRushRun *run, const char *id);

/* Whether it lacks the puzzle of now or the one after, which has @number before it in the run. */
gboolean ht_rush_model_find_wanted (HtRushModel *self, guint *number);

/* Takes the @exercise that was wanted. */
void ht_rush_model_supply (HtRushModel *self, HtExercise *exercise);

void ht_rush_model_go (HtRushModel *self);
void ht_rush_model_pause (HtRushModel *self);

/* A color that comes before the player can have seen the puzzle is dropped. */
void ht_rush_model_play (HtRushModel *self, guint color);

/* Lets @elapsed microseconds pass. However long that is, none of it goes to the next puzzle. */
void ht_rush_model_advance (HtRushModel *self, GTimeSpan elapsed);

/* How much time would bring a change, or 0 if none would. */
GTimeSpan ht_rush_model_get_wait (HtRushModel *self);
