#include "model/flood/train/ht-drill.h"

#include "model/flood/train/ht-drill-task.h"

struct _HtDrill
{
  GObject parent_instance;

  HtTraining *training;
  char *place;
  HtMistakeKind trap;
  HtStretch stretch;

  HtDrillStep step;
  char *key;
  HtMoveLog *moves;
  HtChoices *choices; /* at the position, while moves are asked for */

  /* The next puzzle is first wanted, then being dealt, and then ready. */
  gboolean is_wanted;
  GCancellable *dealing;
  HtDrillJob *ready;
};

G_DEFINE_FINAL_TYPE (HtDrill, ht_drill, G_TYPE_OBJECT)

static guint turned_signal;

const HtDrillStep *
ht_drill_get_step (HtDrill *self)
{
  g_return_val_if_fail (HT_IS_DRILL (self), NULL);

  return &self->step;
}

HtTraining *
ht_drill_get_training (HtDrill *self)
{
  g_return_val_if_fail (HT_IS_DRILL (self), NULL);

  return self->training;
}

HtStretch
ht_drill_get_stretch (HtDrill *self)
{
  g_return_val_if_fail (HT_IS_DRILL (self), HT_STRETCH_NORMAL);

  return self->stretch;
}

/* Takes @insight. */
static void
turn (HtDrill *self, HtDrillTurn what, HtDrillStage stage, HtMoveInsight *insight)
{
  g_clear_pointer (&self->step.insight, ht_move_insight_free);
  self->step.insight = insight;
  self->step.is_hint = what == HT_DRILL_TURN_HINT;
  self->step.stage = stage;
  g_signal_emit (self, turned_signal, 0, what);
}

static gboolean
is_wrong (HtDrill *self, guint color)
{
  return (self->choices->worse >> color & 1) != 0;
}

static HtMoveInsight *
dup_insight (HtDrill *self, guint color, guint rivals)
{
  return ht_move_insight_new (self->step.position, self->choices->lines[color],
                              is_wrong (self, color) ? HT_COST_PROVEN : HT_COST_NONE, self->choices,
                              rivals);
}

static void
settle (HtDrill *self, HtTryOutcome outcome)
{
  HtDrillStep *step = &self->step;
  const int before = (int) ht_training_get_rating (self->training);

  if (step->is_settled)
    return;
  step->is_settled = TRUE;
  step->outcome = outcome;
  step->streak = outcome == HT_TRY_SOLVED ? step->streak + 1 : 0;
  step->n_solved += outcome == HT_TRY_SOLVED;
  if (outcome != HT_TRY_SOLVED && !step->is_revisit)
    ht_training_add_mistake (self->training, step->exercise);
  self->is_wanted = TRUE;
  ht_training_add_try (self->training, (HtTrainingEntry){ .key = self->key,
                                                          .trap = step->exercise->trap,
                                                          .outcome = outcome,
                                                          .rating = step->exercise->rating });
  step->change = (int) ht_training_get_rating (self->training) - before;
}

/* Positions this near to the end are solved in a moment. */
static void
advance (HtDrill *self, guint8 color)
{
  HtDrillStep *step = &self->step;
  g_autoptr (HtBoard) before = step->position;
  g_autoptr (HtChoices) old = self->choices;
  const HtSolverLimits none = { 0 };
  g_autoptr (HtSolution) rest = NULL;

  if (step->played == 0 && !step->is_revisit)
    step->obvious =
        dup_insight (self, g_bit_nth_lsf (ht_flood_find_greediest (before), -1), 1U << color);
  ht_move_log_push (self->moves, (HtMove){ .color = color });
  step->position = ht_flood_replay (before, &color, 1);
  step->played++;
  rest = step->played < step->n_asked ? ht_solve (step->position, &none) : NULL;
  self->choices = rest != NULL ? ht_choices_solve (step->position, rest, &none) : NULL;
}

static gboolean
was_played_elsewhere (HtDrill *self)
{
  g_autofree char *key = ht_board_dup_key (self->step.position);

  return ht_records_knows_board (ht_training_get_records (self->training), key);
}

/* Whoever has taken one of its positions to Flood-It, by a link, could try it out there. */
static void
resume (HtDrill *self)
{
  HtTrainingLog *log = ht_training_get_log (self->training);
  g_autoptr (HtMoveLog) saved = NULL;
  g_autoptr (HtExercise) begun =
      HT_TRAINING_LOG_GET_IFACE (log)->load_puzzle (log, self->place, &saved);
  const guint n_moves = begun != NULL && ht_board_equal (begun->position, self->step.position)
                            ? MIN (saved->played, self->step.n_asked - 1)
                            : 0;
  gboolean helped = was_played_elsewhere (self);

  for (guint i = 0; i < n_moves; i++)
    {
      const guint8 color = ht_move_log_get (saved, i).color;

      if (!ht_flood_is_move (self->step.position, color) || is_wrong (self, color))
        break;
      advance (self, color);
      helped |= was_played_elsewhere (self);
    }
  if (helped)
    settle (self, HT_TRY_HELPED);
}

static void
clear_puzzle (HtDrill *self)
{
  g_clear_pointer (&self->step.exercise, ht_exercise_free);
  g_clear_pointer (&self->step.position, ht_board_free);
  g_clear_pointer (&self->step.insight, ht_move_insight_free);
  g_clear_pointer (&self->step.obvious, ht_move_insight_free);
  g_clear_pointer (&self->key, g_free);
  g_clear_pointer (&self->moves, ht_move_log_free);
  g_clear_pointer (&self->choices, ht_choices_free);
}

static void
begin (HtDrill *self)
{
  HtDrillJob *job = g_steal_pointer (&self->ready);
  const guint par = job->exercise->par;

  clear_puzzle (self);
  self->step = (HtDrillStep){ .is_revisit = self->step.is_revisit,
                              .position = ht_board_copy (job->exercise->position),
                              .n_asked = par <= HT_MAX_EXERCISE_MOVES ? par : 1,
                              .n_solved = job->n_solved,
                              .streak = self->step.streak };
  self->step.exercise = g_steal_pointer (&job->exercise);
  self->choices = g_steal_pointer (&job->choices);
  self->key = g_steal_pointer (&job->key);
  self->moves = ht_move_log_new ();
  ht_drill_job_free (job);
  resume (self);
  turn (self, HT_DRILL_TURN_PUZZLE, HT_DRILL_PLAYING, NULL);
}

static void order (HtDrill *self);

static void
on_dealt (gpointer owner, gpointer data)
{
  HtDrill *self = owner;
  HtDrillJob *job = data;

  if (job->choices == NULL)
    {
      ht_training_forget (self->training, job->key);
      self->is_wanted = TRUE;
      order (self);
      return;
    }
  self->ready = g_memdup2 (job, sizeof *job);
  *job = (HtDrillJob){ 0 };
  if (self->step.stage == HT_DRILL_WAITING || self->step.stage == HT_DRILL_EMPTY)
    begin (self);
}

/* With no mistake due, the next stays wanted. */
static void
order (HtDrill *self)
{
  if (!self->is_wanted || ht_training_is_reading (self->training))
    return;
  g_clear_pointer (&self->ready, ht_drill_job_free);
  self->is_wanted = FALSE;
  if (!self->step.is_revisit)
    ht_drill_deal_async (&self->dealing, self->training, self->place, self->trap, self->stretch,
                         on_dealt, self);
  else
    self->is_wanted = !ht_drill_recall_async (&self->dealing, self->training, on_dealt, self);
  if (self->is_wanted && self->step.stage == HT_DRILL_WAITING)
    turn (self, HT_DRILL_TURN_STAGE, HT_DRILL_EMPTY, NULL);
}

void
ht_drill_play (HtDrill *self, guint color)
{
  HtDrillStep *step;
  HtMoveInsight *insight;

  g_return_if_fail (HT_IS_DRILL (self));

  step = &self->step;
  if (step->stage != HT_DRILL_PLAYING || !ht_flood_is_move (step->position, color))
    return;

  insight = dup_insight (self, color, G_MAXUINT);
  if (is_wrong (self, color))
    {
      settle (self, step->played == 0 ? HT_TRY_MISSED : HT_TRY_FAILED);
      turn (self, HT_DRILL_TURN_MOVE, HT_DRILL_WRONG, insight);
      return;
    }
  advance (self, color);
  if (step->played == step->n_asked)
    {
      settle (self, HT_TRY_SOLVED);
    }
  else if (was_played_elsewhere (self))
    {
      settle (self, HT_TRY_HELPED);
    }
  else if (!step->is_settled)
    {
      HtTrainingLog *log = ht_training_get_log (self->training);

      HT_TRAINING_LOG_GET_IFACE (log)->save_puzzle (log, self->place, step->exercise, self->moves);
    }
  turn (self, HT_DRILL_TURN_MOVE, step->played < step->n_asked ? HT_DRILL_PLAYING : HT_DRILL_SOLVED,
        insight);
}

void
ht_drill_hint (HtDrill *self)
{
  g_return_if_fail (HT_IS_DRILL (self));

  if (self->step.stage != HT_DRILL_PLAYING)
    return;
  settle (self, HT_TRY_HELPED);
  turn (self, HT_DRILL_TURN_HINT, HT_DRILL_PLAYING,
        dup_insight (self, g_bit_nth_lsf (self->choices->best, -1), G_MAXUINT));
}

void
ht_drill_go_on (HtDrill *self)
{
  g_return_if_fail (HT_IS_DRILL (self));

  if (self->step.stage == HT_DRILL_WRONG)
    turn (self, HT_DRILL_TURN_STAGE, HT_DRILL_PLAYING, NULL);
}

void
ht_drill_next (HtDrill *self)
{
  g_return_if_fail (HT_IS_DRILL (self));

  if (!self->step.is_settled || self->step.stage == HT_DRILL_EMPTY)
    return;
  if (self->ready != NULL)
    {
      begin (self);
      return;
    }
  turn (self, HT_DRILL_TURN_STAGE, HT_DRILL_WAITING, NULL);
  order (self);
}

void
ht_drill_set_stretch (HtDrill *self, HtStretch stretch)
{
  g_return_if_fail (HT_IS_DRILL (self) && stretch <= HT_STRETCH_HARDER);

  if (stretch == self->stretch)
    return;
  self->stretch = stretch;
  g_signal_emit (self, turned_signal, 0, HT_DRILL_TURN_STRETCH);
  if (!self->step.is_settled && self->step.played > 0)
    return;
  self->is_wanted = TRUE;
  if (!self->step.is_settled)
    turn (self, HT_DRILL_TURN_STAGE, HT_DRILL_WAITING, NULL);
  order (self);
}

static void
ht_drill_finalize (GObject *object)
{
  HtDrill *self = HT_DRILL (object);

  ht_cancel (&self->dealing);
  g_clear_pointer (&self->ready, ht_drill_job_free);
  clear_puzzle (self);
  g_free (self->place);
  g_object_unref (self->training);
  G_OBJECT_CLASS (ht_drill_parent_class)->finalize (object);
}

static void
ht_drill_class_init (HtDrillClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ht_drill_finalize;
  turned_signal = g_signal_new ("turned", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
ht_drill_init (HtDrill *self)
{
  self->is_wanted = TRUE;
  self->stretch = HT_STRETCH_NORMAL;
}

static HtDrill *
start (HtDrill *self, HtTraining *training)
{
  self->training = g_object_ref (training);
  g_signal_connect_object (training, "changed", G_CALLBACK (order), self, G_CONNECT_SWAPPED);
  order (self);
  return self;
}

HtDrill *
ht_drill_new_rated (HtTraining *training, HtMistakeKind trap, HtStretch stretch)
{
  HtDrill *self;
  HtTopic theme;

  g_return_val_if_fail (HT_IS_TRAINING (training) && stretch <= HT_STRETCH_HARDER, NULL);

  self = g_object_new (HT_TYPE_DRILL, NULL);
  self->place =
      ht_theme_find (trap, &theme) ? ht_theme_dup_place (theme) : g_strdup (HT_RATED_PLACE);
  self->trap = trap;
  self->stretch = stretch;
  return start (self, training);
}

HtDrill *
ht_drill_new_revisit (HtTraining *training)
{
  HtDrill *self;

  g_return_val_if_fail (HT_IS_TRAINING (training), NULL);

  self = g_object_new (HT_TYPE_DRILL, NULL);
  self->place = g_strdup (HT_REVISIT_PLACE);
  self->step.is_revisit = TRUE;
  return start (self, training);
}
