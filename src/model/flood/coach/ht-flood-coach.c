#include "model/flood/coach/ht-flood-coach.h"

struct _HtFloodCoach
{
  HtParCoach parent_instance;

  /* Owned by the parent classes. */
  HtParModel *model;
  HtFloodAnalysis *analysis;

  gboolean live;
  gboolean judging;
  HtMoveInsight *insight;
};

G_DEFINE_FINAL_TYPE (HtFloodCoach, ht_flood_coach, HT_TYPE_PAR_COACH)

enum
{
  PROP_LIVE = 1,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

static const HtParGame *
get_game (HtFloodCoach *self)
{
  return ht_par_model_get_attempt (self->model)->game;
}

const HtMoveInsight *
ht_flood_coach_get_insight (HtFloodCoach *self)
{
  g_return_val_if_fail (HT_IS_FLOOD_COACH (self), NULL);

  return self->insight;
}

/* Takes @insight. */
static void
set_insight (HtFloodCoach *self, HtMoveInsight *insight)
{
  self->judging = FALSE;
  g_clear_pointer (&self->insight, ht_move_insight_free);
  self->insight = insight;
}

static gboolean
ht_flood_coach_explain (HtParCoach *coach, const HtAdvice *advice)
{
  HtFloodCoach *self = HT_FLOOD_COACH (coach);
  guint position = get_game (self)->played;

  self->judging = FALSE;
  if (advice->kind != HT_ADVICE_HINT)
    set_insight (self, NULL);
  else if (ht_flood_analysis_request_choices (self->analysis, position))
    set_insight (self, ht_flood_analysis_dup_insight (self->analysis, position, advice->move.color,
                                                      G_MAXUINT));
  else
    return FALSE;
  return TRUE;
}

static void
ht_flood_coach_forget (HtCoach *coach)
{
  set_insight (HT_FLOOD_COACH (coach), NULL);
  HT_COACH_CLASS (ht_flood_coach_parent_class)->forget (coach);
}

static void
try_judging (HtFloodCoach *self)
{
  const HtParGame *game = get_game (self);
  g_autoptr (HtMoveInsight) insight =
      self->judging ? ht_flood_analysis_request_insight (self->analysis, game->played - 1) : NULL;
  HtAdvice advice;

  if (insight == NULL)
    return;

  advice = ht_par_coach_describe (HT_PAR_COACH (self));
  /* A limit that could never be met is no news. */
  if (advice.kind == HT_ADVICE_OUT_OF_REACH
      && ht_analysis_has_winnable (HT_ANALYSIS (self->analysis)))
    {
      if (game->played - 1 + insight->best_to_go > game->limit)
        g_clear_pointer (&insight, ht_move_insight_free);
    }
  else if (insight->cost != HT_COST_NONE)
    {
      advice.kind = HT_ADVICE_COSTLY_MOVE;
    }
  else
    {
      advice = (HtAdvice){ insight->only_one ? HT_ADVICE_ONLY_BEST : HT_ADVICE_NONE };
    }
  set_insight (self, g_steal_pointer (&insight));
  ht_par_coach_advise (HT_PAR_COACH (self), advice);
}

/* Its silence after a good move is help too. */
static void
on_filled (HtFloodCoach *self)
{
  if (!self->live || !ht_game_model_is_playable (HT_GAME_MODEL (self->model)))
    return;

  ht_game_model_note_help (HT_GAME_MODEL (self->model));
  self->judging = TRUE;
  try_judging (self);
}

static void
ht_flood_coach_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  HtFloodCoach *self = HT_FLOOD_COACH (object);

  switch (id)
    {
    case PROP_LIVE:
      g_value_set_boolean (value, self->live);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_flood_coach_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  HtFloodCoach *self = HT_FLOOD_COACH (object);

  switch (id)
    {
    case PROP_LIVE:
      ht_update_boolean (self, pspec, &self->live, g_value_get_boolean (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_flood_coach_finalize (GObject *object)
{
  g_clear_pointer (&HT_FLOOD_COACH (object)->insight, ht_move_insight_free);

  G_OBJECT_CLASS (ht_flood_coach_parent_class)->finalize (object);
}

static void
ht_flood_coach_class_init (HtFloodCoachClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ht_flood_coach_get_property;
  object_class->set_property = ht_flood_coach_set_property;
  object_class->finalize = ht_flood_coach_finalize;

  HT_COACH_CLASS (klass)->forget = ht_flood_coach_forget;
  HT_PAR_COACH_CLASS (klass)->explain = ht_flood_coach_explain;

  props[PROP_LIVE] = g_param_spec_boolean ("live", NULL, NULL, FALSE, HT_PARAM_WRITE);
  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
ht_flood_coach_init (HtFloodCoach *self)
{
}

HtFloodCoach *
ht_flood_coach_new (HtParModel *model, HtFloodAnalysis *analysis)
{
  HtFloodCoach *self;

  g_return_val_if_fail (HT_IS_PAR_MODEL (model) && HT_IS_FLOOD_ANALYSIS (analysis), NULL);

  self = ht_par_coach_new (HT_TYPE_FLOOD_COACH, model, HT_ANALYSIS (analysis));
  self->model = model;
  self->analysis = analysis;
  g_signal_connect_object (model, "filled", G_CALLBACK (on_filled), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (analysis, "progressed", G_CALLBACK (try_judging), self,
                           G_CONNECT_SWAPPED);

  return self;
}
