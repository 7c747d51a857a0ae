#include "model/par/ht-par-review.h"

#define STEP_MILLISECONDS 650
/* There the eye must find the region first. */
#define ANYWHERE_STEP_MILLISECONDS 1500
#define NO_STEP G_MAXUINT

typedef struct
{

  HtParModel *model; /* owned by the parent class */
  HtAnalysis *analysis;

  HtReviewMode mode;
  HtParGame *line;
  HtRace *race;
  gboolean following; /* the selection follows the turning point */
  guint decisive;
  guint graded;
  gboolean complete;

  guint timer;
  HtBoard *position; /* follows from the step */
} HtParReviewPrivate;

G_DEFINE_TYPE_WITH_PRIVATE (HtParReview, ht_par_review, HT_TYPE_REVIEW)

G_DEFINE_ENUM_TYPE (HtReviewMode,
                    ht_review_mode,
                    G_DEFINE_ENUM_VALUE (HT_REVIEW_CLOSED, "closed"),
                    G_DEFINE_ENUM_VALUE (HT_REVIEW_MOVES, "moves"),
                    G_DEFINE_ENUM_VALUE (HT_REVIEW_SOLUTION, "solution"),
                    G_DEFINE_ENUM_VALUE (HT_REVIEW_RACE, "race"))

enum
{
  PROP_MODE = 1,
  PROP_POSITION,

  PROP_PLAYING,
  PROP_GRADED,
  PROP_COMPLETE,
  N_PROPS
};

static GParamSpec *props[N_PROPS];
static guint filled_signal;

static HtParReviewPrivate *
get_private (HtParReview *self)
{
  return ht_par_review_get_instance_private (self);
}

HtAnalysis *
ht_par_review_get_analysis (HtParReview *self)
{
  g_return_val_if_fail (HT_IS_PAR_REVIEW (self), NULL);

  return get_private (self)->analysis;
}

gboolean
ht_par_review_is_complete (HtParReview *self)
{
  g_return_val_if_fail (HT_IS_PAR_REVIEW (self), FALSE);

  return get_private (self)->complete;
}

HtReviewMode
ht_par_review_get_mode (HtParReview *self)
{
  g_return_val_if_fail (HT_IS_PAR_REVIEW (self), HT_REVIEW_CLOSED);

  return get_private (self)->mode;
}

gboolean
ht_par_review_is_playback (HtParReview *self)
{
  return ht_par_review_get_mode (self) >= HT_REVIEW_SOLUTION;
}

HtRace *
ht_par_review_get_race (HtParReview *self)
{
  g_return_val_if_fail (HT_IS_PAR_REVIEW (self), NULL);

  return get_private (self)->race;
}

const HtParGame *
ht_par_review_get_line (HtParReview *self)
{
  g_return_val_if_fail (HT_IS_PAR_REVIEW (self), NULL);

  return get_private (self)->line;
}

static guint
get_step (HtParReview *self)
{
  return ht_review_get_step (HT_REVIEW (self));
}

const HtBoard *
ht_par_review_get_position (HtParReview *self)
{
  g_return_val_if_fail (HT_IS_PAR_REVIEW (self), NULL);

  return get_private (self)->position;
}

gboolean
ht_par_review_is_certain (HtParReview *self)
{
  HtParReviewPrivate *priv = get_private (self);

  g_return_val_if_fail (HT_IS_PAR_REVIEW (self), FALSE);

  for (guint step = 0; priv->complete && step < priv->line->played; step++)
    if (ht_analysis_get_cost (priv->analysis, step) == HT_COST_POSSIBLE
        || !ht_solution_is_proven (ht_analysis_get_solution (priv->analysis, step)))
      return FALSE;
  return priv->complete;
}

gboolean
ht_par_review_find_decisive (HtParReview *self, guint *step)
{
  g_return_val_if_fail (HT_IS_PAR_REVIEW (self), FALSE);

  *step = get_private (self)->decisive;
  return *step != NO_STEP;
}

gboolean
ht_par_review_is_decisive (HtParReview *self)
{
  g_return_val_if_fail (HT_IS_PAR_REVIEW (self), FALSE);

  return get_step (self) == get_private (self)->decisive;
}

gboolean
ht_par_review_is_playing (HtParReview *self)
{
  g_return_val_if_fail (HT_IS_PAR_REVIEW (self), FALSE);

  return get_private (self)->timer != 0;
}

HtCost
ht_par_review_get_cost (HtParReview *self, guint step)
{
  g_return_val_if_fail (HT_IS_PAR_REVIEW (self), HT_COST_NONE);

  return get_private (self)->mode == HT_REVIEW_MOVES
             ? ht_analysis_get_cost (get_private (self)->analysis, step)
             : HT_COST_NONE;
}

gboolean
ht_par_review_find_costly (HtParReview *self, int direction, guint *step)
{
  guint n;

  g_return_val_if_fail (HT_IS_PAR_REVIEW (self) && get_private (self)->line != NULL, FALSE);

  n = get_private (self)->line->played;
  for (guint i = 1; i <= n; i++)
    {
      *step = (get_step (self) + (direction < 0 ? n - i : i)) % n;
      if (ht_par_review_get_cost (self, *step) >= HT_COST_POSSIBLE)
        return TRUE;
    }
  return FALSE;
}

/* The move that lost the game; or else the first that cost one; or else the first. */
static guint
seek_turning_point (HtParReview *self)
{
  HtParReviewPrivate *priv = get_private (self);
  guint step;

  if (ht_game_model_get_state (HT_GAME_MODEL (priv->model)) == HT_GAME_STATE_LOST
      && ht_analysis_has_winnable (priv->analysis))
    {
      if (!ht_analysis_request_last_winnable (priv->analysis, &step))
        return get_step (self);
      return priv->decisive = MIN (step, priv->line->played - 1);
    }
  for (step = 0; step < priv->line->played; step++)
    {
      if (!ht_analysis_request_cost (priv->analysis, step))
        return get_step (self);
      if (ht_analysis_get_cost (priv->analysis, step) != HT_COST_NONE)
        return step;
    }
  return 0;
}

static void
show_step (HtParReview *self, guint step)
{
  HtParReviewPrivate *priv = get_private (self);

  ht_review_set_step (HT_REVIEW (self), step);
  g_clear_pointer (&priv->position, ht_board_free);
  priv->position = priv->line != NULL ? ht_par_game_dup_position (priv->line, step) : NULL;
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_POSITION]);
  if (HT_PAR_REVIEW_GET_CLASS (self)->forget != NULL)
    HT_PAR_REVIEW_GET_CLASS (self)->forget (self);
}

/* The analysis works on what is requested first, so the order here is the order of importance. */
static void
analyze (HtParReview *self)
{
  HtParReviewPrivate *priv = get_private (self);
  const HtParReviewClass *klass = HT_PAR_REVIEW_GET_CLASS (self);
  guint graded = 0;

  if (priv->mode != HT_REVIEW_MOVES)
    return;

  g_object_freeze_notify (G_OBJECT (self));
  if (priv->following && seek_turning_point (self) != get_step (self))
    show_step (self, seek_turning_point (self));
  ht_analysis_request_cost (priv->analysis, get_step (self));
  if (klass->explain != NULL)
    klass->explain (self);

  seek_turning_point (self);
  for (guint step = 0; step < priv->line->played; step++)
    graded += ht_analysis_request_cost (priv->analysis, step);
  ht_update_uint (self, props[PROP_GRADED], &priv->graded, graded);
  ht_update_boolean (self, props[PROP_COMPLETE], &priv->complete,
                     graded == priv->line->played
                         && (klass->sum_up == NULL || klass->sum_up (self)));
  g_object_thaw_notify (G_OBJECT (self));
}

static void
go_to (HtParReview *self, guint step)
{
  HtParReviewPrivate *priv = get_private (self);
  gboolean advances = priv->mode == HT_REVIEW_SOLUTION && step == get_step (self) + 1;
  g_autoptr (HtFill) fill =
      advances
          ? ht_move_describe (ht_par_game_get_move (priv->line, get_step (self)), priv->position)
          : NULL;

  g_object_freeze_notify (G_OBJECT (self));
  priv->following = FALSE;
  show_step (self, step);
  analyze (self);
  g_object_thaw_notify (G_OBJECT (self));
  if (fill != NULL)
    g_signal_emit (self, filled_signal, 0, fill);
}

static gboolean
on_timer (gpointer data)
{
  HtParReview *self = data;

  if (get_step (self) + 1 == get_private (self)->line->played)
    ht_par_review_set_playing (self, FALSE);
  go_to (self, get_step (self) + 1);
  return G_SOURCE_CONTINUE;
}

void
ht_par_review_set_playing (HtParReview *self, gboolean playing)
{
  HtParReviewPrivate *priv = get_private (self);

  g_return_if_fail (HT_IS_PAR_REVIEW (self));
  g_return_if_fail (!playing || ht_par_review_is_playback (self));

  if (playing == (priv->timer != 0))
    return;
  g_clear_handle_id (&priv->timer, g_source_remove);
  if (playing && get_step (self) == priv->line->played)
    go_to (self, 0);
  if (playing)
    priv->timer =
        g_timeout_add (priv->line->board->anywhere ? ANYWHERE_STEP_MILLISECONDS : STEP_MILLISECONDS,
                       on_timer, self);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_PLAYING]);
}

static void
ht_par_review_select (HtReview *review, guint step)
{
  HtParReview *self = HT_PAR_REVIEW (review);

  ht_par_review_set_playing (self, FALSE);
  go_to (self, MIN (step, get_private (self)->line->played
                              - (get_private (self)->mode == HT_REVIEW_MOVES)));
}

static HtParGame *
create_line (const HtParAttempt *attempt, HtReviewMode mode)
{
  HtParGame *line = ht_par_game_copy (attempt->game);
  g_autoptr (HtMoveLog) par = ht_solution_dup_log (attempt->par);

  if (mode == HT_REVIEW_SOLUTION)
    ht_par_game_set_log (line, par);
  return line;
}

static void
show_mode (HtParReview *self, HtReviewMode mode)
{
  HtParReviewPrivate *priv = get_private (self);

  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_MODE]);
  ht_update_boolean (self, props[PROP_COMPLETE], &priv->complete, FALSE);
  priv->mode = mode;
  priv->following = TRUE;
  priv->decisive = NO_STEP;
  g_clear_pointer (&priv->line, ht_par_game_free);
  g_clear_object (&priv->race);
  if (mode == HT_REVIEW_RACE)
    {
      priv->race = ht_race_new (ht_par_model_get_attempt (priv->model));
      priv->line = ht_par_game_copy (ht_race_get_longer (priv->race));
    }
  else if (mode != HT_REVIEW_CLOSED)
    {
      priv->line = create_line (ht_par_model_get_attempt (priv->model), mode);
      ht_analysis_set_attempt (priv->analysis, ht_par_model_get_attempt (priv->model));
    }
  show_step (self, 0);
  ht_par_review_set_playing (self, ht_par_review_is_playback (self));
  analyze (self);
}

static void
ht_par_review_set_open (HtReview *review, gboolean open)
{
  show_mode (HT_PAR_REVIEW (review), open ? HT_REVIEW_MOVES : HT_REVIEW_CLOSED);
}

void
ht_par_review_set_mode (HtParReview *self, HtReviewMode mode)
{
  g_return_if_fail (HT_IS_PAR_REVIEW (self));

  g_object_freeze_notify (G_OBJECT (self));
  ht_review_set_open (HT_REVIEW (self), mode != HT_REVIEW_CLOSED);
  if (ht_review_is_open (HT_REVIEW (self)) && mode != get_private (self)->mode)
    show_mode (self, mode);
  g_object_thaw_notify (G_OBJECT (self));
}

static void
ht_par_review_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  HtParReview *self = HT_PAR_REVIEW (object);
  HtParReviewPrivate *priv = get_private (self);

  switch (id)
    {
    case PROP_MODE:
      g_value_set_enum (value, (int) priv->mode);
      break;
    case PROP_POSITION:
      g_value_set_boxed (value, priv->position);
      break;

    case PROP_COMPLETE:
      g_value_set_boolean (value, priv->complete);
      break;
    case PROP_PLAYING:
      g_value_set_boolean (value, priv->timer != 0);
      break;
    case PROP_GRADED:
      g_value_set_uint (value, priv->graded);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_par_review_finalize (GObject *object)
{
  HtParReview *self = HT_PAR_REVIEW (object);
  HtParReviewPrivate *priv = get_private (self);

  g_clear_handle_id (&priv->timer, g_source_remove);
  g_clear_pointer (&priv->line, ht_par_game_free);
  g_clear_pointer (&priv->position, ht_board_free);
  g_clear_object (&priv->race);
  g_object_unref (priv->analysis);
  G_OBJECT_CLASS (ht_par_review_parent_class)->finalize (object);
}

static void
ht_par_review_class_init (HtParReviewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ht_par_review_get_property;
  object_class->finalize = ht_par_review_finalize;
  HT_REVIEW_CLASS (klass)->set_open = ht_par_review_set_open;
  HT_REVIEW_CLASS (klass)->select = ht_par_review_select;

  props[PROP_MODE] =
      g_param_spec_enum ("mode", NULL, NULL, HT_TYPE_REVIEW_MODE, HT_REVIEW_CLOSED, HT_PARAM_READ);
  props[PROP_POSITION] = g_param_spec_boxed ("position", NULL, NULL, HT_TYPE_BOARD, HT_PARAM_READ);

  props[PROP_COMPLETE] = g_param_spec_boolean ("complete", NULL, NULL, FALSE, HT_PARAM_READ);
  props[PROP_PLAYING] = g_param_spec_boolean ("playing", NULL, NULL, FALSE, HT_PARAM_READ);
  props[PROP_GRADED] = g_param_spec_uint ("graded", NULL, NULL, 0, G_MAXUINT, 0, HT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, props);

  filled_signal =
      g_signal_new ("filled", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 1, HT_TYPE_FILL | G_SIGNAL_TYPE_STATIC_SCOPE);
}

static void
ht_par_review_init (HtParReview *self)
{
}

gpointer
ht_par_review_new (GType type, HtParModel *model, HtAnalysis *analysis)
{
  HtParReview *self;

  g_return_val_if_fail (HT_IS_PAR_MODEL (model) && HT_IS_ANALYSIS (analysis), NULL);

  self = ht_review_new (type, HT_GAME_MODEL (model));
  get_private (self)->model = model;
  get_private (self)->analysis = g_object_ref (analysis);

  g_signal_connect_object (analysis, "progressed", G_CALLBACK (analyze), self, G_CONNECT_SWAPPED);
  return self;
}
