#include "model/flood/learn/ht-tutorial.h"

#include "model/flood/coach/ht-spotlight.h"

struct _HtTutorial
{
  GObject parent_instance;

  GPtrArray *boards;
  HtFloodModel *model;
  HtFloodReview *review;
  HtTutorialStep step;
};

G_DEFINE_FINAL_TYPE (HtTutorial, ht_tutorial, G_TYPE_OBJECT)

enum
{
  SIGNAL_TURNED,
  SIGNAL_FINISHED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

const HtTutorialStep *
ht_tutorial_get_step (HtTutorial *self)
{
  g_return_val_if_fail (HT_IS_TUTORIAL (self), NULL);

  return &self->step;
}

HtFloodModel *
ht_tutorial_get_model (HtTutorial *self)
{
  g_return_val_if_fail (HT_IS_TUTORIAL (self), NULL);

  return self->model;
}

HtFloodReview *
ht_tutorial_get_review (HtTutorial *self)
{
  g_return_val_if_fail (HT_IS_TUTORIAL (self), NULL);

  return self->review;
}

static const HtFloodGame *
get_game (HtTutorial *self)
{
  return ht_flood_model_get_attempt (self->model)->game;
}

/* The marks show the first move, and stay to show what it did. The last board has none. They are
 * those with which the coach would explain the topic's mistake. */
static GByteArray *
find_spots (HtTutorial *self)
{
  const HtBoard *puzzle = get_game (self)->board;

  if (self->step.topic == HT_TOPIC_REVIEW || self->step.index + 1 == self->step.count
      || get_game (self)->played > 1)
    return NULL;

  for (guint color = 0; color < puzzle->n_colors; color++)
    {
      g_autoptr (HtLesson) trap =
          ht_flood_is_move (puzzle, color) ? ht_lesson_solve (puzzle, color) : NULL;

      if (trap == NULL || trap->mistake.kind != ht_topic_get_mistake (self->step.topic))
        continue;
      /* Here the coach would mark what the wrong move reaches. */
      if (trap->mistake.kind == HT_MISTAKE_SMALL_REACH)
        trap->color = trap->mistake.better[0];
      return ht_spotlight_goals (trap,
                                 trap->mistake.kind == HT_MISTAKE_FARTHEST
                                     ? puzzle
                                     : ht_flood_model_get_position (self->model),
                                 FALSE);
    }
  return NULL;
}

/* Takes @lesson. */
static void
turn (HtTutorial *self, HtTutorialStage stage, HtLesson *lesson)
{
  g_clear_pointer (&self->step.lesson, ht_lesson_free);
  g_clear_pointer (&self->step.spots, g_byte_array_unref);
  self->step.stage = stage;
  self->step.lesson = lesson;
  self->step.spots = find_spots (self);
  g_signal_emit (self, signals[SIGNAL_TURNED], 0);
}

static void
begin_board (HtTutorial *self, guint index)
{
  const HtBoard *board = self->boards->pdata[index];
  gboolean reviewing = self->step.topic == HT_TOPIC_REVIEW;
  g_autoptr (HtSolution) par = ht_solve (board, &(HtSolverLimits){ 0 });
  g_autoptr (HtFloodGame) game =
      reviewing ? ht_topic_play_greedily (board) : ht_flood_game_new (ht_board_copy (board));

  self->step.index = index;
  ht_flood_model_start (self->model, ht_flood_attempt_new (game, par, &(HtFloodSource){ 0 }), NULL);
  if (reviewing)
    {
      ht_flood_review_set_mode (self->review, HT_REVIEW_MOVES);
      ht_flood_review_select (self->review, 0);
    }
  turn (self, reviewing ? HT_TUTORIAL_READING : HT_TUTORIAL_PLAYING, NULL);
}

void
ht_tutorial_play (HtTutorial *self, guint color)
{
  HtLesson *lesson;

  g_return_if_fail (HT_IS_TUTORIAL (self));

  if (self->step.stage != HT_TUTORIAL_PLAYING
      || !ht_flood_is_move (ht_flood_model_get_position (self->model), color))
    return;

  lesson = ht_lesson_solve (ht_flood_model_get_position (self->model), color);
  if (lesson->cost != HT_COST_NONE)
    {
      turn (self, HT_TUTORIAL_WRONG, lesson);
      return;
    }
  ht_flood_model_play (self->model, color);
  turn (self, lesson->to_go > 1 ? HT_TUTORIAL_PLAYING : HT_TUTORIAL_SOLVED, lesson);
  if (self->step.stage == HT_TUTORIAL_SOLVED && self->step.index + 1 == self->step.count)
    g_signal_emit (self, signals[SIGNAL_FINISHED], 0);
}

void
ht_tutorial_select (HtTutorial *self, guint move)
{
  HtLesson *lesson;

  g_return_if_fail (HT_IS_TUTORIAL (self));

  if (self->step.stage > HT_TUTORIAL_FOUND || move >= get_game (self)->played)
    return;

  ht_flood_review_select (self->review, move);
  lesson = ht_lesson_solve (ht_flood_review_get_position (self->review),
                            get_game (self)->moves->data[move]);
  turn (self, lesson->cost == HT_COST_NONE ? HT_TUTORIAL_READING : HT_TUTORIAL_FOUND, lesson);
}

void
ht_tutorial_go_on (HtTutorial *self)
{
  g_return_if_fail (HT_IS_TUTORIAL (self));

  if (self->step.stage == HT_TUTORIAL_FOUND)
    ht_flood_model_retry_from (self->model, ht_flood_review_get_step (self->review));

  if (self->step.stage == HT_TUTORIAL_FOUND || self->step.stage == HT_TUTORIAL_WRONG)
    turn (self, HT_TUTORIAL_PLAYING, NULL);
  else if (self->step.stage == HT_TUTORIAL_SOLVED && self->step.index + 1 < self->step.count)
    begin_board (self, self->step.index + 1);
}

static void
ht_tutorial_finalize (GObject *object)
{
  HtTutorial *self = HT_TUTORIAL (object);

  g_clear_pointer (&self->step.lesson, ht_lesson_free);
  g_clear_pointer (&self->step.spots, g_byte_array_unref);
  g_object_unref (self->review);
  g_object_unref (self->model);
  g_ptr_array_unref (self->boards);
  G_OBJECT_CLASS (ht_tutorial_parent_class)->finalize (object);
}

static void
ht_tutorial_class_init (HtTutorialClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ht_tutorial_finalize;
  signals[SIGNAL_TURNED] = g_signal_new ("turned", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                         NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_FINISHED] = g_signal_new ("finished", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST,
                                           0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
ht_tutorial_init (HtTutorial *self)
{
  g_autoptr (HtFloodAnalysis) analysis = ht_flood_analysis_new ();

  self->model = ht_flood_model_new ();
  self->review = ht_flood_review_new (self->model, analysis);
}

HtTutorial *
ht_tutorial_new (HtTopic topic, GPtrArray *boards)
{
  HtTutorial *self;

  g_return_val_if_fail (topic < HT_N_TOPICS && boards != NULL && boards->len > 0, NULL);

  self = g_object_new (HT_TYPE_TUTORIAL, NULL);
  self->boards = g_ptr_array_ref (boards);
  self->step.topic = topic;
  self->step.count = boards->len;
  begin_board (self, 0);
  return self;
}
