#include "model/flood/rush/ht-rush-model.h"

#include "model/colors/ht-board-types.h"
#include "model/flood/rush/ht-rush-result.h"
#include "rules/colors/ht-flood.h"

#define SOLVED_TIME (400 * G_TIME_SPAN_MILLISECOND)
#define MISSED_TIME (1100 * G_TIME_SPAN_MILLISECOND)

/* A player who is still typing the rest of a line has stopped after so long without a key. */
#define QUIET_TIME (500 * G_TIME_SPAN_MILLISECOND)

/* Nobody answers a board sooner. */
#define GLANCE_TIME (250 * G_TIME_SPAN_MILLISECOND)

struct _HtRushModel
{
  HtGameModel parent_instance;

  HtRushRun run;
  HtRushStage stage;
  HtBoard *position;
  HtMoveInsight *miss;
  HtExercise *next;
  gboolean going;
  GTimeSpan hold; /* until a puzzle that was counted makes way, or one that is asked takes moves */
};

G_DEFINE_FINAL_TYPE (HtRushModel, ht_rush_model, HT_TYPE_GAME_MODEL)

enum
{
  PROP_POSITION = 1,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

enum
{
  SIGNAL_FILLED,
  SIGNAL_MISSED,
  SIGNAL_SWITCHED,
  SIGNAL_TURNED,
  SIGNAL_TICKED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

const HtRushRun *
ht_rush_model_get_run (HtRushModel *self)
{
  g_return_val_if_fail (HT_IS_RUSH_MODEL (self), NULL);

  return &self->run;
}

gboolean
ht_rush_model_is_stopped (HtRushModel *self)
{
  g_return_val_if_fail (HT_IS_RUSH_MODEL (self), FALSE);

  return self->run.mode == HT_RUSH_TIMED && !self->going && !ht_rush_run_is_over (&self->run);
}

const HtBoard *
ht_rush_model_get_position (HtRushModel *self)
{
  return ht_rush_model_is_stopped (self) ? NULL : self->position;
}

const HtMoveInsight *
ht_rush_model_get_miss (HtRushModel *self)
{
  g_return_val_if_fail (HT_IS_RUSH_MODEL (self), NULL);

  return self->miss;
}

HtRushStage
ht_rush_model_get_stage (HtRushModel *self)
{
  g_return_val_if_fail (HT_IS_RUSH_MODEL (self), HT_RUSH_WAITING);

  return self->stage;
}

static gboolean
is_running (HtRushModel *self)
{
  return ht_rush_model_get_position (self) != NULL && !ht_rush_run_is_over (&self->run);
}

static void
begin_change (HtRushModel *self)
{
  ht_game_model_begin_change (HT_GAME_MODEL (self));
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_POSITION]);
}

/* Takes @exercise, which may be NULL, and @moves. */
static void
set_puzzle (HtRushModel *self, HtExercise *exercise, HtMoveLog *moves)
{
  g_clear_pointer (&self->run.exercise, ht_exercise_free);
  g_clear_pointer (&self->run.moves, ht_move_log_free);
  g_clear_pointer (&self->position, ht_board_free);
  g_clear_pointer (&self->miss, ht_move_insight_free);
  self->run.exercise = exercise;
  self->run.moves = moves;
  self->position = exercise != NULL ? ht_rush_run_dup_position (&self->run) : NULL;
  self->stage = exercise != NULL ? HT_RUSH_ASKING : HT_RUSH_WAITING;
  self->hold = 0;
}

static void
set_run (HtRushModel *self, const HtRushRun *run, const char *id)
{
  ht_game_model_begin_start (HT_GAME_MODEL (self), NULL);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_POSITION]);
  g_clear_pointer (&self->next, ht_exercise_free);
  set_puzzle (self, run->exercise != NULL ? ht_exercise_copy (run->exercise) : NULL,
              ht_move_log_copy (run->moves));
  self->run = (HtRushRun){ run->mode,     run->seed,          run->clock,     run->solved,
                           run->mistakes, self->run.exercise, self->run.moves };
  self->going = FALSE;
  ht_game_model_end_start (HT_GAME_MODEL (self), id);
}

void
ht_rush_model_start (HtRushModel *self, HtRushMode mode, guint64 seed)
{
  g_autoptr (HtMoveLog) moves = ht_move_log_new ();

  g_return_if_fail (HT_IS_RUSH_MODEL (self) && mode <= HT_RUSH_UNTIMED);

  set_run (self, &(HtRushRun){ .mode = mode, .seed = seed, .moves = moves }, NULL);
}

gboolean
ht_rush_model_restore (HtRushModel *self, const HtRushRun *run, const char *id)
{
  g_return_val_if_fail (HT_IS_RUSH_MODEL (self) && run != NULL, FALSE);

  if (!ht_rush_run_is_valid (run))
    return FALSE;
  set_run (self, run, id);
  return TRUE;
}

gboolean
ht_rush_model_find_wanted (HtRushModel *self, guint *number)
{
  g_return_val_if_fail (HT_IS_RUSH_MODEL (self) && number != NULL, FALSE);

  *number = self->run.solved + self->run.mistakes + (self->stage == HT_RUSH_ASKING);
  return self->next == NULL && ht_game_model_is_playable (HT_GAME_MODEL (self));
}

/* Once the last puzzle has had its moment, and there is a next. */
static void
turn (HtRushModel *self)
{
  if (self->stage == HT_RUSH_ASKING || self->hold > 0 || self->next == NULL
      || ht_rush_run_is_over (&self->run))
    return;

  begin_change (self);
  set_puzzle (self, g_steal_pointer (&self->next), ht_move_log_new ());
  self->hold = GLANCE_TIME;
  ht_game_model_end_change (HT_GAME_MODEL (self), signals[SIGNAL_TURNED]);
}

void
ht_rush_model_supply (HtRushModel *self, HtExercise *exercise)
{
  g_return_if_fail (HT_IS_RUSH_MODEL (self) && exercise != NULL && self->next == NULL);

  self->next = exercise;
  turn (self);
}

static void
set_going (HtRushModel *self, gboolean going)
{
  begin_change (self);
  self->going = going;
  if (self->stage == HT_RUSH_ASKING)
    self->hold = GLANCE_TIME;
  ht_game_model_end_change (HT_GAME_MODEL (self), signals[SIGNAL_SWITCHED]);
}

void
ht_rush_model_go (HtRushModel *self)
{
  if (ht_rush_model_is_stopped (self))
    set_going (self, TRUE);
}

void
ht_rush_model_pause (HtRushModel *self)
{
  g_return_if_fail (HT_IS_RUSH_MODEL (self));

  if (self->going && !ht_rush_run_is_over (&self->run))
    set_going (self, FALSE);
}

static void
fill (HtRushModel *self, guint color)
{
  g_autoptr (HtFill) fill = ht_fill_new (self->position, color);

  begin_change (self);
  ht_move_log_push (self->run.moves, (HtMove){ .color = color });
  ht_board_free (self->position);
  self->position = ht_rush_run_dup_position (&self->run);
  if (ht_board_is_uniform (self->position))
    {
      self->run.solved++;
      self->stage = HT_RUSH_SOLVED;
      self->hold = SOLVED_TIME;
    }
  ht_game_model_end_change (HT_GAME_MODEL (self), signals[SIGNAL_FILLED], fill);
}

/* Takes @insight. */
static void
miss (HtRushModel *self, HtMoveInsight *insight)
{
  begin_change (self);
  self->run.mistakes++;
  self->stage = HT_RUSH_MISSED;
  self->hold = MISSED_TIME;
  self->miss = insight;
  ht_game_model_end_change (HT_GAME_MODEL (self), signals[SIGNAL_MISSED]);
}

void
ht_rush_model_play (HtRushModel *self, guint color)
{
  g_autoptr (HtMoveInsight) insight = NULL;

  if (!is_running (self))
    return;
  if (self->stage != HT_RUSH_ASKING)
    self->hold = MAX (self->hold, QUIET_TIME);
  if (self->hold > 0 || !ht_flood_is_move (self->position, color))
    return;

  insight = ht_move_insight_solve (self->position, color);
  if (insight->cost == HT_COST_NONE)
    fill (self, color);
  else
    miss (self, g_steal_pointer (&insight));
}

static gboolean
uses_time (HtRushModel *self)
{
  return self->going && self->stage == HT_RUSH_ASKING;
}

static void
use_time (HtRushModel *self, GTimeSpan elapsed)
{
  guint seconds = ht_rush_run_get_seconds_left (&self->run);

  self->run.clock = MIN (self->run.clock + elapsed, HT_RUSH_SECONDS * G_TIME_SPAN_SECOND);
  if (ht_rush_run_get_seconds_left (&self->run) == seconds)
    return;

  ht_game_model_begin_change (HT_GAME_MODEL (self));
  if (ht_rush_run_is_over (&self->run))
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_POSITION]);
  ht_game_model_end_change (HT_GAME_MODEL (self), signals[SIGNAL_TICKED]);
}

void
ht_rush_model_advance (HtRushModel *self, GTimeSpan elapsed)
{
  g_return_if_fail (elapsed >= 0);

  if (!is_running (self))
    return;

  self->hold = MAX (self->hold - elapsed, 0);
  if (uses_time (self))
    use_time (self, elapsed);
  else
    turn (self);
}

GTimeSpan
ht_rush_model_get_wait (HtRushModel *self)
{
  if (!is_running (self))
    return 0;
  return uses_time (self) ? G_TIME_SPAN_SECOND - self->run.clock % G_TIME_SPAN_SECOND : self->hold;
}

static HtGameState
ht_rush_model_compute_state (HtGameModel *model)
{
  HtRushModel *self = HT_RUSH_MODEL (model);

  if (ht_rush_run_is_over (&self->run))
    return HT_GAME_STATE_LOST;
  if (!self->going && !ht_rush_run_is_begun (&self->run))
    return HT_GAME_STATE_READY;
  return ht_rush_model_is_stopped (self) ? HT_GAME_STATE_PAUSED : HT_GAME_STATE_PLAYING;
}

/* The same puzzles again could be learned by heart. */
static void
ht_rush_model_restart (HtGameModel *model)
{
  HtRushModel *self = HT_RUSH_MODEL (model);

  ht_rush_model_start (self, self->run.mode, ht_random_fresh_seed ());
}

static char *
ht_rush_model_dup_table (HtGameModel *model)
{
  return g_strdup (ht_rush_mode_get_table (HT_RUSH_MODEL (model)->run.mode));
}

static char *
ht_rush_model_dup_board_key (HtGameModel *model)
{
  return g_strdup (ht_game_model_get_id (model));
}

static HtResult *
ht_rush_model_create_result (HtGameModel *model, HtOutcome *outcome)
{
  const HtRushRun *run = &HT_RUSH_MODEL (model)->run;

  /* The playing time has the moments between the puzzles too, and would pass three minutes. */
  if (run->mode == HT_RUSH_TIMED)
    outcome->milliseconds = run->clock / G_TIME_SPAN_MILLISECOND;
  return ht_rush_result_new (outcome, run->solved, run->mistakes);
}

static void
ht_rush_model_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  switch (id)
    {
    case PROP_POSITION:
      g_value_set_boxed (value, ht_rush_model_get_position (HT_RUSH_MODEL (object)));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_rush_model_finalize (GObject *object)
{
  set_puzzle (HT_RUSH_MODEL (object), NULL, NULL);
  g_clear_pointer (&HT_RUSH_MODEL (object)->next, ht_exercise_free);
  G_OBJECT_CLASS (ht_rush_model_parent_class)->finalize (object);
}

static void
ht_rush_model_class_init (HtRushModelClass *klass)
{
  static const char *const names[N_SIGNALS] = { "filled", "missed", "switched", "turned",
                                                "ticked" };
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  HtGameModelClass *model_class = HT_GAME_MODEL_CLASS (klass);

  object_class->get_property = ht_rush_model_get_property;
  object_class->finalize = ht_rush_model_finalize;
  model_class->compute_state = ht_rush_model_compute_state;
  model_class->restart = ht_rush_model_restart;
  model_class->dup_table = ht_rush_model_dup_table;
  model_class->dup_board_key = ht_rush_model_dup_board_key;
  model_class->create_result = ht_rush_model_create_result;

  props[PROP_POSITION] = g_param_spec_boxed ("position", NULL, NULL, HT_TYPE_BOARD, HT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, props);

  for (guint i = 0; i < N_SIGNALS; i++)
    signals[i] = g_signal_new (names[i], G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                               NULL, NULL, G_TYPE_NONE, i == SIGNAL_FILLED ? 1 : 0,
                               HT_TYPE_FILL | G_SIGNAL_TYPE_STATIC_SCOPE);
}

static void
ht_rush_model_init (HtRushModel *self)
{
  self->run.moves = ht_move_log_new ();
}
