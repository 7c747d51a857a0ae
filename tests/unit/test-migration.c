/* The files of the releases up to 0.2.0. test-samples.c has the real ones. */

#include "store-fixture.h"

#include <glib/gstdio.h>

#include "store/ht-store-private.h"

#define RECORD(kind, time, more)                                                                   \
  "{'version': <uint32 1>, 'game': <'flood'>, 'kind': <'" kind "'>, 'time': <int64 " #time         \
  ">" more "}"
#define WIN(id, time, moves)                                                                       \
  RECORD ("result", time,                                                                          \
          ", 'id': <'" id "'>, 'board': <'" id                                                     \
          "'>, 'table': <'a'>, 'won': <true>, 'moves': <uint32 " #moves                            \
          ">, 'rank': <[int64 " #moves "]>")

/* Enough to be read in the background. */
#define LONG 1500

static void
test_every_kind_of_record (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  g_autoptr (GPtrArray) endings = NULL;
  g_auto (GStrv) waiting = NULL;
  HtRecords *records;
  HtStore *store;
  HtTally sum;

  // clang-format off
  write_data ("history",
              WIN ("1", 900, 5) "\n"
              RECORD ("clear-scores", 10, "") "\n"
              "\xff\xfe\n"
              WIN ("2", 5, 7) "\r\n"
              WIN ("2", 4, 6) "\n"
              RECORD ("score", 20, ", 'score': <" WIN ("3", 1, 8) ">") "\n"
              RECORD ("attempt", 30, ", 'id': <'4'>, 'board': <'4'>") "\n"
              RECORD ("review", 40, ", 'id': <'2'>, 'tally': <[uint32 1]>") "\n"
              RECORD ("review", 41, ", 'id': <'2'>, 'tally': <[uint32 6]>") "\n"
              RECORD ("help", 50, ", 'board': <'4'>") "\n"
              RECORD ("weather", 60, ", 'wind': <7>") "\n"
              "{'version': <uint32 1>, 'ki");
  g_settings_set_strv (settings, "unwritten-history", (const char *[]){ WIN ("2", 4, 6), WIN ("5", 2, 9), NULL });
  g_settings_set_value (settings, "high-scores", g_variant_new_parsed ("[" WIN ("1", 900, 5) ", " WIN ("6", 3, 10) "]"));
  // clang-format on
  store = new_store (settings);
  records = get_flood_records (store);

  assert_scores (store, "a", "2 3 5 6");
  g_assert_cmpuint (count_results (records), ==, 3);
  endings = ht_records_list (records, HT_RESULTS_ENDINGS, "2", G_MAXUINT);
  g_assert_cmpuint (endings->len, ==, 2);
  g_assert_cmpuint (ht_result_get_score (endings->pdata[0]), ==, 6);
  g_assert_cmpint (ht_records_get_board_state (records, "4"), ==, HT_BOARD_UNDER_WAY);
  g_assert_cmpuint (ht_records_sum_tallies (records, 10, &sum), ==, 1);
  g_assert_cmpuint (sum.counts[0], ==, 6);
  g_assert_cmphex (take_problems (store), ==, 0);
  close_store (store);

  assert_query (DATABASE, "SELECT kind FROM facts WHERE kind IN ('help', 'weather') ORDER BY turn",
                "help weather");
  waiting = g_settings_get_strv (settings, "unwritten-history");
  g_assert_null (waiting[0]);
  g_assert_true (has_data ("history.old-1") && !has_data ("history"));
}

static void
write_old_save (const char *name, const char *id, guint n_moves)
{
  g_autoptr (GSettings) settings = new_settings ();
  HtStore *store = new_store_in (id, settings);
  g_autofree char *database = g_build_filename (id, DATABASE, NULL);
  g_autofree char *text = NULL;

  play_in (store, "flood", id, n_moves);
  close_store (store);
  text = query (database, "SELECT text FROM saves");
  write_data (name, text);
}

static void
test_every_save (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  g_autofree char *link = data_path ("flood.save");
  HtStore *store;

  write_old_save ("drive", "a", 1);
  g_assert_cmpint (symlink ("drive", link), ==, 0);
  write_old_save ("flood.save.other-1", "b", 2);
  write_old_save ("daily/2024-01-01.save", "c", 3);
  write_old_save ("puzzles/ab.save", "d", 0);
  write_data ("flood.save.unreadable-1", "{");
  store = new_store (settings);
  assert_games (store, "flood", "a:1 b:2");
  assert_games (store, "daily/2024-01-01", "c:3");
  assert_games (store, "puzzles/ab", "d:0");
  g_assert_cmphex (take_problems (store), ==, 0);
  close_store (store);
  g_assert_true (has_data ("flood.save.old-1") && has_data ("flood.save.other-1.old-1")
                 && has_data ("daily.old-1/2024-01-01.save") && has_data ("puzzles.old-1/ab.save")
                 && has_data ("flood.save.unreadable-1") && has_data ("drive"));
}

static void
test_old_files_that_turn_up_again (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  HtStore *store;

  write_data ("history", WIN ("1", 1, 1) "\n");
  write_old_save ("flood.save", "a", 1);
  store = new_store (settings);
  assert_games (store, "flood", "a:1");
  record (store, "a", 2, 2, 0);
  close_store (store);

  /* That release clears what it has seen, and no more. */
  write_data ("history", WIN ("1", 1, 1) "\n" RECORD ("clear-scores", 2, "") "\n" WIN ("3", 3, 3));
  write_old_save ("flood.save", "b", 2);
  store = new_store (settings);
  g_assert_cmpuint (count_results (get_flood_records (store)), ==, 3);
  assert_query (DATABASE, "SELECT attempt FROM facts WHERE tab = 'a' AND rank NOT NULL ORDER BY 1",
                "2 3");
  assert_games (store, "flood", "a:1 b:2");
  close_store (store);
  g_assert_true (has_data ("history.old-1") && has_data ("history.old-2"));
}

static void
test_a_history_that_cannot_be_read_waits (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  g_autofree char *link = data_path ("history");
  HtStore *store;

  write_old_save ("flood.save", "a", 1);
  g_assert_cmpint (symlink ("drive/history", link), ==, 0);
  store = new_store (settings);
  g_assert_cmphex (take_problems (store), ==, 1U << HT_STORE_ERROR_HISTORY_UNREADABLE);
  assert_games (store, "flood", "a:1");
  close_store (store);

  write_data ("drive/history", WIN ("1", 1, 1));
  store = new_store (settings);
  assert_scores (store, "a", "1");
  close_store (store);
}

static void
test_an_empty_record (void)
{
  g_autoptr (GSettings) settings = new_settings ();

  write_data ("history", WIN ("1", 1, 1) "\n{}\n" WIN ("2", 2, 2) "\n");
  for (guint run = 0; run < 2; run++)
    {
      HtStore *store = new_store (settings);

      ht_store_write (store);
      g_assert_cmphex (take_problems (store), ==, 0);
      g_assert_cmpuint (count_results (get_flood_records (store)), ==, 2);
      g_assert_false (has_data ("history"));
      close_store (store);
    }
}

static void
test_old_files_count_while_nothing_can_be_written (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  g_autofree char *blocker = data_path (DATABASE);
  HtStore *store;

  write_data ("history", WIN ("1", 1, 1));
  write_old_save ("flood.save", "a", 1);
  g_assert_cmpint (g_mkdir (blocker, 0700), ==, 0);
  for (guint run = 0; run < 3; run++)
    {
      store = new_store (settings);
      g_assert_cmpuint (count_results (get_flood_records (store)), ==, 1);
      assert_games (store, "flood", "a:1");
      ht_store_write (store);
      g_assert_cmpint (has_data ("history"), ==, run < 2);
      if (run == 1)
        g_assert_cmpint (g_rmdir (blocker), ==, 0);
      close_store (store);
    }
}

static void
test_play_goes_on_during_a_long_one (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  g_autofree char *history = make_history (0, LONG, 1);
  HtStore *store;

  write_data ("history", history);
  store = new_busy_store (NULL, settings);
  g_assert_true (ht_store_is_busy (store));
  ht_records_add_help (get_flood_records (store), "7");
  play_in (store, "flood", "x", 2);

  /* The main loop has not run, so the migration has not ended. A kill would leave this. */
  assert_query (DATABASE,
                "SELECT kind FROM facts WHERE kind = 'help' UNION ALL SELECT running FROM saves",
                "help 1");
  close_store (store);

  store = new_store (settings);
  g_assert_cmpuint (count_results (get_flood_records (store)), ==, LONG);
  assert_games (store, "flood", "x:2");
  close_store (store);
  g_assert_false (has_data ("history"));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/migration/every-kind-of-record", test_every_kind_of_record);
  g_test_add_func ("/migration/an-empty-record", test_an_empty_record);
  g_test_add_func ("/migration/every-save", test_every_save);
  g_test_add_func ("/migration/old-files-that-turn-up-again", test_old_files_that_turn_up_again);
  g_test_add_func ("/migration/a-history-that-cannot-be-read-waits",
                   test_a_history_that_cannot_be_read_waits);
  g_test_add_func ("/migration/old-files-count-while-nothing-can-be-written",
                   test_old_files_count_while_nothing_can_be_written);
  g_test_add_func ("/migration/play-goes-on-during-a-long-one",
                   test_play_goes_on_during_a_long_one);
  return g_test_run ();
}
