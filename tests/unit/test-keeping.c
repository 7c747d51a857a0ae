/* What is kept: each daily puzzle, each finished game, and where the player was. */

#include "controller-fixture.h"
#include "formats/ids/ht-link.h"
#include "model/drop/ht-drop-model.h"
#include "model/flood/daily/ht-clock.h"
#include "model/flood/daily/ht-daily-log.h"
#include "model/par/ht-par-result.h"
#include "rules/flood/ht-daily.h"
#include "support.h"
#include "view/flood/ht-flood-text.h"
#include "view/par/ht-chat-text.h"

#define MONDAY "2024-01-01"
#define TUESDAY "2024-01-02"
#define DROP "huetide:drop-1-journey-0000000000000001"

static const HtOutcome *
get_outcome (Fixture *f)
{
  return ht_result_get_outcome (ht_ending_get_result (get_ending (f)));
}

static HtDayState
get_day_state (Fixture *f, const char *date)
{
  g_autoptr (HtDailyLog) log = ht_daily_log_ref_for (get_records (f));

  return ht_daily_log_get_state (log, ht_day_parse (date));
}

static void
open_day (Fixture *f, const char *date)
{
  g_autofree char *place = g_strconcat ("daily/", date, NULL);

  go (f, place);
}

static void
assert_place (Fixture *f, const char *slot, guint played)
{
  g_assert_cmpstr (ht_game_controller_get_slot (f->controller), ==, slot);
  g_assert_cmpuint (get_attempt (f)->game->played, ==, played);
}

static void
restart_program (Fixture *f)
{
  quit (f);
  start (f);
}

static guint
count_lines (const char *word)
{
  g_autofree char *text = read_events ("progress.db");
  g_auto (GStrv) lines = g_strsplit (text, "\n", 0);
  guint n = 0;

  for (guint i = 0; lines[i] != NULL; i++)
    n += strstr (lines[i], word) != NULL;
  return n;
}

static void
test_each_daily_keeps_its_state (Fixture *f, gconstpointer game)
{
  import (f, ROW);
  activate_with (f, "play", "1");
  open_day (f, MONDAY);
  play_par (f, 3);
  open_day (f, TUESDAY);
  g_assert_cmpint (get_day_state (f, TUESDAY), ==, HT_DAY_UNPLAYED);
  play_par (f, 5);
  g_assert_null (strstr (f->said->str, "replaced"));

  restart_program (f);
  assert_place (f, "daily/" TUESDAY, 5);
  g_assert_cmpint (get_day_state (f, MONDAY), ==, HT_DAY_IN_PROGRESS);
  go (f, "flood");
  assert_place (f, "flood", 1);
  open_day (f, MONDAY);
  assert_place (f, "daily/" MONDAY, 3);

  activate (f, "deal");
  assert_place (f, "flood", 0);
  open_day (f, MONDAY);
  win (f);
  g_assert_false (get_outcome (f)->retry);
  g_assert_cmpint (get_day_state (f, MONDAY), ==, HT_DAY_WON);
}

static void
test_a_won_daily_reopens_as_won (Fixture *f, gconstpointer game)
{
  open_day (f, MONDAY);
  win (f);
  for (guint round = 0; round < 3; round++)
    {
      if (round == 1)
        activate (f, "restart");
      go (f, "flood");
      quit (f);
      if (round == 2)
        write_save ("daily/" MONDAY, "{'cut': <");
      start (f);

      open_day (f, MONDAY);
      g_assert_cmpint (ht_game_model_get_state (f->model), ==, HT_GAME_STATE_WON);
      g_assert_true (get_outcome (f)->won);
      assert_actions (f, "review copy-result");
    }
  ht_store_write (f->store);
  g_assert_cmpuint (count_lines ("{'cut': <"), ==, 1);
}

static void
test_a_retry_does_not_hide_the_win (Fixture *f, gconstpointer game)
{
  open_day (f, MONDAY);
  win (f);
  activate (f, "restart");
  restart_program (f);
  g_assert_cmpint (ht_game_model_get_state (f->model), ==, HT_GAME_STATE_WON);

  activate (f, "restart");
  while (!ht_game_model_is_over (f->model))
    activate_with (f, "play", "01");
  go (f, "flood");
  open_day (f, MONDAY);
  g_assert_cmpint (ht_game_model_get_state (f->model), ==, HT_GAME_STATE_WON);
}

static void
test_next_unplayed_day (Fixture *f, gconstpointer game)
{
  /* How many days ago the one that is won is, and the one that follows it. */
  static const guint steps[][2] = { { 3, 2 }, { 4, 2 }, { 0, 1 }, { 1, 2 }, { 2, 5 } };
  guint today = ht_day_today ();

  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      g_autofree char *place = ht_daily_slot_print (today - steps[i][0]);

      go (f, place);
      win (f);
      activate (f, "next-day");
      g_assert_cmpuint (get_attempt (f)->source.day, ==, today - steps[i][1]);
    }
}

/* Each board has ten high scores, which is less than a streak. */
static void
test_the_streak_is_as_safe_as_the_scores (Fixture *f, gconstpointer game)
{
  guint last = ht_day_parse (MONDAY) + 99;
  g_autoptr (HtDailyLog) log = NULL;

  for (guint day = ht_day_parse (MONDAY); day <= last; day++)
    {
      g_autofree char *id = g_strdup_printf ("%u", day);
      g_autoptr (HtResult) result = ht_par_result_new (
          &(HtOutcome){ id, id, "a", .won = TRUE },
          &(HtParFigures){ 10 + day % 2, 20, 10, TRUE, { HT_ORIGIN_DAILY, .day = day } });

      ht_records_add_result (get_records (f), result);
    }
  quit (f);
  remove_database ();
  start (f);
  log = ht_daily_log_ref_for (get_records (f));
  g_assert_cmpuint (ht_daily_log_get_streak (log, last), ==, 100);
  g_assert_cmpuint (ht_result_get_score (ht_daily_log_get_win (log, last)), ==, 10 + last % 2);
  g_assert_cmpuint (count_high_scores (get_records (f)), ==, HT_SCORES_PER_TABLE);
  g_assert_cmpuint (count_results (get_records (f)), ==, 0);
}

static void
test_links_to_dailies (Fixture *f, gconstpointer game)
{
  g_autoptr (HtBoard) board = ht_daily_new_board (ht_day_today () - 9);
  g_autofree char *released = ht_link_print_board (board, 30, 0, NULL);

  import (f, released);
  g_assert_cmpuint (get_attempt (f)->source.day, >=, ht_day_today () - 10);
  import (f, "huetide:flood-2-b5-d09990101");
  assert_place (f, "daily/0999-01-01", 0);
  g_assert_cmpint (get_attempt (f)->source.origin, ==, HT_ORIGIN_DAILY);
}

static void
test_a_released_daily_carries_over (Fixture *f, gconstpointer game)
{
  g_autofree char *save = NULL;
  g_autoptr (GString) other = NULL;

  for (guint elsewhere = 0; elsewhere < 2; elsewhere++)
    {
      go (f, elsewhere ? "snake" : "flood");
      quit (f);
      remove_database ();
      install_sample ("v1-daily");
      start (f);

      if (!elsewhere)
        assert_place (f, "daily/" MONDAY, 4);
      go (f, "flood");
      g_assert_cmpint (get_attempt (f)->source.origin, ==, HT_ORIGIN_RANDOM);
      g_assert_cmpint (get_day_state (f, MONDAY), ==, HT_DAY_IN_PROGRESS);
      open_day (f, MONDAY);
      assert_place (f, "daily/" MONDAY, 4);
    }

  /* After going back to the release for a while, neither game of that day is lost. */
  play_par (f, 6);
  go (f, "flood");
  quit (f);
  save = read_data ("flood.save.old-1");
  other = g_string_new (save);
  g_assert_cmpuint (g_string_replace (other, "'played': <uint32 4>", "'played': <uint32 3>", 0), ==,
                    1);
  write_data ("flood.save", other->str);
  start (f);
  assert_place (f, "daily/" MONDAY, 6);
  activate (f, "bring-back");
  assert_place (f, "daily/" MONDAY, 3);
}

static void
test_the_place_is_remembered (Fixture *f, gconstpointer game)
{
  static const char *const nonsense[] = { "../flood", "daily/../../x", "daily/20240101", "drop" };

  go (f, "drop");
  go (f, HT_HOME);
  restart_program (f);
  g_assert_null (f->controller);
  ht_navigator_go_back (f->navigator);
  g_assert_cmpstr (ht_game_controller_get_slot (f->controller), ==, "drop/journey");

  go (f, "flood");
  for (guint i = 0; i < G_N_ELEMENTS (nonsense); i++)
    {
      quit (f);
      g_settings_set_string (f->settings, "place", nonsense[i]);
      start (f);
      assert_place (f, "flood", 0);
    }
}

static void
test_looking_back (Fixture *f, gconstpointer game)
{
  import (f, ROW);
  activate_with (f, "play", "4123");
  activate (f, "deal");
  play_par (f, 2);
  restart_program (f);

  open_result (f, "show-past-game", 0);
  assert_place (f, NULL, 4);
  g_assert_cmpmem (get_attempt (f)->game->moves->data, 4, "\4\1\2\3", 4);
  assert_actions (f, "review copy-result");
  g_assert_false (g_action_group_has_action (get_actions (f), "undo"));
  restart_program (f);
  assert_place (f, "flood", 2);

  open_result (f, "show-past-game", 0);
  activate (f, "review");
  activate_on (f, "select-move", g_variant_new_uint32 (1));
  activate (f, "retry-from");
  assert_place (f, "flood", 1);
  activate_with (f, "play", "123");
  g_assert_true (get_outcome (f)->retry && get_outcome (f)->hinted);
  activate (f, "bring-back");
  assert_place (f, "flood", 2);
}

static void
test_playing_again (Fixture *f, gconstpointer game)
{
  open_day (f, MONDAY);
  win (f);
  import (f, ROW);
  activate_with (f, "play", "1");

  open_result (f, "play-again", 0);
  assert_place (f, "daily/" MONDAY, 0);
  win (f);
  g_assert_true (get_outcome (f)->retry && !get_outcome (f)->hinted);
  go (f, "flood");
  assert_place (f, "flood", 1);
}

static void
test_other_games_are_kept (Fixture *f, gconstpointer game)
{
  import (f, DROP);
  activate_with (f, "drop", "0");
  import (f, DROP);
  activate_with (f, "drop", "0000000000");
  g_assert_true (get_outcome (f)->retry);
  activate (f, "deal");
  restart_program (f);

  open_result (f, "show-past-game", 0);
  g_assert_null (ht_game_controller_get_slot (f->controller));
  g_assert_cmpuint (ht_game_model_get_log (f->model)->played, ==, 10);
  activate (f, "restart");
  g_assert_cmpstr (ht_game_controller_get_slot (f->controller), ==, "drop/journey");
  g_assert_cmpuint (ht_drop_model_get_attempt (HT_DROP_MODEL (f->model))->seed, ==, 1);
}

static void
test_a_kept_game_that_is_damaged (Fixture *f, gconstpointer game)
{
  g_autofree char *text = NULL;
  g_autoptr (GString) history = NULL;

  import (f, ROW);
  win (f);
  quit (f);
  text = read_events ("progress.db");
  history = g_string_new (text);
  g_assert_cmpuint (g_string_replace (history, "<'0123'>", "<'01'>", 0), ==, 1);
  replace_events (history->str);
  start (f);

  open_result (f, "show-past-game", 0);
  assert_place (f, "flood", 3);
  g_assert_nonnull (strstr (f->said->str, "could not be read"));
}

static void
test_undo_and_redo_add_no_record (Fixture *f, gconstpointer game)
{
  g_autoptr (GVariant) scores = NULL;
  g_autofree char *printed = NULL;

  import (f, ROW);
  win (f);
  for (guint round = 0; round < 2; round++)
    {
      activate (f, "undo");
      activate (f, "redo");
      restart_program (f);
    }
  g_assert_cmpuint (count_lines ("<'result'>"), ==, 1);
  g_assert_cmpuint (count_lines ("<'attempt'>"), ==, 1);

  /* The settings have the score, but not the game. */
  scores = g_settings_get_value (f->settings, "high-scores");
  printed = g_variant_print (scores, FALSE);
  g_assert_cmpuint (g_variant_n_children (scores), ==, 1);
  g_assert_null (strstr (printed, "save"));
}

static void
test_starting_over_is_no_first_try (Fixture *f, gconstpointer game)
{
  /* Looking is no try. */
  import (f, ROW);
  import (f, ROW);
  win (f);
  g_assert_false (get_outcome (f)->retry);

  /* By the same board in other colors, after a restart of the program. */
  import (f, "3x1c3:012,4");
  activate_with (f, "play", "2");
  restart_program (f);
  import (f, "3x1c3:120,4");
  win (f);
  g_assert_true (get_outcome (f)->retry);

  /* By practicing on a copy, and coming back. */
  import (f, "5x1c3:01212,6");
  activate_with (f, "play", "1");
  import (f, "5x1c3:01212,6");
  win (f);
  activate (f, "bring-back");
  win (f);
  g_assert_true (get_outcome (f)->retry);
}

static void
test_challenges (Fixture *f, gconstpointer game)
{
  static const char *const verdicts[] = { "Your friend’s 3 stands", "You matched your friend’s 4",
                                          "You beat your friend’s 5" };

  for (guint i = 0; i < G_N_ELEMENTS (verdicts); i++)
    {
      g_autofree char *link = g_strdup_printf ("huetide:flood-2-b%u-4x1c5s0m4-5h", 3 + i);
      g_autofree char *verdict = NULL;

      import (f, link);
      restart_program (f);
      activate_with (f, "play", "4123");
      verdict = ht_par_text_verdict (HT_PAR_MODEL (f->model), NULL);
      g_assert_cmpstr (verdict, ==, verdicts[i]);
    }
  activate (f, "deal");
  g_assert_cmpuint (get_attempt (f)->source.to_beat, ==, 0);

  /* A daily's link is that daily, new or under way. */
  import (f, "huetide:flood-2-b17-d20240101");
  g_assert_cmpuint (get_attempt (f)->source.to_beat, ==, 17);
  play_par (f, 2);
  import (f, "huetide:flood-2-b16-d20240101");
  restart_program (f);
  assert_place (f, "daily/" MONDAY, 2);
  g_assert_cmpuint (get_attempt (f)->source.to_beat, ==, 16);
  win (f);
  g_assert_cmpint (get_day_state (f, MONDAY), ==, HT_DAY_WON);
}

static void
test_the_result_names_no_color (Fixture *f, gconstpointer game)
{
  static const char *const boards[] = { "8x1c3:01111112,4", "8x1c3:20000001,4" };

  for (guint i = 0; i < G_N_ELEMENTS (boards); i++)
    {
      g_autofree char *text = NULL;

      import (f, boards[i]);
      win (f);
      text = ht_chat_text_result (HT_PAR_MODEL (f->model), get_ending (f), NULL, "LINK");
      g_assert_true (g_str_has_prefix (text, "Huetide · 8 × 1 · 3 colors\n👑 Flooded in 2 · Par 2"));
      g_assert_true (g_str_has_suffix (text, "\n🌒🌒🌒🌔🌔🌔🌕\nLINK"));
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  add_controller_test ("/keeping/each-daily-keeps-its-state", "flood",
                       test_each_daily_keeps_its_state);
  add_controller_test ("/keeping/a-won-daily-reopens-as-won", "flood",
                       test_a_won_daily_reopens_as_won);
  add_controller_test ("/keeping/a-released-daily-carries-over", "flood",
                       test_a_released_daily_carries_over);
  add_controller_test ("/keeping/the-place-is-remembered", "flood", test_the_place_is_remembered);
  add_controller_test ("/keeping/looking-back", "flood", test_looking_back);
  add_controller_test ("/keeping/playing-again", "flood", test_playing_again);
  add_controller_test ("/keeping/other-games-are-kept", "flood", test_other_games_are_kept);
  add_controller_test ("/keeping/a-kept-game-that-is-damaged", "flood",
                       test_a_kept_game_that_is_damaged);
  add_controller_test ("/keeping/undo-and-redo-add-no-record", "flood",
                       test_undo_and_redo_add_no_record);
  add_controller_test ("/keeping/starting-over-is-no-first-try", "flood",
                       test_starting_over_is_no_first_try);
  add_controller_test ("/keeping/challenges", "flood", test_challenges);
  add_controller_test ("/keeping/the-result-names-no-color", "flood",
                       test_the_result_names_no_color);
  add_controller_test ("/keeping/a-retry-does-not-hide-the-win", "flood",
                       test_a_retry_does_not_hide_the_win);
  add_controller_test ("/keeping/links-to-dailies", "flood", test_links_to_dailies);
  add_controller_test ("/keeping/next-unplayed-day", "flood", test_next_unplayed_day);
  add_controller_test ("/keeping/the-streak-is-as-safe-as-the-scores", "flood",
                       test_the_streak_is_as_safe_as_the_scores);
  return g_test_run ();
}
