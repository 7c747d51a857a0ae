/* One puzzle of Train after another: rated ones, or the mistakes that are due. Any move on a
 * shortest way is right. A wrong one is not played, but explained.
 *
 * The first attempt is recorded as soon as it is decided, and the next puzzle is then dealt in the
 * background. Until then the same puzzle comes back, with its moves, to whoever has left.
 *
 * Signal "turned" (HtDrillTurn what): the step is another. */

#pragma once

#include "model/flood/coach/ht-move-insight.h"
#include "model/flood/train/ht-training.h"

typedef enum
{
  HT_DRILL_WAITING, /* for a puzzle */
  HT_DRILL_PLAYING,
  HT_DRILL_WRONG,
  HT_DRILL_SOLVED,
  HT_DRILL_EMPTY, /* no mistake is due */
} HtDrillStage;

typedef enum
{
  HT_DRILL_TURN_STAGE,
  HT_DRILL_TURN_PUZZLE,
  HT_DRILL_TURN_MOVE, /* right or wrong */
  HT_DRILL_TURN_HINT,
  HT_DRILL_TURN_STRETCH, /* only that of the puzzles to come */
} HtDrillTurn;

typedef struct
{
  HtDrillStage stage;
  gboolean is_revisit;
  HtExercise *exercise; /* NULL before the first, as is the position */
  HtBoard *position;
  guint played;

  /* Par; or 1 for a mistake that is too far from the end to be played out. */
  guint n_asked;

  /* Of a mistake: how often it has been solved. */
  guint n_solved;

  /* Once the first attempt is decided. */
  gboolean is_settled;
  HtTryOutcome outcome;
  int change;   /* of the rating */
  guint streak; /* puzzles solved in a row, since the drill began */

  /* Of the move that was just tried or hinted at; or NULL. */
  HtMoveInsight *insight;
  gboolean is_hint;

  /* After the first move of a rated puzzle: the obvious move, compared with that. */
  HtMoveInsight *obvious;
} HtDrillStep;

#define HT_TYPE_DRILL (ht_drill_get_type ())
G_DECLARE_FINAL_TYPE (HtDrill, ht_drill, HT, DRILL, GObject)

/* @trap is that of a theme, or HT_MISTAKE_UNEXPLAINED for all. */
HtDrill *ht_drill_new_rated (HtTraining *training, HtMistakeKind trap, HtStretch stretch);
HtDrill *ht_drill_new_revisit (HtTraining *training);

/* The drill owns these. The step lasts until it turns. */
const HtDrillStep *ht_drill_get_step (HtDrill *self);
HtTraining *ht_drill_get_training (HtDrill *self);

/* A puzzle that has a move stays. */
HtStretch ht_drill_get_stretch (HtDrill *self);
void ht_drill_set_stretch (HtDrill *self, HtStretch stretch);

/* Each does nothing at a stage that has no use for it. */
void ht_drill_play (HtDrill *self, guint color);
void ht_drill_hint (HtDrill *self);

/* Back to the board after a wrong move. */
void ht_drill_go_on (HtDrill *self);

/* Only a puzzle that is settled can be left for the next. */
void ht_drill_next (HtDrill *self);
