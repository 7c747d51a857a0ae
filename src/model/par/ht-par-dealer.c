#include "model/par/ht-par-dealer.h"

#include "model/par/ht-solve-task.h"

struct _HtParDealer
{
  GObject parent_instance;

  HtParModel *model;

  GCancellable *dealing;
  HtParGame *game;
  HtParSource source;

  gboolean resting;
  GCancellable *refining;
  HtBoard *refined; /* the last board to get the thorough search, which a second would repeat */
};

G_DEFINE_FINAL_TYPE (HtParDealer, ht_par_dealer, G_TYPE_OBJECT)

static guint dealt_signal;

static void
on_refined (gpointer self, gpointer data)
{
  const HtSolveJob *job = data;

  ht_par_model_improve_par (HT_PAR_DEALER (self)->model, job->solution);
}

static void
stop_refining (HtParDealer *self)
{
  ht_cancel (&self->refining);
  g_clear_pointer (&self->refined, ht_board_free);
}

static void
update_refining (HtParDealer *self)
{
  HtGameModel *model = HT_GAME_MODEL (self->model);
  const HtParAttempt *attempt = ht_par_model_get_attempt (self->model);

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
ht_par_dealer_set_resting (HtParDealer *self, gboolean resting)
{
  g_return_if_fail (HT_IS_PAR_DEALER (self));

  self->resting = resting;
  update_refining (self);
}

static void
on_started (HtParDealer *self)
{
  ht_cancel (&self->dealing);
  update_refining (self);
}

static void
on_solved (gpointer owner, gpointer data)
{
  HtParDealer *self = owner;
  const HtSolveJob *job = data;
  const HtSolution *par = job->solution;

  if (self->game->limit == HT_NO_LIMIT)
    self->game->limit = ht_level_get_limit (self->source.level, par->moves->len);
  ht_par_model_start (self->model, ht_par_attempt_new (self->game, par, &self->source));
  g_signal_emit (self, dealt_signal, 0);
}

/* Takes @game. */
static void
solve (HtParDealer *self, HtParGame *game, HtEffort effort)
{
  g_clear_pointer (&self->game, ht_par_game_free);
  self->game = game;
  ht_solve_async (&self->dealing, game->board, effort, on_solved, self);
}

void
ht_par_dealer_deal (HtParDealer *self, HtParGame *game, const HtParSource *source)
{
  g_return_if_fail (HT_IS_PAR_DEALER (self));
  g_return_if_fail (game != NULL && source != NULL);

  self->source = *source;
  solve (self, game,
         source->origin == HT_ORIGIN_DAILY || source->origin == HT_ORIGIN_PACK ? HT_EFFORT_PROOF
                                                                               : HT_EFFORT_QUICK);
  ht_game_model_await_deal (HT_GAME_MODEL (self->model));
}

typedef struct
{
  HtDesignFunc design;
  gpointer recipe;
  HtBoard *board;
} Design;

static void
free_design (gpointer data)
{
  Design *job = data;

  g_free (job->recipe);
  g_clear_pointer (&job->board, ht_board_free);
  g_free (job);
}

static void
run_design (gpointer data, HtSolverLimits *limits)
{
  Design *job = data;

  job->board = job->design (job->recipe);
}

static void
on_designed (gpointer self, gpointer data)
{
  Design *job = data;

  solve (self, ht_par_game_new (g_steal_pointer (&job->board)), HT_EFFORT_PROOF);
}

void
ht_par_dealer_design (HtParDealer *self,
                      HtDesignFunc design,
                      gconstpointer recipe,
                      gsize size,
                      const HtParSource *source)
{
  const Design job = { design, g_memdup2 (recipe, size) };

  self->source = *source;
  ht_task_run (&self->dealing, run_design, g_memdup2 (&job, sizeof job), free_design, on_designed,
               self);
  ht_game_model_await_deal (HT_GAME_MODEL (self->model));
}

static void
ht_par_dealer_finalize (GObject *object)
{
  HtParDealer *self = HT_PAR_DEALER (object);

  stop_refining (self);
  ht_cancel (&self->dealing);
  g_clear_pointer (&self->game, ht_par_game_free);
  g_object_unref (self->model);
  G_OBJECT_CLASS (ht_par_dealer_parent_class)->finalize (object);
}

static void
ht_par_dealer_class_init (HtParDealerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ht_par_dealer_finalize;

  dealt_signal = g_signal_new ("dealt", HT_TYPE_PAR_DEALER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
}

static void
ht_par_dealer_init (HtParDealer *self)
{
}

HtParDealer *
ht_par_dealer_new (HtParModel *model)
{
  HtParDealer *self;

  g_return_val_if_fail (HT_IS_PAR_MODEL (model), NULL);

  self = g_object_new (HT_TYPE_PAR_DEALER, NULL);
  self->model = g_object_ref (model);
  g_signal_connect_object (model, "started", G_CALLBACK (on_started), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "notify::playable", G_CALLBACK (update_refining), self,
                           G_CONNECT_SWAPPED);
  return self;
}
