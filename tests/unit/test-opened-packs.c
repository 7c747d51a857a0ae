/* Packs that the player opens, and titles in the game. */

#include "controller-fixture.h"
#include "support.h"

#include "formats/ids/ht-link.h"
#include "model/packs/ht-pack-progress.h"
#include "model/par/ht-pack-solver.h"
#include "store/ht-documents.h"
#include "store/ht-opened-packs.h"
#include "view/packs/ht-pack-text.h"
#include "view/par/ht-chat-text.h"

#define ODD "<b>&\"'%s_\\ قلعة 🦊"
#define BOARDS                                                                                     \
  "# title: " ODD "\n# par 1\nhuetide-board square 1 1\n1232\n\n"                                  \
  "huetide-board square any\n12131\n\n" ROW "\n"

static HtPackFile *
read_text (const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return ht_pack_file_read (bytes, HT_LAYOUT_AUTO, NULL);
}

static const HtPack *
add_pack (HtStore *store, const char *text, const char *name)
{
  g_autoptr (HtPackFile) file = read_text (text);
  g_autoptr (GVariant) content = ht_opened_packs_describe (file, name);

  return ht_opened_packs_add (store, content);
}

static void
assert_titles (HtStore *store, const char *expected)
{
  g_autoptr (GPtrArray) packs = ht_opened_packs_list (store);
  g_autoptr (GString) titles = g_string_new (NULL);

  for (guint i = 0; i < packs->len; i++)
    g_string_append_printf (titles, "%s;", ht_pack_text_title (packs->pdata[i]));
  g_assert_cmpstr (titles->str, ==, expected);
}

static void
go_to_puzzle (Fixture *f, const HtPack *pack, guint number)
{
  g_autofree char *slot = ht_pack_puzzle_dup_slot (pack->puzzles->pdata[number - 1]);

  go (f, slot);
}

static guint
count_solved (Fixture *f, const HtPack *pack)
{
  g_autoptr (HtPackProgress) progress =
      ht_pack_progress_new (pack, ht_game_find_records (f->navigator, "flood"),
                            ht_game_find_records (f->navigator, "mosaic"));

  return ht_pack_progress_count (progress).solved;
}

static void
test_a_title_stays_with_its_game (Fixture *f, gconstpointer game)
{
  const HtPackPuzzle *bundled = ht_packs_get ()[0]->puzzles->pdata[0];
  g_autofree char *link = ht_link_print_board (
      bundled->board, ht_level_get_limit (bundled->pack->level, bundled->par), 0, ODD);
  g_autofree char *copied = NULL;
  g_autofree char *chat = NULL;

  import (f, link);
  assert_stack (f, "home flood");
  quit (f);
  start (f);
  g_assert_cmpstr (get_attempt (f)->source.title, ==, ODD);
  copied = HT_GAME_CONTROLLER_GET_CLASS (f->controller)->dup_link (f->controller);
  g_assert_cmpstr (copied, ==, link);

  win (f);
  chat = ht_chat_text_result (HT_PAR_MODEL (f->model), get_ending (f), NULL, link);
  g_assert_true (g_str_has_prefix (chat, "Huetide · " ODD "\n"));
  activate (f, "deal");
  g_assert_cmpstr (get_attempt (f)->source.title, ==, "");
}

static void
test_both_games_are_played_and_kept (Fixture *f, gconstpointer game)
{
  const HtPack *pack = add_pack (f->store, "# pack: Puzzles\n" BOARDS, "file");
  g_autofree char *name = g_strdup (pack->name);
  g_autofree char *stack =
      g_strdup_printf ("home home/puzzles home/puzzles/%s puzzles/%s/2", name, name);

  go_to_puzzle (f, pack, 3);
  g_assert_cmpuint (get_attempt (f)->game->limit, ==, 4);
  go_to_puzzle (f, pack, 1);
  g_assert_cmpuint (get_attempt (f)->par->moves->len, ==, 3);
  win (f);
  activate (f, "next-puzzle");
  assert_stack (f, stack);
  WAIT_UNTIL (ht_game_model_is_dealt (f->model));

  quit (f);
  start (f);
  assert_stack (f, stack);
  for (guint move = 0; move < 2; move++)
    ht_par_model_play (HT_PAR_MODEL (f->model), (HtMove){ .cell = 1 + 2 * move, .color = 0 });
  pack = ht_opened_packs_find (f->store, name);
  g_assert_cmpuint (count_solved (f, pack), ==, 2);
  g_assert_cmpstr (ht_pack_text_name (pack->puzzles->pdata[0]), ==, ODD);
  assert_titles (f->store, "Puzzles;");
}

static void
test_a_bundled_board_stays_in_its_pack (Fixture *f, gconstpointer game)
{
  const HtPack *own = ht_packs_get ()[0];
  const HtPackPuzzle *bundled = own->puzzles->pdata[0];
  g_autofree char *link = ht_link_print_board (bundled->board, 0, 0, NULL);
  g_autofree char *text = g_strconcat (link, "\n\n" BOARDS, NULL);
  const HtPack *pack = add_pack (f->store, text, NULL);

  go_to_puzzle (f, pack, 1);
  win (f);
  g_assert_cmpuint (count_solved (f, pack), ==, 1);
  g_assert_cmpuint (count_solved (f, own), ==, 0);
  go_to_puzzle (f, own, 1);
  g_assert_true (get_attempt (f)->source.pack == own);
  g_assert_cmpuint (get_attempt (f)->game->played, ==, 0);
}

static void
test_the_games_of_a_removed_pack_still_open (Fixture *f, gconstpointer game)
{
  const HtPack *pack = add_pack (f->store, BOARDS, NULL);
  g_autofree char *slot = ht_pack_puzzle_dup_slot (pack->puzzles->pdata[0]);

  go (f, slot);
  win (f);
  ht_opened_packs_set_kept (f->store, pack, FALSE);
  quit (f);
  start (f);
  assert_titles (f->store, "");
  go (f, slot);
  assert_stack (f, "home home/puzzles");

  go (f, "flood");
  g_assert_cmpuint (count_high_scores (get_records (f)), ==, 1);
  open_result (f, "show-past-game", 0);
  g_assert_true (ht_game_model_is_over (f->model));
  activate (f, "restart");
  assert_stack (f, "home flood");
  g_assert_cmpstr (get_attempt (f)->source.title, ==, ODD);
  g_assert_cmpuint (count_solved (f, add_pack (f->store, BOARDS, NULL)), ==, 1);
}

static void
test_there_is_no_second_copy (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  HtStore *store = new_store (settings);
  g_autoptr (GString) windows = g_string_new ("\ufeff" BOARDS);
  const HtPack *pack = add_pack (store, BOARDS, ODD);

  g_string_replace (windows, "\n", "\r\n", 0);
  g_assert_true (add_pack (store, windows->str, "copy") == pack);
  add_pack (store, BOARDS ROW, NULL);
  ht_opened_packs_set_kept (store, pack, FALSE);
  assert_titles (store, "Imported boards;");
  ht_opened_packs_set_kept (store, pack, TRUE);
  close_store (store);

  store = new_store (settings);
  add_pack (store, BOARDS, "again");
  assert_titles (store, "Imported boards;" ODD ";");
  close_store (store);
}

static void
test_packs_go_with_exported_progress (void)
{
  g_autoptr (GSettings) settings = new_settings (), others = new_settings ();
  HtStore *here = new_store (settings), *there = new_store_in ("there", others);
  const HtPack *shared = add_pack (there, BOARDS, "there");

  add_pack (here, BOARDS, "here");
  add_pack (here, "# pack: " ODD "\n" BOARDS, NULL);
  carry_progress (here, there);
  assert_titles (there, "there;" ODD ";");

  ht_opened_packs_set_kept (there, shared, FALSE);
  carry_progress (there, here);
  assert_titles (here, ODD ";");
  close_store (here);
  close_store (there);
}

static void
test_a_damaged_document_gives_what_it_can (void)
{
  static const char *const contents[] = {
    "{'links': <7>, 'title': <3>}",
    "{'links': <['', 'huetide:', 'huetide:drop-1-classic-00000000000007ea']>}",
    "{'links': <['x', 'huetide:flood-4-w4-h1-n5-ckjv-l4-75d16363']>, 'title': <'a\\nb'>}",
  };
  g_autoptr (GSettings) settings = new_settings ();
  HtStore *store = new_store (settings);

  for (guint i = 0; i < G_N_ELEMENTS (contents); i++)
    {
      g_autoptr (HtDocument) document = ht_document_new (store, "pack", NULL);

      ht_document_save (document, g_variant_new_parsed (contents[i], NULL));
    }
  assert_titles (store, "a b;");
  close_store (store);
}

static void
test_only_wanted_boards_are_solved (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  HtStore *store = new_store (settings);
  const HtPackPuzzle **puzzles =
      (const HtPackPuzzle **) add_pack (store, BOARDS, NULL)->puzzles->pdata;
  g_autoptr (HtPackSolver) solver = ht_pack_solver_new ();

  g_assert_cmpint (puzzles[0]->certainty, ==, HT_PAR_UNKNOWN);
  for (guint i = 0; i < 3; i++)
    ht_pack_solver_want (solver, puzzles[i], TRUE);
  ht_pack_solver_want (solver, puzzles[1], FALSE);
  WAIT_UNTIL (puzzles[2]->certainty == HT_PAR_PROVEN);
  g_assert_cmpuint (puzzles[0]->par, ==, 3);
  g_assert_cmpint (puzzles[1]->certainty, ==, HT_PAR_UNKNOWN);
  close_store (store);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/opened-packs/there-is-no-second-copy", test_there_is_no_second_copy);
  g_test_add_func ("/opened-packs/packs-go-with-exported-progress",
                   test_packs_go_with_exported_progress);
  g_test_add_func ("/opened-packs/a-damaged-document-gives-what-it-can",
                   test_a_damaged_document_gives_what_it_can);
  g_test_add_func ("/opened-packs/only-wanted-boards-are-solved",
                   test_only_wanted_boards_are_solved);
  add_controller_test ("/opened-packs/a-title-stays-with-its-game", "flood",
                       test_a_title_stays_with_its_game);
  add_controller_test ("/opened-packs/both-games-are-played-and-kept", "flood",
                       test_both_games_are_played_and_kept);
  add_controller_test ("/opened-packs/a-bundled-board-stays-in-its-pack", "flood",
                       test_a_bundled_board_stays_in_its_pack);
  add_controller_test ("/opened-packs/the-games-of-a-removed-pack-still-open", "flood",
                       test_the_games_of_a_removed_pack_still_open);
  return g_test_run ();
}
