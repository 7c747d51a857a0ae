#include "store/ht-events.h"

/* Leaves room for turns after any other. */
#define MAX_TURN (G_MAXINT64 / 4)

#define FACT_COLUMNS "game, kind, turn, id, time, attempt, board, last, mark, rank"

gint64
ht_turn_after (gint64 last, gint64 time)
{
  return MAX (CLAMP (last, 0, 3 * MAX_TURN) + 1, MIN (time, MAX_TURN));
}

GVariant *
ht_events_stamp (HtDatabase *database, GVariant *record)
{
  gint64 last = ht_sql_get (database->sql,
                            "SELECT max(coalesce((SELECT max(turn) FROM main.events), 0), "
                            "  coalesce((SELECT max(turn) FROM disk.events), 0))",
                            "");

  return ht_record_change (record, "turn",
                           g_variant_new_int64 (ht_turn_after (last, g_get_real_time ())));
}

static void
append_number (GByteArray *key, gint64 number)
{
  guint64 bytes = GUINT64_TO_BE ((guint64) number ^ G_GUINT64_CONSTANT (1) << 63);

  g_byte_array_append (key, (const guint8 *) &bytes, sizeof bytes);
}

/* Bytes that sort as the results do. Between equal ranks, the earlier stays ahead. */
static GBytes *
dup_rank (const HtOutcome *outcome)
{
  GByteArray *key;

  if (outcome->rank.length == 0)
    return NULL;
  key = g_byte_array_new ();
  for (guint i = 0; i < outcome->rank.length; i++)
    append_number (key, outcome->rank.values[i]);
  append_number (key, outcome->time);
  return g_byte_array_free_to_bytes (key);
}

static const char *
name_verdict (HtResult *result)
{
  if (ht_result_get_outcome (result)->won)
    return "won";
  return ht_result_is_draw (result) ? "drawn" : "lost";
}

static void
add_ending (HtDatabase *database,
            const HtCodec *codec,
            GVariantDict *record,
            gint64 turn,
            gint64 id)
{
  g_autoptr (GVariantDict) ending = ht_record_dup_ending (record);
  g_autoptr (HtResult) result = ht_record_to_result (record, codec);
  const HtOutcome *outcome = result != NULL ? ht_result_get_outcome (result) : NULL;
  g_autoptr (GBytes) rank = result != NULL ? dup_rank (outcome) : NULL;
  g_autofree char *puzzle = result != NULL && outcome->won ? ht_result_dup_puzzle (result) : NULL;
  int rating = (int) ht_result_get_rating (result);
  guint measure;

  if (result == NULL)
    return;
  ht_sql_run (database->sql,
              "INSERT INTO main.facts (" FACT_COLUMNS
              ", tab, verdict, rating, score, measure, puzzle, shine) "
              "VALUES (?, ?2, ?, ?, ?, ?, ?, ?2 = 'result', ?, ?, ?, ?, ?, ?, nullif(?, -1), ?, ?)",
              "ssxxxssxbssixxsi", codec->game, ht_record_get_kind (record), turn, id, outcome->time,
              outcome->id, outcome->board, ht_record_identify_ending (ending), rank, outcome->table,
              name_verdict (result), rating, (gint64) ht_result_get_score (result),
              ht_result_measure (result, &measure) ? (gint64) measure : -1, puzzle,
              outcome->hinted - 2 * rating);
}

/* A saved game waits under the name of its slot, for as long as it has a rank. */
static void
add_fact (HtDatabase *database, GVariantDict *record, gint64 turn, gint64 id)
{
  const char *kind = ht_record_get_kind (record);
  gboolean is_save = g_str_equal (kind, "save");
  g_autoptr (GVariantDict) save =
      is_save ? ht_dictionary_read (ht_dictionary_get_string (record, "save")) : NULL;
  const char *board = ht_dictionary_get_string (record, is_save ? "slot" : "board");

  ht_sql_run (database->sql,
              "INSERT INTO main.facts (" FACT_COLUMNS ") VALUES (?, ?2, ?, ?4, ?, nullif(?, ''), "
              "  nullif(?, ''), ?2 IN ('review', 'document'), ?4, iif(?2 = 'save', x'', NULL))",
              "ssxxxss", ht_dictionary_get_string (record, "game"), kind, turn, id,
              ht_record_get_time (record), ht_dictionary_get_string (is_save ? save : record, "id"),
              board);
}

static void
add_training (HtDatabase *database, GVariantDict *record, gint64 turn, gint64 id)
{
  ht_sql_run (
      database->sql,
      "INSERT INTO main.facts (game, kind, turn, id, time, board, tab, rating, score, measure) "
      "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
      "ssxxxssxxx", ht_dictionary_get_string (record, "game"), ht_record_get_kind (record), turn,
      id, ht_record_get_time (record), ht_dictionary_get_string (record, "board"),
      ht_dictionary_get_string (record, "source"),
      (gint64) ht_dictionary_get_uint (record, "rating"),
      (gint64) ht_dictionary_get_uint (record, "outcome"),
      (gint64) ht_dictionary_get_uint (record, "trap"));
}

static void
add_covered (HtDatabase *database, GVariantDict *record)
{
  g_autoptr (GVariantIter) marks = NULL;
  gint64 mark;

  if (g_variant_dict_lookup (record, "covers", "ax", &marks))
    while (g_variant_iter_next (marks, "x", &mark))
      ht_sql_run (database->sql, "INSERT OR IGNORE INTO main.covered VALUES (?)", "x", mark);
}

static gboolean
is_replaced (HtDatabase *database, GVariantDict *document, gint64 turn)
{
  return ht_sql_get (database->sql, "SELECT 1 FROM all_facts WHERE attempt = ? AND +turn > ?", "sx",
                     ht_dictionary_get_string (document, "id"), turn)
         != 0;
}

gboolean
ht_events_add (HtDatabase *database, GVariant *event, gint64 turn)
{
  g_autoptr (GVariantDict) record = g_variant_dict_new (event);
  g_autoptr (GBytes) packed = ht_record_pack (event);
  gint64 id = ht_record_identify (packed);
  const HtCodec *codec =
      ht_codec_find (database->codecs, ht_dictionary_get_string (record, "game"));
  const char *kind = ht_record_get_kind (record);
  gboolean is_document = g_str_equal (kind, HT_DOCUMENT_KIND);

  g_variant_dict_lookup (record, "turn", "x", &turn);
  if (ht_sql_get (database->sql, "SELECT 1 FROM all_events WHERE id = ?", "x", id) != 0
      || (is_document && is_replaced (database, record, turn)))
    return FALSE;
  ht_sql_run (database->sql, "INSERT INTO main.events VALUES (?, ?, ?)", "xxb", id, turn, packed);

  /* What this version does not know is kept for one that does. */
  if ((codec == NULL && !is_document) || *kind == '\0')
    return TRUE;
  if (codec != NULL && (g_str_equal (kind, "result") || g_str_equal (kind, "score")))
    add_ending (database, codec, record, turn, id);
  else if (g_str_equal (kind, "try") || g_str_equal (kind, "mistake"))
    add_training (database, record, turn, id);
  else
    add_fact (database, record, turn, id);
  add_covered (database, record);
  return TRUE;
}

GVariant *
ht_rows_dup_record (HtRows *rows)
{
  gconstpointer data = sqlite3_column_blob (rows, 1);

  return ht_record_unpack (sqlite3_column_int64 (rows, 0), data,
                           (gsize) sqlite3_column_bytes (rows, 1));
}

GVariant *
ht_events_dup (HtDatabase *database, gint64 id)
{
  g_autoptr (HtRows) rows =
      ht_sql_query (database->sql, "SELECT id, record FROM all_events WHERE id = ?", "x", id);
  GVariant *record = ht_sql_next (database->sql, rows) ? ht_rows_dup_record (rows) : NULL;

  if (record == NULL)
    ht_sql_fail (database->sql, HT_STORE_ERROR_DAMAGED, "An event is missing or has changed");
  return record;
}

GVariant *
ht_marks_to_variant (const GArray *marks)
{
  return g_variant_new_fixed_array (G_VARIANT_TYPE_INT64, marks->data, marks->len, sizeof (gint64));
}
