#include "model/flood/learn/ht-lesson.h"

#include "model/flood/coach/ht-highlights.h"

struct _HtLesson
{
  GObject parent_instance;

  GPtrArray *boards;
  HtParModel *model;
  HtFloodReview *review;
  HtLessonStep step;
};

G_DEFINE_FINAL_TYPE (HtLesson, ht_lesson, G_TYPE_OBJECT)

enum
{
  SIGNAL_TURNED,
  SIGNAL_FINISHED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

const HtLessonStep *
ht_lesson_get_step (HtLesson *self)
{
  g_return_val_if_fail (HT_IS_LESSON (self), NULL);

  return &self->step;
}

HtParModel *
ht_lesson_get_model (HtLesson *self)
{
  g_return_val_if_fail (HT_IS_LESSON (self), NULL);

  return self->model;
}

HtFloodReview *
ht_lesson_get_review (HtLesson *self)
{
  g_return_val_if_fail (HT_IS_LESSON (self), NULL);

  return self->review;
}

static const HtParGame *
get_game (HtLesson *self)
{
  return ht_par_model_get_attempt (self->model)->game;
}

/* The marks show the first move, and stay to show what it did. The last board has none. They are
 * those with which the coach would explain the topic's mistake. */
static GByteArray *
find_spots (HtLesson *self)
{
  const HtBoard *puzzle = get_game (self)->board;

  if (self->step.topic == HT_TOPIC_REVIEW || self->step.index + 1 == self->step.count
      || get_game (self)->played > 1)
    return NULL;

  for (guint color = 0; color < puzzle->n_colors; color++)
    {
      g_autoptr (HtMoveInsight) trap =
          ht_flood_is_move (puzzle, color) ? ht_move_insight_solve (puzzle, color) : NULL;

      if (trap == NULL || trap->mistake.kind != ht_topic_get_mistake (self->step.topic))
        continue;
      /* Here the coach would mark what the wrong move reaches. */
      if (trap->mistake.kind == HT_MISTAKE_SMALL_REACH)
        trap->color = trap->mistake.better[0];
      return ht_highlights_goals (trap,
                                  trap->mistake.kind == HT_MISTAKE_FARTHEST
                                      ? puzzle
                                      : ht_par_model_get_position (self->model),
                                  FALSE);
    }
  return NULL;
}

/* Takes @insight. */
static void
turn (HtLesson *self, HtLessonStage stage, HtMoveInsight *insight)
{
  g_clear_pointer (&self->step.insight, ht_move_insight_free);
  g_clear_pointer (&self->step.spots, g_byte_array_unref);
  self->step.stage = stage;
  self->step.insight = insight;
  self->step.spots = find_spots (self);
  g_signal_emit (self, signals[SIGNAL_TURNED], 0);
}

static void
begin_board (HtLesson *self, guint index)
{
  const HtBoard *board = self->boards->pdata[index];
  gboolean reviewing = self->step.topic == HT_TOPIC_REVIEW;
  g_autoptr (HtSolution) par = ht_solve (board, &(HtSolverLimits){ 0 });
  g_autoptr (HtParGame) game =
      reviewing ? ht_topic_play_greedily (board) : ht_par_game_new (ht_board_copy (board));

  self->step.index = index;
  ht_par_model_start (self->model, ht_par_attempt_new (game, par, &(HtParSource){ 0 }));
  if (reviewing)
    {
      ht_par_review_set_mode (HT_PAR_REVIEW (self->review), HT_REVIEW_MOVES);
      ht_review_select (HT_REVIEW (self->review), 0);
    }
  turn (self, reviewing ? HT_LESSON_READING : HT_LESSON_PLAYING, NULL);
}

guint
ht_lesson_get_bookmark (HtLesson *self)
{
  g_return_val_if_fail (HT_IS_LESSON (self), 0);

  return (self->step.index + (self->step.stage == HT_LESSON_SOLVED)) % self->step.count;
}

void
ht_lesson_resume (HtLesson *self, guint bookmark)
{
  g_return_if_fail (HT_IS_LESSON (self));

  if (bookmark < self->step.count)
    begin_board (self, bookmark);
}

void
ht_lesson_play (HtLesson *self, guint color)
{
  HtMoveInsight *insight;

  g_return_if_fail (HT_IS_LESSON (self));

  if (self->step.stage != HT_LESSON_PLAYING
      || !ht_flood_is_move (ht_par_model_get_position (self->model), color))
    return;

  insight = ht_move_insight_solve (ht_par_model_get_position (self->model), color);
  if (insight->cost != HT_COST_NONE)
    {
      turn (self, HT_LESSON_WRONG, insight);
      return;
    }
  ht_par_model_play (self->model, (HtMove){ .color = color });
  turn (self, insight->to_go > 1 ? HT_LESSON_PLAYING : HT_LESSON_SOLVED, insight);
  if (self->step.stage == HT_LESSON_SOLVED && self->step.index + 1 == self->step.count)
    g_signal_emit (self, signals[SIGNAL_FINISHED], 0);
}

void
ht_lesson_select (HtLesson *self, guint move)
{
  HtMoveInsight *insight;

  g_return_if_fail (HT_IS_LESSON (self));

  if (self->step.stage > HT_LESSON_FOUND || move >= get_game (self)->played)
    return;

  ht_review_select (HT_REVIEW (self->review), move);
  insight = ht_move_insight_solve (ht_par_review_get_position (HT_PAR_REVIEW (self->review)),
                                   get_game (self)->moves->data[move]);
  turn (self, insight->cost == HT_COST_NONE ? HT_LESSON_READING : HT_LESSON_FOUND, insight);
}

void
ht_lesson_go_on (HtLesson *self)
{
  g_return_if_fail (HT_IS_LESSON (self));

  if (self->step.stage == HT_LESSON_FOUND)
    ht_par_model_retry_from (self->model, ht_review_get_step (HT_REVIEW (self->review)));

  if (self->step.stage == HT_LESSON_FOUND || self->step.stage == HT_LESSON_WRONG)
    turn (self, HT_LESSON_PLAYING, NULL);
  else if (self->step.stage == HT_LESSON_SOLVED && self->step.index + 1 < self->step.count)
    begin_board (self, self->step.index + 1);
}

static void
ht_lesson_finalize (GObject *object)
{
  HtLesson *self = HT_LESSON (object);

  g_clear_pointer (&self->step.insight, ht_move_insight_free);
  g_clear_pointer (&self->step.spots, g_byte_array_unref);
  g_object_unref (self->review);
  g_object_unref (self->model);
  g_ptr_array_unref (self->boards);
  G_OBJECT_CLASS (ht_lesson_parent_class)->finalize (object);
}

static void
ht_lesson_class_init (HtLessonClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ht_lesson_finalize;
  signals[SIGNAL_TURNED] = g_signal_new ("turned", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                         NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_FINISHED] = g_signal_new ("finished", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST,
                                           0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
ht_lesson_init (HtLesson *self)
{
  g_autoptr (HtFloodAnalysis) analysis = ht_flood_analysis_new ();

  self->model = ht_par_model_new ();
  self->review = ht_flood_review_new (self->model, analysis);
}

HtLesson *
ht_lesson_new (HtTopic topic, GPtrArray *boards)
{
  HtLesson *self;

  g_return_val_if_fail (topic < HT_N_TOPICS && boards != NULL && boards->len > 0, NULL);

  self = g_object_new (HT_TYPE_LESSON, NULL);
  self->boards = g_ptr_array_ref (boards);
  self->step.topic = topic;
  self->step.count = boards->len;
  begin_board (self, 0);
  return self;
}
