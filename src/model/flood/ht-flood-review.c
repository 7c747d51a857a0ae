#include "model/flood/ht-flood-review.h"

#define STEP_MILLISECONDS 650
#define NO_STEP G_MAXUINT

struct _HtFloodReview
{
  GObject parent_instance;

  HtFloodModel *model;
  HtFloodAnalysis *analysis;
  guint64 revision;

  HtReviewMode mode;
  HtFloodGame *line;
  guint step;
  gboolean following; /* the selection follows the turning point */
  guint decisive;
  guint timer;

  /* These follow from the step. */
  HtBoard *position;
  HtSolution *best;
};

G_DEFINE_FINAL_TYPE (HtFloodReview, ht_flood_review, G_TYPE_OBJECT)

enum
{
  SIGNAL_CHANGED,
  SIGNAL_FILLED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

HtReviewMode
ht_flood_review_get_mode (HtFloodReview *self)
{
  return self->mode;
}

const HtFloodGame *
ht_flood_review_get_line (HtFloodReview *self)
{
  return self->line;
}

guint
ht_flood_review_get_step (HtFloodReview *self)
{
  return self->step;
}

guint
ht_flood_review_get_last_step (HtFloodReview *self)
{
  return self->line->played - (self->mode == HT_REVIEW_MOVES);
}

const HtBoard *
ht_flood_review_get_position (HtFloodReview *self)
{
  return self->position;
}

const HtSolution *
ht_flood_review_get_best (HtFloodReview *self)
{
  return self->best;
}

gboolean
ht_flood_review_is_decisive (HtFloodReview *self)
{
  return self->step == self->decisive;
}

gboolean
ht_flood_review_is_playing (HtFloodReview *self)
{
  return self->timer != 0;
}

gboolean
ht_flood_review_can_open (HtFloodReview *self)
{
  return ht_game_model_is_over (HT_GAME_MODEL (self->model))
         && ht_flood_model_get_attempt (self->model)->game->played > 0;
}

HtCost
ht_flood_review_get_cost (HtFloodReview *self, guint step)
{
  return self->mode == HT_REVIEW_MOVES ? ht_flood_analysis_get_cost (self->analysis, step)
                                       : HT_COST_NONE;
}

/* The move that lost the game; or else the first that cost one; or else the first. */
static guint
find_turning_point (HtFloodReview *self)
{
  guint step;

  if (ht_game_model_get_state (HT_GAME_MODEL (self->model)) == HT_GAME_STATE_LOST
      && ht_flood_analysis_has_winnable (self->analysis))
    {
      if (!ht_flood_analysis_find_last_winnable (self->analysis, &step))
        return self->step;
      return self->decisive = MIN (step, self->line->played - 1);
    }
  for (step = 0; step < self->line->played; step++)
    {
      HtCost cost = ht_flood_analysis_get_cost (self->analysis, step);

      if (cost != HT_COST_NONE)
        return cost == HT_COST_PENDING ? self->step : step;
    }
  return 0;
}

static HtSolution *
find_best (HtFloodReview *self)
{
  HtCost cost = ht_flood_analysis_get_cost (self->analysis, self->step);
  HtSolution *best;

  if (cost == HT_COST_PENDING)
    return NULL;
  best = ht_solution_copy (
      ht_flood_analysis_solve (self->analysis, self->step + (cost == HT_COST_NONE)));
  if (cost != HT_COST_NONE)
    return best;

  g_byte_array_prepend (best->moves, &self->line->moves->data[self->step], 1);
  best->lower_bound =
      MIN (best->moves->len, ht_flood_analysis_solve (self->analysis, self->step)->lower_bound);
  return best;
}

/* The analysis works on what is asked first, so the order here is the order of importance. */
static void
update (HtFloodReview *self, const HtFill *fill)
{
  g_clear_pointer (&self->best, ht_solution_free);
  g_clear_pointer (&self->position, ht_board_free);

  if (self->mode == HT_REVIEW_MOVES)
    {
      if (self->following)
        self->step = find_turning_point (self);
      self->best = find_best (self);
      find_turning_point (self);
      for (guint step = 0; step < self->line->played
                           && ht_flood_analysis_get_cost (self->analysis, step) != HT_COST_PENDING;)
        step++;
    }
  if (self->mode != HT_REVIEW_CLOSED)
    self->position = ht_flood_game_dup_position (self->line, self->step);

  if (fill != NULL)
    g_signal_emit (self, signals[SIGNAL_FILLED], 0, fill);
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

static void
go_to (HtFloodReview *self, guint step)
{
  gboolean advances = self->mode == HT_REVIEW_SOLUTION && step == self->step + 1;
  g_autoptr (HtFill) fill =
      advances ? ht_fill_new (self->position, self->line->moves->data[self->step]) : NULL;

  self->step = step;
  self->following = FALSE;
  update (self, fill);
}

static gboolean
on_timer (gpointer data)
{
  HtFloodReview *self = data;

  if (self->step + 1 == self->line->played)
    self->timer = 0;
  go_to (self, self->step + 1);
  return self->timer != 0;
}

void
ht_flood_review_select (HtFloodReview *self, guint step)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  go_to (self, MIN (step, ht_flood_review_get_last_step (self)));
}

void
ht_flood_review_set_playing (HtFloodReview *self, gboolean playing)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  if (playing)
    self->timer = g_timeout_add (STEP_MILLISECONDS, on_timer, self);
  go_to (self, playing && self->step == self->line->played ? 0 : self->step);
}

void
ht_flood_review_set_mode (HtFloodReview *self, HtReviewMode mode)
{
  const HtFloodAttempt *attempt = ht_flood_model_get_attempt (self->model);

  if (mode == self->mode || (mode != HT_REVIEW_CLOSED && !ht_flood_review_can_open (self)))
    return;

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->line, ht_flood_game_free);
  self->mode = mode;
  self->step = 0;
  self->following = TRUE;
  self->decisive = NO_STEP;
  self->revision = ht_flood_model_get_revision (self->model);

  if (mode == HT_REVIEW_MOVES)
    self->line = ht_flood_game_copy (attempt->game);
  if (mode == HT_REVIEW_SOLUTION)
    {
      self->line = ht_flood_game_new (ht_board_copy (attempt->game->board));
      self->line->played = g_byte_array_append (self->line->moves, attempt->par->moves->data,
                                                attempt->par->moves->len)
                               ->len;
      self->timer = g_timeout_add (STEP_MILLISECONDS, on_timer, self);
    }
  update (self, NULL);
  if (mode != HT_REVIEW_CLOSED)
    ht_game_model_note_help (HT_GAME_MODEL (self->model));
}

static void
on_progressed (HtFloodReview *self)
{
  if (self->mode == HT_REVIEW_MOVES)
    update (self, NULL);
}

static void
on_model_changed (HtFloodReview *self)
{
  if (self->revision != ht_flood_model_get_revision (self->model)
      || !ht_flood_review_can_open (self))
    ht_flood_review_set_mode (self, HT_REVIEW_CLOSED);
}

static void
ht_flood_review_finalize (GObject *object)
{
  HtFloodReview *self = HT_FLOOD_REVIEW (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->line, ht_flood_game_free);
  g_clear_pointer (&self->position, ht_board_free);
  g_clear_pointer (&self->best, ht_solution_free);
  g_object_unref (self->analysis);
  g_object_unref (self->model);
  G_OBJECT_CLASS (ht_flood_review_parent_class)->finalize (object);
}

static void
ht_flood_review_class_init (HtFloodReviewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ht_flood_review_finalize;

  signals[SIGNAL_CHANGED] = g_signal_new ("changed", HT_TYPE_FLOOD_REVIEW, G_SIGNAL_RUN_LAST, 0,
                                          NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_FILLED] =
      g_signal_new ("filled", HT_TYPE_FLOOD_REVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 1, HT_TYPE_FILL | G_SIGNAL_TYPE_STATIC_SCOPE);
}

static void
ht_flood_review_init (HtFloodReview *self)
{
}

HtFloodReview *
ht_flood_review_new (HtFloodModel *model, HtFloodAnalysis *analysis)
{
  HtFloodReview *self = g_object_new (HT_TYPE_FLOOD_REVIEW, NULL);

  self->model = g_object_ref (model);
  self->analysis = g_object_ref (analysis);
  g_signal_connect_object (model, "changed", G_CALLBACK (on_model_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (analysis, "progressed", G_CALLBACK (on_progressed), self,
                           G_CONNECT_SWAPPED);
  return self;
}
