#include "config.h"

#include "controller-fixture.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

#include "formats/ids/ht-link.h"
#include "store/ht-record.h"
#include "support.h"

static void
on_said (Fixture *f, const char *text, const char *button)
{
  g_string_append_printf (f->said, "%s%s; ", text, button != NULL ? " (offer)" : "");
}

static void
on_withdrawn (Fixture *f)
{
  g_string_append (f->said, "withdrawn; ");
}

static void
follow_navigator (Fixture *f)
{
  HtScreenController *current = ht_navigator_get_current (f->navigator);

  f->controller = HT_IS_GAME_CONTROLLER (current) ? HT_GAME_CONTROLLER (current) : NULL;
  f->model = f->controller != NULL ? ht_game_controller_get_model (f->controller) : NULL;
}

static void
on_troubled (Fixture *f)
{
  f->failures |= take_problems (f->store);
}

void
start_with (Fixture *f, HtStore *store)
{
  f->store = store;
  f->failures = take_problems (store);
  g_signal_connect_swapped (store, "troubled", G_CALLBACK (on_troubled), f);
  f->navigator = ht_navigator_new (ht_screens, f->store, f->settings);
  g_signal_connect_swapped (f->navigator, "said", G_CALLBACK (on_said), f);
  g_signal_connect_swapped (f->navigator, "withdrawn", G_CALLBACK (on_withdrawn), f);
  g_signal_connect_swapped (f->navigator, "notify::stack", G_CALLBACK (follow_navigator), f);
  ht_navigator_resume (f->navigator);
}

void
start (Fixture *f)
{
  start_with (f, new_store (f->settings));
}

void
quit (Fixture *f)
{
  ht_navigator_remember (f->navigator);
  g_clear_object (&f->navigator);
  close_store (f->store);
}

void
go (Fixture *f, const char *place)
{
  g_assert_nonnull (ht_navigator_go (f->navigator, place));
}

void
assert_stack (Fixture *f, const char *expected)
{
  g_auto (GStrv) stack = NULL;
  g_autofree char *found = NULL;

  g_object_get (f->navigator, "stack", &stack, NULL);
  found = g_strjoinv (" ", stack);
  g_assert_cmpstr (found, ==, expected);
}

GActionGroup *
get_actions (Fixture *f)
{
  return ht_screen_controller_get_actions (HT_SCREEN_CONTROLLER (f->controller));
}

HtEnding *
get_ending (Fixture *f)
{
  return ht_game_controller_get_ending (f->controller);
}

void
set_attended (Fixture *f, gboolean attended)
{
  ht_screen_controller_set_attended (HT_SCREEN_CONTROLLER (f->controller), attended);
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
  if (f->navigator != NULL)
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
read_keyfile (Fixture *f)
{
  g_autofree char *path = data_path ("keyfile");
  g_autoptr (GSettingsBackend) backend = g_keyfile_settings_backend_new (path, "/", NULL);

  g_clear_object (&f->settings);
  f->settings = g_settings_new_with_backend (APP_ID, backend);
}

static gint64
identify (GVariant *score)
{
  g_autoptr (GVariantDict) fields = g_variant_dict_new (score);

  return ht_record_identify_ending (fields);
}

void
assert_stored_scores (Fixture *f, GVariant *scores)
{
  g_autoptr (GVariant) stored = NULL;

  read_keyfile (f);
  stored = g_settings_get_value (f->settings, "high-scores");
  g_assert_cmpuint (g_variant_n_children (stored), ==, g_variant_n_children (scores));
  for (gsize i = 0; i < g_variant_n_children (scores); i++)
    {
      g_autoptr (GVariant) expected = g_variant_get_child_value (scores, i);
      g_autoptr (GVariant) found = NULL;

      for (gsize j = 0; found == NULL || identify (found) != identify (expected); j++)
        {
          g_clear_pointer (&found, g_variant_unref);
          found = g_variant_get_child_value (stored, j);
        }
      assert_same_fields (found, expected);
    }
}

static void
set_up_sample (Fixture *f, gconstpointer version)
{
  g_autofree char *data = g_build_filename (version, "data", NULL);
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "samples", version, "keyfile", NULL);
  g_autofree char *keyfile = NULL;

  g_assert_true (g_file_get_contents (path, &keyfile, NULL, NULL));
  install_sample (data);
  write_data ("keyfile", keyfile);
  read_keyfile (f);
  f->said = g_string_new (NULL);
}

void
add_sample_test (const char *path,
                 const char *version,
                 void (*test) (Fixture *f, gconstpointer version))
{
  g_test_add (path, Fixture, version, set_up_sample, test, tear_down);
}

void
activate_on (Fixture *f, const char *action, GVariant *target)
{
  GActionGroup *actions = get_actions (f);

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
    g_action_group_activate_action (get_actions (f), action, g_variant_new_uint32 (*targets - '0'));
}

void
assert_actions (Fixture *f, const char *names)
{
  GActionGroup *actions = get_actions (f);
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

HtRecords *
get_records (Fixture *f)
{
  return ht_ending_get_records (ht_game_controller_get_ending (f->controller));
}

void
open_result (Fixture *f, const char *action, guint index)
{
  g_autoptr (GPtrArray) results =
      ht_records_list (get_records (f), HT_RESULTS_LATEST, NULL, G_MAXUINT);
  const HtOutcome *outcome = ht_result_get_outcome (results->pdata[results->len - 1 - index]);

  activate_on (f, action, g_variant_new ("(sx)", outcome->id, outcome->time));
}

void
assert_card (Fixture *f, const char *expected)
{
  HtEnding *ending = ht_game_controller_get_ending (f->controller);
  g_autofree char *status = NULL;

  WAIT_UNTIL (ht_game_model_is_dealt (f->model));
  status = HT_GAME_CONTROLLER_GET_CLASS (f->controller)
               ->describe (f->model, ht_ending_get_best (ending));
  g_assert_cmpstr (status, ==, expected);
}

void
assert_results (Fixture *f, const char *expected)
{
  const HtScoreWording *wording = HT_GAME_CONTROLLER_GET_CLASS (f->controller)->score_wording;
  g_autoptr (GPtrArray) results =
      ht_records_list (get_records (f), HT_RESULTS_LATEST, NULL, G_MAXUINT);
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint i = 0; i < results->len; i++)
    {
      g_autofree char *headline = wording->headline (results->pdata[results->len - 1 - i]);

      g_string_append_printf (found, "%s%s", i > 0 ? "; " : "", headline);
    }
  g_assert_cmpstr (found->str, ==, expected);
}

const HtParAttempt *
get_attempt (Fixture *f)
{
  WAIT_UNTIL (ht_game_model_is_dealt (f->model));
  return ht_par_model_get_attempt (HT_PAR_MODEL (f->model));
}

void
import (Fixture *f, const char *text)
{
  g_autoptr (HtPuzzle) puzzle =
      ht_link_sniff (text) ? ht_link_parse (text, NULL) : ht_puzzle_new (parse_id (text), 0);

  go (f, puzzle->game_name);
  HT_GAME_CONTROLLER_GET_CLASS (f->controller)->import (f->controller, puzzle);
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
