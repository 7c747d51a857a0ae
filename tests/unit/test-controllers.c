/* Each game's actions. */

#include "controller-fixture.h"
#include "model/drop/ht-drop-model.h"
#include "model/snake/ht-snake-model.h"
#include "rules/flood/ht-daily.h"
#include "support.h"

static void
test_actions_follow_the_game (Fixture *f, gconstpointer name)
{
  assert_actions (f, "-hint -share -copy-link -copy-id -restart -undo -marker -review deal");
  import (f, ROW);
  assert_actions (f, "hint share copy-link copy-id marker -restart -undo -redo -review -play-on");
  activate_with (f, "play", "40");
  activate (f, "undo");
  assert_actions (f, "restart undo redo -rewind");
  activate_with (f, "play", "041");
  assert_actions (f, "play-on rewind review watch -hint -marker -copy-result");
  activate (f, "review");
  assert_actions (f, "select-move retry-from");
  activate (f, "watch");
  assert_actions (f, "-retry-from");
  activate (f, "play-on");
  assert_actions (f, "hint -play-on -rewind -review -select-move");
  activate (f, "deal");
  assert_actions (f, "-hint -undo -share -copy-id bring-back");
}

static void
test_bringing_back (Fixture *f, gconstpointer name)
{
  import (f, ROW);
  activate (f, "delete-marker");
  activate_with (f, "play", "12");
  assert_actions (f, "-bring-back");
  g_string_truncate (f->said, 0);

  activate (f, "restart");
  activate_with (f, "play", "4");
  activate (f, "delete-marker");
  g_assert_cmpstr (f->said->str, ==,
                   "The game in progress was replaced (offer); withdrawn; No markers left; ");
  for (guint played = 2; played > 0; played--)
    {
      activate (f, "bring-back");
      g_assert_cmpuint (get_attempt (f)->game->played, ==, played);
    }
}

static void
test_settings_choose_the_board (Fixture *f, gconstpointer name)
{
  GSettings *settings = ht_game_controller_get_settings (f->controller);

  g_settings_set_uint (settings, "width", 5);
  g_settings_set_enum (settings, "start", HT_START_CENTER);
  for (guint wins = 0; wins < 2; wins++)
    {
      activate (f, "deal");
      win (f);
      assert_actions (f, wins == 0 ? "share -copy-id -next-level" : "next-level");
    }
  g_assert_false (g_settings_get_boolean (settings, "show-tip"));
  activate (f, "next-level");
  g_assert_cmpuint (get_attempt (f)->game->board->width, ==, 5);
  g_assert_cmpint (get_attempt (f)->source.level, ==, HT_LEVEL_NORMAL);
  assert_actions (f, "-next-level");
}

static void
test_daily_and_clearing (Fixture *f, gconstpointer name)
{
  HtEnding *ending;

  go (f, "daily/2024-01-01");
  g_assert_cmpuint (get_attempt (f)->source.day, ==, ht_day_parse ("2024-01-01"));
  win (f);
  ending = get_ending (f);
  assert_actions (f, "copy-result");
  g_assert_cmpuint (ht_ending_get_place (ending), ==, 1);
  activate (f, "clear-scores");
  g_assert_cmpuint (ht_ending_get_place (ending), ==, 0);
  g_assert_nonnull (ht_ending_get_result (ending));
}

static void
test_drop (Fixture *f, gconstpointer name)
{
  assert_actions (f, "hint copy-link -undo -restart");
  activate_with (f, "drop", "012");
  activate (f, "undo");
  quit (f);
  start (f);
  g_assert_cmpuint (ht_game_model_get_log (f->model)->played, ==, 2);
  assert_actions (f, "undo redo restart");
  while (!ht_game_model_is_over (f->model))
    activate_with (f, "drop", "0");
  assert_actions (f, "undo -redo -hint");
}

static void
test_snake (Fixture *f, gconstpointer name)
{
  g_assert_false (g_action_group_has_action (get_actions (f), "undo"));
  assert_actions (f, "-pause -restart");
  activate_with (f, "steer", "1");
  g_assert_cmpint (ht_snake_model_get_position (HT_SNAKE_MODEL (f->model))->arena.snakes[0].heading,
                   ==, HT_DOWN);
  set_attended (f, FALSE);
  g_assert_cmpint (ht_game_model_get_state (f->model), ==, HT_GAME_STATE_PAUSED);
  activate (f, "pause");
  g_assert_cmpint (ht_game_model_get_state (f->model), ==, HT_GAME_STATE_PLAYING);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  add_controller_test ("/controllers/actions-follow-the-game", "flood",
                       test_actions_follow_the_game);
  add_controller_test ("/controllers/bringing-back", "flood", test_bringing_back);
  add_controller_test ("/controllers/settings-choose-the-board", "flood",
                       test_settings_choose_the_board);
  add_controller_test ("/controllers/daily-and-clearing", "flood", test_daily_and_clearing);
  add_controller_test ("/controllers/drop", "drop", test_drop);
  add_controller_test ("/controllers/snake", "snake", test_snake);
  return g_test_run ();
}
