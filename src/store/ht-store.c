#include "config.h"

#include "store/ht-store.h"

#include <glib/gi18n.h>

#include "store/ht-history.h"
#include "store/ht-scores.h"
#include "store/ht-writer.h"

#define SAVE_VERSION 1
#define SCORES_KEY "high-scores"
#define UNWRITTEN_KEY "unwritten-history"

struct _HtStore
{
  GObject parent_instance;

  char *folder;
  char *history_path;
  GSettings *settings;
  HtWriter *writer;
  GHashTable *told; /* messages that the player has had */

  GMutex history_lock; /* held while the history is read */
  GPtrArray *history;
  GError *history_error;

  GPtrArray *scores; /* NULL until mended from the history */
  gboolean scores_dirty;
};

G_DEFINE_FINAL_TYPE (HtStore, ht_store, G_TYPE_OBJECT)

enum
{
  SIGNAL_CHANGED,
  SIGNAL_FAILED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void
tell_once (HtStore *self, const char *message)
{
  if (g_hash_table_add (self->told, g_strdup (message)))
    g_signal_emit (self, signals[SIGNAL_FAILED], 0, message);
}

static void
write_scores (HtStore *self)
{
  g_autoptr (GVariant) stored = g_settings_get_value (self->settings, SCORES_KEY);
  g_autoptr (GVariant) value = g_variant_ref_sink (ht_scores_to_variant (self->scores, stored));

  self->scores_dirty = FALSE;
  if (!g_variant_equal (stored, value))
    g_settings_set_value (self->settings, SCORES_KEY, value);
}

static void
on_written (HtStore *self, const GError *error)
{
  /* The history goes first: start-up can mend the scores from it, but not the other way round. */
  if (self->scores_dirty)
    write_scores (self);

  if (g_error_matches (error, G_FILE_ERROR, G_FILE_ERROR_NOSPC))
    tell_once (self, _ ("Games cannot be saved: the disk is full"));
  else if (error != NULL)
    tell_once (self, _ ("Games cannot be saved: the data folder cannot be written to"));
}

/* Lines that the history will not take wait in the settings, so that the next start has them. */
static void
on_appended (HtStore *self, const char *const *lines, gboolean done)
{
  g_auto (GStrv) before = g_settings_get_strv (self->settings, UNWRITTEN_KEY);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) after = NULL;

  for (guint i = 0; before[i] != NULL; i++)
    if (!g_strv_contains (lines, before[i]))
      g_strv_builder_add (builder, before[i]);
  for (guint i = 0; lines[i] != NULL && !done; i++)
    g_strv_builder_add (builder, lines[i]);
  after = g_strv_builder_end (builder);
  if (!g_strv_equal ((const char *const *) before, (const char *const *) after))
    g_settings_set_strv (self->settings, UNWRITTEN_KEY, (const char *const *) after);
}

static void
on_displaced (HtStore *self)
{
  tell_once (self, _ ("Another saved game was found, and was set aside"));
}

static void
take_in_unwritten (HtStore *self)
{
  g_auto (GStrv) lines = g_settings_get_strv (self->settings, UNWRITTEN_KEY);

  for (guint i = 0; lines[i] != NULL; i++)
    {
      g_autoptr (GVariant) fields = ht_fields_parse (lines[i], strlen (lines[i]));
      HtRecord *record = fields != NULL ? ht_record_new_from_fields (fields) : NULL;

      if (record != NULL)
        g_ptr_array_add (self->history, record);
      ht_writer_append (self->writer, lines[i]);
    }
}

/* Called from a thread at start-up, and from the main thread when the records are needed. */
static void
read_history_once (HtStore *self)
{
  g_mutex_lock (&self->history_lock);
  if (self->history == NULL)
    self->history = ht_history_read (self->history_path, &self->history_error);
  g_mutex_unlock (&self->history_lock);
}

static void
ensure_loaded (HtStore *self)
{
  g_autoptr (GVariant) stored = NULL;

  if (self->scores != NULL)
    return;

  read_history_once (self);
  take_in_unwritten (self);
  stored = g_settings_get_value (self->settings, SCORES_KEY);
  self->scores = ht_scores_new_from_variant (stored);
  ht_scores_mend (self->scores, self->history);
  write_scores (self);
}

static void
read_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  read_history_once (source);
  g_task_return_boolean (task, TRUE);
}

static void
on_read (GObject *source, GAsyncResult *result, gpointer data)
{
  HtStore *self = HT_STORE (source);

  ensure_loaded (self);
  if (self->history_error != NULL)
    tell_once (self, _ ("The history of past games could not be read"));
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

static char *
dup_save_path (HtStore *self, const char *game)
{
  g_autofree char *name = g_strconcat (game, ".save", NULL);

  return g_build_filename (self->folder, name, NULL);
}

gboolean
ht_store_load_game (HtStore *self, const char *game, HtLoadFunc load, gpointer data)
{
  g_autofree char *path = dup_save_path (self, game);
  g_autofree char *text = NULL;
  g_autoptr (GVariant) fields = NULL;
  guint version = 0;
  gsize length;

  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return FALSE;

  if (g_file_get_contents (path, &text, &length, NULL))
    fields = ht_fields_parse (text, length);
  if (fields != NULL)
    version = ht_fields_get_uint (fields, "version");
  if (version == SAVE_VERSION && load (data, fields))
    {
      ht_writer_expect (self->writer, path, text);
      return TRUE;
    }

  ht_save_file_set_aside (path, "unreadable", NULL);
  tell_once (self, version > SAVE_VERSION
                       ? _ ("The saved game is from a newer version, and was set aside")
                       : _ ("The saved game could not be read, and was set aside"));
  return FALSE;
}

void
ht_store_save_game (HtStore *self, const char *game, GVariant *fields, HtClaim claim)
{
  g_autofree char *path = dup_save_path (self, game);
  g_auto (GVariantDict) dict = G_VARIANT_DICT_INIT (fields);
  g_autoptr (GVariant) versioned = NULL;
  g_autofree char *text = NULL;

  g_variant_dict_insert (&dict, "version", "u", SAVE_VERSION);
  versioned = g_variant_ref_sink (g_variant_dict_end (&dict));
  text = ht_fields_print (versioned);
  ht_writer_replace (self->writer, path, text, claim);
}

void
ht_store_record (HtStore *self, HtRecordKind kind, const char *game, GVariantDict *fields)
{
  HtRecord *record = ht_record_new (kind, game, fields);
  g_autofree char *line = g_variant_print (record->fields, FALSE);

  ensure_loaded (self);
  g_ptr_array_add (self->history, record);
  ht_writer_append (self->writer, line);
  ht_scores_apply (self->scores, record);
  self->scores_dirty = TRUE;
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

void
ht_store_note_help (HtStore *self, const char *game, const char *board)
{
  g_auto (GVariantDict) fields = G_VARIANT_DICT_INIT (NULL);

  if (ht_history_has (ht_store_get_history (self), HT_RECORD_HELP, board))
    return;
  g_variant_dict_insert (&fields, "board", "s", board);
  ht_store_record (self, HT_RECORD_HELP, game, &fields);
}

void
ht_store_clear_scores (HtStore *self, const char *game)
{
  g_auto (GVariantDict) fields = G_VARIANT_DICT_INIT (NULL);

  ht_store_record (self, HT_RECORD_CLEAR_SCORES, game, &fields);
}

const GPtrArray *
ht_store_get_history (HtStore *self)
{
  ensure_loaded (self);
  return self->history;
}

const GPtrArray *
ht_store_get_scores (HtStore *self)
{
  ensure_loaded (self);
  return self->scores;
}

guint
ht_store_get_place (HtStore *self, const char *id)
{
  const GPtrArray *scores = ht_store_get_scores (self);
  const HtRecord *found = NULL;
  guint place = 0;

  for (guint i = scores->len; i-- > 0;)
    {
      const HtRecord *entry = scores->pdata[i];

      if (g_str_equal (entry->id, id))
        found = entry;
      if (found != NULL && g_str_equal (entry->table, found->table)
          && g_str_equal (entry->game, found->game))
        place++;
    }
  return place;
}

void
ht_store_flush (HtStore *self)
{
  ht_writer_flush (self->writer);
  g_settings_sync ();
}

static void
ht_store_finalize (GObject *object)
{
  HtStore *self = HT_STORE (object);

  g_free (self->folder);
  g_free (self->history_path);
  g_object_unref (self->settings);
  g_object_unref (self->writer);
  g_hash_table_unref (self->told);
  g_mutex_clear (&self->history_lock);
  g_clear_pointer (&self->history, g_ptr_array_unref);
  g_clear_error (&self->history_error);
  g_clear_pointer (&self->scores, g_ptr_array_unref);
  G_OBJECT_CLASS (ht_store_parent_class)->finalize (object);
}

static void
ht_store_class_init (HtStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ht_store_finalize;

  signals[SIGNAL_CHANGED] = g_signal_new ("changed", HT_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_FAILED] = g_signal_new ("failed", HT_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                         NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
ht_store_init (HtStore *self)
{
  self->told = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_mutex_init (&self->history_lock);
}

HtStore *
ht_store_new (const char *folder, GSettings *settings)
{
  HtStore *self = g_object_new (HT_TYPE_STORE, NULL);
  g_autoptr (GTask) task = g_task_new (self, NULL, on_read, NULL);

  self->folder = g_strdup (folder);
  self->history_path = g_build_filename (folder, "history", NULL);
  self->settings = g_object_ref (settings);
  self->writer = ht_writer_new (self->history_path);
  g_object_connect (self->writer, "swapped-object-signal::appended", on_appended, self,
                    "swapped-object-signal::displaced", on_displaced, self,
                    "swapped-object-signal::written", on_written, self, NULL);
  g_task_run_in_thread (task, read_in_thread);
  return self;
}
