#include "store/ht-settings-copy.h"

#include "store/ht-events.h"

#define KEY "high-scores"

/* Writing the best of this many wins takes about a frame at most. */
#define MAX_QUICK 100

struct _HtSettingsCopy
{
  GSettings *settings;
  HtDatabase *database;
  const GPtrArray *records;

  GVariant *stored; /* the key; NULL until it has been read */
};

HtSettingsCopy *
ht_settings_copy_new (GSettings *settings, HtDatabase *database, const GPtrArray *records)
{
  return g_memdup2 (&(HtSettingsCopy){ settings, database, records }, sizeof (HtSettingsCopy));
}

void
ht_settings_copy_free (HtSettingsCopy *self)
{
  g_clear_pointer (&self->stored, g_variant_unref);
  g_free (self);
}

static gboolean
restore_wins (HtSettingsCopy *self, const HtCodec *codec, HtRecords *records)
{
  g_autoptr (GSettings) settings = g_settings_get_child (self->settings, codec->game);
  g_autoptr (GVariant) wins = g_settings_get_value (settings, codec->wins_key);
  gboolean restored = FALSE;

  for (gsize i = 0; i < g_variant_n_children (wins); i++)
    {
      g_autoptr (GVariant) entry = g_variant_get_child_value (wins, i);
      g_autoptr (HtResult) win = codec->read_win (entry);
      g_autofree char *puzzle = win != NULL ? ht_result_dup_puzzle (win) : NULL;
      g_autoptr (HtResult) known = ht_records_dup_first (records, HT_RESULTS_WINS, puzzle);
      g_autoptr (GVariant) score = NULL;

      if (win == NULL || ht_result_get_rating (known) >= ht_result_get_rating (win))
        continue;
      score = ht_record_from_result (win, codec);
      restored |= ht_stored_records_restore (HT_STORED_RECORDS (records), score);
    }
  return restored;
}

gboolean
ht_settings_copy_restore (HtSettingsCopy *self)
{
  const HtCodec **codecs = self->database->codecs;
  gboolean restored = FALSE;

  g_clear_pointer (&self->stored, g_variant_unref);
  self->stored = g_settings_get_value (self->settings, KEY);
  for (gsize i = 0; i < g_variant_n_children (self->stored); i++)
    {
      g_autoptr (GVariant) entry = g_variant_get_child_value (self->stored, i);
      g_autoptr (GVariantDict) fields = g_variant_dict_new (entry);

      for (guint game = 0; game < self->records->len && ht_record_is (fields, "result"); game++)
        if (g_str_equal (ht_dictionary_get_string (fields, "game"), codecs[game]->game))
          restored |= ht_stored_records_restore (self->records->pdata[game], entry);
    }
  for (guint game = 0; game < self->records->len; game++)
    if (codecs[game]->wins_key != NULL)
      restored |= restore_wins (self, codecs[game], self->records->pdata[game]);
  return restored;
}

gboolean
ht_settings_copy_is_quick (HtSettingsCopy *self)
{
  return ht_sql_get (self->database->sql,
                     "SELECT count(*) <= ?1 FROM (SELECT 1 FROM ranked UNION ALL "
                     "SELECT 1 FROM all_facts WHERE puzzle NOT NULL LIMIT ?1 + 1)",
                     "i", MAX_QUICK)
         != 0;
}

static void
add_scores (GVariantBuilder *builder, HtStoredRecords *records)
{
  g_auto (GStrv) tables = ht_records_list_keys (HT_RECORDS (records), HT_RESULTS_SCORES, "");

  for (guint i = 0; tables[i] != NULL; i++)
    {
      g_autoptr (GPtrArray) scores = ht_stored_records_dup_scores (records, tables[i]);

      for (guint place = 0; place < scores->len; place++)
        g_variant_builder_add_value (builder, scores->pdata[place]);
    }
}

static void
write_scores (HtSettingsCopy *self)
{
  GVariantBuilder builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("aa{sv}"));
  g_autoptr (GVariant) value = NULL;
  g_autoptr (GBytes) before = g_variant_get_data_as_bytes (self->stored);
  g_autoptr (GBytes) after = NULL;

  for (guint game = 0; game < self->records->len; game++)
    add_scores (&builder, self->records->pdata[game]);

  /* Entries of a newer version stay, and those of a game that this one lacks. */
  for (gsize i = 0; i < g_variant_n_children (self->stored); i++)
    {
      g_autoptr (GVariant) entry = g_variant_get_child_value (self->stored, i);
      g_autoptr (GVariantDict) fields = g_variant_dict_new (entry);

      if (ht_dictionary_get_uint (fields, "version") > HT_RECORD_VERSION
          || (ht_record_is (fields, "result")
              && ht_codec_find (self->database->codecs, ht_dictionary_get_string (fields, "game"))
                     == NULL))
        g_variant_builder_add_value (&builder, entry);
    }
  value = g_variant_ref_sink (g_variant_builder_end (&builder));

  /* g_variant_equal() would print both. */
  after = g_variant_get_data_as_bytes (value);
  if (self->database->sql->error != NULL || g_bytes_equal (before, after))
    return;
  g_variant_unref (self->stored);
  self->stored = g_steal_pointer (&value);
  g_settings_set_value (self->settings, KEY, self->stored);
}

static void
write_wins (HtSettingsCopy *self, const HtCodec *codec, HtRecords *records)
{
  g_autoptr (GSettings) settings = g_settings_get_child (self->settings, codec->game);
  g_autoptr (GVariant) before = g_settings_get_value (settings, codec->wins_key);
  g_auto (GStrv) puzzles = ht_records_list_keys (records, HT_RESULTS_WINS, codec->wins_prefix);
  GVariantBuilder builder = G_VARIANT_BUILDER_INIT (g_variant_get_type (before));
  g_autoptr (GVariant) after = NULL;

  for (guint i = 0; puzzles[i] != NULL; i++)
    {
      g_autoptr (HtResult) win = ht_records_dup_first (records, HT_RESULTS_WINS, puzzles[i]);

      if (win != NULL)
        g_variant_builder_add_value (&builder, codec->write_win (win));
    }
  after = g_variant_ref_sink (g_variant_builder_end (&builder));
  if (self->database->sql->error == NULL && !g_variant_equal (before, after))
    g_settings_set_value (settings, codec->wins_key, after);
}

gboolean
ht_settings_copy_write (HtSettingsCopy *self)
{
  gboolean restored = self->stored == NULL && ht_settings_copy_restore (self);

  write_scores (self);
  for (guint game = 0; game < self->records->len; game++)
    if (self->database->codecs[game]->wins_key != NULL)
      write_wins (self, self->database->codecs[game], self->records->pdata[game]);
  return restored;
}

/* A lesson that only another version has is no value of the key. */
static gboolean
allows (GSettings *settings, const char *key, const char *lesson)
{
  g_autoptr (GSettingsSchema) schema = NULL;
  g_autoptr (GSettingsSchemaKey) range = NULL;
  g_autoptr (GVariant) value = g_variant_ref_sink (g_variant_new_strv (&lesson, 1));

  g_object_get (settings, "settings-schema", &schema, NULL);
  range = g_settings_schema_get_key (schema, key);
  return g_settings_schema_key_range_check (range, value);
}

static void
share_lessons (HtSettingsCopy *self, const HtCodec *codec)
{
  g_autoptr (GSettings) settings = g_settings_get_child (self->settings, codec->game);
  g_auto (GStrv) before = g_settings_get_strv (settings, codec->lessons_key);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autoptr (HtRows) rows = NULL;
  g_auto (GStrv) after = NULL;

  for (guint i = 0; before[i] != NULL; i++)
    {
      g_auto (GVariantDict) fields = G_VARIANT_DICT_INIT (NULL);
      g_autoptr (GVariant) record = NULL;

      g_variant_dict_insert (&fields, "board", "s", before[i]);
      record = ht_record_new ("lesson", codec->game, 0, &fields);
      ht_events_add (self->database, record, 0);
    }

  rows = ht_sql_query (self->database->sql,
                       "SELECT DISTINCT board FROM all_facts WHERE game = ? AND kind = 'lesson'",
                       "s", codec->game);
  while (ht_sql_next (self->database->sql, rows))
    if (allows (settings, codec->lessons_key, ht_rows_get_text (rows, 0)))
      g_strv_builder_add (builder, ht_rows_get_text (rows, 0));
  after = g_strv_builder_end (builder);
  if (g_strv_length (after) > g_strv_length (before))
    g_settings_set_strv (settings, codec->lessons_key, (const char *const *) after);
}

void
ht_settings_copy_share_lessons (HtSettingsCopy *self)
{
  for (guint game = 0; game < self->records->len; game++)
    if (self->database->codecs[game]->lessons_key != NULL)
      share_lessons (self, self->database->codecs[game]);
}
