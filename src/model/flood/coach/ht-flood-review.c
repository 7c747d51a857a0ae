#include "model/flood/coach/ht-flood-review.h"

struct _HtFloodReview
{
  HtParReview parent_instance;

  HtFloodAnalysis *analysis; /* owned by the parent class */
  HtMoveInsight *insight;    /* of the selected move */
  HtTally tally;
  guint disclosed; /* no answer is withheld before this step */
};

G_DEFINE_FINAL_TYPE (HtFloodReview, ht_flood_review, HT_TYPE_PAR_REVIEW)

enum
{
  PROP_INSIGHT = 1,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

static guint
get_step (HtFloodReview *self)
{
  return ht_review_get_step (HT_REVIEW (self));
}

gboolean
ht_flood_review_is_question (HtFloodReview *self, guint step)
{
  const HtChoices *choices;

  if (ht_par_review_get_cost (HT_PAR_REVIEW (self), step) != HT_COST_PROVEN)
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

  return ht_par_review_is_complete (HT_PAR_REVIEW (self)) ? &self->tally : NULL;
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
withhold_answers (HtFloodReview *self)
{
  self->disclosed = 0;
}

static void
ht_flood_review_forget (HtParReview *review)
{
  set_insight (HT_FLOOD_REVIEW (review), NULL);
}

/* Where nothing is proven, a later answer may change an earlier one. */
static void
ht_flood_review_explain (HtParReview *review)
{
  HtFloodReview *self = HT_FLOOD_REVIEW (review);

  if (self->insight == NULL
      || self->insight->cost != ht_par_review_get_cost (review, get_step (self)))
    set_insight (self, ht_flood_analysis_request_insight (self->analysis, get_step (self)));
}

static gboolean
ht_flood_review_sum_up (HtParReview *review)
{
  HtFloodReview *self = HT_FLOOD_REVIEW (review);
  HtMistakeKind kind;

  self->tally = (HtTally){ 0 };
  for (guint step = 0; step < ht_par_review_get_line (review)->played; step++)
    if (ht_par_review_get_cost (review, step) == HT_COST_NONE)
      ht_habit_count_best (&self->tally);
    else if (ht_flood_analysis_request_kind (self->analysis, step, &kind))
      ht_habit_count_mistake (&self->tally, kind);
    else
      return FALSE;
  return TRUE;
}

static void
ht_flood_review_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  switch (id)
    {
    case PROP_INSIGHT:
      g_value_set_boxed (value, ht_flood_review_get_insight (HT_FLOOD_REVIEW (object)));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_flood_review_finalize (GObject *object)
{
  g_clear_pointer (&HT_FLOOD_REVIEW (object)->insight, ht_move_insight_free);
  G_OBJECT_CLASS (ht_flood_review_parent_class)->finalize (object);
}

static void
ht_flood_review_class_init (HtFloodReviewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ht_flood_review_get_property;
  object_class->finalize = ht_flood_review_finalize;
  HT_PAR_REVIEW_CLASS (klass)->forget = ht_flood_review_forget;
  HT_PAR_REVIEW_CLASS (klass)->explain = ht_flood_review_explain;
  HT_PAR_REVIEW_CLASS (klass)->sum_up = ht_flood_review_sum_up;

  props[PROP_INSIGHT] =
      g_param_spec_boxed ("insight", NULL, NULL, HT_TYPE_MOVE_INSIGHT, HT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
ht_flood_review_init (HtFloodReview *self)
{
}

HtFloodReview *
ht_flood_review_new (HtParModel *model, HtFloodAnalysis *analysis)
{
  HtFloodReview *self = ht_par_review_new (HT_TYPE_FLOOD_REVIEW, model, HT_ANALYSIS (analysis));

  self->analysis = analysis;
  g_signal_connect_object (model, "turn-over", G_CALLBACK (withhold_answers), self,
                           G_CONNECT_SWAPPED);
  return self;
}
