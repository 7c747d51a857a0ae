/* Saved games of every kind, and lines of the history. A game that loads must load again from what
 * it saves, and then save the same. */

#include "config.h"

#include "fuzz.h"
#include "model/drop/ht-drop-model.h"
#include "model/duel/ht-duel-model.h"
#include "model/flood/daily/ht-daily-log.h"
#include "model/flood/rush/ht-rush-model.h"
#include "model/packs/ht-pack-progress.h"
#include "model/par/ht-par-model.h"
#include "model/records/ht-statistics.h"
#include "model/snake/ht-snake-model.h"
#include "rules/flood/ht-daily.h"
#include "store/drop/ht-drop-codec.h"
#include "store/duel/ht-duel-codec.h"
#include "store/duel/ht-duel-fields.h"
#include "store/flood/ht-flood-codec.h"
#include "store/flood/rush/ht-rush-codec.h"
#include "store/ht-bundled-boards.h"
#include "store/ht-codec.h"
#include "store/ht-migration.h"
#include "store/ht-recorder.h"
#include "store/ht-stored-records.h"
#include "store/mosaic/ht-mosaic-codec.h"
#include "store/snake/ht-snake-codec.h"

#define N_GAMES 6

static const HtCodec *const codecs[N_GAMES + 1] = { &ht_flood_codec,  &ht_drop_codec,
                                                    &ht_snake_codec,  &ht_duel_codec,
                                                    &ht_mosaic_codec, &ht_rush_codec };

static void
check_round_trip (HtRecorder *recorder)
{
  g_autofree char *text = ht_recorder_dup_save (recorder);
  g_autofree char *second_text = NULL;
  g_autoptr (GVariant) first = ht_dictionary_parse (text, strlen (text));
  g_autoptr (GVariant) second = NULL;
  g_autoptr (GVariantIter) iter = NULL;
  const char *key;
  GVariant *value;

  g_assert_true (ht_recorder_load (recorder, text, NULL));
  second_text = ht_recorder_dup_save (recorder);
  second = ht_dictionary_parse (second_text, strlen (second_text));
  iter = g_variant_iter_new (first);
  while (g_variant_iter_loop (iter, "{&sv}", &key, &value))
    {
      g_autoptr (GVariant) again = g_variant_lookup_value (second, key, NULL);

      /* Doubles do not print exactly, and no field of ours is one. */
      g_assert_true (g_variant_equal (value, again)
                     || strpbrk (g_variant_get_type_string (value), "dv") != NULL);
    }
}

/* As the content of a document. */
static void
check_link_game (const char *text)
{
  g_autoptr (GVariantDict) fields = ht_dictionary_read (text);
  g_autoptr (HtLinkGame) game = ht_fields_load_link_game (fields);
  g_autoptr (HtLinkGame) again = NULL;

  if (game == NULL)
    return;
  ht_fields_save_link_game (fields, game);
  again = ht_fields_load_link_game (fields);
  g_assert_true (again->match.name == game->match.name);
  g_assert_cmpint (ht_link_game_get_phase (again), ==, ht_link_game_get_phase (game));
  g_assert_cmpuint (ht_link_game_count_shared (game, again), ==, game->log->played);
}

static void
check_records (HtRecords *records, gboolean is_flood)
{
  g_autoptr (HtStatistics) statistics = ht_statistics_new (records);
  g_autoptr (HtResult) result = ht_records_dup_first (records, HT_RESULTS_LATEST, NULL);
  g_auto (GStrv) tables = ht_records_list_keys (records, HT_RESULTS_SCORES, "");
  g_autoptr (HtDailyLog) log = NULL;
  g_autoptr (HtPackProgress) pack = NULL;
  HtBoardShape shape;
  HtTally sum;

  g_assert_cmpuint (g_strv_length (tables), <=, 1);
  g_assert_cmpuint (ht_statistics_get_totals (statistics)->played, ==, result != NULL);
  g_assert_cmpuint (ht_records_sum_tallies (records, 10, &sum), <=, 1);
  if (result == NULL || !is_flood)
    return;
  log = ht_daily_log_ref_for (records);
  g_assert_cmpuint (ht_daily_log_get_streak (log, 2), <=, 1);
  pack = ht_pack_progress_new (ht_pack_find ("walls"), records, records);
  g_assert_cmpuint (ht_pack_progress_count (pack).solved, <=, 1);
  ht_par_table_parse (ht_result_get_outcome (result)->table, &shape);
}

static void
check_line (char *line)
{
  static HtJob job;
  g_autoptr (GPtrArray) no_files = g_ptr_array_new ();

  if (job.database == NULL)
    {
      job.database = ht_database_new (NOWHERE, codecs, NULL);
      ht_database_attach (job.database, 0, NULL);
    }
  job.lines = (char *[]){ line, line, NULL };
  ht_sql_script (job.database->sql, "BEGIN");
  ht_migration_read (&job, no_files);
  for (guint game = 0; game < N_GAMES; game++)
    {
      g_autoptr (HtStoredRecords) records = ht_stored_records_new (job.database, codecs[game]);

      check_records (HT_RECORDS (records), codecs[game] == &ht_flood_codec);
    }
  ht_sql_script (job.database->sql, "ROLLBACK");
  g_assert_no_error (job.database->sql->error);
  job.lines = NULL;
}

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  static HtRecorder *recorders[N_GAMES];
  g_autofree char *text = g_strndup (size > 0 ? (const char *) data : "", size);

  /* No main loop runs, so the store never writes. */
  if (recorders[0] == NULL)
    {
      const GType types[N_GAMES] = { HT_TYPE_PAR_MODEL,  HT_TYPE_DROP_MODEL, HT_TYPE_SNAKE_MODEL,
                                     HT_TYPE_DUEL_MODEL, HT_TYPE_PAR_MODEL,  HT_TYPE_RUSH_MODEL };
      g_autoptr (GSettings) settings = g_settings_new (APP_ID);
      g_autoptr (HtStore) store = ht_store_new (NOWHERE, settings, codecs);

      for (guint game = 0; game < N_GAMES; game++)
        {
          g_autoptr (HtGameModel) model = g_object_new (types[game], NULL);

          recorders[game] = ht_recorder_new (store, codecs[game], model, codecs[game]->game,
                                             g_get_monotonic_time);
        }
    }

  for (guint game = 0; game < N_GAMES; game++)
    {
      g_autofree char *slot = ht_codec_find_slot (codecs[game], text);

      g_assert_true (
          g_str_equal (slot, codecs[game]->game) || ht_daily_slot_parse (slot) != 0
          || g_regex_match_simple ("^(puzzles/[0-9a-f]+|(drop|snake|rush)/[a-z-]+)$", slot, 0, 0));
      if (ht_recorder_load (recorders[game], text, NULL))
        check_round_trip (recorders[game]);
    }
  check_link_game (text);
  check_line (text);
  return 0;
}
