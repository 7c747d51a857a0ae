#include "model/duel/ht-duel-coach.h"

#include "model/duel/ht-duel-task.h"

struct _HtDuelCoach
{
  HtCoach parent_instance;

  gboolean has_hint;
  HtDuelAppraisal hint;
};

G_DEFINE_FINAL_TYPE (HtDuelCoach, ht_duel_coach, HT_TYPE_COACH)

const HtDuelAppraisal *
ht_duel_coach_get_hint (HtDuelCoach *self)
{
  g_return_val_if_fail (HT_IS_DUEL_COACH (self), NULL);

  return self->has_hint ? &self->hint : NULL;
}

static void
on_chosen (gpointer self, gpointer data)
{
  const HtDuelJob *job = data;

  HT_DUEL_COACH (self)->has_hint = TRUE;
  HT_DUEL_COACH (self)->hint = job->appraisal;
  ht_coach_advise (self);
}

static void
ht_duel_coach_hint (HtCoach *coach)
{
  ht_duel_choose_async (ht_coach_get_task (coach),
                        ht_duel_model_get_position (HT_DUEL_MODEL (ht_coach_get_model (coach))),
                        HT_OPPONENT_FLAWLESS, on_chosen, coach);
}

static void
ht_duel_coach_forget (HtCoach *coach)
{
  HT_DUEL_COACH (coach)->has_hint = FALSE;
}

static void
ht_duel_coach_class_init (HtDuelCoachClass *klass)
{
  HT_COACH_CLASS (klass)->hint = ht_duel_coach_hint;
  HT_COACH_CLASS (klass)->forget = ht_duel_coach_forget;
}

static void
ht_duel_coach_init (HtDuelCoach *self)
{
}

HtDuelCoach *
ht_duel_coach_new (HtDuelModel *model)
{
  return ht_coach_new (HT_TYPE_DUEL_COACH, HT_GAME_MODEL (model));
}
