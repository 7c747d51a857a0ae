/* How the game opens a text. test-formats.c has the reader. */

#include "support.h"

#include "controller/core/ht-puzzle-loader.h"

static void
on_loaded (gpointer place, gpointer job)
{
  HtLoaded *loaded = job;

  *(HtLoaded **) place = g_memdup2 (loaded, sizeof *loaded);
  loaded->opening = (HtOpening){ NULL };
  loaded->error = NULL;
}

/* It has only the opening and the error. */
static void
loaded_free (HtLoaded *loaded)
{
  ht_opening_clear (&loaded->opening);
  g_clear_error (&loaded->error);
  g_free (loaded);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HtLoaded, loaded_free)

static HtLoaded *
load (const char *text)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (text, -1, NULL);
  GCancellable *loading = NULL;
  HtLoaded *loaded = NULL;

  ht_load_puzzle_async (&loading, stream, on_loaded, &loaded);
  WAIT_UNTIL (loaded != NULL);
  return loaded;
}

static void
assert_alone (const HtLoaded *loaded)
{
  g_assert_null (loaded->opening.pack);
  g_assert_cmpuint (loaded->opening.file->faults->len, ==, 0);
}

static void
test_a_shared_result_is_one_link (void)
{
  static const char *const heads[] = { "Huetide Daily 2026-12-25", "[10:15] Ann: 今日の Huetide" };
  g_autoptr (HtLoaded) drop = load ("Try huetide:drop-1-classic-00000000000007ea, Ann\nBob");
  g_autoptr (GString) waves = g_string_new (NULL);

  g_assert_cmpuint (drop->opening.puzzle->seed, ==, 2026);
  assert_alone (drop);
  for (guint i = 0; i < 48; i++)
    {
      g_autofree char *text = NULL;
      g_autoptr (HtLoaded) loaded = NULL;

      if (i % 4 == 0)
        g_string_append (waves, i % 3 == 0 ? "💧" : "🌊");
      text = g_strjoin (i % 2 == 0 ? "\n" : "\n\n", heads[i / 2 % 2], "Flooded in 21 · Par 20 ⭐⭐⭐",
                        waves->str, "huetide:flood-2-b21-d20261225", NULL);
      loaded = load (text);
      g_assert_no_error (loaded->error);
      g_assert_cmpuint (loaded->opening.puzzle->to_beat, ==, 21);
      assert_alone (loaded);
    }
}

static void
test_a_damaged_second_board_is_mentioned (void)
{
  g_autoptr (HtLoaded) loaded = load ("12\n21\n\n121\n21\n");

  g_assert_null (loaded->opening.pack);
  g_assert_cmpuint (loaded->opening.file->faults->len, ==, 1);
}

static void
test_only_different_boards_are_a_pack (void)
{
  g_autoptr (HtLoaded) quoted = load ("# pack: Twins\n> 2x1:01,1\n\nAgain: 2x1:01,1\n");
  g_autoptr (HtLoaded) two = load ("2x1:01,1\n2x1:10,1\n");

  assert_alone (quoted);
  g_assert_cmpstr (quoted->opening.puzzle->title, ==, "Twins");
  g_assert_nonnull (two->opening.pack);
}

static void
test_the_game_stops_at_16_mib (void)
{
  g_autoptr (GFile) endless = g_file_new_for_path ("/dev/zero");
  GCancellable *loading = NULL;
  g_autoptr (HtLoaded) loaded = NULL;

  ht_load_puzzle_async (&loading, endless, on_loaded, &loaded);
  WAIT_UNTIL (loaded != NULL);
  g_assert_cmpstr (loaded->error->message, ==, "It is larger than the limit of 16 MiB.");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/loader/a-shared-result-is-one-link", test_a_shared_result_is_one_link);
  g_test_add_func ("/loader/a-damaged-second-board-is-mentioned",
                   test_a_damaged_second_board_is_mentioned);
  g_test_add_func ("/loader/only-different-boards-are-a-pack",
                   test_only_different_boards_are_a_pack);
  g_test_add_func ("/loader/the-game-stops-at-16-mib", test_the_game_stops_at_16_mib);
  return g_test_run ();
}
