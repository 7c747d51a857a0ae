#include "model/flood/ht-flood-dealer.h"

#include "model/flood/ht-solve-task.h"

struct _HtFloodDealer
{
  GObject parent_instance;

  HtFloodModel *model;

  GCancellable *dealing;
  HtFloodGame *game;
  HtFloodSource source;

  gboolean resting;
  GCancellable *refining;
  HtBoard *refined; /* the last board to get the thorough search, which a second would repeat */
};

G_DEFINE_FINAL_TYPE (HtFloodDealer, ht_flood_dealer, G_TYPE_OBJECT)

static guint dealt_signal;

static void
on_refined (gpointer self, gpointer data)
{
  const HtSolveJob *job = data;

  ht_flood_model_improve_par (HT_FLOOD_DEALER (self)->model, job->solution);
}

static void
stop_refining (HtFloodDealer *self)
{
  ht_cancel (&self->refining);
  g_clear_pointer (&self->refined, ht_board_free);
}

static void
update_refining (HtFloodDealer *self)
{
  HtGameModel *model = HT_GAME_MODEL (self->model);
  const HtFloodAttempt *attempt = ht_flood_model_get_attempt (self->model);

  /* A result stands against the par that the player saw. */
  if (self->resting || !ht_game_model_is_playable (model) || ht_solution_is_proven (attempt->par))
    {
      stop_refining (self);
    }
  else if (self->refined == NULL || !ht_board_equal (self->refined, attempt->game->board))
    {
      stop_refining (self);
      self->refined = ht_board_copy (attempt->game->board);
      ht_solve_async (&self->refining, self->refined, HT_EFFORT_THOROUGH, on_refined, self);
    }
}

void
ht_flood_dealer_set_resting (HtFloodDealer *self, gboolean resting)
{
  g_return_if_fail (HT_IS_FLOOD_DEALER (self));

  self->resting = resting;
  update_refining (self);
}

static void
on_started (HtFloodDealer *self)
{
  ht_cancel (&self->dealing);
  update_refining (self);
}

static void
on_solved (gpointer owner, gpointer data)
{
  HtFloodDealer *self = owner;
  const HtSolveJob *job = data;
  const HtSolution *par = job->solution;

  if (self->game->limit == HT_NO_LIMIT)
    self->game->limit = ht_level_get_limit (self->source.level, par->moves->len);
  ht_flood_model_start (self->model, ht_flood_attempt_new (self->game, par, &self->source));
  g_signal_emit (self, dealt_signal, 0);
}

void
ht_flood_dealer_deal (HtFloodDealer *self, HtFloodGame *game, const HtFloodSource *source)
{
  g_return_if_fail (HT_IS_FLOOD_DEALER (self));
  g_return_if_fail (game != NULL && source != NULL);

  g_clear_pointer (&self->game, ht_flood_game_free);
  self->game = game;
  self->source = *source;
  ht_solve_async (&self->dealing, game->board,
                  source->origin == HT_ORIGIN_DAILY || source->origin == HT_ORIGIN_PACK
                      ? HT_EFFORT_PROOF
                      : HT_EFFORT_QUICK,
                  on_solved, self);
  ht_game_model_await_deal (HT_GAME_MODEL (self->model));
}

static void
ht_flood_dealer_finalize (GObject *object)
{
  HtFloodDealer *self = HT_FLOOD_DEALER (object);

  stop_refining (self);
  ht_cancel (&self->dealing);
  g_clear_pointer (&self->game, ht_flood_game_free);
  g_object_unref (self->model);
  G_OBJECT_CLASS (ht_flood_dealer_parent_class)->finalize (object);
}

static void
ht_flood_dealer_class_init (HtFloodDealerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ht_flood_dealer_finalize;

  dealt_signal = g_signal_new ("dealt", HT_TYPE_FLOOD_DEALER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
}

static void
ht_flood_dealer_init (HtFloodDealer *self)
{
}

HtFloodDealer *
ht_flood_dealer_new (HtFloodModel *model)
{
  HtFloodDealer *self;

  g_return_val_if_fail (HT_IS_FLOOD_MODEL (model), NULL);

  self = g_object_new (HT_TYPE_FLOOD_DEALER, NULL);
  self->model = g_object_ref (model);
  g_signal_connect_object (model, "started", G_CALLBACK (on_started), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "notify::playable", G_CALLBACK (update_refining), self,
                           G_CONNECT_SWAPPED);
  return self;
}
