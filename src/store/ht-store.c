#include "store/ht-store-private.h"

#include <glib/gstdio.h>

#include "model/ht-task.h"
#include "store/ht-codec.h"
#include "store/ht-history.h"
#include "store/ht-record.h"
#include "store/ht-score-copy.h"
#include "store/ht-writer.h"

#define UNWRITTEN_KEY "unwritten-history"

/* Reading a long history would compete with the first frame and the first deal, so it lets them go
 * first. A short one is there before they are. */
#define LONG_HISTORY_BYTES (256 << 10)
#define HEAD_START_MILLISECONDS 400

/* What the loading thread needs. It may outlive the store. */
typedef struct
{
  char *path;
  GStrv unwritten;
  const HtCodec **codecs;
  gboolean is_long;
} Request;

struct _HtStore
{
  GObject parent_instance;

  char *folder;
  GSettings *settings;
  HtWriter *writer;
  GPtrArray *codecs;  /* ends in NULL */
  GPtrArray *records; /* in the same order */
  GCancellable *loading;
  gboolean history_is_long;
  HtScoreCopy *copy; /* once loaded */
  gboolean copy_is_behind;
  guint reported; /* a bit for each code */
};

G_DEFINE_FINAL_TYPE (HtStore, ht_store, G_TYPE_OBJECT)

G_DEFINE_QUARK (HtStoreError, ht_store_error)

static guint failed_signal;

static const HtCodec *const *
get_codecs (HtStore *self)
{
  return (const HtCodec *const *) self->codecs->pdata;
}

/* @detail is for a log, not for the screen. */
static void
report (HtStore *self, HtStoreError code, const char *detail)
{
  g_autoptr (GError) error = g_error_new_literal (HT_STORE_ERROR, (int) code, detail);

  if ((self->reported & 1U << code) != 0)
    return;
  self->reported |= 1U << code;
  g_signal_emit (self, failed_signal, 0, error);
}

HtRecords *
ht_store_get_records (HtStore *self, const HtCodec *codec)
{
  guint game;

  g_return_val_if_fail (HT_IS_STORE (self), NULL);

  if (!g_ptr_array_find (self->codecs, codec, &game))
    g_return_val_if_reached (NULL);
  return self->records->pdata[game];
}

static char *
dup_slot_path (HtStore *self, const char *slot)
{
  g_autofree char *name = g_strconcat (slot, ".save", NULL);

  return g_build_filename (self->folder, name, NULL);
}

gboolean
ht_store_load_slot (HtStore *self, const char *slot, HtLoadFunc load, gpointer data)
{
  g_autofree char *path = NULL;
  g_autofree char *text = NULL;
  g_autoptr (GError) error = NULL;

  g_return_val_if_fail (HT_IS_STORE (self), FALSE);

  path = dup_slot_path (self, slot);
  text = g_strdup (ht_writer_peek (self->writer, path));
  if (text != NULL)
    return load (data, text, NULL);
  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return FALSE;

  if (g_file_get_contents (path, &text, NULL, &error) && load (data, text, &error))
    {
      ht_writer_expect (self->writer, path, text);
      return TRUE;
    }
  ht_save_file_set_aside (path, "unreadable", NULL);
  report (self, error->domain == HT_STORE_ERROR ? error->code : HT_STORE_ERROR_SAVE_UNREADABLE,
          path);
  return FALSE;
}

void
ht_store_save_slot (HtStore *self, const char *slot, const char *text, HtClaim claim)
{
  g_autofree char *path = NULL;

  g_return_if_fail (HT_IS_STORE (self));

  path = dup_slot_path (self, slot);
  ht_writer_replace (self->writer, path, text, claim);
}

char *
ht_store_sort_out (HtStore *self, const HtCodec *codec)
{
  g_autofree char *path = NULL;
  g_autofree char *text = NULL;
  g_autofree char *slot = NULL;
  g_autofree char *target = NULL;

  g_return_val_if_fail (HT_IS_STORE (self) && codec != NULL, NULL);

  path = dup_slot_path (self, codec->game);
  if (codec->find_slot == NULL || !g_file_get_contents (path, &text, NULL, NULL))
    return NULL;
  slot = ht_codec_find_slot (codec, text);
  target = dup_slot_path (self, slot);
  return ht_save_file_move (path, target) ? g_steal_pointer (&slot) : NULL;
}

static const HtCodec *
find_codec (HtStore *self, HtRecords *records)
{
  guint game = 0;

  g_ptr_array_find (self->records, records, &game);
  return self->codecs->pdata[game];
}

/* Takes @record. */
static void
append (HtStore *self, GVariant *record)
{
  g_autofree char *line = g_variant_print (record, FALSE);

  ht_writer_append (self->writer, line);
  self->copy_is_behind |= ht_record_get_kind (record) != HT_RECORD_ATTEMPT;
  g_variant_unref (record);
}

static void
on_result_added (HtStore *self, HtResult *result, HtRecords *records)
{
  append (self, ht_record_from_result (result, find_codec (self, records)));
}

static void
on_score_restored (HtStore *self, HtResult *score, HtRecords *records)
{
  g_autoptr (GVariant) record = ht_record_from_score (score, find_codec (self, records));
  g_auto (GVariantDict) fields = G_VARIANT_DICT_INIT (NULL);

  g_variant_dict_insert_value (&fields, "score", record);
  append (self,
          ht_record_new (HT_RECORD_SCORE, find_codec (self, records), g_get_real_time (), &fields));
}

static void
on_attempt_added (HtStore *self, const char *board, const char *id, gint64 time, HtRecords *records)
{
  g_auto (GVariantDict) fields = G_VARIANT_DICT_INIT (NULL);

  g_variant_dict_insert (&fields, "board", "s", board);
  g_variant_dict_insert (&fields, "id", "s", id);
  append (self, ht_record_new (HT_RECORD_ATTEMPT, find_codec (self, records), time, &fields));
}

static void
on_tally_added (HtStore *self, const char *id, const HtTally *tally, HtRecords *records)
{
  g_auto (GVariantDict) fields = G_VARIANT_DICT_INIT (NULL);

  g_variant_dict_insert (&fields, "id", "s", id);
  g_variant_dict_insert_value (&fields, "tally",
                               g_variant_new_fixed_array (G_VARIANT_TYPE_UINT32, tally->counts,
                                                          HT_TALLY_LENGTH, sizeof (guint32)));
  append (self, ht_record_new (HT_RECORD_REVIEW, find_codec (self, records), g_get_real_time (),
                               &fields));
}

static void
on_help_added (HtStore *self, const char *board, gint64 time, HtRecords *records)
{
  g_auto (GVariantDict) fields = G_VARIANT_DICT_INIT (NULL);

  g_variant_dict_insert (&fields, "board", "s", board);
  append (self, ht_record_new (HT_RECORD_HELP, find_codec (self, records), time, &fields));
}

static void
on_scores_cleared (HtStore *self, gint64 time, HtRecords *records)
{
  g_auto (GVariantDict) fields = G_VARIANT_DICT_INIT (NULL);

  append (self, ht_record_new (HT_RECORD_CLEAR_SCORES, find_codec (self, records), time, &fields));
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
  report (self, HT_STORE_ERROR_SAVE_DISPLACED, self->folder);
}

static void
sync_copy_if_quick (HtStore *self)
{
  if (!self->copy_is_behind || !ht_score_copy_is_quick (self->copy))
    return;
  self->copy_is_behind = FALSE;
  ht_score_copy_sync (self->copy);
}

static void
on_written (HtStore *self, const GError *error)
{
  /* The copy follows the history, so that it never has a score that was cleared there. */
  sync_copy_if_quick (self);
  if (error != NULL)
    report (self,
            g_error_matches (error, G_FILE_ERROR, G_FILE_ERROR_NOSPC) ? HT_STORE_ERROR_DISK_FULL
                                                                      : HT_STORE_ERROR_NOT_WRITABLE,
            error->message);
}

static void
request_free (gpointer data)
{
  Request *request = data;

  g_free (request->path);
  g_strfreev (request->unwritten);
  g_free (request->codecs);
  g_free (request);
}

static void
load_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Request *request = data;

  if (request->is_long)
    g_usleep (HEAD_START_MILLISECONDS * G_TIME_SPAN_MILLISECOND);
  g_task_return_pointer (task,
                         ht_history_read (request->path, (const char *const *) request->unwritten,
                                          request->codecs, cancellable),
                         (GDestroyNotify) ht_history_free);
}

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (HtHistory) history = g_task_propagate_pointer (G_TASK (result), NULL);
  const Request *request = g_task_get_task_data (G_TASK (result));
  HtStore *self = data;

  if (history == NULL)
    return;

  g_clear_object (&self->loading);
  self->copy = ht_score_copy_new (self->settings, get_codecs (self), self->records);
  self->copy_is_behind = TRUE;
  for (guint i = 0; request->unwritten[i] != NULL; i++)
    ht_writer_append (self->writer, request->unwritten[i]);
  for (guint game = 0; game < self->records->len; game++)
    ht_records_load (self->records->pdata[game], g_steal_pointer (&history->ledgers->pdata[game]));
  sync_copy_if_quick (self);
  if (history->error != NULL)
    report (self, HT_STORE_ERROR_HISTORY_UNREADABLE, history->error->message);
}

static void
start_loading (HtStore *self, const char *path)
{
  g_autoptr (GTask) task = g_task_new (NULL, self->loading, on_loaded, self);
  Request *request = g_new (Request, 1);
  GStatBuf status;

  self->history_is_long = g_stat (path, &status) == 0 && status.st_size > LONG_HISTORY_BYTES;
  *request =
      (Request){ g_strdup (path), g_settings_get_strv (self->settings, UNWRITTEN_KEY),
                 g_memdup2 (self->codecs->pdata, (self->codecs->len + 1) * sizeof (gpointer)),
                 self->history_is_long };
  g_task_set_task_data (task, request, request_free);
  g_task_run_in_thread (task, load_in_thread);
}

static gboolean
has_waiting (HtStore *self)
{
  for (guint game = 0; game < self->records->len; game++)
    if (ht_records_has_waiting (self->records->pdata[game]))
      return TRUE;
  return FALSE;
}

/* A saved game on disk must not be ahead of its result, or of the help that it had. */
static void
on_waiting_changed (HtStore *self)
{
  ht_writer_set_held (self->writer, has_waiting (self));
}

void
ht_store_flush (HtStore *self)
{
  g_return_if_fail (HT_IS_STORE (self));

  while (self->loading != NULL && (!self->history_is_long || has_waiting (self)))
    g_main_context_iteration (NULL, TRUE);
  ht_writer_flush (self->writer);
  if (self->copy_is_behind)
    {
      ht_score_copy_sync (self->copy);
      /* That may have found scores for the history. */
      ht_writer_flush (self->writer);
    }
  g_settings_sync ();
}

static void
ht_store_finalize (GObject *object)
{
  HtStore *self = HT_STORE (object);

  ht_cancel (&self->loading);
  g_clear_pointer (&self->copy, ht_score_copy_free);
  g_ptr_array_unref (self->records);
  g_ptr_array_unref (self->codecs);
  g_object_unref (self->writer);
  g_object_unref (self->settings);
  g_free (self->folder);
  G_OBJECT_CLASS (ht_store_parent_class)->finalize (object);
}

static void
ht_store_class_init (HtStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ht_store_finalize;

  failed_signal = g_signal_new ("failed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
ht_store_init (HtStore *self)
{
  self->codecs = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  self->records = g_ptr_array_new_with_free_func (g_object_unref);
  self->loading = g_cancellable_new ();
}

HtStore *
ht_store_new (const char *folder, GSettings *settings, const HtCodec *const *codecs)
{
  g_autofree char *history_path = NULL;
  HtStore *self;

  g_return_val_if_fail (folder != NULL && G_IS_SETTINGS (settings) && codecs != NULL, NULL);

  history_path = g_build_filename (folder, "history", NULL);
  self = g_object_new (HT_TYPE_STORE, NULL);
  self->folder = g_strdup (folder);
  self->settings = g_object_ref (settings);
  self->writer = ht_writer_new (history_path);
  g_signal_connect_object (self->writer, "appended", G_CALLBACK (on_appended), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->writer, "displaced", G_CALLBACK (on_displaced), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->writer, "written", G_CALLBACK (on_written), self,
                           G_CONNECT_SWAPPED);

  for (guint game = 0; codecs[game] != NULL; game++)
    {
      HtRecords *records = ht_records_new ();

      g_ptr_array_add (self->codecs, (gpointer) codecs[game]);
      g_ptr_array_add (self->records, records);
      g_signal_connect_object (records, "notify::waiting", G_CALLBACK (on_waiting_changed), self,
                               G_CONNECT_SWAPPED);
      g_signal_connect_object (records, "result-added", G_CALLBACK (on_result_added), self,
                               G_CONNECT_SWAPPED);
      g_signal_connect_object (records, "score-restored", G_CALLBACK (on_score_restored), self,
                               G_CONNECT_SWAPPED);
      g_signal_connect_object (records, "attempt-added", G_CALLBACK (on_attempt_added), self,
                               G_CONNECT_SWAPPED);
      g_signal_connect_object (records, "tally-added", G_CALLBACK (on_tally_added), self,
                               G_CONNECT_SWAPPED);
      g_signal_connect_object (records, "help-added", G_CALLBACK (on_help_added), self,
                               G_CONNECT_SWAPPED);
      g_signal_connect_object (records, "scores-cleared", G_CALLBACK (on_scores_cleared), self,
                               G_CONNECT_SWAPPED);
    }
  start_loading (self, history_path);
  return self;
}
