#include "model/flood/coach/ht-flood-practice.h"

#include "model/core/ht-object.h"

struct _HtFloodPractice
{
  GObject parent_instance;

  HtFloodReview *review;
  HtFloodAnalysis *analysis;
  GArray *steps; /* of guint: the moves to practice */
  gboolean can_open;
  gboolean open;
  gboolean asking;

  HtPracticeRound round;
  guint n_found;
};

G_DEFINE_FINAL_TYPE (HtFloodPractice, ht_flood_practice, G_TYPE_OBJECT)

enum
{
  PROP_CAN_OPEN = 1,
  PROP_OPEN,
  PROP_ASKING,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

enum
{
  SIGNAL_TURNED,
  SIGNAL_FINISHED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

const HtPracticeRound *
ht_flood_practice_get_round (HtFloodPractice *self)
{
  g_return_val_if_fail (HT_IS_FLOOD_PRACTICE (self), NULL);

  return self->open ? &self->round : NULL;
}

gboolean
ht_flood_practice_can_open (HtFloodPractice *self)
{
  g_return_val_if_fail (HT_IS_FLOOD_PRACTICE (self), FALSE);

  return self->can_open;
}

/* Takes @insight. */
static void
turn (HtFloodPractice *self, HtPracticeStage stage, HtMoveInsight *insight)
{
  g_clear_pointer (&self->round.insight, ht_move_insight_free);
  self->round.stage = stage;
  self->round.insight = insight;
  if (stage > HT_PRACTICE_WRONG)
    ht_flood_review_disclose (self->review, self->round.step + 1);

  g_object_freeze_notify (G_OBJECT (self));
  ht_update_boolean (self, props[PROP_OPEN], &self->open, TRUE);
  ht_update_boolean (self, props[PROP_ASKING], &self->asking, stage <= HT_PRACTICE_WRONG);
  g_object_thaw_notify (G_OBJECT (self));
  g_signal_emit (self, signals[SIGNAL_TURNED], 0);
}

static void
ask (HtFloodPractice *self, guint index)
{
  const HtFloodGame *line = ht_par_review_get_line (HT_PAR_REVIEW (self->review));
  HtPracticeRound *round = &self->round;

  round->index = index;
  round->count = self->steps->len;
  round->step = g_array_index (self->steps, guint, index);
  round->played = line->moves->data[round->step];
  g_clear_pointer (&round->position, ht_board_free);
  round->position = ht_flood_game_dup_position (line, round->step);
  turn (self, HT_PRACTICE_ASKED, NULL);
}

void
ht_flood_practice_open (HtFloodPractice *self)
{
  g_return_if_fail (HT_IS_FLOOD_PRACTICE (self));

  if (!self->can_open)
    return;
  self->n_found = 0;
  ask (self, 0);
}

void
ht_flood_practice_close (HtFloodPractice *self)
{
  g_return_if_fail (HT_IS_FLOOD_PRACTICE (self));

  g_object_freeze_notify (G_OBJECT (self));
  ht_update_boolean (self, props[PROP_OPEN], &self->open, FALSE);
  ht_update_boolean (self, props[PROP_ASKING], &self->asking, FALSE);
  g_object_thaw_notify (G_OBJECT (self));
}

void
ht_flood_practice_guess (HtFloodPractice *self, guint color)
{
  const HtPracticeRound *round;

  g_return_if_fail (HT_IS_FLOOD_PRACTICE (self));

  round = &self->round;
  if (!self->asking || !ht_flood_is_move (round->position, color))
    return;

  if ((ht_flood_analysis_get_choices (self->analysis, round->step)->best >> color & 1) == 0)
    {
      turn (self, HT_PRACTICE_WRONG,
            ht_flood_analysis_dup_insight (self->analysis, round->step, color, G_MAXUINT));
      return;
    }
  self->n_found += round->stage == HT_PRACTICE_ASKED;
  turn (self, HT_PRACTICE_RIGHT,
        ht_flood_analysis_dup_insight (self->analysis, round->step, round->played, 1U << color));
}

void
ht_flood_practice_reveal (HtFloodPractice *self)
{
  g_return_if_fail (HT_IS_FLOOD_PRACTICE (self));

  if (self->asking)
    turn (self, HT_PRACTICE_SHOWN,
          ht_flood_analysis_dup_insight (self->analysis, self->round.step, self->round.played,
                                         G_MAXUINT));
}

void
ht_flood_practice_next (HtFloodPractice *self)
{
  g_return_if_fail (HT_IS_FLOOD_PRACTICE (self));

  if (!self->open)
    return;
  if (self->round.index + 1 < self->round.count)
    {
      ask (self, self->round.index + 1);
      return;
    }
  ht_flood_practice_close (self);
  g_signal_emit (self, signals[SIGNAL_FINISHED], 0, self->n_found, self->round.count);
}

/* A complete review has found the insight of every costly move. */
static void
follow_review (HtFloodPractice *self)
{
  guint n_moves = ht_flood_review_get_tally (self->review) != NULL
                      ? ht_par_review_get_line (HT_PAR_REVIEW (self->review))->played
                      : 0;

  ht_flood_practice_close (self);
  g_array_set_size (self->steps, 0);
  for (guint step = 0; step < n_moves; step++)
    if (ht_flood_review_is_question (self->review, step))
      g_array_append_val (self->steps, step);
  ht_update_boolean (self, props[PROP_CAN_OPEN], &self->can_open, self->steps->len > 0);
}

static void
ht_flood_practice_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  HtFloodPractice *self = HT_FLOOD_PRACTICE (object);

  switch (id)
    {
    case PROP_CAN_OPEN:
      g_value_set_boolean (value, self->can_open);
      break;
    case PROP_OPEN:
      g_value_set_boolean (value, self->open);
      break;
    case PROP_ASKING:
      g_value_set_boolean (value, self->asking);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_flood_practice_finalize (GObject *object)
{
  HtFloodPractice *self = HT_FLOOD_PRACTICE (object);

  g_clear_pointer (&self->round.position, ht_board_free);
  g_clear_pointer (&self->round.insight, ht_move_insight_free);
  g_array_unref (self->steps);
  g_object_unref (self->analysis);
  g_object_unref (self->review);
  G_OBJECT_CLASS (ht_flood_practice_parent_class)->finalize (object);
}

static void
ht_flood_practice_class_init (HtFloodPracticeClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ht_flood_practice_get_property;
  object_class->finalize = ht_flood_practice_finalize;
  props[PROP_CAN_OPEN] = g_param_spec_boolean ("can-open", NULL, NULL, FALSE, HT_PARAM_READ);
  props[PROP_OPEN] = g_param_spec_boolean ("open", NULL, NULL, FALSE, HT_PARAM_READ);
  props[PROP_ASKING] = g_param_spec_boolean ("asking", NULL, NULL, FALSE, HT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, props);
  signals[SIGNAL_TURNED] = g_signal_new ("turned", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                         NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_FINISHED] =
      g_signal_new ("finished", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_UINT);
}

static void
ht_flood_practice_init (HtFloodPractice *self)
{
  self->steps = g_array_new (FALSE, FALSE, sizeof (guint));
}

HtFloodPractice *
ht_flood_practice_new (HtFloodReview *review, HtFloodAnalysis *analysis)
{
  HtFloodPractice *self;

  g_return_val_if_fail (HT_IS_FLOOD_REVIEW (review) && HT_IS_FLOOD_ANALYSIS (analysis), NULL);

  self = g_object_new (HT_TYPE_FLOOD_PRACTICE, NULL);
  self->review = g_object_ref (review);
  self->analysis = g_object_ref (analysis);
  g_signal_connect_object (review, "notify::complete", G_CALLBACK (follow_review), self,
                           G_CONNECT_SWAPPED);
  follow_review (self);
  return self;
}
