#include "store/ht-history.h"

GPtrArray *
ht_history_read (const char *path, GError **error)
{
  GPtrArray *history = ht_record_array_new ();
  g_autofree char *text = NULL;
  gsize length;

  if (!g_file_test (path, G_FILE_TEST_EXISTS) || !g_file_get_contents (path, &text, &length, error))
    return history;

  for (gsize start = 0; start < length;)
    {
      const char *newline = memchr (text + start, '\n', length - start);
      gsize end = newline != NULL ? (gsize) (newline - text) : length;
      g_autoptr (GVariant) fields = ht_fields_parse (text + start, end - start);
      HtRecord *record = fields != NULL ? ht_record_new_from_fields (fields) : NULL;

      if (record != NULL)
        g_ptr_array_add (history, record);
      start = end + 1;
    }
  return history;
}

GPtrArray *
ht_history_dup_results (const GPtrArray *history, const char *game)
{
  g_autoptr (GHashTable) last = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GPtrArray *results = ht_record_array_new ();

  for (guint i = 0; i < history->len; i++)
    {
      HtRecord *record = history->pdata[i];

      if (record->kind == HT_RECORD_RESULT && g_str_equal (record->game, game))
        g_hash_table_insert (last, g_strdup (record->id), record);
    }
  for (guint i = 0; i < history->len; i++)
    {
      const HtRecord *record = history->pdata[i];
      HtRecord *standing = g_hash_table_lookup (last, record->id);

      if (standing != NULL)
        g_ptr_array_add (results, ht_record_ref (standing));
      g_hash_table_remove (last, record->id);
    }
  return results;
}

gboolean
ht_history_has (const GPtrArray *history, HtRecordKind kind, const char *board)
{
  for (guint i = 0; i < history->len; i++)
    {
      const HtRecord *record = history->pdata[i];

      if (record->kind == kind && g_str_equal (record->board, board))
        return TRUE;
    }
  return FALSE;
}
