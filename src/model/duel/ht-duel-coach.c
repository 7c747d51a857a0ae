#include "model/duel/ht-duel-coach.h"

#include "model/core/ht-task.h"
#include "model/duel/ht-duel-task.h"

struct _HtDuelCoach
{
  GObject parent_instance;

  HtDuelModel *model;
  GCancellable *solving;
  HtDuelAppraisal *hint;

  gboolean can_review;
  gboolean reviewing;
  GArray *appraisals; /* of HtDuelAppraisal, for the side to move; NULL until they are known */
  guint selected;
};

G_DEFINE_FINAL_TYPE (HtDuelCoach, ht_duel_coach, G_TYPE_OBJECT)

enum
{
  PROP_CAN_REVIEW = 1,
  PROP_REVIEWING,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

enum
{
  SIGNAL_HINTED,
  SIGNAL_REVIEWED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void
on_hinted (gpointer data, gpointer appraisal)
{
  HtDuelCoach *self = data;

  g_free (self->hint);
  self->hint = g_memdup2 (appraisal, sizeof (HtDuelAppraisal));
  g_signal_emit (self, signals[SIGNAL_HINTED], 0);
}

void
ht_duel_coach_request_hint (HtDuelCoach *self)
{
  g_return_if_fail (HT_IS_DUEL_COACH (self) && ht_duel_model_is_asking (self->model));

  ht_game_model_note_help (HT_GAME_MODEL (self->model));
  ht_duel_choose_async (ht_duel_model_get_position (self->model), HT_OPPONENT_FLAWLESS,
                        &self->solving, on_hinted, self);
}

const HtDuelAppraisal *
ht_duel_coach_get_hint (HtDuelCoach *self)
{
  g_return_val_if_fail (HT_IS_DUEL_COACH (self), NULL);

  return self->hint;
}

gboolean
ht_duel_coach_is_reviewing (HtDuelCoach *self)
{
  g_return_val_if_fail (HT_IS_DUEL_COACH (self), FALSE);

  return self->reviewing;
}

guint
ht_duel_coach_count_moves (HtDuelCoach *self)
{
  g_return_val_if_fail (HT_IS_DUEL_COACH (self), 0);

  return self->appraisals != NULL ? self->appraisals->len - 1 : 0;
}

guint
ht_duel_coach_get_selected (HtDuelCoach *self)
{
  g_return_val_if_fail (HT_IS_DUEL_COACH (self), 0);

  return self->selected;
}

void
ht_duel_coach_select (HtDuelCoach *self, guint move)
{
  if (move >= ht_duel_coach_count_moves (self))
    return;
  self->selected = move;
  g_signal_emit (self, signals[SIGNAL_REVIEWED], 0);
}

int
ht_duel_coach_get_lead (HtDuelCoach *self, guint n_moves)
{
  g_return_val_if_fail (n_moves <= ht_duel_coach_count_moves (self) && self->appraisals != NULL, 0);

  return g_array_index (self->appraisals, HtDuelAppraisal, n_moves).lead
         * (n_moves % 2 == ht_duel_model_get_attempt (self->model)->match.side ? 1 : -1);
}

guint
ht_duel_coach_get_cost (HtDuelCoach *self, guint move)
{
  return abs (ht_duel_coach_get_lead (self, move) - ht_duel_coach_get_lead (self, move + 1));
}

guint
ht_duel_coach_get_best (HtDuelCoach *self, guint move)
{
  g_return_val_if_fail (move < ht_duel_coach_count_moves (self), 0);

  return g_array_index (self->appraisals, HtDuelAppraisal, move).color;
}

gboolean
ht_duel_coach_is_turn (HtDuelCoach *self, guint move)
{
  return CLAMP (ht_duel_coach_get_lead (self, move), -1, 1)
         != CLAMP (ht_duel_coach_get_lead (self, move + 1), -1, 1);
}

/* Among every @stride-th move from @first on. */
static gboolean
find_worst (HtDuelCoach *self, guint first, guint stride, guint *move)
{
  guint most = 0;

  *move = 0;
  for (guint i = first; i < ht_duel_coach_count_moves (self); i += stride)
    {
      gboolean turns = ht_duel_coach_is_turn (self, i);

      if (turns || ht_duel_coach_get_cost (self, i) > most)
        {
          most = turns ? G_MAXUINT : ht_duel_coach_get_cost (self, i);
          *move = i;
        }
    }
  return most > 0;
}

gboolean
ht_duel_coach_find_turning_point (HtDuelCoach *self, guint *move)
{
  HtMatch match;

  g_return_val_if_fail (HT_IS_DUEL_COACH (self), FALSE);

  match = ht_duel_model_get_attempt (self->model)->match;
  return (match.opponent != HT_OPPONENT_PERSON && find_worst (self, match.side, 2, move))
         || find_worst (self, 0, 1, move);
}

static void
on_analyzed (gpointer data, gpointer appraisals)
{
  HtDuelCoach *self = data;
  guint move;

  self->appraisals = g_array_ref (appraisals);
  ht_duel_coach_find_turning_point (self, &move);
  ht_duel_coach_select (self, move);
}

void
ht_duel_coach_set_reviewing (HtDuelCoach *self, gboolean reviewing)
{
  g_return_if_fail (HT_IS_DUEL_COACH (self) && (self->can_review || !reviewing));

  if (self->reviewing == reviewing)
    return;
  ht_cancel (&self->solving);
  g_clear_pointer (&self->appraisals, g_array_unref);
  if (reviewing)
    {
      const HtDuelAttempt *attempt = ht_duel_model_get_attempt (self->model);

      ht_game_model_note_help (HT_GAME_MODEL (self->model));
      ht_duel_analyze_async (attempt->board, attempt->moves, &self->solving, on_analyzed, self);
    }
  ht_update_boolean (self, props[PROP_REVIEWING], &self->reviewing, reviewing);
}

static void
on_turn (HtDuelCoach *self)
{
  const HtDuelAttempt *attempt = ht_duel_model_get_attempt (self->model);

  ht_duel_coach_set_reviewing (self, FALSE);
  ht_cancel (&self->solving);
  ht_update_boolean (self, props[PROP_CAN_REVIEW], &self->can_review,
                     ht_game_model_is_over (HT_GAME_MODEL (self->model)) && attempt->played > 0
                         && ht_duel_is_small (attempt->board));
  if (self->hint == NULL)
    return;
  g_clear_pointer (&self->hint, g_free);
  g_signal_emit (self, signals[SIGNAL_HINTED], 0);
}

static void
ht_duel_coach_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  switch (id)
    {
    case PROP_CAN_REVIEW:
      g_value_set_boolean (value, HT_DUEL_COACH (object)->can_review);
      break;
    case PROP_REVIEWING:
      g_value_set_boolean (value, HT_DUEL_COACH (object)->reviewing);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_duel_coach_finalize (GObject *object)
{
  HtDuelCoach *self = HT_DUEL_COACH (object);

  ht_cancel (&self->solving);
  g_clear_pointer (&self->appraisals, g_array_unref);
  g_free (self->hint);
  g_object_unref (self->model);
  G_OBJECT_CLASS (ht_duel_coach_parent_class)->finalize (object);
}

static void
ht_duel_coach_class_init (HtDuelCoachClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ht_duel_coach_get_property;
  object_class->finalize = ht_duel_coach_finalize;
  props[PROP_CAN_REVIEW] = g_param_spec_boolean ("can-review", NULL, NULL, FALSE, HT_PARAM_READ);
  props[PROP_REVIEWING] = g_param_spec_boolean ("reviewing", NULL, NULL, FALSE, HT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, props);
  signals[SIGNAL_HINTED] = g_signal_new ("hinted", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                         NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_REVIEWED] = g_signal_new ("reviewed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST,
                                           0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
ht_duel_coach_init (HtDuelCoach *self)
{
}

HtDuelCoach *
ht_duel_coach_new (HtDuelModel *model)
{
  HtDuelCoach *self;

  g_return_val_if_fail (HT_IS_DUEL_MODEL (model), NULL);

  self = g_object_new (HT_TYPE_DUEL_COACH, NULL);
  self->model = g_object_ref (model);
  g_signal_connect_object (model, "notify::asking", G_CALLBACK (on_turn), self, G_CONNECT_SWAPPED);
  on_turn (self);
  return self;
}
