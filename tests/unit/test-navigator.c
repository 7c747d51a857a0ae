/* Where the player is, and what becomes of the screens that are left. */

#include "controller-fixture.h"
#include "model/drop/ht-drop-model.h"
#include "model/snake/ht-snake-model.h"
#include "support.h"

#define JOURNEY "huetide:drop-1-journey-0000000000000001"
#define CLEAR "huetide:drop-2-clear-12x12c3-0000000000000001"
#define WALLS_1 "puzzles/81d891e5d7eb87c48c53"

static void
go_back (Fixture *f, const char *expected)
{
  ht_navigator_go_back (f->navigator);
  assert_stack (f, expected);
}

static guint
count_played (Fixture *f)
{
  return ht_game_model_get_log (f->model)->played;
}

static void
test_the_way_back (Fixture *f, gconstpointer game)
{
  go (f, WALLS_1);
  win (f);
  activate (f, "watch");

  /* Out of the solution, and out of the review. */
  for (guint i = 0; i < 2; i++)
    go_back (f, "home home/puzzles home/puzzles/walls " WALLS_1);
  go_back (f, "home home/puzzles home/puzzles/walls");
  go_back (f, "home home/puzzles");
  go_back (f, "home");
  go_back (f, "home home/puzzles home/puzzles/walls " WALLS_1);
}

static void
test_what_is_pushed_keeps_the_screen_below (Fixture *f, gconstpointer game)
{
  g_autoptr (HtScreenController) lesson = ht_navigator_open (f->navigator, "home/learn/wait");

  go (f, "daily/2024-01-01");
  win (f);
  activate (f, "review");
  open_result (f, "show-past-game", 0);
  assert_stack (f, "home daily/2024-01-01 past");
  open_result (f, "show-past-game", 0);
  ht_navigator_push (f->navigator, lesson);
  assert_stack (f, "home daily/2024-01-01 past home/learn/wait");
  go_back (f, "home daily/2024-01-01 past");
  go_back (f, "home daily/2024-01-01");
  assert_actions (f, "select-move");
}

static void
test_stored_places_open (Fixture *f, gconstpointer game)
{
  static const char *const places[][3] = {
    { "flood", "", "home flood" },
    { "snake", "", "home snake/solo" },
    { "chess", "", "home flood" },
    { "duel", "home", "home" },
    { "duel", "home/puzzles", "home home/puzzles" },
    { "duel", "home/puzzles/walls", "home home/puzzles home/puzzles/walls" },
    { "duel", "home/learn", "home home/train home/learn" },
    { "duel", "home/learn/far", "home home/train home/learn home/learn/far" },
    { "flood", "home/aside/far", "home home/train home/learn home/aside/far" },
    { "flood", "daily/2024-01-01", "home daily/2024-01-01" },
    { "flood", WALLS_1, "home home/puzzles home/puzzles/walls " WALLS_1 },
    { "flood", "puzzles/abc", "home puzzles/abc" },
    { "duel", "daily/2024-01-01", "home duel" },
    { "duel", "home/puzzles/none", "home duel" },
    { "drop", "drop/none", "home drop/journey" },
    { "drop", "past", "home drop/journey" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (places); i++)
    {
      quit (f);
      g_settings_set_string (f->settings, "game", places[i][0]);
      g_settings_set_string (f->settings, "place", places[i][1]);
      start (f);
      assert_stack (f, places[i][2]);
    }
}

static void
test_a_screen_that_is_left_is_saved_and_freed (Fixture *f, gconstpointer game)
{
  gpointer controller, model;

  import (f, ROW);
  activate_with (f, "play", "12");
  activate (f, "restart");
  activate_with (f, "play", "4");
  controller = f->controller;
  model = f->model;
  g_object_add_weak_pointer (controller, &controller);
  g_object_add_weak_pointer (model, &model);

  go (f, "home");
  WAIT_UNTIL (controller == NULL);
  g_assert_null (model);

  go (f, "flood");
  g_assert_cmpuint (count_played (f), ==, 1);
  activate (f, "bring-back");
  g_assert_cmpuint (count_played (f), ==, 2);
}

/* Home opens the game for its card before the save that leaving made is on the disk. */
static void
test_going_home_keeps_the_playing_time (Fixture *f, gconstpointer game)
{
  const guint thinking = 30;

  import (f, ROW);
  set_attended (f, TRUE);
  activate_with (f, "play", "1");
  while (g_main_context_iteration (NULL, FALSE))
    continue;
  g_usleep (thinking * G_TIME_SPAN_MILLISECOND);

  go (f, "home");
  g_object_unref (ht_navigator_open (f->navigator, "flood"));
  go (f, "flood");
  activate_with (f, "play", "23");
  g_assert_cmpuint (ht_result_get_outcome (ht_ending_get_result (get_ending (f)))->milliseconds, >=,
                    thinking);
}

static void
test_a_deal_that_is_left_replaces_nothing (Fixture *f, gconstpointer game)
{
  import (f, ROW);
  activate_with (f, "play", "12");
  activate (f, "restart");
  activate_with (f, "play", "4");

  activate (f, "deal");
  go (f, "home");
  go (f, "flood");
  g_assert_cmpuint (count_played (f), ==, 1);
  activate (f, "bring-back");
  g_assert_cmpuint (count_played (f), ==, 2);

  activate (f, "deal");
  activate (f, "bring-back");
  g_assert_cmpuint (count_played (f), ==, 2);
}

static void
deal_in_mode (Fixture *f, const char *mode)
{
  g_settings_set_string (ht_game_controller_get_settings (f->controller), "mode", mode);
  g_string_truncate (f->said, 0);
  activate (f, "deal");
}

static void
test_each_mode_of_drop_keeps_its_game (Fixture *f, gconstpointer game)
{
  import (f, JOURNEY);
  activate_with (f, "drop", "012");
  import (f, CLEAR);
  for (guint cell = 0; !ht_drop_model_play (HT_DROP_MODEL (f->model), cell);)
    cell++;
  g_assert_null (strstr (f->said->str, "replaced"));

  quit (f);
  start (f);
  assert_stack (f, "home drop/clear");
  deal_in_mode (f, "journey");
  g_assert_cmpuint (count_played (f), ==, 3);
  g_assert_nonnull (strstr (f->said->str, "goes on (offer)"));

  /* The other choices are those of all modes, and may have changed meanwhile. */
  g_settings_set_string (ht_game_controller_get_settings (f->controller), "size", "small");
  deal_in_mode (f, "clear");
  g_assert_cmpuint (count_played (f), ==, 1);

  /* Within its mode, a new game is one. */
  deal_in_mode (f, "journey");
  activate (f, "deal");
  g_assert_cmpuint (count_played (f), ==, 0);
}

static void
test_rivals_leave_snake_alone (Fixture *f, gconstpointer game)
{
  activate_with (f, "steer", "1");
  deal_in_mode (f, "rivals");
  assert_stack (f, "home snake/rivals");
  g_assert_cmpuint (ht_snake_model_get_position (HT_SNAKE_MODEL (f->model))->arena.n_snakes, ==, 2);
  deal_in_mode (f, "solo");
  g_assert_cmpint (ht_game_model_get_state (f->model), ==, HT_GAME_STATE_PAUSED);
}

/* The setting names another mode, as it did after a link. */
static void
test_a_save_goes_to_its_mode (Fixture *f, gconstpointer game)
{
  g_autofree char *save = NULL;
  g_autoptr (GSettings) settings = g_settings_get_child (f->settings, "drop");

  import (f, CLEAR);
  for (guint cell = 0; !ht_drop_model_play (HT_DROP_MODEL (f->model), cell);)
    cell++;
  quit (f);
  save = read_save ("drop/clear");

  for (guint in_file = 0; in_file < 2; in_file++)
    {
      if (in_file)
        {
          remove_database ();
          write_data ("drop.save", save);
        }
      else
        {
          assert_query ("progress.db",
                        "UPDATE saves SET slot = 'drop' WHERE slot = 'drop/clear' RETURNING 1",
                        "1");
          assert_query ("progress.db", "DELETE FROM saves WHERE slot = 'drop/journey' RETURNING 1",
                        "1");
        }
      g_settings_reset (settings, "mode");

      start (f);
      assert_stack (f, "home drop/clear");
      g_assert_cmpuint (count_played (f), ==, 1);

      /* It comes only once. */
      activate (f, "restart");
      quit (f);
      start (f);
      g_assert_cmpuint (count_played (f), ==, 0);
      assert_actions (f, "-bring-back");
      quit (f);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  add_controller_test ("/navigator/the-way-back", "flood", test_the_way_back);
  add_controller_test ("/navigator/what-is-pushed-keeps-the-screen-below", "flood",
                       test_what_is_pushed_keeps_the_screen_below);
  add_controller_test ("/navigator/stored-places-open", "flood", test_stored_places_open);
  add_controller_test ("/navigator/a-screen-that-is-left-is-saved-and-freed", "flood",
                       test_a_screen_that_is_left_is_saved_and_freed);
  add_controller_test ("/navigator/going-home-keeps-the-playing-time", "flood",
                       test_going_home_keeps_the_playing_time);
  add_controller_test ("/navigator/a-deal-that-is-left-replaces-nothing", "flood",
                       test_a_deal_that_is_left_replaces_nothing);
  add_controller_test ("/navigator/each-mode-of-drop-keeps-its-game", "drop",
                       test_each_mode_of_drop_keeps_its_game);
  add_controller_test ("/navigator/rivals-leave-snake-alone", "snake",
                       test_rivals_leave_snake_alone);
  add_controller_test ("/navigator/a-save-goes-to-its-mode", "drop", test_a_save_goes_to_its_mode);
  return g_test_run ();
}
