#include "model/flood/train/ht-mistake-finder.h"

#include "model/par/ht-solve-task.h"
#include "solver/flood/train/ht-costly-moves.h"

/* Few enough to leave time for a frame. */
#define GAMES_AT_A_TIME 100

struct _HtMistakeFinder
{
  GObject parent_instance;

  HtTraining *training;
  HtBookmark mark;
  gboolean is_through; /* with all games up to the one that ended last */
  guint looking;
  GCancellable *solving;
};

G_DEFINE_FINAL_TYPE (HtMistakeFinder, ht_mistake_finder, G_TYPE_OBJECT)

typedef struct
{
  gint64 id;
  HtParGame *game;
  GPtrArray *mistakes;
} Job;

static gboolean look_on (gpointer data);

static void
look_soon (HtMistakeFinder *self)
{
  if (self->looking == 0 && self->solving == NULL)
    self->looking = g_idle_add_full (G_PRIORITY_LOW, look_on, self, NULL);
}

static void
free_job (gpointer data)
{
  Job *job = data;

  ht_par_game_free (job->game);
  g_clear_pointer (&job->mistakes, g_ptr_array_unref);
  g_free (job);
}

static void
analyze (gpointer data, HtSolverLimits *limits)
{
  Job *job = data;

  ht_effort_limit (HT_EFFORT_GLANCE, limits);
  job->mistakes = ht_find_costly_moves (job->game, limits);
}

static void
on_analyzed (gpointer owner, gpointer data)
{
  HtMistakeFinder *self = owner;
  const Job *job = data;
  g_autofree char *source = ht_board_dup_key (job->game->board);

  ht_training_add_analysis (self->training, job->id, source, job->mistakes);
  look_soon (self);
}

/* Returns FALSE if there is no more to look at for now. */
static gboolean
look_at_next (HtMistakeFinder *self, gboolean has_many)
{
  HtTrainingLog *log = ht_training_get_log (self->training);
  HtBookmark mark = self->mark;
  HtEndedGame ended;
  Job job = { 0 };

  if (!HT_TRAINING_LOG_GET_IFACE (log)->find_game (log, &mark, &ended))
    {
      self->is_through = TRUE;
      return FALSE;
    }
  if (has_many && ended.time < g_get_real_time () - G_TIME_SPAN_DAY)
    return FALSE;
  if (ended.is_analyzed && self->is_through)
    return FALSE;

  self->mark = mark;
  job.id = ended.id;
  job.game = ended.is_analyzed ? NULL : HT_TRAINING_LOG_GET_IFACE (log)->dup_game (log, ended.id);
  if (job.game == NULL)
    return TRUE;
  ht_task_run (&self->solving, analyze, g_memdup2 (&job, sizeof job), free_job, on_analyzed, self);
  return FALSE;
}

static gboolean
look_on (gpointer data)
{
  HtMistakeFinder *self = data;
  const gboolean has_many = ht_training_count_mistakes (self->training) >= HT_MANY_MISTAKES;

  for (guint i = 0; i < GAMES_AT_A_TIME; i++)
    if (ht_training_is_reading (self->training) || !look_at_next (self, has_many))
      {
        self->looking = 0;
        return G_SOURCE_REMOVE;
      }
  return G_SOURCE_CONTINUE;
}

static void
begin_again (HtMistakeFinder *self)
{
  self->is_through &= !ht_mistake_finder_is_busy (self);
  self->mark = (HtBookmark){ 0 };
  look_soon (self);
}

static void
on_revised (HtMistakeFinder *self)
{
  self->is_through = FALSE;
  begin_again (self);
}

gboolean
ht_mistake_finder_is_busy (HtMistakeFinder *self)
{
  g_return_val_if_fail (HT_IS_MISTAKE_FINDER (self), FALSE);

  return self->looking != 0 || self->solving != NULL;
}

static void
ht_mistake_finder_finalize (GObject *object)
{
  HtMistakeFinder *self = HT_MISTAKE_FINDER (object);

  ht_cancel (&self->solving);
  g_clear_handle_id (&self->looking, g_source_remove);
  g_object_unref (self->training);
  G_OBJECT_CLASS (ht_mistake_finder_parent_class)->finalize (object);
}

static void
ht_mistake_finder_class_init (HtMistakeFinderClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ht_mistake_finder_finalize;
}

static void
ht_mistake_finder_init (HtMistakeFinder *self)
{
}

HtMistakeFinder *
ht_mistake_finder_new (HtTraining *training)
{
  HtMistakeFinder *self;
  HtRecords *records;

  g_return_val_if_fail (HT_IS_TRAINING (training), NULL);

  self = g_object_new (HT_TYPE_MISTAKE_FINDER, NULL);
  self->training = g_object_ref (training);
  records = ht_training_get_records (training);
  g_signal_connect_object (records, "result-added", G_CALLBACK (begin_again), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (records, "revised", G_CALLBACK (on_revised), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (training, "changed", G_CALLBACK (look_soon), self, G_CONNECT_SWAPPED);
  look_soon (self);
  return self;
}
