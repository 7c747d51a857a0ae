#include "model/flood/rush/ht-rush-dealer.h"

#include "model/core/ht-task.h"

struct _HtRushDealer
{
  GObject parent_instance;

  HtRushModel *model;
  GCancellable *running;
};

G_DEFINE_FINAL_TYPE (HtRushDealer, ht_rush_dealer, G_TYPE_OBJECT)

typedef struct
{
  guint64 seed;
  guint number;
  HtExercise *exercise;
} Deal;

static void
free_deal (gpointer job)
{
  g_clear_pointer (&((Deal *) job)->exercise, ht_exercise_free);
  g_free (job);
}

static void
work (gpointer job, HtSolverLimits *limits)
{
  Deal *deal = job;

  deal->exercise = ht_rush_deal (deal->seed, deal->number, limits);
}

static void
on_dealt (gpointer owner, gpointer job)
{
  HtRushDealer *self = owner;

  ht_rush_model_supply (self->model, g_steal_pointer (&((Deal *) job)->exercise));
}

static void
order (HtRushDealer *self)
{
  guint number;
  Deal *deal;

  ht_cancel (&self->running);
  if (!ht_rush_model_find_wanted (self->model, &number))
    return;

  deal = g_new (Deal, 1);
  *deal = (Deal){ ht_rush_model_get_run (self->model)->seed, number };
  ht_task_run (&self->running, work, deal, free_deal, on_dealt, self);
}

static void
ht_rush_dealer_finalize (GObject *object)
{
  ht_cancel (&HT_RUSH_DEALER (object)->running);
  g_object_unref (HT_RUSH_DEALER (object)->model);
  G_OBJECT_CLASS (ht_rush_dealer_parent_class)->finalize (object);
}

static void
ht_rush_dealer_class_init (HtRushDealerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ht_rush_dealer_finalize;
}

static void
ht_rush_dealer_init (HtRushDealer *self)
{
}

HtRushDealer *
ht_rush_dealer_new (HtRushModel *model)
{
  HtRushDealer *self;

  g_return_val_if_fail (HT_IS_RUSH_MODEL (model), NULL);

  self = g_object_new (HT_TYPE_RUSH_DEALER, NULL);
  self->model = g_object_ref (model);
  g_signal_connect_object (model, "started", G_CALLBACK (order), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "turned", G_CALLBACK (order), self, G_CONNECT_SWAPPED);
  order (self);
  return self;
}
