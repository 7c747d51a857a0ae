/* What is claimed of the packs, and progress through them. */

#include "controller-fixture.h"
#include "support.h"

#include <glib/gstdio.h>
#include <math.h>

#include "formats/ids/ht-link.h"
#include "model/packs/ht-pack-progress.h"
#include "rules/colors/ht-emblem.h"
#include "solver/flood/ht-hardness.h"
#include "solver/mosaic/ht-mosaic-solver.h"
#include "solver/mosaic/ht-obvious-play.h"
#include "store/flood/ht-flood-codec.h"
#include "store/ht-bundled-boards.h"

#define PER_PACK 25

static const HtPackPuzzle *
get_puzzle (const char *pack, guint number)
{
  const GPtrArray *puzzles = ht_pack_find (pack)->puzzles;

  return number <= puzzles->len ? puzzles->pdata[number - 1] : NULL;
}

static void
test_claims (gconstpointer data)
{
  const HtPack *pack = data;
  double last = 0;

  g_assert_null (get_puzzle (pack->name, PER_PACK + 1));
  for (guint number = 1; number <= PER_PACK; number++)
    {
      const HtPackPuzzle *puzzle = get_puzzle (pack->name, number);
      double difficulty = ht_hardness_measure (puzzle->board);

      g_assert_cmpuint (puzzle->par, ==, ht_find_par (puzzle->board));
      g_assert_cmpfloat (difficulty, >, last);
      g_assert_true (!ht_hardness_yields_to_greed (puzzle->board)
                     || (pack == ht_packs_get ()[0] && number <= 5));
      g_assert_true (ht_pack_find_puzzle (puzzle->key) == puzzle);
      last = difficulty;
    }
}

static gboolean
is_mosaic (const HtPack *pack)
{
  return g_str_equal (((const HtPackPuzzle *) pack->puzzles->pdata[0])->game, "mosaic");
}

static void
test_mosaic_claims (gconstpointer data)
{
  const HtPack *pack = data;
  const gboolean masters = g_str_equal (pack->name, "mosaic-masters");
  guint last = 0, n_in_two_places = 0;

  g_assert_null (get_puzzle (pack->name, PER_PACK + 1));
  for (guint number = 1; number <= PER_PACK; number++)
    {
      const HtPackPuzzle *puzzle = get_puzzle (pack->name, number);
      g_autoptr (HtSolution) solution = ht_mosaic_solve (puzzle->board, &(HtSolverLimits){ 0 });

      g_assert_true (puzzle->board->anywhere && ht_solution_is_proven (solution));
      g_assert_cmpuint (puzzle->par, ==, solution->moves->len);
      g_assert_cmpuint (puzzle->par, >=, last);
      g_assert_true ((number <= 5 && !masters)
                     || !ht_obvious_play_finishes (puzzle->board, puzzle->par));
      g_assert_false (ht_board_shows_emblem (puzzle->board));
      g_assert_true (ht_pack_find_puzzle (puzzle->key) == puzzle);
      n_in_two_places += masters && ht_mosaic_solve_in_one_place (puzzle->board) > puzzle->par;
      last = puzzle->par;
    }
  g_assert_cmpuint (get_puzzle (pack->name, 1)->par, ==, masters ? 4 : 2);
  g_assert_cmpuint (last, ==, masters ? 10 : 8);
  g_assert_true (!masters || n_in_two_places >= 10);
}

/* A bit for each kind of cell. */
static guint
find_topologies (const char *pack)
{
  guint topologies = 0;

  for (guint number = 1; number <= PER_PACK; number++)
    topologies |= 1U << get_puzzle (pack, number)->board->topology;
  return topologies;
}

static void
test_kinds_of_cell (void)
{
  g_assert_cmpuint (find_topologies ("honeycomb"), ==, 1 << HT_TOPOLOGY_HEX);
  g_assert_cmpuint (find_topologies ("kaleidoscope"), ==, 1 << HT_TOPOLOGY_TRI);
  g_assert_cmpuint (find_topologies ("rosettes"), ==, 1 << HT_TOPOLOGY_HEX);
  g_assert_cmpuint (find_topologies ("quilts"), ==, 1 << HT_TOPOLOGY_SQUARE);
  g_assert_cmpuint (find_topologies ("mosaic-masters"), ==, (1 << HT_N_TOPOLOGIES) - 1);
  g_assert_cmpuint (find_topologies ("tapestries"), ==, (1 << HT_N_TOPOLOGIES) - 1);
}

/* A picture may fill holes and add to the outline, but leaves no cell out. */
static void
test_pictures (void)
{
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint number = 1; number <= PER_PACK; number++)
    {
      const HtPackPuzzle *puzzle = get_puzzle ("silhouettes", number);
      guint colors = 0;

      g_assert_true (g_hash_table_add (names, puzzle->name));
      for (guint cell = 0; cell < ht_board_get_size (puzzle->board); cell++)
        if (ht_board_has_cell (puzzle->board, cell))
          {
            g_assert_cmpuint (puzzle->picture->cells[cell], <, HT_PALETTE_SIZE);
            colors |= 1U << puzzle->picture->cells[cell];
          }
      g_assert_cmpint (__builtin_popcount (colors), >, 1);
    }
  g_assert_null (get_puzzle ("walls", 1)->picture);
  g_assert_true (get_puzzle ("tapestries", 1)->picture == get_puzzle ("tapestries", 1)->board);
}

static char *
dup_outline (const HtBoard *board)
{
  g_autoptr (HtBoard) blank = ht_board_copy (board);

  blank->start = 0;
  for (guint cell = 0; cell < ht_board_get_size (board); cell++)
    blank->cells[cell] = ht_board_has_cell (board, cell) ? 0 : HT_HOLE;
  return ht_board_dup_key (blank);
}

static void
test_each_pack_is_what_it_says (void)
{
  g_autoptr (GHashTable) outlines = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  guint n_plain = 0, n_hex = 0;

  g_assert_cmpuint (ht_board_get_size (get_puzzle ("first-steps", 1)->board), ==, 16);
  g_assert_cmpuint (ht_board_get_size (get_puzzle ("first-steps", PER_PACK)->board), ==, 64);
  g_assert_cmpuint (get_puzzle ("sprints", 1)->par, ==, 4);
  g_assert_cmpuint (get_puzzle ("sprints", PER_PACK)->par, ==, 8);
  for (guint number = 1; number <= PER_PACK; number++)
    {
      const HtBoard *master = get_puzzle ("masters", number)->board;

      g_assert_cmpuint (get_puzzle ("sprints", number)->par - 4, <=, 4);
      g_assert_false (ht_board_is_plain (get_puzzle ("walls", number)->board));
      g_assert_true (
          g_hash_table_add (outlines, dup_outline (get_puzzle ("walls", number)->board)));
      g_assert_true (
          g_hash_table_add (outlines, dup_outline (get_puzzle ("silhouettes", number)->board)));
      n_plain += ht_board_is_plain (master);
      n_hex += master->topology == HT_TOPOLOGY_HEX;
    }
  g_assert_true (n_plain > 0 && n_hex > 0 && n_plain + n_hex < PER_PACK);

  for (guint i = 0; ht_packs_get ()[i] != ht_pack_find ("masters"); i++)
    g_assert_cmpfloat (ht_hardness_measure (get_puzzle (ht_packs_get ()[i]->name, PER_PACK)->board),
                       <, ht_hardness_measure (get_puzzle ("masters", 1)->board));
}

static guint
count_flooded (const HtBoard *position)
{
  g_autoptr (HtBoard) marked = ht_board_copy (position);
  guint n = 0;

  naive_play (marked, 99);
  for (guint cell = 0; cell < ht_board_get_size (marked); cell++)
    n += marked->cells[cell] == 99;
  return n;
}

/* Tries every line, with neither the rules nor the solver. The @greedy player takes only the most.
 */
static double
naive_chance (const HtBoard *position, guint moves, gboolean greedy) /* NOLINT(misc-no-recursion) */
{
  guint before = count_flooded (position), gains[HT_PALETTE_SIZE], sum = 0, most = 0;
  double chance = 0;

  if (moves == 0 || ht_board_is_uniform (position))
    return ht_board_is_uniform (position);

  for (guint pass = 0; pass < 2; pass++)
    for (guint color = 0; color < position->n_colors; color++)
      {
        g_autoptr (HtBoard) after = ht_board_copy (position);

        naive_play (after, color);
        if (pass == 0)
          {
            gains[color] = count_flooded (after) - before;
            sum += gains[color];
            most = MAX (most, gains[color]);
          }
        else if (gains[color] >= (greedy ? most : 1))
          {
            chance += gains[color] * naive_chance (after, moves - 1, greedy) / sum;
          }
      }
  return chance;
}

static void
test_measure_against_naive (void)
{
  guint n_checked = 0;

  for (guint i = 0; ht_packs_get ()[i / PER_PACK] != NULL; i++)
    {
      const HtPackPuzzle *puzzle = ht_packs_get ()[i / PER_PACK]->puzzles->pdata[i % PER_PACK];

      /* On boards as large as the Tapestries, the naive flood is slow. */
      if (is_mosaic (puzzle->pack)
          || (puzzle->pack == ht_pack_find ("tapestries") && g_getenv ("HUETIDE_LONG") == NULL))
        continue;

      g_assert_cmpint (naive_chance (puzzle->board, puzzle->par, TRUE) > 0, ==,
                       ht_hardness_yields_to_greed (puzzle->board));
      if (puzzle->par > 6)
        continue;
      g_assert_cmpfloat (naive_chance (puzzle->board, puzzle->par - 1, FALSE), ==, 0);
      g_assert_cmpfloat_with_epsilon (-log2 (naive_chance (puzzle->board, puzzle->par, FALSE)),
                                      ht_hardness_measure (puzzle->board), 1e-9);
      n_checked++;
    }
  g_assert_cmpuint (n_checked, >, 25);
}

/* A letter for each of the first puzzles: Helped, Crown, Star, Open or locked. */
static void
assert_pack (Fixture *f, const char *pack, const char *expected)
{
  g_autoptr (HtPackProgress) progress =
      ht_pack_progress_new (ht_pack_find (pack), ht_game_find_records (f->navigator, "flood"),
                            ht_game_find_records (f->navigator, "flood"));
  g_autoptr (GString) found = g_string_new (NULL);

  while (found->len < strlen (expected))
    {
      g_autoptr (HtPuzzleProgress) item =
          g_list_model_get_item (G_LIST_MODEL (progress), found->len);
      HtRating rating = ht_result_get_rating (item->win);

      g_string_append_c (found, ht_result_is_hinted (item->win) ? 'H'
                                : rating == HT_RATING_CROWN     ? 'C'
                                : rating != HT_RATING_NONE      ? 'S'
                                : item->to_open == 0            ? 'O'
                                                     : (char) ('0' + MIN (item->to_open, 9)));
    }
  g_assert_cmpstr (found->str, ==, expected);
}

static void
open_puzzle (Fixture *f, const char *pack, guint number)
{
  g_autofree char *place = ht_pack_puzzle_dup_slot (get_puzzle (pack, number));

  go (f, place);
}

/* Plays some other color, and then all of par. */
static void
waste_a_move (Fixture *f)
{
  const HtParAttempt *attempt = get_attempt (f);
  const GByteArray *par = attempt->par->moves;
  guint color = 0;

  while (color == par->data[0] || color == ht_board_get_color (attempt->game->board))
    color++;
  activate_on (f, "play", g_variant_new_uint32 (color));
  for (guint i = 0; i < par->len; i++)
    activate_on (f, "play", g_variant_new_uint32 (par->data[i]));
}

static void
test_three_are_open (Fixture *f, gconstpointer game)
{
  assert_pack (f, "walls", "OOO12");
  open_puzzle (f, "walls", 3);
  g_assert_cmpuint (get_attempt (f)->game->limit, ==, (get_puzzle ("walls", 3)->par * 3 + 1) / 2);
  waste_a_move (f);
  assert_pack (f, "walls", "OOSO1");
  assert_pack (f, "sprints", "OOO12");

  activate (f, "next-puzzle");
  g_assert_cmpuint (get_attempt (f)->source.number, ==, 4);
  win (f);
  activate (f, "restart");
  waste_a_move (f);
  assert_pack (f, "walls", "OOSCO1");

  open_puzzle (f, "sprints", 1);
  g_assert_cmpuint (get_attempt (f)->game->limit, ==, 4);
  play_par (f, 2);
  quit (f);
  start (f);
  g_assert_cmpuint (get_attempt (f)->game->played, ==, 2);
  g_assert_true (get_attempt (f)->source.pack == ht_pack_find ("sprints"));
  assert_pack (f, "walls", "OOSCO1");
}

static void
test_finishing (Fixture *f, gconstpointer game)
{
  g_autoptr (HtPackProgress) pack =
      ht_pack_progress_new (ht_pack_find ("first-steps"), get_records (f), get_records (f));
  guint n_finished = 0;

  g_signal_connect_swapped (pack, "finished", G_CALLBACK (count_call), &n_finished);
  open_puzzle (f, "first-steps", 2);
  for (guint i = 0; i < PER_PACK; i++)
    {
      g_assert_cmpuint (n_finished, ==, 0);
      g_assert_cmpuint (get_attempt (f)->source.number, ==, (i + 1) % PER_PACK + 1);
      win (f);
      activate (f, "next-puzzle");
    }
  g_assert_cmpuint (n_finished, ==, 1);
  assert_stack (f, "home home/puzzles home/puzzles/first-steps");

  go (f, "flood");
  open_puzzle (f, "first-steps", 1);
  activate (f, "restart");
  win (f);
  g_assert_cmpuint (n_finished, ==, 1);
  g_assert_cmpuint (ht_pack_progress_count (pack).crowns, ==, PER_PACK);
}

/* Twelve are more than an ordinary table of high scores would keep. */
static void
test_as_safe_as_the_scores (Fixture *f, gconstpointer game)
{
  open_puzzle (f, "honeycomb", 1);
  for (guint i = 0; i < 12; i++, activate (f, "next-puzzle"))
    win (f);

  quit (f);
  g_settings_reset (f->settings, "high-scores");
  start (f);
  assert_pack (f, "honeycomb", "CCCCCCCCCCCCOOO1");

  quit (f);
  remove_database ();
  start (f);
  assert_pack (f, "honeycomb", "CCCCCCCCCCCCOOO1");

  win (f);
  activate (f, "clear-scores");
  quit (f);
  start (f);
  assert_pack (f, "honeycomb", "CCCCCCCCCCCCCOOO1");
}

static void
note_change (GString *changes, guint position, guint n_removed, guint n_added)
{
  g_string_append_printf (changes, "%u:%u:%u ", position, n_removed, n_added);
}

static void
test_progress_follows_the_board (Fixture *f, gconstpointer game)
{
  g_autoptr (GPtrArray) puzzles = g_ptr_array_copy (ht_pack_find ("walls")->puzzles, NULL, NULL);
  const HtPack reordered = { .puzzles = puzzles };
  g_autoptr (HtPackProgress) pack = NULL;
  g_autoptr (HtPuzzleProgress) moved = NULL;
  g_autoptr (GString) changes = g_string_new (NULL);

  g_ptr_array_set_free_func (puzzles, NULL);
  g_ptr_array_insert (puzzles, 2, g_ptr_array_steal_index (puzzles, 0));
  pack = ht_pack_progress_new (&reordered, get_records (f), get_records (f));
  g_signal_connect_swapped (pack, "items-changed", G_CALLBACK (note_change), changes);
  open_puzzle (f, "walls", 1);
  win (f);

  /* It was begun, and then it was won, which brought each locked one nearer. */
  g_assert_true (g_str_has_prefix (changes->str, "2:1:1 2:1:1 3:1:1 4:1:1 "));
  moved = g_list_model_get_item (G_LIST_MODEL (pack), 2);
  g_assert_cmpint (ht_result_get_rating (moved->win), ==, HT_RATING_CROWN);
}

static void
test_help_is_marked (Fixture *f, gconstpointer game)
{
  for (guint number = 1; number <= 2; number++)
    {
      open_puzzle (f, "walls", number);
      if (number == 1)
        win (f);
      else
        waste_a_move (f);
      activate (f, "review");
      activate (f, "restart");
      win (f);
    }
  assert_pack (f, "walls", "CHO");
  quit (f);
  start (f);
  assert_pack (f, "walls", "CHO");
}

static void
test_links (Fixture *f, gconstpointer game)
{
  const HtPackPuzzle *puzzle = get_puzzle ("sprints", 9);
  g_autofree char *generous = ht_link_print_board (puzzle->board, 50, 0, NULL);
  g_autofree char *challenge = ht_link_print_board (puzzle->board, puzzle->par, puzzle->par, NULL);

  import (f, generous);
  win (f);
  assert_pack (f, "sprints", "OOO123456");
  import (f, challenge);
  g_assert_cmpuint (get_attempt (f)->source.to_beat, ==, puzzle->par);
  win (f);
  assert_pack (f, "sprints", "OOO12345C");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  ht_bundled_load_packs ();
  for (const HtPack *const *pack = ht_packs_get (); *pack != NULL; pack++)
    {
      g_autofree char *path = g_strconcat ("/packs/claims/", (*pack)->name, NULL);

      g_test_add_data_func (path, *pack, is_mosaic (*pack) ? test_mosaic_claims : test_claims);
    }
  g_test_add_func ("/packs/each-is-what-it-says", test_each_pack_is_what_it_says);
  g_test_add_func ("/packs/kinds-of-cell", test_kinds_of_cell);
  g_test_add_func ("/packs/pictures", test_pictures);
  g_test_add_func ("/packs/measure-against-naive", test_measure_against_naive);
  add_controller_test ("/packs/three-are-open", "flood", test_three_are_open);
  add_controller_test ("/packs/finishing", "flood", test_finishing);
  add_controller_test ("/packs/as-safe-as-the-scores", "flood", test_as_safe_as_the_scores);
  add_controller_test ("/packs/progress-follows-the-board", "flood",
                       test_progress_follows_the_board);
  add_controller_test ("/packs/help-is-marked", "flood", test_help_is_marked);
  add_controller_test ("/packs/links", "flood", test_links);
  return g_test_run ();
}
