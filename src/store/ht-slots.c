#include "store/ht-slots.h"

#include "store/ht-events.h"

#define WAITING "FROM ranked WHERE board = ?2 AND +game = ?1 AND kind = 'save'"
#define FOREIGN                                                                                    \
  "FROM slots AS s JOIN disk.saves AS d USING (slot) "                                             \
  "WHERE d.text IS NOT s.seen AND d.text IS NOT s.text"

HtSave
ht_rows_get_save (HtRows *rows)
{
  return (HtSave){ ht_rows_get_text (rows, 1), ht_rows_get_text (rows, 0),
                   sqlite3_column_int64 (rows, 2), sqlite3_column_int (rows, 3) != 0,
                   ht_rows_get_text (rows, 4) };
}

void
ht_slots_save (HtDatabase *database, const HtSave *save, HtClaim claim)
{
  ht_sql_run (
      database->sql,
      "INSERT INTO slots VALUES (?1, ?2, ?3, ?4, ?5, ?6, NULL) ON CONFLICT DO UPDATE "
      "SET game = ?2, time = ?3, running = ?4, text = ?5, claim = max(coalesce(claim, 0), ?6) "
      "WHERE ?6 OR text IS NOT ?5",
      "ssxisi", save->slot, save->game, save->time, save->running, save->text, (int) claim);
}

char *
ht_slots_dup_front (HtDatabase *database, const char *slot)
{
  g_autoptr (HtRows) rows = NULL;

  /* What has yet to be written stays, unless it would yield to another instance's game. */
  ht_sql_run (database->sql,
              "REPLACE INTO slots SELECT *, NULL, text FROM disk.saves AS d WHERE slot = ?1 "
              "AND NOT EXISTS (SELECT 1 FROM slots WHERE slot = ?1 "
              "                AND (claim = 1 OR (claim = 0 AND seen IS d.text)))",
              "s", slot);
  rows = ht_sql_query (database->sql, "SELECT text FROM slots WHERE slot = ?", "s", slot);
  return ht_sql_next (database->sql, rows) ? g_strdup (ht_rows_get_text (rows, 0)) : NULL;
}

gboolean
ht_slots_has_changed (HtDatabase *database, const char *slot)
{
  return ht_sql_get (database->sql, "SELECT 1 " FOREIGN " AND slot = ?", "s", slot) != 0;
}

void
ht_slots_save_again (HtDatabase *database)
{
  ht_sql_script (database->sql, "UPDATE slots SET claim = coalesce(claim, 0)");
}

void
ht_slots_put_aside (HtDatabase *database, const HtSave *save)
{
  g_autoptr (GVariant) record = ht_record_new_save (save->game, save->slot, save->time, save->text);

  ht_events_add (database, record, save->time);
}

gint64
ht_save_identify (const HtSave *save)
{
  g_autoptr (GVariant) record = ht_record_new_save (save->game, save->slot, save->time, save->text);
  g_autoptr (GBytes) packed = ht_record_pack (record);

  return ht_record_identify (packed);
}

/* Looking at a game adds to its time, and may change the order of its fields. */
static GBytes *
dup_essence (const char *text)
{
  g_autoptr (GVariant) fields = ht_dictionary_parse (text, strlen (text));
  g_autoptr (GVariant) timeless =
      fields != NULL ? ht_record_change (fields, "milliseconds", NULL) : NULL;

  return fields != NULL ? ht_record_pack (timeless) : g_bytes_new (text, strlen (text));
}

static char *
dup_waiting (HtDatabase *database, gint64 id)
{
  g_autoptr (GVariant) record = ht_events_dup (database, id);
  g_autoptr (GVariantDict) fields = g_variant_dict_new (record);

  return g_strdup (ht_dictionary_get_string (fields, "save"));
}

/* Of a row that has the text of a game in front, or else the id of one that waits. */
static char *
dup_text (HtDatabase *database, HtRows *rows)
{
  return sqlite3_column_type (rows, 0) != SQLITE_NULL
             ? g_strdup (ht_rows_get_text (rows, 0))
             : dup_waiting (database, sqlite3_column_int64 (rows, 1));
}

GStrv
ht_slots_list_running (HtDatabase *database, const char *game)
{
  g_autoptr (GStrvBuilder) saves = g_strv_builder_new ();
  g_autoptr (HtRows) rows = ht_sql_query (
      database->sql,
      "SELECT NULL, id FROM ranked WHERE game = ?1 AND kind = 'save' "
      "UNION ALL SELECT text, 0 FROM slots WHERE game = ?1 AND running AND claim NOT NULL "
      "UNION ALL SELECT text, 0 FROM disk.saves WHERE game = ?1 AND running "
      "AND slot NOT IN (SELECT slot FROM slots WHERE claim NOT NULL)",
      "s", game);

  while (ht_sql_next (database->sql, rows))
    {
      g_autofree char *text = dup_text (database, rows);

      g_strv_builder_add (saves, text);
    }
  return g_strv_builder_end (saves);
}

static void
offer (HtDatabase *database, const HtSave *save)
{
  g_autoptr (GBytes) essence = dup_essence (save->text);
  g_autoptr (HtRows) rows = ht_sql_query (
      database->sql,
      "SELECT text, 0 FROM disk.saves WHERE slot = ?2 UNION ALL SELECT NULL, id " WAITING, "ss",
      save->game, save->slot);

  while (ht_sql_next (database->sql, rows))
    {
      g_autofree char *text = dup_text (database, rows);
      g_autoptr (GBytes) other = dup_essence (text);

      if (!save->running || g_bytes_equal (essence, other))
        return;
    }
  ht_slots_put_aside (database, save);
}

/* The slot that has the name of a game was once that of all its puzzles and modes. */
static char *
dup_proper_slot (HtDatabase *database, const HtSave *save)
{
  const HtCodec *codec = ht_codec_find (database->codecs, save->slot);

  return codec != NULL ? ht_codec_find_slot (codec, save->text) : g_strdup (save->slot);
}

void
ht_slots_offer (HtDatabase *database, const HtSave *save)
{
  g_autofree char *slot = dup_proper_slot (database, save);

  offer (database, &(HtSave){ save->game, slot, save->time, save->running, save->text });
}

void
ht_slots_sort (HtDatabase *database, const char *game)
{
  g_autoptr (HtRows) rows =
      ht_sql_query (database->sql,
                    "SELECT text, time, running, 0 FROM disk.saves WHERE slot = ?2 "
                    "UNION ALL SELECT NULL, time, 1, id " WAITING,
                    "ss", game, game);

  while (ht_sql_next (database->sql, rows))
    {
      gboolean is_front = sqlite3_column_type (rows, 0) != SQLITE_NULL;
      g_autofree char *text = is_front ? g_strdup (ht_rows_get_text (rows, 0))
                                       : dup_waiting (database, sqlite3_column_int64 (rows, 3));
      const HtSave save = { game, game, sqlite3_column_int64 (rows, 1),
                            sqlite3_column_int (rows, 2) != 0, text };
      g_autofree char *slot = dup_proper_slot (database, &save);

      if (g_str_equal (slot, game))
        continue;

      if (is_front
          && ht_sql_get (database->sql, "SELECT 1 FROM disk.saves WHERE slot = ?", "s", slot) == 0)
        ht_sql_run (database->sql, "UPDATE OR IGNORE disk.saves SET slot = ? WHERE slot = ?", "ss",
                    slot, game);
      else
        ht_slots_offer (database, &save);
    }
}

gboolean
ht_slots_has_waiting (HtDatabase *database, const char *game, const char *slot)
{
  return ht_sql_get (database->sql, "SELECT 1 " WAITING, "ss", game, slot) != 0;
}

gboolean
ht_slots_has_game (HtDatabase *database, const char *game, const char *slot)
{
  g_autofree char *front = ht_slots_dup_front (database, slot);

  return front != NULL || ht_slots_has_waiting (database, game, slot);
}

char *
ht_slots_take (HtDatabase *database, const char *game, const char *slot, HtTake which)
{
  g_auto (GVariantDict) fields = G_VARIANT_DICT_INIT (NULL);
  g_autoptr (GVariant) record = NULL;
  gint64 id = ht_sql_get (
      database->sql,
      "SELECT id " WAITING " AND NOT (?4 AND EXISTS (SELECT 1 FROM all_facts AS f "
      "  WHERE f.attempt = ranked.attempt AND f.kind = 'result')) ORDER BY iif(?3, time, -time), id",
      "ssii", game, slot, which == HT_TAKE_OLDEST, which == HT_TAKE_UNFINISHED);

  if (id == 0)
    return NULL;
  g_variant_dict_insert_value (&fields, "covers",
                               g_variant_new_fixed_array (G_VARIANT_TYPE_INT64, &id, 1, sizeof id));
  record = ht_record_new ("resume", game, 0, &fields);
  ht_events_add (database, record, 0);
  return dup_waiting (database, id);
}

gboolean
ht_slots_write (HtDatabase *database, gpointer displaced)
{
  g_autoptr (HtRows) rows =
      ht_sql_query (database->sql, "SELECT d.* " FOREIGN " AND s.claim = 1 AND d.running", "");

  while (ht_sql_next (database->sql, rows))
    {
      HtSave save = ht_rows_get_save (rows);

      ht_slots_put_aside (database, &save);
      *(gboolean *) displaced = TRUE;
    }
  return database->sql->error == NULL
         && ht_sql_script (
             database->sql,
             "UPDATE slots SET claim = NULL WHERE claim = 0 AND slot IN (SELECT slot " FOREIGN ");"
             "REPLACE INTO disk.saves SELECT slot, game, time, running, text FROM slots "
             "  WHERE claim NOT NULL;"
             "UPDATE slots SET claim = NULL, seen = text WHERE claim NOT NULL");
}
