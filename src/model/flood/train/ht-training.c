#include "model/flood/train/ht-training.h"

#include <math.h>

/* Few enough to leave time for a frame. */
#define ENTRIES_AT_A_TIME 500

/* The latest tries of one theme, a bit for each. */
typedef struct
{
  guint n;
  guint32 found;
} Memory;

G_STATIC_ASSERT (HT_THEME_MEMORY < 32);

struct _HtTraining
{
  GObject parent_instance;

  HtTrainingLog *log;
  HtRecords *records;
  HtBookmark tries;
  HtBookmark mistakes;
  guint reading;

  HtGlicko skill;
  GArray *history;
  GHashTable *tried; /* a set of keys */
  guint64 seed;
  Memory themes[HT_N_TOPICS];
  HtMistakePile *pile;
};

G_DEFINE_FINAL_TYPE (HtTraining, ht_training, G_TYPE_OBJECT)

static guint changed_signal;

gboolean
ht_theme_find (HtMistakeKind trap, HtTopic *theme)
{
  for (*theme = HT_FIRST_THEME; *theme <= HT_LAST_THEME; (*theme)++)
    if (ht_topic_get_mistake (*theme) == trap)
      return TRUE;
  return FALSE;
}

char *
ht_theme_dup_place (HtTopic theme)
{
  return g_strconcat (HT_RATED_PLACE "/", ht_topic_get_nick (theme), NULL);
}

static void
enter_try (const HtTrainingEntry *try, gpointer data)
{
  HtTraining *self = data;
  HtTopic theme;

  if (try->rating == 0)
    {
      ht_mistake_pile_add_return (try, self->pile);
      return;
    }
  self->seed = (guint64) try->id;
  /* Two computers that have the same past deal the same puzzle. */
  if (!g_hash_table_add (self->tried, g_strdup (try->key)) || try->outcome >= HT_TRY_HELPED)
    return;

  self->skill = ht_skill_update (self->skill, try->rating, try->outcome == HT_TRY_SOLVED);
  g_array_append_vals (self->history, &(HtRatingPoint){ try->time, ht_training_get_rating (self) },
                       1);
  if (ht_theme_find (try->trap, &theme))
    self->themes[theme] =
        (Memory){ MIN (self->themes[theme].n + 1, HT_THEME_MEMORY),
                  self->themes[theme].found << 1 | (try->outcome != HT_TRY_MISSED) };
}

static gboolean
read_on (gpointer data)
{
  HtTraining *self = data;
  const HtTrainingLogInterface *log = HT_TRAINING_LOG_GET_IFACE (self->log);
  guint n = log->read (self->log, HT_ENTRY_TRY, &self->tries, ENTRIES_AT_A_TIME, enter_try, self);

  n += log->read (self->log, HT_ENTRY_MISTAKE, &self->mistakes, ENTRIES_AT_A_TIME - n,
                  ht_mistake_pile_add, self->pile);
  if (n < ENTRIES_AT_A_TIME)
    {
      g_clear_handle_id (&self->reading, g_source_remove);
      g_signal_emit (self, changed_signal, 0);
    }
  return G_SOURCE_CONTINUE;
}

static void
catch_up (HtTraining *self)
{
  if (self->reading == 0)
    self->reading = g_idle_add (read_on, self);
  read_on (self);
}

static void
read_all (HtTraining *self)
{
  self->tries = self->mistakes = (HtBookmark){ 0 };
  self->skill = ht_skill_start ();
  self->seed = 0;
  memset (self->themes, 0, sizeof self->themes);
  g_array_set_size (self->history, 0);
  g_hash_table_remove_all (self->tried);
  g_hash_table_remove_all (self->pile);
  catch_up (self);
}

gboolean
ht_training_is_reading (HtTraining *self)
{
  g_return_val_if_fail (HT_IS_TRAINING (self), FALSE);

  return self->reading != 0;
}

guint
ht_training_get_rating (HtTraining *self)
{
  g_return_val_if_fail (HT_IS_TRAINING (self), 0);

  return (guint) lround (self->skill.rating);
}

gboolean
ht_training_is_provisional (HtTraining *self)
{
  g_return_val_if_fail (HT_IS_TRAINING (self), TRUE);

  return ht_skill_is_provisional (self->skill);
}

const GArray *
ht_training_get_history (HtTraining *self)
{
  g_return_val_if_fail (HT_IS_TRAINING (self), NULL);

  return self->history;
}

HtThemeScore
ht_training_get_theme_score (HtTraining *self, HtTopic theme)
{
  HtThemeScore score = { 0 };

  g_return_val_if_fail (HT_IS_TRAINING (self) && theme < HT_N_TOPICS, score);

  for (; score.tried < self->themes[theme].n; score.tried++)
    score.found += self->themes[theme].found >> score.tried & 1;
  return score;
}

/* Of the themes that have not been tried, since one that was always found is no weakness. */
static gboolean
find_commonest (HtTraining *self, HtTopic *commonest)
{
  g_autoptr (GPtrArray) open = ht_mistake_pile_list (self->pile);
  guint counts[HT_N_TOPICS] = { 0 };
  HtTopic theme;

  for (guint i = 0; i < open->len; i++)
    {
      const HtOwnMistake *mistake = open->pdata[i];

      if (mistake->source != NULL && ht_theme_find (mistake->trap, &theme)
          && ht_training_get_theme_score (self, theme).tried == 0)
        counts[theme]++;
    }
  *commonest = HT_FIRST_THEME;
  for (theme = HT_FIRST_THEME; theme <= HT_LAST_THEME; theme++)
    if (counts[theme] > counts[*commonest])
      *commonest = theme;
  return counts[*commonest] > 0;
}

gboolean
ht_training_find_weakest (HtTraining *self, HtTopic *weakest)
{
  double lowest = 1;

  g_return_val_if_fail (HT_IS_TRAINING (self), FALSE);

  for (HtTopic theme = HT_FIRST_THEME; theme <= HT_LAST_THEME; theme++)
    {
      const HtThemeScore score = ht_training_get_theme_score (self, theme);

      if (score.found < lowest * score.tried)
        {
          lowest = (double) score.found / score.tried;
          *weakest = theme;
        }
    }
  return lowest < 1 || find_commonest (self, weakest);
}

/* A mistake would be a hint for a game on its board, so it waits while one is under way. */
static GPtrArray *
list_due (HtTraining *self)
{
  GPtrArray *due = ht_mistake_pile_list (self->pile);
  g_autoptr (GHashTable) running =
      due->len > 0 ? HT_TRAINING_LOG_GET_IFACE (self->log)->list_running (self->log) : NULL;
  const gint64 now = g_get_real_time ();

  for (guint i = due->len; i-- > 0;)
    {
      const HtOwnMistake *mistake = due->pdata[i];

      if (ht_own_mistake_get_rest (mistake, now) > 0
          || (mistake->source != NULL && g_hash_table_contains (running, mistake->source)))
        g_ptr_array_remove_index_fast (due, i);
    }
  return due;
}

guint
ht_training_count_due (HtTraining *self)
{
  g_autoptr (GPtrArray) due = list_due (self);

  return due->len;
}

guint
ht_training_count_mistakes (HtTraining *self)
{
  g_autoptr (GPtrArray) open = ht_mistake_pile_list (self->pile);

  return open->len;
}

const HtOwnMistake *
ht_training_find_due (HtTraining *self)
{
  g_autoptr (GPtrArray) due = list_due (self);
  const HtOwnMistake *first = NULL;

  for (guint i = 0; i < due->len; i++)
    if (first == NULL || ht_own_mistake_precedes (due->pdata[i], first))
      first = due->pdata[i];
  return first;
}

HtBoard *
ht_training_dup_due_position (HtTraining *self)
{
  const HtOwnMistake *due = ht_training_find_due (self);

  return due != NULL ? HT_TRAINING_LOG_GET_IFACE (self->log)->dup_position (self->log, due->id)
                     : NULL;
}

GTimeSpan
ht_training_get_rest (HtTraining *self)
{
  g_autoptr (GPtrArray) open = ht_mistake_pile_list (self->pile);
  const gint64 now = g_get_real_time ();
  GTimeSpan shortest = 0;

  for (guint i = 0; i < open->len; i++)
    {
      const GTimeSpan rest = ht_own_mistake_get_rest (open->pdata[i], now);

      if (rest > 0 && (shortest == 0 || rest < shortest))
        shortest = rest;
    }
  return shortest;
}

void
ht_training_forget (HtTraining *self, const char *key)
{
  g_hash_table_remove (self->pile, key);
}

HtTrainingLog *
ht_training_get_log (HtTraining *self)
{
  return self->log;
}

HtRecords *
ht_training_get_records (HtTraining *self)
{
  return self->records;
}

guint
ht_training_aim (HtTraining *self, HtStretch stretch)
{
  return ht_skill_aim (self->skill, stretch);
}

guint64
ht_training_get_seed (HtTraining *self)
{
  return self->seed;
}

gboolean
ht_training_has_tried (HtTraining *self, const char *key)
{
  return g_hash_table_contains (self->tried, key);
}

void
ht_training_add_try (HtTraining *self, HtTrainingEntry try)
{
  try.time = g_get_real_time ();
  HT_TRAINING_LOG_GET_IFACE (self->log)->add_try (self->log, &try);
  catch_up (self);
}

void
ht_training_add_mistake (HtTraining *self, const HtExercise *exercise)
{
  g_return_if_fail (HT_IS_TRAINING (self) && exercise != NULL);

  HT_TRAINING_LOG_GET_IFACE (self->log)->add_mistake (self->log, exercise, "");
  catch_up (self);
}

void
ht_training_add_analysis (HtTraining *self,
                          gint64 game,
                          const char *source,
                          const GPtrArray *mistakes)
{
  const HtTrainingLogInterface *log = HT_TRAINING_LOG_GET_IFACE (self->log);

  /* The latest returns first, and that is to be the one nearest the end. */
  for (guint i = mistakes->len; i-- > 0;)
    log->add_mistake (self->log, mistakes->pdata[i], source);
  log->add_analysis (self->log, game);
  if (mistakes->len > 0)
    catch_up (self);
}

static void
ht_training_finalize (GObject *object)
{
  HtTraining *self = HT_TRAINING (object);

  g_clear_handle_id (&self->reading, g_source_remove);
  g_hash_table_unref (self->pile);
  g_hash_table_unref (self->tried);
  g_array_unref (self->history);
  g_object_unref (self->records);
  g_object_unref (self->log);
  G_OBJECT_CLASS (ht_training_parent_class)->finalize (object);
}

static void
ht_training_class_init (HtTrainingClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ht_training_finalize;
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
ht_training_init (HtTraining *self)
{
  self->history = g_array_new (FALSE, FALSE, sizeof (HtRatingPoint));
  self->tried = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->pile = ht_mistake_pile_new ();
}

HtTraining *
ht_training_new (HtTrainingLog *log, HtRecords *records)
{
  HtTraining *self;

  g_return_val_if_fail (HT_IS_TRAINING_LOG (log) && HT_IS_RECORDS (records), NULL);

  self = g_object_new (HT_TYPE_TRAINING, NULL);
  self->log = g_object_ref (log);
  self->records = g_object_ref (records);
  g_signal_connect_object (records, "revised", G_CALLBACK (read_all), self, G_CONNECT_SWAPPED);
  read_all (self);
  return self;
}
