#include "store/flood/train/ht-stored-training.h"

#include "store/flood/ht-flood-codec.h"
#include "store/ht-board-fields.h"
#include "store/ht-events.h"
#include "store/ht-move-fields.h"
#include "store/ht-slots.h"
#include "store/ht-store-private.h"
#include "store/ht-stored-records.h"
#include "store/par/ht-par-fields.h"

#define GAME "flood"

#define HT_TYPE_STORED_TRAINING (ht_stored_training_get_type ())
G_DECLARE_FINAL_TYPE (HtStoredTraining, ht_stored_training, HT, STORED_TRAINING, GObject)

struct _HtStoredTraining
{
  GObject parent_instance;

  HtStore *store;
};

static void log_init (HtTrainingLogInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (HtStoredTraining,
                               ht_stored_training,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (HT_TYPE_TRAINING_LOG, log_init))

static HtDatabase *
get_database (HtTrainingLog *log)
{
  return HT_STORED_TRAINING (log)->store->database;
}

static void
add (HtTrainingLog *log, const char *kind, gint64 time, GVariantDict *fields)
{
  ht_stored_records_add (
      HT_STORED_RECORDS (ht_store_get_records (HT_STORED_TRAINING (log)->store, &ht_flood_codec)),
      ht_record_new (kind, GAME, time, fields));
}

static void
add_try (HtTrainingLog *log, const HtTrainingEntry *try)
{
  g_auto (GVariantDict) fields = G_VARIANT_DICT_INIT (NULL);

  g_variant_dict_insert (&fields, "board", "s", try->key);
  g_variant_dict_insert (&fields, "trap", "u", try->trap);
  g_variant_dict_insert (&fields, "rating", "u", try->rating);
  g_variant_dict_insert (&fields, "outcome", "u", try->outcome);
  add (log, "try", try->time, &fields);
}

static void
add_mistake (HtTrainingLog *log, const HtExercise *exercise, const char *source)
{
  g_auto (GVariantDict) fields = G_VARIANT_DICT_INIT (NULL);
  g_autofree char *key = ht_board_dup_key (exercise->position);

  ht_fields_save_board (&fields, exercise->position);
  g_variant_dict_insert (&fields, "board", "s", key);
  g_variant_dict_insert (&fields, "trap", "u", exercise->trap);
  g_variant_dict_insert (&fields, "source", "s", source);
  add (log, "mistake", g_get_real_time (), &fields);
}

static guint
read_entries (HtTrainingLog *log,
              HtEntryKind kind,
              HtBookmark *mark,
              guint n,
              HtEntryFunc func,
              gpointer data)
{
  HtSql *sql = get_database (log)->sql;
  g_autoptr (HtRows) rows = ht_sql_query (
      sql,
      "SELECT turn, id, time, board, measure, score, rating, tab FROM all_facts "
      "WHERE game = '" GAME "' AND kind = ? AND (turn, id) > (?, ?) ORDER BY turn, id",
      "sxx", kind == HT_ENTRY_TRY ? "try" : "mistake", mark->place[0], mark->place[1]);
  guint n_read = 0;

  for (; n_read < n && ht_sql_next (sql, rows); n_read++)
    {
      const HtTrainingEntry entry = {
        .id = sqlite3_column_int64 (rows, 1),
        .time = sqlite3_column_int64 (rows, 2),
        .key = ht_rows_get_text (rows, 3),
        .trap = sqlite3_column_int64 (rows, 4),
        .outcome = sqlite3_column_int64 (rows, 5),
        .rating = sqlite3_column_int64 (rows, 6),
        .source = ht_rows_get_text (rows, 7),
      };

      *mark = (HtBookmark){ { sqlite3_column_int64 (rows, 0), entry.id } };
      func (&entry, data);
    }
  return n_read;
}

static GVariantDict *
dup_fields (HtTrainingLog *log, gint64 id)
{
  g_autoptr (GVariant) record = ht_events_dup (get_database (log), id);

  return g_variant_dict_new (record);
}

static HtBoard *
load_position (GVariantDict *fields)
{
  g_autoptr (HtBoard) position = ht_fields_load_board (fields);

  return position != NULL && !position->anywhere && !ht_board_is_uniform (position)
             ? g_steal_pointer (&position)
             : NULL;
}

static HtBoard *
dup_position (HtTrainingLog *log, gint64 id)
{
  g_autoptr (GVariantDict) fields = dup_fields (log, id);

  return load_position (fields);
}

static gboolean
find_game (HtTrainingLog *log, HtBookmark *mark, HtEndedGame *game)
{
  HtSql *sql = get_database (log)->sql;
  const gboolean is_fresh = mark->place[0] == 0 && mark->place[1] == 0;
  g_autoptr (HtRows) rows =
      ht_sql_query (sql,
                    "SELECT turn, id, time FROM finals WHERE game = '" GAME "' AND kind = 'result' "
                    "AND (turn, id) < (?, ?) ORDER BY turn DESC, id DESC",
                    "xx", is_fresh ? G_MAXINT64 : mark->place[0], mark->place[1]);

  if (!ht_sql_next (sql, rows))
    return FALSE;
  *mark = (HtBookmark){ { sqlite3_column_int64 (rows, 0), sqlite3_column_int64 (rows, 1) } };
  *game = (HtEndedGame){ mark->place[1], sqlite3_column_int64 (rows, 2),
                         ht_sql_get (sql, "SELECT 1 FROM all_facts WHERE attempt = CAST(? AS TEXT)",
                                     "x", mark->place[1])
                             != 0 };
  return TRUE;
}

static HtParGame *
dup_game (HtTrainingLog *log, gint64 id)
{
  g_autoptr (GVariantDict) result = dup_fields (log, id);
  g_autoptr (GVariantDict) save = ht_dictionary_read (ht_dictionary_get_string (result, "save"));
  g_autoptr (HtParGame) game = ht_par_fields_load_game (save);

  return game != NULL && !game->board->anywhere ? g_steal_pointer (&game) : NULL;
}

static void
add_analysis (HtTrainingLog *log, gint64 id)
{
  g_auto (GVariantDict) fields = G_VARIANT_DICT_INIT (NULL);

  g_variant_dict_insert_value (&fields, "id", g_variant_new_printf ("%" G_GINT64_FORMAT, id));
  add (log, "analysis", g_get_real_time (), &fields);
}

static void
add_key (gpointer slot, gpointer save, gpointer keys)
{
  g_autoptr (GVariantDict) fields = ht_dictionary_read (save);
  g_autoptr (HtBoard) board = ht_fields_load_board (fields);

  if (board != NULL)
    g_hash_table_add (keys, ht_board_dup_key (board));
}

/* A game that was replaced can still be brought back. */
static GHashTable *
list_running (HtTrainingLog *log)
{
  GHashTable *keys = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_auto (GStrv) saves = ht_slots_list_running (get_database (log), GAME);

  for (guint i = 0; saves[i] != NULL; i++)
    add_key (NULL, saves[i], keys);
  g_hash_table_foreach (HT_STORED_TRAINING (log)->store->replaced, add_key, keys);
  return keys;
}

static void
save_puzzle (HtTrainingLog *log,
             const char *place,
             const HtExercise *exercise,
             const HtMoveLog *moves)
{
  g_auto (GVariantDict) fields = G_VARIANT_DICT_INIT (NULL);
  g_autoptr (GVariant) save = NULL;
  g_autofree char *text = NULL;

  g_variant_dict_insert (&fields, "version", "u", HT_RECORD_VERSION);
  ht_fields_save_board (&fields, exercise->position);
  g_variant_dict_insert (&fields, "rating", "u", exercise->rating);
  g_variant_dict_insert (&fields, "trap", "u", exercise->trap);
  ht_fields_save_moves (&fields, moves, HT_MOVE_COLORS);
  save = g_variant_ref_sink (g_variant_dict_end (&fields));
  text = g_variant_print (save, FALSE);
  ht_slots_save (get_database (log), &(HtSave){ GAME, place, g_get_real_time (), FALSE, text },
                 HT_CLAIM_INSIST);
  ht_store_write_soon (HT_STORED_TRAINING (log)->store);
}

static HtExercise *
load_puzzle (HtTrainingLog *log, const char *place, HtMoveLog **moves)
{
  g_autofree char *text = ht_slots_dup_front (get_database (log), place);
  g_autoptr (GVariantDict) fields = ht_dictionary_read (text != NULL ? text : "");
  g_autoptr (HtBoard) position = load_position (fields);

  *moves = position != NULL ? ht_fields_load_moves (fields, HT_MOVE_COLORS) : NULL;
  return *moves != NULL ? ht_exercise_new (position, 0, ht_dictionary_get_uint (fields, "rating"),
                                           ht_dictionary_get_uint (fields, "trap"))
                        : NULL;
}

static void
log_init (HtTrainingLogInterface *iface)
{
  iface->add_try = add_try;
  iface->add_mistake = add_mistake;
  iface->read = read_entries;
  iface->dup_position = dup_position;
  iface->find_game = find_game;
  iface->dup_game = dup_game;
  iface->add_analysis = add_analysis;
  iface->list_running = list_running;
  iface->save_puzzle = save_puzzle;
  iface->load_puzzle = load_puzzle;
}

static void
ht_stored_training_finalize (GObject *object)
{
  g_object_unref (HT_STORED_TRAINING (object)->store);
  G_OBJECT_CLASS (ht_stored_training_parent_class)->finalize (object);
}

static void
ht_stored_training_class_init (HtStoredTrainingClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ht_stored_training_finalize;
}

static void
ht_stored_training_init (HtStoredTraining *self)
{
}

static gpointer
derive (HtRecords *records, gpointer store)
{
  g_autoptr (HtStoredTraining) log = g_object_new (HT_TYPE_STORED_TRAINING, NULL);

  log->store = g_object_ref (store);
  return ht_training_new (HT_TRAINING_LOG (log), records);
}

HtTraining *
ht_stored_training_dup (HtStore *store)
{
  return ht_records_share (ht_store_get_records (store, &ht_flood_codec), HT_TYPE_TRAINING, derive,
                           store);
}
