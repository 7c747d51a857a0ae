#include "model/flood/coach/ht-flood-review.h"

#define STEP_MILLISECONDS 650
#define NO_STEP G_MAXUINT

struct _HtFloodReview
{
  HtReview parent_instance;

  HtFloodModel *model; /* owned by the parent class */
  HtFloodAnalysis *analysis;

  HtReviewMode mode;
  HtFloodGame *line;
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

G_DEFINE_FINAL_TYPE (HtFloodReview, ht_flood_review, HT_TYPE_REVIEW)

G_DEFINE_ENUM_TYPE (HtReviewMode,
                    ht_review_mode,
                    G_DEFINE_ENUM_VALUE (HT_REVIEW_CLOSED, "closed"),
                    G_DEFINE_ENUM_VALUE (HT_REVIEW_MOVES, "moves"),
                    G_DEFINE_ENUM_VALUE (HT_REVIEW_SOLUTION, "solution"))

enum
{
  PROP_MODE = 1,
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

static guint
get_step (HtFloodReview *self)
{
  return ht_review_get_step (HT_REVIEW (self));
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

  return self->insight != NULL && get_step (self) >= self->disclosed
         && ht_flood_review_is_question (self, get_step (self));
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

  return get_step (self) == self->decisive;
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
      *step = (get_step (self) + (direction < 0 ? n - i : i)) % n;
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
        return get_step (self);
      return self->decisive = MIN (step, self->line->played - 1);
    }
  for (step = 0; step < self->line->played; step++)
    {
      if (!ht_flood_analysis_request_cost (self->analysis, step))
        return get_step (self);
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
  ht_review_set_step (HT_REVIEW (self), step);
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
  if (self->following && seek_turning_point (self) != get_step (self))
    show_step (self, seek_turning_point (self));
  /* Where nothing is proven, a later answer may change an earlier one. */
  if (self->insight == NULL
      || self->insight->cost != ht_flood_review_get_cost (self, get_step (self)))
    set_insight (self, ht_flood_analysis_request_insight (self->analysis, get_step (self)));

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
  gboolean advances = self->mode == HT_REVIEW_SOLUTION && step == get_step (self) + 1;
  g_autoptr (HtFill) fill =
      advances ? ht_fill_new (self->position, self->line->moves->data[get_step (self)]) : NULL;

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

  if (get_step (self) + 1 == self->line->played)
    ht_flood_review_set_playing (self, FALSE);
  go_to (self, get_step (self) + 1);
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
  if (playing && get_step (self) == self->line->played)
    go_to (self, 0);
  if (playing)
    self->timer = g_timeout_add (STEP_MILLISECONDS, on_timer, self);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_PLAYING]);
}

static void
ht_flood_review_select (HtReview *review, guint step)
{
  HtFloodReview *self = HT_FLOOD_REVIEW (review);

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

static void
show_mode (HtFloodReview *self, HtReviewMode mode)
{
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_MODE]);
  ht_update_boolean (self, props[PROP_COMPLETE], &self->complete, FALSE);
  self->mode = mode;
  self->following = TRUE;
  self->decisive = NO_STEP;
  g_clear_pointer (&self->line, ht_flood_game_free);
  if (mode != HT_REVIEW_CLOSED)
    {
      self->line = create_line (ht_flood_model_get_attempt (self->model), mode);
      ht_flood_analysis_set_attempt (self->analysis, ht_flood_model_get_attempt (self->model));
    }
  show_step (self, 0);
  ht_flood_review_set_playing (self, mode == HT_REVIEW_SOLUTION);
  analyze (self);
}

static void
ht_flood_review_set_open (HtReview *review, gboolean open)
{
  show_mode (HT_FLOOD_REVIEW (review), open ? HT_REVIEW_MOVES : HT_REVIEW_CLOSED);
}

void
ht_flood_review_set_mode (HtFloodReview *self, HtReviewMode mode)
{
  g_return_if_fail (HT_IS_FLOOD_REVIEW (self));

  g_object_freeze_notify (G_OBJECT (self));
  ht_review_set_open (HT_REVIEW (self), mode != HT_REVIEW_CLOSED);
  if (ht_review_is_open (HT_REVIEW (self)) && mode != self->mode)
    show_mode (self, mode);
  g_object_thaw_notify (G_OBJECT (self));
}

static void
withhold_answers (HtFloodReview *self)
{
  self->disclosed = 0;
}

static void
ht_flood_review_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  HtFloodReview *self = HT_FLOOD_REVIEW (object);

  switch (id)
    {
    case PROP_MODE:
      g_value_set_enum (value, (int) self->mode);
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
  G_OBJECT_CLASS (ht_flood_review_parent_class)->finalize (object);
}

static void
ht_flood_review_class_init (HtFloodReviewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ht_flood_review_get_property;
  object_class->finalize = ht_flood_review_finalize;
  HT_REVIEW_CLASS (klass)->set_open = ht_flood_review_set_open;
  HT_REVIEW_CLASS (klass)->select = ht_flood_review_select;

  props[PROP_MODE] =
      g_param_spec_enum ("mode", NULL, NULL, HT_TYPE_REVIEW_MODE, HT_REVIEW_CLOSED, HT_PARAM_READ);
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

  self = ht_review_new (HT_TYPE_FLOOD_REVIEW, HT_GAME_MODEL (model));
  self->model = model;
  self->analysis = g_object_ref (analysis);
  g_signal_connect_object (model, "notify::asking", G_CALLBACK (withhold_answers), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (analysis, "progressed", G_CALLBACK (analyze), self, G_CONNECT_SWAPPED);
  return self;
}
