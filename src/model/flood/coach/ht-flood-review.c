#include "model/flood/coach/ht-flood-review.h"

#define STEP_MILLISECONDS 650
#define NO_STEP G_MAXUINT

struct _HtFloodReview
{
  GObject parent_instance;

  HtFloodModel *model;
  HtFloodAnalysis *analysis;
  gboolean can_open;

  HtReviewMode mode;
  HtFloodGame *line;
  guint step;
  gboolean following; /* the selection follows the turning point */
  guint decisive;
  guint graded;
  gboolean complete;
  gboolean certain;
  HtTally tally;
  guint timer;
  guint disclosed; /* no answer is withheld before this step */

  /* These follow from the step. */
  HtBoard *position;
  HtMoveInsight *insight;
};

G_DEFINE_FINAL_TYPE (HtFloodReview, ht_flood_review, G_TYPE_OBJECT)

G_DEFINE_ENUM_TYPE (HtReviewMode,
                    ht_review_mode,
                    G_DEFINE_ENUM_VALUE (HT_REVIEW_CLOSED, "closed"),
                    G_DEFINE_ENUM_VALUE (HT_REVIEW_MOVES, "moves"),
                    G_DEFINE_ENUM_VALUE (HT_REVIEW_SOLUTION, "solution"))

enum
{
  PROP_CAN_OPEN = 1,
  PROP_OPEN,
  PROP_MODE,
  PROP_STEP,
  PROP_POSITION,
  PROP_INSIGHT,
  PROP_PLAYING,
  PROP_GRADED,
  PROP_COMPLETE,
  N_PROPS
};

static GParamSpec *props[N_PROPS];
static guint filled_signal;

HtReviewMode
ht_flood_review_get_mode (HtFloodReview *self)
{
  g_return_val_if_fail (HT_IS_FLOOD_REVIEW (self), HT_REVIEW_CLOSED);

  return self->mode;
}

const HtFloodGame *
ht_flood_review_get_line (HtFloodReview *self)
{
  g_return_val_if_fail (HT_IS_FLOOD_REVIEW (self), NULL);

  return self->line;
}

guint
ht_flood_review_get_step (HtFloodReview *self)
{
  g_return_val_if_fail (HT_IS_FLOOD_REVIEW (self), 0);

  return self->step;
}

const HtBoard *
ht_flood_review_get_position (HtFloodReview *self)
{
  g_return_val_if_fail (HT_IS_FLOOD_REVIEW (self), NULL);

  return self->position;
}

gboolean
ht_flood_review_is_question (HtFloodReview *self, guint step)
{
  const HtChoices *choices;

  if (ht_flood_review_get_cost (self, step) != HT_COST_ONE_MOVE)
    return FALSE;
  choices = ht_flood_analysis_get_choices (self->analysis, step);
  return choices != NULL && choices->proven;
}

gboolean
ht_flood_review_is_withholding (HtFloodReview *self)
{
  g_return_val_if_fail (HT_IS_FLOOD_REVIEW (self), FALSE);

  return self->insight != NULL && self->step >= self->disclosed
         && ht_flood_review_is_question (self, self->step);
}

void
ht_flood_review_disclose (HtFloodReview *self, guint n_moves)
{
  g_return_if_fail (HT_IS_FLOOD_REVIEW (self));

  self->disclosed = MAX (self->disclosed, n_moves);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_INSIGHT]);
}

const HtMoveInsight *
ht_flood_review_get_insight (HtFloodReview *self)
{
  g_return_val_if_fail (HT_IS_FLOOD_REVIEW (self), NULL);

  return ht_flood_review_is_withholding (self) ? NULL : self->insight;
}

const HtTally *
ht_flood_review_get_tally (HtFloodReview *self)
{
  g_return_val_if_fail (HT_IS_FLOOD_REVIEW (self), NULL);

  return self->complete ? &self->tally : NULL;
}

gboolean
ht_flood_review_is_certain (HtFloodReview *self)
{
  g_return_val_if_fail (HT_IS_FLOOD_REVIEW (self), FALSE);

  return self->complete && self->certain;
}

gboolean
ht_flood_review_is_decisive (HtFloodReview *self)
{
  g_return_val_if_fail (HT_IS_FLOOD_REVIEW (self), FALSE);

  return self->step == self->decisive;
}

gboolean
ht_flood_review_is_playing (HtFloodReview *self)
{
  g_return_val_if_fail (HT_IS_FLOOD_REVIEW (self), FALSE);

  return self->timer != 0;
}

HtCost
ht_flood_review_get_cost (HtFloodReview *self, guint step)
{
  g_return_val_if_fail (HT_IS_FLOOD_REVIEW (self), HT_COST_NONE);

  return self->mode == HT_REVIEW_MOVES ? ht_flood_analysis_get_cost (self->analysis, step)
                                       : HT_COST_NONE;
}

gboolean
ht_flood_review_find_costly (HtFloodReview *self, int direction, guint *step)
{
  guint n;

  g_return_val_if_fail (HT_IS_FLOOD_REVIEW (self) && self->line != NULL, FALSE);

  n = self->line->played;
  for (guint i = 1; i <= n; i++)
    {
      *step = (self->step + (direction < 0 ? n - i : i)) % n;
      if (ht_flood_review_get_cost (self, *step) >= HT_COST_POSSIBLE)
        return TRUE;
    }
  return FALSE;
}

/* The move that lost the game; or else the first that cost one; or else the first. */
static guint
seek_turning_point (HtFloodReview *self)
{
  guint step;

  if (ht_game_model_get_state (HT_GAME_MODEL (self->model)) == HT_GAME_STATE_LOST
      && ht_flood_analysis_has_winnable (self->analysis))
    {
      if (!ht_flood_analysis_request_last_winnable (self->analysis, &step))
        return self->step;
      return self->decisive = MIN (step, self->line->played - 1);
    }
  for (step = 0; step < self->line->played; step++)
    {
      if (!ht_flood_analysis_request_cost (self->analysis, step))
        return self->step;
      if (ht_flood_analysis_get_cost (self->analysis, step) != HT_COST_NONE)
        return step;
    }
  return 0;
}

/* Takes @insight. */
static void
set_insight (HtFloodReview *self, HtMoveInsight *insight)
{
  g_clear_pointer (&self->insight, ht_move_insight_free);
  self->insight = insight;
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_INSIGHT]);
}

static void
show_step (HtFloodReview *self, guint step)
{
  ht_update_uint (self, props[PROP_STEP], &self->step, step);
  g_clear_pointer (&self->position, ht_board_free);
  self->position = self->line != NULL ? ht_flood_game_dup_position (self->line, step) : NULL;
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_POSITION]);
  set_insight (self, NULL);
}

/* Returns FALSE if something is still to be found. */
static gboolean
sum_up (HtFloodReview *self)
{
  self->tally = (HtTally){ 0 };
  self->certain = TRUE;
  for (guint step = 0; step < self->line->played; step++)
    {
      HtCost cost = ht_flood_analysis_get_cost (self->analysis, step);
      HtMistakeKind kind;

      if (cost == HT_COST_NONE)
        ht_habit_count_best (&self->tally);
      else if (ht_flood_analysis_request_kind (self->analysis, step, &kind))
        ht_habit_count_mistake (&self->tally, kind);
      else
        return FALSE;
      self->certain &=
          cost != HT_COST_POSSIBLE
          && ht_solution_is_proven (ht_flood_analysis_get_solution (self->analysis, step));
    }
  return TRUE;
}

/* The analysis works on what is requested first, so the order here is the order of importance. */
static void
analyze (HtFloodReview *self)
{
  guint graded = 0;

  if (self->mode != HT_REVIEW_MOVES)
    return;

  g_object_freeze_notify (G_OBJECT (self));
  if (self->following && seek_turning_point (self) != self->step)
    show_step (self, seek_turning_point (self));
  /* Where nothing is proven, a later answer may change an earlier one. */
  if (self->insight == NULL || self->insight->cost != ht_flood_review_get_cost (self, self->step))
    set_insight (self, ht_flood_analysis_request_insight (self->analysis, self->step));

  seek_turning_point (self);
  for (guint step = 0; step < self->line->played; step++)
    graded += ht_flood_analysis_request_cost (self->analysis, step);
  ht_update_uint (self, props[PROP_GRADED], &self->graded, graded);
  ht_update_boolean (self, props[PROP_COMPLETE], &self->complete,
                     graded == self->line->played && sum_up (self));
  g_object_thaw_notify (G_OBJECT (self));
}

static void
go_to (HtFloodReview *self, guint step)
{
  gboolean advances = self->mode == HT_REVIEW_SOLUTION && step == self->step + 1;
  g_autoptr (HtFill) fill =
      advances ? ht_fill_new (self->position, self->line->moves->data[self->step]) : NULL;

  g_object_freeze_notify (G_OBJECT (self));
  self->following = FALSE;
  show_step (self, step);
  analyze (self);
  g_object_thaw_notify (G_OBJECT (self));
  if (fill != NULL)
    g_signal_emit (self, filled_signal, 0, fill);
}

static gboolean
on_timer (gpointer data)
{
  HtFloodReview *self = data;

  if (self->step + 1 == self->line->played)
    ht_flood_review_set_playing (self, FALSE);
  go_to (self, self->step + 1);
  return G_SOURCE_CONTINUE;
}

void
ht_flood_review_set_playing (HtFloodReview *self, gboolean playing)
{
  g_return_if_fail (HT_IS_FLOOD_REVIEW (self));
  g_return_if_fail (!playing || self->mode == HT_REVIEW_SOLUTION);

  if (playing == (self->timer != 0))
    return;
  g_clear_handle_id (&self->timer, g_source_remove);
  if (playing && self->step == self->line->played)
    go_to (self, 0);
  if (playing)
    self->timer = g_timeout_add (STEP_MILLISECONDS, on_timer, self);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_PLAYING]);
}

void
ht_flood_review_select (HtFloodReview *self, guint step)
{
  g_return_if_fail (HT_IS_FLOOD_REVIEW (self));
  g_return_if_fail (self->mode != HT_REVIEW_CLOSED);

  ht_flood_review_set_playing (self, FALSE);
  go_to (self, MIN (step, self->line->played - (self->mode == HT_REVIEW_MOVES)));
}

static HtFloodGame *
create_line (const HtFloodAttempt *attempt, HtReviewMode mode)
{
  HtFloodGame *line;

  if (mode == HT_REVIEW_MOVES)
    return ht_flood_game_copy (attempt->game);
  line = ht_flood_game_new (ht_board_copy (attempt->game->board));
  g_byte_array_append (line->moves, attempt->par->moves->data, attempt->par->moves->len);
  line->played = line->moves->len;
  return line;
}

void
ht_flood_review_set_mode (HtFloodReview *self, HtReviewMode mode)
{
  gboolean open = mode != HT_REVIEW_CLOSED;

  g_return_if_fail (HT_IS_FLOOD_REVIEW (self));

  if (mode == self->mode || (open && !self->can_open))
    return;

  g_object_freeze_notify (G_OBJECT (self));
  if (open != (self->mode != HT_REVIEW_CLOSED))
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_OPEN]);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_MODE]);
  ht_update_boolean (self, props[PROP_COMPLETE], &self->complete, FALSE);
  self->mode = mode;
  self->following = TRUE;
  self->decisive = NO_STEP;
  g_clear_pointer (&self->line, ht_flood_game_free);
  if (open)
    {
      self->line = create_line (ht_flood_model_get_attempt (self->model), mode);
      ht_flood_analysis_set_attempt (self->analysis, ht_flood_model_get_attempt (self->model));
    }
  show_step (self, 0);
  ht_flood_review_set_playing (self, mode == HT_REVIEW_SOLUTION);
  analyze (self);
  g_object_thaw_notify (G_OBJECT (self));
  if (open)
    ht_game_model_note_help (HT_GAME_MODEL (self->model));
}

static void
on_position_left (HtFloodReview *self)
{
  ht_flood_review_set_mode (self, HT_REVIEW_CLOSED);
  self->disclosed = 0;
  ht_update_boolean (self, props[PROP_CAN_OPEN], &self->can_open,
                     ht_game_model_is_over (HT_GAME_MODEL (self->model))
                         && ht_flood_model_get_attempt (self->model)->game->played > 0);
}

static void
ht_flood_review_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  HtFloodReview *self = HT_FLOOD_REVIEW (object);

  switch (id)
    {
    case PROP_CAN_OPEN:
      g_value_set_boolean (value, self->can_open);
      break;
    case PROP_OPEN:
      g_value_set_boolean (value, self->mode != HT_REVIEW_CLOSED);
      break;
    case PROP_MODE:
      g_value_set_enum (value, (int) self->mode);
      break;
    case PROP_STEP:
      g_value_set_uint (value, self->step);
      break;
    case PROP_POSITION:
      g_value_set_boxed (value, self->position);
      break;
    case PROP_INSIGHT:
      g_value_set_boxed (value, ht_flood_review_get_insight (self));
      break;
    case PROP_COMPLETE:
      g_value_set_boolean (value, self->complete);
      break;
    case PROP_PLAYING:
      g_value_set_boolean (value, self->timer != 0);
      break;
    case PROP_GRADED:
      g_value_set_uint (value, self->graded);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_flood_review_finalize (GObject *object)
{
  HtFloodReview *self = HT_FLOOD_REVIEW (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->line, ht_flood_game_free);
  g_clear_pointer (&self->position, ht_board_free);
  g_clear_pointer (&self->insight, ht_move_insight_free);
  g_object_unref (self->analysis);
  g_object_unref (self->model);
  G_OBJECT_CLASS (ht_flood_review_parent_class)->finalize (object);
}

static void
ht_flood_review_class_init (HtFloodReviewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ht_flood_review_get_property;
  object_class->finalize = ht_flood_review_finalize;

  props[PROP_CAN_OPEN] = g_param_spec_boolean ("can-open", NULL, NULL, FALSE, HT_PARAM_READ);
  props[PROP_OPEN] = g_param_spec_boolean ("open", NULL, NULL, FALSE, HT_PARAM_READ);
  props[PROP_MODE] =
      g_param_spec_enum ("mode", NULL, NULL, HT_TYPE_REVIEW_MODE, HT_REVIEW_CLOSED, HT_PARAM_READ);
  props[PROP_STEP] = g_param_spec_uint ("step", NULL, NULL, 0, G_MAXUINT, 0, HT_PARAM_READ);
  props[PROP_POSITION] = g_param_spec_boxed ("position", NULL, NULL, HT_TYPE_BOARD, HT_PARAM_READ);
  props[PROP_INSIGHT] =
      g_param_spec_boxed ("insight", NULL, NULL, HT_TYPE_MOVE_INSIGHT, HT_PARAM_READ);
  props[PROP_COMPLETE] = g_param_spec_boolean ("complete", NULL, NULL, FALSE, HT_PARAM_READ);
  props[PROP_PLAYING] = g_param_spec_boolean ("playing", NULL, NULL, FALSE, HT_PARAM_READ);
  props[PROP_GRADED] = g_param_spec_uint ("graded", NULL, NULL, 0, G_MAXUINT, 0, HT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, props);

  filled_signal =
      g_signal_new ("filled", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 1, HT_TYPE_FILL | G_SIGNAL_TYPE_STATIC_SCOPE);
}

static void
ht_flood_review_init (HtFloodReview *self)
{
}

HtFloodReview *
ht_flood_review_new (HtFloodModel *model, HtFloodAnalysis *analysis)
{
  HtFloodReview *self;

  g_return_val_if_fail (HT_IS_FLOOD_MODEL (model) && HT_IS_FLOOD_ANALYSIS (analysis), NULL);

  self = g_object_new (HT_TYPE_FLOOD_REVIEW, NULL);
  self->model = g_object_ref (model);
  self->analysis = g_object_ref (analysis);
  g_signal_connect_object (model, "notify::position", G_CALLBACK (on_position_left), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "notify::over", G_CALLBACK (on_position_left), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (analysis, "progressed", G_CALLBACK (analyze), self, G_CONNECT_SWAPPED);
  on_position_left (self);
  return self;
}
