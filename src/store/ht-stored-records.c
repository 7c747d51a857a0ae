#include "store/ht-stored-records.h"

#include "store/ht-events.h"

/* No UTF-8 has this byte, so it sorts after all that begins with a prefix. */
#define AFTER_PREFIX "?2 || CAST(x'ff' AS TEXT)"

struct _HtStoredRecords
{
  GObject parent_instance;

  HtDatabase *database;
  HtSql *sql; /* the database's */
  const HtCodec *codec;
};

static void records_init (HtRecordsInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (HtStoredRecords,
                               ht_stored_records,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (HT_TYPE_RECORDS, records_init))

static guint stored_signal;

void
ht_stored_records_add (HtStoredRecords *self, GVariant *record)
{
  g_autoptr (GVariant) stamped = ht_events_stamp (self->database, record);

  ht_events_add (self->database, stamped, 0);
  g_signal_emit (self, stored_signal, 0, stamped);
  g_variant_unref (record);
}

static void
add_result (HtRecords *records, HtResult *result)
{
  HtStoredRecords *self = HT_STORED_RECORDS (records);

  ht_stored_records_add (self, ht_record_from_result (result, self->codec));
}

static void
add_visit (HtRecords *records, const char *board, const HtVisit *visit)
{
  HtStoredRecords *self = HT_STORED_RECORDS (records);
  g_auto (GVariantDict) fields = G_VARIANT_DICT_INIT (NULL);
  gboolean is_help = visit->kind == HT_VISIT_HELPED;

  g_variant_dict_insert (&fields, "board", "s", board);
  if (!is_help)
    g_variant_dict_insert (&fields, "id", "s", visit->attempt);
  ht_stored_records_add (
      self, ht_record_new (is_help ? "help" : "attempt", self->codec->game, visit->time, &fields));
}

static void
add_tally (HtRecords *records, const char *id, const HtTally *tally)
{
  HtStoredRecords *self = HT_STORED_RECORDS (records);
  g_auto (GVariantDict) fields = G_VARIANT_DICT_INIT (NULL);

  g_variant_dict_insert (&fields, "id", "s", id);
  g_variant_dict_insert_value (&fields, "tally",
                               g_variant_new_fixed_array (G_VARIANT_TYPE_UINT32, tally->counts,
                                                          HT_TALLY_LENGTH, sizeof (guint32)));
  ht_stored_records_add (self,
                         ht_record_new ("review", self->codec->game, g_get_real_time (), &fields));
}

static void
clear_scores (HtRecords *records)
{
  HtStoredRecords *self = HT_STORED_RECORDS (records);
  g_auto (GVariantDict) fields = G_VARIANT_DICT_INIT (NULL);
  g_autoptr (GArray) marks = g_array_new (FALSE, FALSE, sizeof (gint64));
  g_autoptr (HtRows) rows = ht_sql_query (
      self->sql, "SELECT mark FROM ranked WHERE game = ? AND tab NOT NULL", "s", self->codec->game);

  while (ht_sql_next (self->sql, rows))
    g_array_append_vals (marks, &(gint64){ sqlite3_column_int64 (rows, 0) }, 1);
  g_variant_dict_insert_value (&fields, "covers", ht_marks_to_variant (marks));
  ht_stored_records_add (
      self, ht_record_new ("clear-scores", self->codec->game, g_get_real_time (), &fields));
}

gboolean
ht_stored_records_restore (HtStoredRecords *self, GVariant *score)
{
  g_auto (GVariantDict) fields = G_VARIANT_DICT_INIT (NULL);
  g_autoptr (GVariantDict) ending = g_variant_dict_new (score);
  g_autoptr (HtResult) valid = ht_record_to_result (ending, self->codec);
  g_autoptr (GVariant) record = NULL;

  if (valid == NULL
      || ht_sql_get (self->sql, "SELECT 1 FROM all_facts WHERE attempt = ? AND mark = ?", "sx",
                     ht_dictionary_get_string (ending, "id"), ht_record_identify_ending (ending))
             != 0)
    return FALSE;
  g_variant_dict_insert_value (&fields, "score", score);
  record = ht_record_new ("score", self->codec->game, ht_record_get_time (ending), &fields);
  return ht_events_add (self->database, record, 0);
}

static void
read_visits (HtRecords *records, const char *board, HtVisitFunc func, gpointer data)
{
  HtStoredRecords *self = HT_STORED_RECORDS (records);
  g_autoptr (HtRows) rows = ht_sql_query (
      self->sql,
      "SELECT kind = 'result', kind = 'help', attempt, time, turn, id FROM all_facts "
      "WHERE board = ? AND +game = ? AND kind IN ('attempt', 'result', 'help') ORDER BY turn, id",
      "ss", board, self->codec->game);

  while (ht_sql_next (self->sql, rows))
    {
      HtVisit visit = { HT_VISIT_BEGAN, ht_rows_get_text (rows, 2),
                        sqlite3_column_int64 (rows, 3) };

      if (sqlite3_column_int (rows, 0))
        visit.kind = HT_VISIT_ENDED;
      else if (sqlite3_column_int (rows, 1))
        visit.kind = HT_VISIT_HELPED;
      func (&visit, data);
    }
}

static guint
read_briefs (HtRecords *records, HtBookmark *mark, guint n, HtBriefFunc func, gpointer data)
{
  HtStoredRecords *self = HT_STORED_RECORDS (records);
  g_autoptr (HtRows) rows = ht_sql_query (
      self->sql,
      "SELECT turn, id, attempt, board, tab, time, verdict = 'won', rating, score, measure FROM finals "
      "WHERE game = ? AND kind = 'result' AND (turn, id) > (?, ?) ORDER BY turn, id",
      "sxx", self->codec->game, mark->place[0], mark->place[1]);
  guint n_read = 0;

  for (; n_read < n && ht_sql_next (self->sql, rows); n_read++)
    {
      const HtBrief brief = {
        .attempt = ht_rows_get_text (rows, 2),
        .board = ht_rows_get_text (rows, 3),
        .table = ht_rows_get_text (rows, 4),
        .time = sqlite3_column_int64 (rows, 5),
        .won = sqlite3_column_int (rows, 6),
        .rating = sqlite3_column_int (rows, 7),
        .score = sqlite3_column_int64 (rows, 8),
        .is_measured = sqlite3_column_type (rows, 9) != SQLITE_NULL,
        .measure = sqlite3_column_int64 (rows, 9),
      };

      *mark = (HtBookmark){ { sqlite3_column_int64 (rows, 0), sqlite3_column_int64 (rows, 1) } };
      func (&brief, data);
    }
  return n_read;
}

static guint
read_times (HtRecords *records, HtBookmark *mark, guint n, gint64 *times)
{
  static const char *const kinds[] = { "attempt", "result", "try" };
  HtStoredRecords *self = HT_STORED_RECORDS (records);
  guint n_read = 0;

  while (n_read < n && mark->part < G_N_ELEMENTS (kinds))
    {
      g_autoptr (HtRows) rows = ht_sql_query (
          self->sql,
          "SELECT turn, id, time FROM all_facts "
          "WHERE game = ? AND kind = ? AND (turn, id) > (?, ?) ORDER BY turn, id",
          "ssxx", self->codec->game, kinds[mark->part], mark->place[0], mark->place[1]);

      for (; n_read < n && ht_sql_next (self->sql, rows); n_read++)
        {
          mark->place[0] = sqlite3_column_int64 (rows, 0);
          mark->place[1] = sqlite3_column_int64 (rows, 1);
          times[n_read] = sqlite3_column_int64 (rows, 2);
        }
      if (n_read < n)
        *mark = (HtBookmark){ .part = mark->part + 1 };
    }
  return n_read;
}

/* Each selects what it is ordered by, which lets SQLite merge the two halves of a view. A plus sign
 * keeps it from going through all facts of the game. */
static const char *const lists[] = {
  [HT_RESULTS_LATEST] =
      "SELECT id, board, turn, ?2 FROM finals WHERE game = ?1 AND kind = 'result' "
      "ORDER BY turn DESC, id DESC",
  [HT_RESULTS_ENDINGS] =
      "SELECT id, board, turn FROM all_facts "
      "WHERE +game = ? AND attempt = ? AND kind = 'result' ORDER BY turn DESC, id DESC",
  [HT_RESULTS_SCORES] = "SELECT id, board, rank, kind, mark FROM ranked WHERE game = ? AND tab = ? "
                        "ORDER BY rank, kind, mark",
  [HT_RESULTS_WINS] = "SELECT id, board, shine, score, kind, turn FROM all_facts "
                      "WHERE game = ? AND puzzle = ? ORDER BY shine, score, kind, turn, id",
};

static GVariant *
dup_score (GVariantDict *record)
{
  g_autoptr (GVariantDict) ending = ht_record_dup_ending (record);

  g_variant_dict_remove (ending, "save");
  g_variant_dict_remove (ending, "turn");
  return g_variant_ref_sink (g_variant_dict_end (ending));
}

/* Gives each result its record too, if @records is not NULL. */
static GPtrArray *
select_results (HtStoredRecords *self,
                HtResults which,
                const char *key,
                guint limit,
                GPtrArray *records)
{
  GPtrArray *results = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GHashTable) boards = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (HtRows) rows = ht_sql_query (self->sql, lists[which], "ss", self->codec->game, key);

  while (results->len < limit && ht_sql_next (self->sql, rows))
    {
      g_autoptr (GVariant) record = NULL;
      g_autoptr (GVariantDict) fields = NULL;
      HtResult *result;

      if (which == HT_RESULTS_SCORES
          && !g_hash_table_add (boards, g_strdup (ht_rows_get_text (rows, 1))))
        continue;
      record = ht_events_dup (self->database, sqlite3_column_int64 (rows, 0));
      fields = g_variant_dict_new (record);
      result = ht_record_to_result (fields, self->codec);
      if (result == NULL)
        continue;
      g_ptr_array_add (results, result);
      if (records != NULL)
        g_ptr_array_add (records, dup_score (fields));
      if (which == HT_RESULTS_SCORES && !ht_result_is_progress (result))
        limit = MIN (limit, HT_SCORES_PER_TABLE);
    }
  return results;
}

static GPtrArray *
list (HtRecords *records, HtResults which, const char *key, guint limit)
{
  return select_results (HT_STORED_RECORDS (records), which, key, limit, NULL);
}

GPtrArray *
ht_stored_records_dup_scores (HtStoredRecords *self, const char *table)
{
  GPtrArray *scores = g_ptr_array_new_with_free_func ((GDestroyNotify) g_variant_unref);

  g_ptr_array_unref (select_results (self, HT_RESULTS_SCORES, table, G_MAXUINT, scores));
  return scores;
}

/* Adds the keys after the last of @keys. Returns TRUE if it has stopped at a second row of one. */
static gboolean
add_keys (HtStoredRecords *self, const char *statement, const char *prefix, GPtrArray *keys)
{
  const char *last = keys->len > 0 ? keys->pdata[keys->len - 1] : prefix;
  g_autoptr (HtRows) rows = ht_sql_query (self->sql, statement, "ss", self->codec->game, last);
  guint n_before = keys->len;

  while (ht_sql_next (self->sql, rows) && g_str_has_prefix (ht_rows_get_text (rows, 0), prefix))
    {
      if (strcmp (ht_rows_get_text (rows, 0), last) <= 0)
        return keys->len > n_before;
      g_ptr_array_add (keys, g_strdup (ht_rows_get_text (rows, 0)));
      last = keys->pdata[keys->len - 1];
    }
  return FALSE;
}

/* A table may have thousands of results, which a new search leaps over. */
static GStrv
list_keys (HtRecords *records, HtResults which, const char *prefix)
{
  GPtrArray *keys = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  const char *statement =
      which == HT_RESULTS_SCORES
          ? "SELECT tab FROM ranked WHERE game = ? AND tab > ? ORDER BY tab"
          : "SELECT puzzle FROM all_facts WHERE game = ? AND puzzle > ? ORDER BY puzzle";

  while (add_keys (HT_STORED_RECORDS (records), statement, prefix, keys))
    continue;
  return (GStrv) g_ptr_array_free (keys, FALSE);
}

static HtBalance
get_balance (HtRecords *records, const char *prefix)
{
  HtStoredRecords *self = HT_STORED_RECORDS (records);
  g_autoptr (HtRows) rows =
      ht_sql_query (self->sql,
                    "SELECT verdict FROM finals WHERE game = ?1 AND kind = 'result' AND tab >= ?2 "
                    "AND tab < " AFTER_PREFIX " AND verdict NOT NULL",
                    "ss", self->codec->game, prefix);
  HtBalance balance = { 0 };

  while (ht_sql_next (self->sql, rows))
    {
      const char *verdict = ht_rows_get_text (rows, 0);

      balance.won += g_str_equal (verdict, "won");
      balance.drawn += g_str_equal (verdict, "drawn");
      balance.lost += g_str_equal (verdict, "lost");
    }
  return balance;
}

static guint
sum_tallies (HtRecords *records, guint n, HtTally *sum)
{
  HtStoredRecords *self = HT_STORED_RECORDS (records);
  g_autoptr (HtRows) rows = ht_sql_query (
      self->sql,
      "SELECT id, turn FROM finals WHERE game = ? AND kind = 'review' ORDER BY turn DESC, id DESC",
      "s", self->codec->game);
  guint n_found = 0;

  *sum = (HtTally){ 0 };
  for (; n_found < n && ht_sql_next (self->sql, rows); n_found++)
    {
      g_autoptr (GVariant) record = ht_events_dup (self->database, sqlite3_column_int64 (rows, 0));
      g_autoptr (GVariantIter) counts = NULL;
      guint count;

      if (record != NULL && g_variant_lookup (record, "tally", "au", &counts))
        for (guint i = 0; i < HT_TALLY_LENGTH && g_variant_iter_next (counts, "u", &count); i++)
          sum->counts[i] += count;
    }
  return n_found;
}

static void
records_init (HtRecordsInterface *iface)
{
  iface->add_result = add_result;
  iface->add_visit = add_visit;
  iface->add_tally = add_tally;
  iface->clear_scores = clear_scores;
  iface->read_visits = read_visits;
  iface->read_briefs = read_briefs;
  iface->read_times = read_times;
  iface->list = list;
  iface->list_keys = list_keys;
  iface->get_balance = get_balance;
  iface->sum_tallies = sum_tallies;
}

static void
ht_stored_records_finalize (GObject *object)
{
  ht_database_unref (HT_STORED_RECORDS (object)->database);
  G_OBJECT_CLASS (ht_stored_records_parent_class)->finalize (object);
}

static void
ht_stored_records_class_init (HtStoredRecordsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ht_stored_records_finalize;
  stored_signal = g_signal_new ("stored", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_VARIANT);
}

static void
ht_stored_records_init (HtStoredRecords *self)
{
}

HtStoredRecords *
ht_stored_records_new (HtDatabase *database, const HtCodec *codec)
{
  HtStoredRecords *self = g_object_new (HT_TYPE_STORED_RECORDS, NULL);

  self->database = g_rc_box_acquire (database);
  self->sql = database->sql;
  self->codec = codec;
  return self;
}
