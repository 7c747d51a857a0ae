#include "store/ht-store-private.h"

#include "store/ht-bundled-boards.h"
#include "store/ht-record.h"
#include "store/ht-slots.h"
#include "store/ht-unwritten.h"

/* Another connection writes for a moment as a rule, so the first tries come quickly. */
#define QUICK_RETRY_MILLISECONDS 50
#define QUICK_RETRIES 200
#define RETRY_MILLISECONDS 3000

G_DEFINE_FINAL_TYPE (HtStore, ht_store, G_TYPE_OBJECT)

enum
{
  PROP_BUSY = 1,
  N_PROPS
};

static GParamSpec *props[N_PROPS];
static guint merged_signal;
static guint troubled_signal;

void
ht_store_report (HtStore *self, HtStoreError problem)
{
  /* One that was set aside is not missing. */
  guint causes = problem == HT_STORE_ERROR_MISSING
                     ? 1U << HT_STORE_ERROR_DAMAGED | 1U << HT_STORE_ERROR_NEWER
                     : 0;

  if ((self->known_problems & (1U << problem | causes)) != 0)
    return;
  self->known_problems |= 1U << problem;
  self->new_problems |= 1U << problem;
  g_signal_emit (self, troubled_signal, 0);
}

gboolean
ht_store_take_problem (HtStore *self, HtStoreError *problem)
{
  g_return_val_if_fail (HT_IS_STORE (self), FALSE);

  if (self->new_problems == 0)
    return FALSE;
  *problem = g_bit_nth_lsf (self->new_problems, -1);
  self->new_problems &= ~(1U << *problem);
  return TRUE;
}

HtRecords *
ht_store_get_records (HtStore *self, const HtCodec *codec)
{
  g_return_val_if_fail (HT_IS_STORE (self), NULL);

  for (guint game = 0; game < self->records->len; game++)
    if (self->database->codecs[game] == codec)
      return self->records->pdata[game];
  g_return_val_if_reached (NULL);
}

gboolean
ht_store_has_game (HtStore *self, const char *game, const char *slot)
{
  g_return_val_if_fail (HT_IS_STORE (self) && game != NULL && slot != NULL, FALSE);

  return ht_slots_has_game (self->database, game, slot);
}

/* Until all is gathered, the database would be given the scores that it is about to get. */
static void
write_copy (HtStore *self)
{
  if (self->must_gather)
    return;
  self->copy_is_behind = FALSE;
  if (ht_settings_copy_write (self->copy))
    ht_store_revise (self);
}

static gboolean
on_copy_due (gpointer data)
{
  HtStore *self = data;

  self->copying = 0;
  if (ht_settings_copy_is_quick (self->copy))
    write_copy (self);
  return G_SOURCE_REMOVE;
}

static void
copy_soon (HtStore *self)
{
  if (self->copying == 0)
    self->copying = g_idle_add_full (G_PRIORITY_LOW, on_copy_due, self, NULL);
}

static void
share_lessons (HtStore *self)
{
  ht_settings_copy_share_lessons (self->copy);
  ht_store_write_soon (self);
}

void
ht_store_revise (HtStore *self)
{
  ht_database_has_news (self->database);
  share_lessons (self);
  self->copy_is_behind = TRUE;
  copy_soon (self);
  for (guint game = 0; game < self->records->len; game++)
    g_signal_emit_by_name (self->records->pdata[game], "revised");
  g_signal_emit (self, merged_signal, 0);
}

/* A second one that fails alike in one run is no fault of the file. */
static gboolean
set_aside (HtStore *self, const GError *error)
{
  gboolean is_newer = error->code == HT_STORE_ERROR_NEWER;

  if ((!is_newer && error->code != HT_STORE_ERROR_DAMAGED)
      || (self->known_problems & 1U << error->code) != 0
      || !ht_database_set_aside (self->database, is_newer ? "newer" : "damaged"))
    return FALSE;
  ht_store_report (self, error->code);
  return TRUE;
}

static gboolean
attach (HtStore *self, int milliseconds, GError **error)
{
  g_autoptr (GError) first = NULL;

  if (ht_database_attach (self->database, milliseconds, &first))
    return TRUE;
  if (set_aside (self, first))
    return ht_database_attach (self->database, milliseconds, error);
  g_propagate_error (error, g_steal_pointer (&first));
  return FALSE;
}

static gboolean
reattach (HtStore *self, int milliseconds, GError **error)
{
  if (!attach (self, milliseconds, error))
    return FALSE;
  ht_slots_save_again (self->database);
  if (ht_database_is_current (self->database))
    {
      ht_store_gather (self);
      ht_store_revise (self);
    }
  return TRUE;
}

static gboolean
commit (HtStore *self, int milliseconds, GError **error)
{
  gboolean displaced = FALSE;

  if (!(ht_database_is_current (self->database) || reattach (self, milliseconds, error))
      || !ht_database_commit (self->database, milliseconds, ht_slots_write, &displaced, error))
    return FALSE;
  if (displaced)
    {
      ht_store_report (self, HT_STORE_ERROR_SAVE_DISPLACED);
      g_signal_emit (self, merged_signal, 0);
    }
  return TRUE;
}

static void
hold_unwritten (HtStore *self, gboolean held)
{
  ht_unwritten_set (self->settings, (const char *const *) self->unwritten->pdata, held);
}

static void write_changes (HtStore *self, int milliseconds);

static void
on_retry_due (gpointer self)
{
  write_changes (self, 0);
}

static void
on_failure (HtStore *self, const GError *error)
{
  gboolean is_brief = error->code == HT_STORE_ERROR_BUSY && self->n_failures < QUICK_RETRIES;

  g_debug ("%s", error->message);
  self->n_failures++;
  hold_unwritten (self, TRUE);
  self->retrying = g_timeout_add_once (is_brief ? QUICK_RETRY_MILLISECONDS : RETRY_MILLISECONDS,
                                       on_retry_due, self);
  if (!is_brief)
    ht_store_report (self, error->code <= HT_STORE_ERROR_BUSY ? error->code
                                                              : HT_STORE_ERROR_NOT_WRITABLE);
}

static void
write_changes (HtStore *self, int milliseconds)
{
  g_autoptr (GError) error = NULL;

  g_clear_handle_id (&self->retrying, g_source_remove);
  if (!commit (self, milliseconds, &error) && self->database->is_attached
      && set_aside (self, error))
    {
      g_clear_error (&error);
      commit (self, milliseconds, &error);
    }
  g_clear_handle_id (&self->writing, g_source_remove);
  if (error != NULL)
    {
      on_failure (self, error);
      return;
    }
  if (self->n_failures > 0)
    hold_unwritten (self, FALSE);
  self->n_failures = 0;
  g_ptr_array_set_size (self->unwritten, 0);
  ht_store_settle_soon (self);
}

static gboolean
on_write_due (gpointer data)
{
  HtStore *self = data;

  self->writing = 0;
  if (self->retrying == 0)
    write_changes (self, 0);
  else
    hold_unwritten (self, TRUE);
  return G_SOURCE_REMOVE;
}

void
ht_store_write_soon (HtStore *self)
{
  if (self->writing == 0)
    self->writing = g_idle_add_full (G_PRIORITY_DEFAULT, on_write_due, self, NULL);
}

void
ht_store_write (HtStore *self)
{
  g_return_if_fail (HT_IS_STORE (self));

  write_changes (self, HT_PATIENCE_MILLISECONDS);
}

void
ht_store_flush (HtStore *self)
{
  g_return_if_fail (HT_IS_STORE (self));

  ht_store_stop_jobs (self);
  ht_store_write (self);
  if (self->copy_is_behind || ht_settings_copy_is_quick (self->copy))
    write_copy (self);
  /* That may have found scores for the database. */
  if (self->writing != 0)
    ht_store_write (self);
  ht_store_stop_jobs (self);
  g_settings_sync ();
}

static void
on_stored (HtStore *self, GVariant *record)
{
  g_autoptr (GVariantDict) fields = g_variant_dict_new (record);

  g_ptr_array_add (self->unwritten, g_variant_print (record, FALSE));
  ht_store_write_soon (self);
  if (ht_record_is (fields, "result") || ht_record_is (fields, "clear-scores"))
    {
      self->copy_is_behind = TRUE;
      copy_soon (self);
    }
}

/* The next commit deals with it. */
static void
on_sql_error (gpointer self)
{
  ht_store_write_soon (self);
}

static void
on_journal_changed (HtStore *self)
{
  if (self->long_job == NULL && ht_database_has_news (self->database))
    ht_store_revise (self);
}

static void
ht_store_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  switch (id)
    {
    case PROP_BUSY:
      g_value_set_boolean (value, ht_store_is_busy (HT_STORE (object)));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_store_finalize (GObject *object)
{
  HtStore *self = HT_STORE (object);

  g_clear_handle_id (&self->writing, g_source_remove);
  g_clear_handle_id (&self->retrying, g_source_remove);
  g_clear_handle_id (&self->copying, g_source_remove);
  g_clear_handle_id (&self->settling, g_source_remove);
  g_object_unref (self->cancellable);
  g_clear_object (&self->monitor);
  ht_settings_copy_free (self->copy);
  g_hash_table_unref (self->replaced);
  g_ptr_array_unref (self->unwritten);
  g_ptr_array_unref (self->watched);
  g_ptr_array_unref (self->records);
  g_object_unref (self->settings);
  self->database->sql->on_error = NULL;
  ht_database_unref (self->database);
  G_OBJECT_CLASS (ht_store_parent_class)->finalize (object);
}

static void
ht_store_class_init (HtStoreClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ht_store_get_property;
  object_class->finalize = ht_store_finalize;

  props[PROP_BUSY] = g_param_spec_boolean ("busy", NULL, NULL, FALSE, HT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, props);
  merged_signal = g_signal_new ("merged", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 0);
  troubled_signal = g_signal_new ("troubled", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void
ht_store_init (HtStore *self)
{
  self->records = g_ptr_array_new_with_free_func (g_object_unref);
  self->watched = g_ptr_array_new_with_free_func (g_object_unref);
  self->unwritten = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  self->replaced = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  self->cancellable = g_cancellable_new ();
}

static void
add_game (HtStore *self, const HtCodec *codec)
{
  HtStoredRecords *records = ht_stored_records_new (self->database, codec);
  g_autofree char *changed = NULL;
  GSettings *settings;

  g_ptr_array_add (self->records, records);
  g_signal_connect_object (records, "stored", G_CALLBACK (on_stored), self, G_CONNECT_SWAPPED);
  if (codec->lessons_key == NULL)
    return;
  settings = g_settings_get_child (self->settings, codec->game);
  changed = g_strconcat ("changed::", codec->lessons_key, NULL);
  g_ptr_array_add (self->watched, settings);
  g_signal_connect_object (settings, changed, G_CALLBACK (share_lessons), self, G_CONNECT_SWAPPED);
  /* A key tells of its changes only once it has been read. */
  g_settings_get_flags (settings, codec->lessons_key);
}

/* Every commit of another instance, or of an import on the command line, goes through the journal.
 */
static void
watch_journal (HtStore *self)
{
  g_autofree char *path = g_strconcat (self->database->path, "-wal", NULL);
  g_autoptr (GFile) file = g_vfs_get_file_for_path (g_vfs_get_local (), path);

  self->monitor = g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor != NULL)
    g_signal_connect_object (self->monitor, "changed", G_CALLBACK (on_journal_changed), self,
                             G_CONNECT_SWAPPED);
}

HtStore *
ht_store_new (const char *folder, GSettings *settings, const HtCodec *const *codecs)
{
  HtStore *self;

  g_return_val_if_fail (folder != NULL && G_IS_SETTINGS (settings) && codecs != NULL, NULL);

  /* Results name their packs. */
  ht_bundled_load_packs ();

  self = g_object_new (HT_TYPE_STORE, NULL);
  self->settings = g_object_ref (settings);
  self->database = ht_database_new (folder, codecs, NULL);
  self->database->sql->on_error = on_sql_error;
  self->database->sql->data = self;
  for (guint game = 0; codecs[game] != NULL; game++)
    add_game (self, codecs[game]);
  self->copy = ht_settings_copy_new (settings, self->database, self->records);

  /* If this fails, so does the first commit, which reports it. */
  attach (self, HT_PATIENCE_MILLISECONDS, NULL);
  for (guint game = 0; codecs[game] != NULL; game++)
    ht_slots_sort (self->database, codecs[game]->game);
  ht_store_gather (self);
  share_lessons (self);
  copy_soon (self);
  watch_journal (self);
  return self;
}
