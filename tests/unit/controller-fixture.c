#include "controller-fixture.h"

#include "formats/ht-link.h"
#include "support.h"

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
on_added (Fixture *f, HtGameController *controller)
{
  g_signal_connect_swapped (controller, "said", G_CALLBACK (on_said), f);
  g_signal_connect_swapped (controller, "offer-withdrawn", G_CALLBACK (on_withdrawn), f);
}

static void
on_switched (Fixture *f)
{
  f->controller = ht_switcher_get_current (f->switcher);
  f->model = f->controller != NULL ? ht_game_controller_get_model (f->controller) : NULL;
}

void
start_with (Fixture *f, HtStore *store)
{
  f->store = store;
  f->switcher = ht_switcher_new (f->store, f->settings);
  g_signal_connect_swapped (f->switcher, "added", G_CALLBACK (on_added), f);
  g_signal_connect_swapped (f->switcher, "switched", G_CALLBACK (on_switched), f);
  ht_switcher_resume (f->switcher);
}

void
start (Fixture *f)
{
  start_with (f, new_store (f->settings));
}

void
quit (Fixture *f)
{
  ht_switcher_remember (f->switcher);
  g_object_unref (f->switcher);
  close_store (f->store);
}

void
go (Fixture *f, const char *game)
{
  ht_switcher_go (f->switcher, ht_switcher_find (f->switcher, ht_game_find (game), game));
}

static void
set_up (Fixture *f, gconstpointer game)
{
  f->settings = new_settings ();
  f->said = g_string_new (NULL);
  g_settings_set_string (f->settings, "game", game);
  start (f);
}

static void
tear_down (Fixture *f, gconstpointer game)
{
  quit (f);
  g_object_unref (f->settings);
  g_string_free (f->said, TRUE);
}

void
add_controller_test (const char *path,
                     const char *game,
                     void (*test) (Fixture *f, gconstpointer game))
{
  g_test_add (path, Fixture, game, set_up, test, tear_down);
}

void
activate_on (Fixture *f, const char *action, GVariant *target)
{
  GActionGroup *actions = ht_game_controller_get_actions (f->controller);

  g_assert_true (g_action_group_get_action_enabled (actions, action));
  g_action_group_activate_action (actions, action, target);
}

void
activate (Fixture *f, const char *action)
{
  activate_on (f, action, NULL);
}

void
activate_with (Fixture *f, const char *action, const char *targets)
{
  for (; *targets != '\0'; targets++)
    g_action_group_activate_action (ht_game_controller_get_actions (f->controller), action,
                                    g_variant_new_uint32 (*targets - '0'));
}

void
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

const HtFloodAttempt *
get_attempt (Fixture *f)
{
  WAIT_UNTIL (ht_game_model_is_dealt (f->model));
  return ht_flood_model_get_attempt (HT_FLOOD_MODEL (f->model));
}

void
import (Fixture *f, const char *text)
{
  g_autoptr (HtPuzzle) puzzle =
      ht_link_sniff (text) ? ht_link_parse (text, NULL) : ht_puzzle_new (parse_id (text), 0);

  go (f, puzzle->game_name);
  ht_game_controller_import (f->controller, puzzle);
  WAIT_UNTIL (ht_game_model_is_dealt (f->model));
}

void
play_par (Fixture *f, guint end)
{
  const GByteArray *par = get_attempt (f)->par->moves;

  for (guint i = get_attempt (f)->game->played; i < MIN (end, par->len); i++)
    activate_on (f, "play", g_variant_new_uint32 (par->data[i]));
}

void
win (Fixture *f)
{
  play_par (f, G_MAXUINT);
  g_assert_cmpint (ht_game_model_get_state (f->model), ==, HT_GAME_STATE_WON);
}
