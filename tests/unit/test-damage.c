/* With damaged files and settings the game starts, says so once, and destroys nothing. */

#include "controller-fixture.h"
#include "support.h"

#define DAILY "daily/2024-01-02"

static void
assert_data (const char *name, const char *expected)
{
  g_autofree char *text = read_data (name);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_a_daily_and_the_history (Fixture *f, gconstpointer version)
{
  g_autofree char *save = read_data (DAILY ".save");
  g_autofree char *whole = read_data ("history");
  g_auto (GStrv) lines = g_strsplit (whole, "\n", 0);
  g_autofree char *history = NULL;

  save[200] = '\0';
  write_data (DAILY ".save", save);
  lines[1][600] = '\0';
  history = g_strjoinv ("\n", lines);
  write_data ("history", history);

  start (f);
  assert_card (f, "Make the board one color");
  assert_results (f, "14 moves · Par 14");
  quit (f);
  g_assert_cmphex (f->failures, ==, 1U << HT_STORE_ERROR_SAVE_UNREADABLE);
  assert_data ("daily.old-1/2024-01-02.save", save);
  assert_data ("history.old-1", history);
}

static void
cut_in_half (GString *save)
{
  g_string_truncate (save, save->len / 2);
}

static void
scramble (GString *save)
{
  HtRandom random = new_random ();

  for (gsize i = 0; i < save->len; i++)
    save->str[i] = (char) ht_random_below (&random, 256);
}

static void
make_newer (GString *save)
{
  g_string_replace (save, "'version': <uint32 1>", "'version': <uint32 2>", 1);
}

static void
test_saves_are_set_aside (Fixture *f, gconstpointer version)
{
  static const struct
  {
    const char *game;
    void (*damage) (GString *save);
    HtStoreError error;
    const char *slot;
  } cases[] = {
    { "flood", cut_in_half, HT_STORE_ERROR_SAVE_UNREADABLE, "flood" },
    { "drop", scramble, HT_STORE_ERROR_SAVE_UNREADABLE, "drop/journey" },
    { "snake", make_newer, HT_STORE_ERROR_SAVE_NEWER, "snake/solo" },
  };

  start (f);
  for (const char *const *game = (const char *[]){ GAMES, NULL }; *game != NULL; game++)
    go (f, *game);
  quit (f);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *whole = read_save (cases[i].slot);
      g_autoptr (GString) save = g_string_new (whole);
      g_autofree char *kept = g_strdup_printf ("%u", i + 1);

      cases[i].damage (save);
      write_save (cases[i].slot, save->str);
      for (guint run = 0; run < 2; run++)
        {
          g_settings_set_string (f->settings, "game", cases[i].game);
          start (f);
          WAIT_UNTIL (ht_game_model_get_state (f->model) == HT_GAME_STATE_READY);
          quit (f);
          g_assert_cmphex (f->failures, ==, run == 0 ? 1U << cases[i].error : 0);
        }
      assert_query ("progress.db", "SELECT count(*) FROM facts WHERE kind = 'save' AND time > 1",
                    kept);
    }
}

static void
fill_group (GString *keyfile, GSettings *settings, const char *value)
{
  g_autoptr (GSettingsSchema) schema = NULL;
  g_auto (GStrv) keys = NULL;
  const char *path;

  g_object_get (settings, "settings-schema", &schema, NULL);
  path = g_settings_schema_get_path (schema);
  keys = g_settings_schema_list_keys (schema);
  g_string_append_printf (keyfile, "[%.*s]\n", (int) strlen (path) - 2, path + 1);
  for (guint i = 0; keys[i] != NULL; i++)
    g_string_append_printf (keyfile, "%s=%s\n", keys[i], value);
}

static void
set_every_key (Fixture *f, const char *value)
{
  g_autoptr (GString) keyfile = g_string_new (NULL);
  g_auto (GStrv) children = g_settings_list_children (f->settings);

  fill_group (keyfile, f->settings, value);
  for (guint i = 0; children[i] != NULL; i++)
    {
      g_autoptr (GSettings) child = g_settings_get_child (f->settings, children[i]);

      fill_group (keyfile, child, value);
    }
  write_data ("keyfile", keyfile->str);
  read_keyfile (f);
}

static void
test_nonsense_in_every_setting (Fixture *f, gconstpointer version)
{
  static const char *const nonsense[] = { "'nonsense'", "uint32 4000000000", "(-5, 2000000000)",
                                          "[{'rank': <1>}]", "][" };
  g_autoptr (GVariant) scores = g_settings_get_value (f->settings, "high-scores");

  for (guint i = 0; i < G_N_ELEMENTS (nonsense); i++)
    {
      const HtParAttempt *attempt;

      set_every_key (f, nonsense[i]);
      start (f);
      activate (f, "deal");
      attempt = get_attempt (f);
      g_assert_cmpuint (attempt->game->board->width, ==, 15);
      g_assert_cmpuint (attempt->game->board->n_colors, ==, 6);
      g_assert_cmpint (attempt->source.level, ==, HT_LEVEL_EASY);
      for (const char *const *game = (const char *[]){ GAMES, NULL }; *game != NULL; game++)
        {
          go (f, *game);
          activate (f, "deal");
          WAIT_UNTIL (ht_game_model_is_dealt (f->model));
        }
      quit (f);
      assert_stored_scores (f, scores);
    }
}

static void
test_a_drive_that_comes_back (Fixture *f, gconstpointer version)
{
  g_autofree char *folder = data_path (NULL);
  g_autofree char *drive = g_strconcat (folder, "-drive", NULL);
  g_autofree char *away = g_strconcat (folder, "-away", NULL);

  /* The settings are on another drive. */
  g_object_unref (f->settings);
  f->settings = new_settings ();
  g_assert_true (rename (folder, away) == 0 && symlink (drive, folder) == 0);
  start (f);
  WAIT_UNTIL (f->failures != 0);
  g_assert_cmphex (f->failures, ==, 1U << HT_STORE_ERROR_NOT_WRITABLE);

  g_assert_cmpint (rename (away, drive), ==, 0);
  quit (f);
  start (f);
  go (f, "flood");
  assert_card (f, "1 of 4 moves");
}

static void
test_an_idle_game_leaves_a_newer_save (Fixture *f, gconstpointer version)
{
  g_autofree char *newer = NULL;
  g_autofree char *after = NULL;

  start (f);
  go (f, "flood");
  ht_store_write (f->store);
  newer = read_save ("flood");
  import (f, ROW);
  set_attended (f, TRUE);
  activate_with (f, "play", "1");
  ht_store_flush (f->store);
  write_save ("flood", newer);
  set_attended (f, FALSE);
  quit (f);
  after = read_save ("flood");
  g_assert_cmpstr (after, ==, newer);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  add_sample_test ("/damage/a-daily-and-the-history", "v2", test_a_daily_and_the_history);
  add_sample_test ("/damage/saves-are-set-aside", "v1", test_saves_are_set_aside);
  add_sample_test ("/damage/nonsense-in-every-setting", "v1", test_nonsense_in_every_setting);
  add_sample_test ("/damage/a-drive-that-comes-back", "v1", test_a_drive_that_comes_back);
  add_sample_test ("/damage/an-idle-game-leaves-a-newer-save", "v1",
                   test_an_idle_game_leaves_a_newer_save);
  return g_test_run ();
}
