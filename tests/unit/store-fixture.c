#include "store-fixture.h"

#include "model/par/ht-par-result.h"
#include "store/flood/ht-flood-codec.h"
#include "store/ht-record.h"
#include "store/ht-store-private.h"
#include "store/ht-upkeep.h"

HtRecords *
get_flood_records (HtStore *store)
{
  return ht_store_get_records (store, &ht_flood_codec);
}

void
record (HtStore *store, const char *table, guint board, guint moves, guint undos)
{
  g_autofree char *id = g_strdup_printf ("%u", board);
  const HtOutcome outcome = {
    id, id, table, .time = g_get_real_time (), .undos = undos, .won = TRUE
  };
  g_autoptr (HtResult) result = ht_par_result_new (&outcome, &(HtParFigures){ .moves = moves });

  ht_records_add_result (get_flood_records (store), result);
}

void
assert_scores (HtStore *store, const char *table, const char *expected)
{
  g_autoptr (GPtrArray) scores =
      ht_records_list (get_flood_records (store), HT_RESULTS_SCORES, table, G_MAXUINT);
  g_autoptr (GString) ids = g_string_new (NULL);

  for (guint i = 0; i < scores->len; i++)
    g_string_append_printf (ids, "%s ", ht_result_get_outcome (scores->pdata[i])->id);
  g_assert_cmpstr (g_strchomp (ids->str), ==, expected);
}

void
play_in (HtStore *store, const char *slot, const char *id, guint n_moves)
{
  g_autoptr (HtParModel) model = ht_par_model_new ();
  g_autoptr (HtRecorder) recorder =
      ht_recorder_new (store, &ht_flood_codec, HT_GAME_MODEL (model), slot, fake_clock);
  g_autoptr (HtParGame) game = parse_id ("4x1c5:0123,4");
  g_autoptr (HtSolution) par = ht_solution_new ((const guint8[]){ 1, 2, 3 }, 3, 3);

  ht_par_model_restore (model, ht_par_attempt_new (game, par, &(HtParSource){ HT_ORIGIN_IMPORTED }),
                        NULL, id);
  for (guint color = 1; color <= n_moves; color++)
    g_assert_true (ht_par_model_play (model, (HtMove){ .color = color }));
  ht_store_write (store);
}

static char *
name_game (HtParModel *model)
{
  return g_strdup_printf ("%s:%u", ht_game_model_get_id (HT_GAME_MODEL (model)),
                          ht_par_model_get_attempt (model)->game->played);
}

void
assert_games (HtStore *store, const char *slot, const char *expected)
{
  g_autoptr (HtParModel) model = ht_par_model_new ();
  g_autoptr (HtRecorder) recorder =
      ht_recorder_new (store, &ht_flood_codec, HT_GAME_MODEL (model), slot, fake_clock);
  g_autofree char *first = ht_recorder_resume (recorder) ? name_game (model) : g_strdup ("");
  g_autoptr (GString) found = g_string_new (first);

  /* They come round, so this leaves them as they were. */
  while (ht_recorder_can_bring_back (recorder) && found->len < 100)
    {
      g_autofree char *next = NULL;

      ht_recorder_bring_back (recorder);
      next = name_game (model);
      if (g_str_equal (next, first))
        break;
      g_string_append_printf (found, " %s", next);
    }
  g_assert_cmpstr (found->str, ==, expected);
}

static void
describe_list (GString *text,
               HtRecords *records,
               const HtCodec *codec,
               HtResults which,
               const char *key)
{
  g_autoptr (GPtrArray) results = ht_records_list (records, which, key, G_MAXUINT);

  for (guint i = 0; i < results->len; i++)
    {
      g_autoptr (GVariant) fields = ht_record_from_result (results->pdata[i], codec);
      const HtOutcome *outcome = ht_result_get_outcome (results->pdata[i]);

      g_string_append_printf (g_variant_print_string (fields, text, FALSE), " %u %u %d\n", which,
                              ht_records_get_board_state (records, outcome->board),
                              ht_records_is_first_attempt (records, outcome->board, outcome->id));
    }
}

char *
describe_records (HtStore *store)
{
  GString *text = g_string_new (NULL);

  for (const HtCodec **codec = store->database->codecs; *codec != NULL; codec++)
    {
      HtRecords *records = ht_store_get_records (store, *codec);
      HtBalance balance = ht_records_get_balance (records, "");
      HtTally sum;
      guint n_tallies = ht_records_sum_tallies (records, 10, &sum);

      g_string_append_printf (text, "%u %u %u %u %u\n", balance.won, balance.drawn, balance.lost,
                              n_tallies, sum.counts[0]);
      describe_list (text, records, *codec, HT_RESULTS_LATEST, NULL);
      for (HtResults which = HT_RESULTS_SCORES; which <= HT_RESULTS_WINS; which++)
        {
          g_auto (GStrv) keys = ht_records_list_keys (records, which, "");

          for (guint i = 0; keys[i] != NULL; i++)
            describe_list (text, records, *codec, which, keys[i]);
        }
    }
  return g_string_free (text, FALSE);
}

char *
make_history (guint first, guint n, guint n_tables)
{
  GString *text = g_string_new (NULL);

  for (guint i = first; i < first + n; i++)
    g_string_append_printf (
        text,
        "{'version': <uint32 1>, 'kind': <'result'>, 'game': <'flood'>, 'time': <int64 %u>, 'id': <'%u'>, "
        "'board': <'%u'>, 'table': <'t%u'>, 'won': <true>, 'rank': <[int64 %u]>, 'save': <'%0400u'>}\n",
        1000 * i, i, i, i % n_tables, i, 0);
  return g_string_free (text, FALSE);
}

gboolean
settle (HtStore *store, GError **error)
{
  HtJob *job;
  gboolean done;

  ht_store_write (store);
  ht_store_stop_jobs (store);
  job = ht_job_new (store->database, store->cancellable);
  done = ht_database_attach (job->database, 0, error) && ht_upkeep_settle (job, error);
  ht_job_free (job);
  return done;
}

GBytes *
read_bytes (const char *name)
{
  g_autofree char *path = data_path (name);
  char *data = NULL;
  gsize size = 0;

  g_assert_true (g_file_get_contents (path, &data, &size, NULL));
  return g_bytes_new_take (data, size);
}

void
write_bytes (const char *name, gconstpointer data, gsize size)
{
  g_autofree char *path = data_path (name);
  g_autofree char *folder = g_path_get_dirname (path);

  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_file_set_contents (path, data, (gssize) size, NULL));
}

void
assert_bytes (const char *name, GBytes *expected)
{
  g_autoptr (GBytes) found = read_bytes (name);

  g_assert_true (g_bytes_equal (found, expected));
}
