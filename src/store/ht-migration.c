#include "store/ht-migration.h"

#include "store/ht-aside.h"
#include "store/ht-board-fields.h"
#include "store/ht-events.h"
#include "store/ht-slots.h"

#define HISTORY "history"
/* An "other" save was that of a second instance. */
#define SAVE "[^/]+\\.save(\\.other-\\d+)?"
#define FOLDERS "daily|puzzles"

typedef struct
{
  HtJob *job;
  gint64 turn;
  GHashTable *ranked; /* by game, the marks of the scores since it was last cleared */
} Reader;

GPtrArray *
ht_migration_find (const char *folder)
{
  g_auto (GStrv) names = ht_list_folder (folder, "^(" HISTORY "|" SAVE "|" FOLDERS ")$");
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; names[i] != NULL; i++)
    g_ptr_array_add (paths, g_build_filename (folder, names[i], NULL));
  return paths;
}

static GArray *
get_ranked (Reader *self, GVariantDict *record)
{
  const char *game = ht_dictionary_get_string (record, "game");

  if (!g_hash_table_contains (self->ranked, game))
    g_hash_table_insert (self->ranked, g_strdup (game),
                         g_array_new (FALSE, FALSE, sizeof (gint64)));
  return g_hash_table_lookup (self->ranked, game);
}

/* The history was cleared by position, and an event must name what it clears. */
static GVariant *
convert (Reader *self, GVariant *line, GVariantDict *record)
{
  g_autoptr (GVariantDict) ending = ht_record_dup_ending (record);
  GArray *ranked = get_ranked (self, record);
  GVariant *marks;

  if (ending != NULL && g_variant_dict_contains (ending, "rank"))
    g_array_append_vals (ranked, &(gint64){ ht_record_identify_ending (ending) }, 1);
  if (!ht_record_is (record, "clear-scores") || g_variant_dict_contains (record, "covers"))
    return g_variant_ref (line);
  marks = ht_marks_to_variant (ranked);
  g_array_set_size (ranked, 0);
  return ht_record_change (line, "covers", marks);
}

/* A line that is no record stays in the file. */
static void
read_line (Reader *self, const char *line, gsize length)
{
  g_autoptr (GVariant) record = ht_dictionary_parse (line, length);
  g_autoptr (GVariantDict) fields = g_variant_dict_new (record);
  g_autoptr (GVariant) event = record != NULL ? convert (self, record, fields) : NULL;

  if (event == NULL)
    return;
  self->turn = ht_turn_after (self->turn, ht_record_get_time (fields));
  ht_events_add (self->job->database, event, self->turn);
}

static gboolean
read_history (Reader *self, const char *path)
{
  g_autofree char *text = NULL;
  gsize length;

  if (!g_file_get_contents (path, &text, &length, NULL))
    return FALSE;
  for (gsize start = 0;
       start < length && ht_job_advance (self->job, (gint64) start, (gint64) length);)
    {
      const char *newline = memchr (text + start, '\n', length - start);
      gsize end = newline != NULL ? (gsize) (newline - text) : length;

      read_line (self, text + start, end - start);
      start = end + 1;
    }
  return TRUE;
}

/* The first release kept a daily in the game's own slot, and noted no attempts. */
static void
note_attempt (HtJob *job, const char *game, const char *text)
{
  g_autoptr (GVariantDict) save = ht_dictionary_read (text);
  g_autoptr (HtBoard) board = ht_fields_load_board (save);
  g_auto (GVariantDict) fields = G_VARIANT_DICT_INIT (NULL);
  g_autofree char *key = board != NULL ? ht_board_dup_key (board) : NULL;
  g_autoptr (GVariant) record = NULL;

  if (key == NULL || ht_dictionary_get_uint (save, "played") == 0)
    return;
  g_variant_dict_insert (&fields, "board", "s", key);
  g_variant_dict_insert (&fields, "id", "s", ht_dictionary_get_string (save, "id"));
  record = ht_record_new ("attempt", game, 0, &fields);
  ht_events_add (job->database, record, 0);
}

/* The first whose puzzles have slots of their own, and at that time the only one. */
static const char *
find_game_of_folders (const HtJob *job)
{
  for (const HtCodec **codec = job->database->codecs; *codec != NULL; codec++)
    if ((*codec)->find_slot != NULL)
      return (*codec)->game;
  return "";
}

/* @name is that of the file, from the data folder on. */
static gboolean
read_save (HtJob *job, const char *name)
{
  g_autofree char *path = g_build_filename (job->database->folder, name, NULL);
  g_autofree char *slot = g_utf8_make_valid (name, g_strrstr (name, ".save") - name);
  const char *game = strchr (name, '/') != NULL ? find_game_of_folders (job) : slot;
  const HtCodec *codec = ht_codec_find (job->database->codecs, slot);
  gboolean is_front = g_str_has_suffix (name, ".save");
  g_autofree char *bytes = NULL;
  g_autofree char *text = NULL;
  g_autofree char *proper = NULL;

  if (!g_file_get_contents (path, &bytes, NULL, NULL))
    return FALSE;
  text = g_utf8_make_valid (bytes, -1);
  proper = codec != NULL ? ht_codec_find_slot (codec, text) : g_strdup (slot);
  ht_slots_offer (job->database, &(HtSave){ game, proper, is_front, TRUE, text });
  if (is_front && !g_str_equal (proper, slot) && g_str_equal (game, find_game_of_folders (job)))
    {
      note_attempt (job, game, text);
      g_free (job->moved_to);
      job->moved_to = g_steal_pointer (&proper);
    }
  return TRUE;
}

static gboolean
read_folder (HtJob *job, const char *path, const char *folder)
{
  g_autoptr (GDir) readable = g_dir_open (path, 0, NULL);
  g_auto (GStrv) names = ht_list_folder (path, "^" SAVE "$");
  gboolean done = readable != NULL;

  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autofree char *name = g_build_filename (folder, names[i], NULL);

      done &= read_save (job, name);
    }
  return done;
}

static gboolean
read_path (Reader *self, const char *path)
{
  g_autofree char *name = g_path_get_basename (path);

  if (g_str_equal (name, HISTORY))
    return read_history (self, path);
  return strstr (name, ".save") != NULL ? read_save (self->job, name)
                                        : read_folder (self->job, path, name);
}

void
ht_migration_read (HtJob *job, GPtrArray *paths)
{
  g_autoptr (GHashTable) ranked =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_array_unref);
  Reader reader = { job, 0, ranked };

  for (guint i = 0; i < paths->len;)
    if (read_path (&reader, paths->pdata[i]))
      {
        i++;
      }
    else
      {
        /* Or another instance has just migrated it. */
        if (g_file_test (paths->pdata[i], G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK))
          job->problems |= 1U << HT_STORE_ERROR_HISTORY_UNREADABLE;
        g_ptr_array_remove_index (paths, i);
      }
  for (guint i = 0; job->lines[i] != NULL; i++)
    read_line (&reader, job->lines[i], strlen (job->lines[i]));
}

void
ht_migration_set_aside (const GPtrArray *paths)
{
  for (guint i = 0; i < paths->len; i++)
    ht_set_aside (paths->pdata[i], "old");
}
