/* The controllers through their actions, with no window and no display. */

#include "support.h"

#include "controller/ht-games.h"
#include "model/drop/ht-drop-model.h"
#include "model/flood/ht-flood-model.h"
#include "model/snake/ht-snake-model.h"
#include "rules/flood/ht-daily.h"

#define ROW "4x1c5:0123,4"

typedef struct
{
  GSettings *settings;
  HtStore *store;
  HtGameController *controller;
  HtGameModel *model;
  GString *said;
} Fixture;

static void
on_said (Fixture *f, const char *text, gboolean offer)
{
  g_string_append_printf (f->said, "%s%s; ", text, offer ? " (offer)" : "");
}

static void
on_withdrawn (Fixture *f)
{
  g_string_append (f->said, "withdrawn; ");
}

static void
open_game (Fixture *f, const char *name)
{
  f->controller = ht_game_controller_new (ht_game_find (name)->get_controller_type (), name,
                                          f->store, f->settings);
  f->model = ht_game_controller_get_model (f->controller);
  g_signal_connect_swapped (f->controller, "said", G_CALLBACK (on_said), f);
  g_signal_connect_swapped (f->controller, "offer-withdrawn", G_CALLBACK (on_withdrawn), f);
}

static void
set_up (Fixture *f, gconstpointer name)
{
  f->settings = new_settings ();
  f->store = new_store (f->settings);
  f->said = g_string_new (NULL);
  open_game (f, name);
}

static void
tear_down (Fixture *f, gconstpointer name)
{
  g_object_unref (f->controller);
  close_store (f->store);
  g_object_unref (f->settings);
  g_string_free (f->said, TRUE);
}

static void
activate (Fixture *f, const char *action)
{
  GActionGroup *actions = ht_game_controller_get_actions (f->controller);

  g_assert_true (g_action_group_get_action_enabled (actions, action));
  g_action_group_activate_action (actions, action, NULL);
}

/* Once for each of the digits in @targets. */
static void
activate_with (Fixture *f, const char *action, const char *targets)
{
  for (; *targets != '\0'; targets++)
    g_action_group_activate_action (ht_game_controller_get_actions (f->controller), action,
                                    g_variant_new_uint32 (*targets - '0'));
}

/* Each of @names is enabled, or with a leading minus disabled. */
static void
assert_actions (Fixture *f, const char *names)
{
  GActionGroup *actions = ht_game_controller_get_actions (f->controller);
  g_auto (GStrv) words = g_strsplit (names, " ", 0);

  for (guint i = 0; words[i] != NULL; i++)
    {
      const char *name = words[i] + (words[i][0] == '-');
      g_autofree char *found =
          g_strconcat (g_action_group_get_action_enabled (actions, name) ? "" : "-", name, NULL);

      g_assert_true (g_action_group_has_action (actions, name));
      g_assert_cmpstr (found, ==, words[i]);
    }
}

static const HtFloodAttempt *
get_attempt (Fixture *f)
{
  WAIT_UNTIL (ht_game_model_is_dealt (f->model));
  return ht_flood_model_get_attempt (HT_FLOOD_MODEL (f->model));
}

static void
import (Fixture *f, const char *id)
{
  g_autoptr (HtPuzzle) puzzle = ht_puzzle_new (parse_id (id), 0);

  ht_game_controller_import (f->controller, puzzle);
  WAIT_UNTIL (ht_game_model_is_dealt (f->model));
}

static void
win (Fixture *f)
{
  const GByteArray *par = get_attempt (f)->par->moves;

  for (guint i = 0; i < par->len; i++)
    activate_with (f, "play", (const char[]){ (char) ('0' + par->data[i]), '\0' });
  g_assert_cmpint (ht_game_model_get_state (f->model), ==, HT_GAME_STATE_WON);
}

static void
test_actions_follow_the_game (Fixture *f, gconstpointer name)
{
  assert_actions (f, "-hint -export -copy-link -copy-id -restart -undo -marker -review deal");
  import (f, ROW);
  assert_actions (f, "hint export copy-link copy-id marker -restart -undo -redo -review -play-on");
  activate_with (f, "play", "40");
  activate (f, "undo");
  assert_actions (f, "restart undo redo -go-back");
  activate_with (f, "play", "041");
  assert_actions (f, "play-on go-back review watch -hint -marker -leave-review -copy-result");
  activate (f, "review");
  assert_actions (f, "leave-review review-step retry-from");
  activate (f, "watch");
  assert_actions (f, "leave-review -retry-from");
  activate (f, "play-on");
  assert_actions (f, "hint -play-on -go-back -review -leave-review -review-step");
  activate (f, "deal");
  assert_actions (f, "-hint -undo -export -copy-id bring-back");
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
      assert_actions (f, wins == 0 ? "export -copy-id -next-level" : "next-level");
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
  HtStanding *standing = ht_game_controller_get_standing (f->controller);
  GActionGroup *actions = ht_game_controller_get_actions (f->controller);

  g_action_group_activate_action (actions, "daily-of", g_variant_new_string ("2024-01-01"));
  g_action_group_activate_action (actions, "daily-of", g_variant_new_string ("9999-01-01"));
  g_assert_cmpuint (get_attempt (f)->source.day, ==, ht_day_parse ("2024-01-01"));
  win (f);
  assert_actions (f, "copy-result");
  g_assert_cmpuint (ht_standing_get_place (standing), ==, 1);
  activate (f, "clear-scores");
  g_assert_cmpuint (ht_standing_get_place (standing), ==, 0);
  g_assert_nonnull (ht_standing_get_result (standing));
}

static void
test_drop (Fixture *f, gconstpointer name)
{
  assert_actions (f, "hint copy-link -undo -restart");
  activate_with (f, "drop", "012");
  activate (f, "undo");
  g_object_unref (f->controller);

  open_game (f, name);
  g_assert_cmpuint (ht_drop_model_get_attempt (HT_DROP_MODEL (f->model))->played, ==, 2);
  assert_actions (f, "undo redo restart");
  while (!ht_game_model_is_over (f->model))
    activate_with (f, "drop", "0");
  assert_actions (f, "undo -redo -hint");
}

static void
test_snake (Fixture *f, gconstpointer name)
{
  g_assert_false (
      g_action_group_has_action (ht_game_controller_get_actions (f->controller), "undo"));
  assert_actions (f, "-pause -restart");
  activate_with (f, "steer", "1");
  g_assert_cmpint (ht_snake_model_get_position (HT_SNAKE_MODEL (f->model))->heading, ==, HT_DOWN);
  ht_game_controller_set_attended (f->controller, FALSE);
  g_assert_cmpint (ht_game_model_get_state (f->model), ==, HT_GAME_STATE_PAUSED);
  activate (f, "pause");
  g_assert_cmpint (ht_game_model_get_state (f->model), ==, HT_GAME_STATE_PLAYING);
}

static void
add (const char *path, const char *game, void (*test) (Fixture *f, gconstpointer name))
{
  g_test_add (path, Fixture, game, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  add ("/controllers/actions-follow-the-game", "flood", test_actions_follow_the_game);
  add ("/controllers/bringing-back", "flood", test_bringing_back);
  add ("/controllers/settings-choose-the-board", "flood", test_settings_choose_the_board);
  add ("/controllers/daily-and-clearing", "flood", test_daily_and_clearing);
  add ("/controllers/drop", "drop", test_drop);
  add ("/controllers/snake", "snake", test_snake);
  return g_test_run ();
}
