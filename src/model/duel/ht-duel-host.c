#include "model/duel/ht-duel-host.h"

#include "model/duel/ht-duel-task.h"

/* The computer waits for the player's own wave to end. */
#define PAUSE_MS 450
#define NO_COLOR G_MAXUINT

struct _HtDuelHost
{
  GObject parent_instance;

  HtDuelModel *model;
  GCancellable *dealing;

  GCancellable *thinking;
  guint pause;
  guint choice;
};

G_DEFINE_FINAL_TYPE (HtDuelHost, ht_duel_host, G_TYPE_OBJECT)

static void
move_when_ready (HtDuelHost *self)
{
  if (self->pause == 0 && self->choice != NO_COLOR)
    ht_duel_model_play (self->model, self->choice);
}

static void
on_chosen (gpointer self, gpointer data)
{
  const HtDuelJob *job = data;

  HT_DUEL_HOST (self)->choice = job->appraisal.color;
  move_when_ready (self);
}

static void
on_paused (gpointer data)
{
  HT_DUEL_HOST (data)->pause = 0;
  move_when_ready (data);
}

static void
stop_thinking (HtDuelHost *self)
{
  ht_cancel (&self->thinking);
  g_clear_handle_id (&self->pause, g_source_remove);
  self->choice = NO_COLOR;
}

static void
on_turn (HtDuelHost *self)
{
  stop_thinking (self);
  if (!ht_game_model_is_playable (HT_GAME_MODEL (self->model))
      || ht_game_model_is_asking (HT_GAME_MODEL (self->model))
      || !ht_opponent_is_computer (ht_duel_model_get_attempt (self->model)->match.opponent))
    return;
  self->pause = g_timeout_add_once (PAUSE_MS, on_paused, self);
  ht_duel_choose_async (&self->thinking, ht_duel_model_get_position (self->model),
                        ht_duel_model_get_attempt (self->model)->match.opponent, on_chosen, self);
}

static void
on_started (HtDuelHost *self)
{
  ht_cancel (&self->dealing);
}

static void
on_dealt (gpointer self, gpointer data)
{
  const HtDuelJob *job = data;

  ht_duel_model_start (HT_DUEL_HOST (self)->model, job->board, job->match);
}

void
ht_duel_host_deal (HtDuelHost *self, HtArena arena, HtMatch match)
{
  g_return_if_fail (HT_IS_DUEL_HOST (self) && arena < HT_N_ARENAS);

  ht_duel_deal_async (&self->dealing, arena, match, ht_random_fresh_seed (), on_dealt, self);
  ht_game_model_await_deal (HT_GAME_MODEL (self->model));
}

void
ht_duel_host_rematch (HtDuelHost *self)
{
  const HtDuelAttempt *attempt;
  HtMatch match;
  HtArena arena;

  g_return_if_fail (HT_IS_DUEL_HOST (self) && ht_game_model_is_dealt (HT_GAME_MODEL (self->model)));

  attempt = ht_duel_model_get_attempt (self->model);
  match = (HtMatch){ attempt->match.opponent, 1 - attempt->match.side };
  if (ht_arena_find (attempt->board, &arena) && arena == HT_ARENA_CLASSIC)
    ht_duel_host_deal (self, arena, match);
  else
    ht_duel_model_start (self->model, attempt->board, match);
}

static void
ht_duel_host_finalize (GObject *object)
{
  HtDuelHost *self = HT_DUEL_HOST (object);

  stop_thinking (self);
  ht_cancel (&self->dealing);
  g_object_unref (self->model);
  G_OBJECT_CLASS (ht_duel_host_parent_class)->finalize (object);
}

static void
ht_duel_host_class_init (HtDuelHostClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ht_duel_host_finalize;
}

static void
ht_duel_host_init (HtDuelHost *self)
{
}

HtDuelHost *
ht_duel_host_new (HtDuelModel *model)
{
  HtDuelHost *self;

  g_return_val_if_fail (HT_IS_DUEL_MODEL (model), NULL);

  self = g_object_new (HT_TYPE_DUEL_HOST, NULL);
  self->model = g_object_ref (model);
  g_signal_connect_object (model, "notify::asking", G_CALLBACK (on_turn), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "started", G_CALLBACK (on_started), self, G_CONNECT_SWAPPED);
  on_turn (self);
  return self;
}
