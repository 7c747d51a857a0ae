#include "model/drop/ht-drop-coach.h"

#include "model/core/ht-task.h"
#include "solver/drop/ht-clear-advisor.h"
#include "solver/drop/ht-drop-planner.h"

struct _HtDropCoach
{
  HtCoach parent_instance;

  HtDropAdvice advice;

  /* For Clear: from the deal to an empty board; of no length before the first question. Keeping it
   * means that whoever follows the hints always gets another. */
  HtClearLine way;
};

G_DEFINE_FINAL_TYPE (HtDropCoach, ht_drop_coach, HT_TYPE_COACH)

typedef struct
{
  HtDropOutlook outlook;
  guint cell;
} PlanJob;

typedef struct
{
  HtDropGrid dealt;
  HtClearLine played;
  HtClearLine way;
  guint n_good; /* of the plays, which lie on that way */
} WayJob;

HtDropAdvice
ht_drop_coach_get_advice (HtDropCoach *self)
{
  g_return_val_if_fail (HT_IS_DROP_COACH (self), (HtDropAdvice){ 0 });

  return self->advice;
}

static HtDropModel *
get_model (HtCoach *coach)
{
  return HT_DROP_MODEL (ht_coach_get_model (coach));
}

static void
advise (HtCoach *coach, HtDropAdvice advice)
{
  HT_DROP_COACH (coach)->advice = advice;
  ht_coach_set_can_rewind (coach, advice.n_back > 0);
  ht_coach_advise (coach);
}

static void
plan (gpointer data, HtSolverLimits *limits)
{
  PlanJob *job = data;

  job->cell = ht_drop_plan (&job->outlook, HT_DROP_HINT_DEPTH);
}

static void
on_planned (gpointer coach, gpointer data)
{
  const PlanJob *job = data;

  advise (coach, (HtDropAdvice){ .cell = job->cell });
}

static void
find_way (gpointer data, HtSolverLimits *limits)
{
  WayJob *job = data;

  limits->work = HT_CLEAR_HINT_WORK;
  job->n_good = ht_clear_advise (&job->dealt, &job->played, limits, &job->way);
}

/* Gives the hint after the first @played plays of the way. */
static void
resume_way (HtCoach *coach, guint played)
{
  if (played < ht_game_model_get_log (ht_coach_get_model (coach))->played)
    ht_game_model_rewind (ht_coach_get_model (coach), played);
  advise (coach, (HtDropAdvice){ .cell = HT_DROP_COACH (coach)->way.cells[played] });
}

static void
on_way_found (gpointer coach, gpointer data)
{
  const WayJob *job = data;

  HT_DROP_COACH (coach)->way = job->way;

  /* A lost game has no hint, so the question was for the way back. */
  if (job->n_good == job->played.length || ht_game_model_is_over (ht_coach_get_model (coach)))
    resume_way (coach, job->n_good);
  else
    advise (coach, (HtDropAdvice){ .n_back = job->played.length - job->n_good });
}

static void
ask_for_way (HtCoach *coach)
{
  const HtDropAttempt *attempt = ht_drop_model_get_attempt (get_model (coach));
  const HtMoveLog *log = ht_game_model_get_log (ht_coach_get_model (coach));
  WayJob *job = g_new0 (WayJob, 1);

  job->dealt = ht_clear_deal (&attempt->setup, attempt->seed, &job->way);
  if (HT_DROP_COACH (coach)->way.length > 0)
    job->way = HT_DROP_COACH (coach)->way;
  for (; job->played.length < log->played; job->played.length++)
    job->played.cells[job->played.length] = ht_move_log_get (log, job->played.length).cell;
  ht_task_run (ht_coach_get_task (coach), find_way, job, g_free, on_way_found, coach);
}

static void
ask_for_plan (HtCoach *coach)
{
  const PlanJob job = { ht_drop_get_outlook (ht_drop_model_get_position (get_model (coach))) };

  ht_task_run (ht_coach_get_task (coach), plan, g_memdup2 (&job, sizeof job), g_free, on_planned,
               coach);
}

static void
ht_drop_coach_hint (HtCoach *coach)
{
  if (HT_DROP_COACH (coach)->advice.n_back > 0)
    ht_coach_advise (coach);
  else if (ht_drop_model_get_attempt (get_model (coach))->setup.mode == HT_DROP_CLEAR)
    ask_for_way (coach);
  else
    ask_for_plan (coach);
}

static void
ht_drop_coach_rewind (HtCoach *coach)
{
  guint n_back = HT_DROP_COACH (coach)->advice.n_back;

  if (n_back > 0)
    resume_way (coach, ht_game_model_get_log (ht_coach_get_model (coach))->played - n_back);
  else
    ask_for_way (coach);
}

static void
ht_drop_coach_forget (HtCoach *coach)
{
  HT_DROP_COACH (coach)->advice.n_back = 0;
  ht_coach_set_can_rewind (
      coach, ht_game_model_get_state (ht_coach_get_model (coach)) == HT_GAME_STATE_LOST
                 && ht_drop_model_get_attempt (get_model (coach))->setup.mode == HT_DROP_CLEAR);
}

static void
on_started (HtDropCoach *self)
{
  self->way.length = 0;
}

static void
ht_drop_coach_class_init (HtDropCoachClass *klass)
{
  HT_COACH_CLASS (klass)->hint = ht_drop_coach_hint;
  HT_COACH_CLASS (klass)->forget = ht_drop_coach_forget;
  HT_COACH_CLASS (klass)->rewind = ht_drop_coach_rewind;
}

static void
ht_drop_coach_init (HtDropCoach *self)
{
}

HtDropCoach *
ht_drop_coach_new (HtDropModel *model)
{
  HtCoach *coach = ht_coach_new (HT_TYPE_DROP_COACH, HT_GAME_MODEL (model));

  g_signal_connect_object (model, "started", G_CALLBACK (on_started), coach, G_CONNECT_SWAPPED);
  ht_drop_coach_forget (coach);
  return HT_DROP_COACH (coach);
}
