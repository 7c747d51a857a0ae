/* Canvases, the editor, and how designs are kept. test-appraisal.c has par and Make Harder. */

#include "controller-fixture.h"
#include "support.h"

#include "controller/make/ht-design-actions.h"
#include "formats/ids/ht-link.h"
#include "model/make/ht-editor.h"
#include "rules/make/ht-reshape.h"
#include "store/ht-opened-packs.h"
#include "store/make/ht-stored-designs.h"

#define ODD_TITLE "<b>&\"'%s_\\ ); DROP TABLE events; -- مرحبا 🎨"

/* Rows of keys and dots, with spaces between. */
static HtBoard *
read_canvas (HtTopology topology, const char *text)
{
  g_auto (GStrv) rows = g_strsplit (text, " ", -1);
  g_autofree char *cells = g_strjoinv ("", rows);
  HtBoard *canvas = ht_board_new (strlen (rows[0]), g_strv_length (rows), HT_PALETTE_SIZE);

  canvas->topology = topology;
  for (guint cell = 0; cells[cell] != '\0'; cell++)
    canvas->cells[cell] = cells[cell] == '.' ? HT_HOLE : cells[cell] - '1';
  ht_canvas_settle_start (canvas);
  return canvas;
}

static char *
print_cells (const HtBoard *canvas, const guint8 *cells, char zero)
{
  GString *text = g_string_new (NULL);

  for (guint cell = 0; cell < ht_board_get_size (canvas); cell++)
    g_string_append_printf (text, "%s%c", cell > 0 && cell % canvas->width == 0 ? " " : "",
                            cells[cell] == HT_HOLE ? '.' : zero + cells[cell]);
  return g_string_free (text, FALSE);
}

static void
assert_canvas (HtEditor *editor, const char *expected)
{
  const HtBoard *canvas = ht_editor_get_canvas (editor);
  g_autofree char *text = print_cells (canvas, canvas->cells, '1');

  g_assert_cmpstr (text, ==, expected);
}

static HtEditor *
edit (const char *text)
{
  g_autoptr (HtBoard) canvas = read_canvas (HT_TOPOLOGY_SQUARE, text);
  g_autoptr (HtDesign) design = ht_design_new (NULL);

  ht_design_set_canvas (design, canvas, HT_NO_SYMMETRY);
  return ht_editor_new (design);
}

static void
stroke (HtEditor *editor, HtTool tool, guint color, guint cell)
{
  ht_editor_draw (editor, tool, color, cell);
  ht_editor_lift (editor, TRUE);
}

static void
test_tools (void)
{
  g_autoptr (HtEditor) editor = edit ("111 121 111");

  stroke (editor, HT_TOOL_ERASE, 0, 0);
  stroke (editor, HT_TOOL_ERASE, 0, 1);
  assert_canvas (editor, "..1 121 111");
  g_assert_cmpuint (ht_editor_get_canvas (editor)->start, ==, 2);
  stroke (editor, HT_TOOL_FILL, 2, 8);
  assert_canvas (editor, "..3 323 333");
  stroke (editor, HT_TOOL_START, 0, 0);
  g_assert_cmpuint (ht_editor_get_canvas (editor)->start, ==, 2);
  stroke (editor, HT_TOOL_FILL, 3, 0);
  assert_canvas (editor, "443 323 333");

  ht_editor_set_anywhere (editor, TRUE);
  stroke (editor, HT_TOOL_START, 0, 4);
  g_assert_false (ht_editor_get_canvas (editor)->anywhere);
  g_assert_cmpuint (ht_editor_get_canvas (editor)->start, ==, 4);

  ht_editor_set_symmetry (editor, (HtSymmetry){ 4 });
  stroke (editor, HT_TOOL_PAINT, 4, 1);
  assert_canvas (editor, "453 525 353");
}

static void
test_a_stroke_is_one_step (void)
{
  g_autoptr (HtEditor) editor = edit ("1111");
  HtDesign *design = ht_editor_get_design (editor);

  ht_editor_draw (editor, HT_TOOL_PAINT, 1, 1);
  ht_editor_draw (editor, HT_TOOL_PAINT, 1, 2);
  assert_canvas (editor, "1221");
  g_assert_true (ht_board_is_uniform (ht_design_get_canvas (design)));
  ht_editor_lift (editor, TRUE);
  g_assert_true (ht_board_equal (ht_design_get_canvas (design), ht_editor_get_canvas (editor)));

  /* Neither one that changes nothing counts, nor one that is dropped. */
  stroke (editor, HT_TOOL_PAINT, 1, 1);
  ht_editor_draw (editor, HT_TOOL_PAINT, 2, 3);
  ht_editor_lift (editor, FALSE);
  ht_editor_undo (editor);
  assert_canvas (editor, "1111");
  g_assert_false (get_flag (editor, "can-undo"));
  ht_editor_redo (editor);
  assert_canvas (editor, "1221");
  ht_editor_undo (editor);
  stroke (editor, HT_TOOL_PAINT, 3, 0);
  g_assert_false (get_flag (editor, "can-redo"));
}

static void
assert_flaw (const char *text, HtFlaw flaw, const char *expected)
{
  g_autoptr (HtEditor) editor = edit (text);
  g_autofree char *marks =
      print_cells (ht_editor_get_canvas (editor), ht_editor_get_marks (editor), '0');

  g_assert_cmpint (ht_editor_get_flaw (editor), ==, flaw);
  g_assert_cmpint (get_flag (editor, "playable"), ==, flaw == HT_FLAW_NONE);
  g_assert_cmpstr (marks, ==, expected);
}

static void
test_flaws (void)
{
  g_autoptr (HtBoard) checks = ht_board_new (17, 17, HT_PALETTE_SIZE);
  guint8 marks[17 * 17] = { 0 };

  assert_flaw ("12", HT_FLAW_NONE, "00");
  assert_flaw ("..", HT_FLAW_EMPTY, "00");
  assert_flaw ("1.", HT_FLAW_ONE_COLOR, "00");
  assert_flaw ("1.12 .2.2", HT_FLAW_PIECES, "1000 0100");

  for (guint cell = 2; cell < ht_board_get_size (checks); cell++)
    checks->cells[cell] = cell % 2;
  g_assert_cmpint (ht_canvas_find_flaw (checks, NULL), ==, HT_FLAW_NONE);
  checks->anywhere = TRUE;
  g_assert_cmpint (ht_canvas_find_flaw (checks, marks), ==, HT_FLAW_REGIONS);
  g_assert_true (marks[100] && !marks[1]);
}

static void
test_par_follows_each_step (void)
{
  g_autoptr (HtEditor) editor = edit ("12121");
  HtAppraiser *appraiser = ht_editor_get_appraiser (editor);
  HtAppraisal appraisal;

  WAIT_UNTIL (ht_appraiser_get_appraisal (appraiser, &appraisal));
  g_assert_cmpuint (appraisal.par, ==, 4);
  ht_editor_set_anywhere (editor, TRUE);
  g_assert_false (ht_appraiser_get_appraisal (appraiser, &appraisal));
  WAIT_UNTIL (ht_appraiser_get_appraisal (appraiser, &appraisal));
  g_assert_cmpuint (appraisal.par, ==, 2);
}

static void
test_sizes_keep_the_drawing (void)
{
  g_autoptr (HtEditor) editor = edit ("1111 1112 1134");

  ht_editor_resize (editor, 6, 3);
  assert_canvas (editor, "111111 111121 111341");
  ht_editor_resize (editor, 2, 2);
  assert_canvas (editor, "12 34");
  ht_editor_resize (editor, 1, 1);
  ht_editor_set_topology (editor, HT_TOPOLOGY_TRI);
  ht_editor_set_topology (editor, HT_TOPOLOGY_SQUARE);
  assert_canvas (editor, "1111 1112 1134");
  ht_editor_undo (editor);
  g_assert_false (get_flag (editor, "can-undo"));
}

static void
test_a_symmetry_shrinks_from_all_sides (void)
{
  g_autoptr (HtEditor) editor = edit ("23111132");

  ht_editor_set_symmetry (editor, (HtSymmetry){ 1, HT_MIRROR_UPRIGHT });
  ht_editor_resize (editor, 6, 1);
  assert_canvas (editor, "311113");
  ht_editor_resize (editor, 4, 1);
  assert_canvas (editor, "1111");
}

/* How many pairs of cells touch, for each two colors. A drawing that moves as a whole keeps it. */
static guint
sum_contacts (const HtBoard *canvas)
{
  guint sum = 0, neighbors[HT_MAX_SIDES];

  for (guint cell = 0; cell < ht_board_get_size (canvas); cell++)
    for (guint i = ht_board_has_cell (canvas, cell)
                       ? ht_board_get_neighbors (canvas, cell, neighbors)
                       : 0;
         i-- > 0;)
      sum += 1 + canvas->cells[cell] * canvas->cells[neighbors[i]];
  return sum;
}

static void
test_growing_loses_nothing (void)
{
  HtRandom random = new_random ();

  for (guint n = 0; n < 300; n++)
    {
      g_autoptr (HtBoard) canvas = ht_board_new (2 + ht_random_below (&random, 9),
                                                 2 + ht_random_below (&random, 9), HT_PALETTE_SIZE);
      const HtGrid grid = { canvas->width + ht_random_below (&random, 25),
                            canvas->height + ht_random_below (&random, 25), n % HT_N_TOPOLOGIES };
      g_autoptr (HtBoard) grown = NULL;

      canvas->topology = grid.topology;
      for (guint cell = 0; cell < ht_board_get_size (canvas); cell++)
        canvas->cells[cell] = cell == 1 ? HT_HOLE : ht_random_below (&random, 9);
      grown = ht_reshape (canvas, &grid, (HtSymmetry){ 1 + n % 2 });
      g_assert_cmpuint (ht_board_count_cells (grown), ==, ht_board_count_cells (canvas));
      g_assert_cmpuint (sum_contacts (grown), ==, sum_contacts (canvas));
      g_assert_cmpuint (ht_board_get_color (grown), ==, ht_board_get_color (canvas));
    }
}

/* From any size, a blank board and every stroke on it have the symmetry that was chosen. */
static void
test_symmetries (void)
{
  HtRandom random = new_random ();

  for (guint n = 0; n < 144; n++)
    {
      g_autoptr (HtDesign) design = ht_design_new (NULL);
      g_autoptr (HtEditor) editor = ht_editor_new (design);
      const HtSymmetry chosen =
          ht_reshape_symmetry ((HtSymmetry){ 1 + n / 6 % 6, n / 3 % 2 }, n % 3);
      const HtBoard *canvas;

      ht_editor_set_topology (editor, n % 3);
      ht_editor_set_symmetry (editor, chosen);
      ht_editor_resize (editor, n < 6 ? 100 : 6 + ht_random_below (&random, 12),
                        6 + ht_random_below (&random, 12));
      canvas = ht_editor_get_canvas (editor);
      stroke (editor, HT_TOOL_PAINT, 0, canvas->start);
      stroke (editor, HT_TOOL_PAINT, 0, 0);
      canvas = ht_editor_get_canvas (editor);
      g_assert_cmpuint (canvas->width, <=, HT_BOARD_MAX_SIDE);
      g_assert_cmpuint (ht_board_get_color (canvas), ==, 0);
      g_assert_cmpuint (ht_symmetry_count_images (ht_symmetry_find (canvas))
                            % ht_symmetry_count_images (chosen),
                        ==, 0);
    }
}

static HtDesign *
get_design (HtStore *store, guint position)
{
  g_autoptr (HtDesign) design =
      g_list_model_get_item (G_LIST_MODEL (ht_store_get_designs (store)), position);

  return design;
}

static void
draw (HtDesign *design, const char *text)
{
  g_autoptr (HtBoard) canvas = read_canvas (HT_TOPOLOGY_SQUARE, text);

  ht_design_set_canvas (design, canvas, HT_NO_SYMMETRY);
}

static void
add_design (HtStore *store, const char *title, const char *text)
{
  g_autoptr (HtDesign) design = ht_design_new (NULL);

  ht_design_set_title (design, title);
  draw (design, text);
  g_list_store_append (ht_store_get_designs (store), design);
}

static void
assert_designs (HtStore *store, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; get_design (store, i) != NULL; i++)
    {
      const HtBoard *canvas = ht_design_get_canvas (get_design (store, i));
      g_autofree char *cells = print_cells (canvas, canvas->cells, '1');

      g_string_append_printf (text, "%s%s=%s", i > 0 ? "," : "",
                              ht_design_get_title (get_design (store, i)), cells);
    }
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_designs_are_kept (Fixture *f, gconstpointer game)
{
  g_autoptr (HtDesign) deleted = NULL;

  add_design (f->store, ODD_TITLE, "1.2");
  add_design (f->store, "Gone", "12");
  add_design (f->store, "Empty", "..");
  deleted = g_object_ref (get_design (f->store, 1));
  g_list_store_remove (ht_store_get_designs (f->store), 1);
  for (guint i = 0; i < 20; i++)
    {
      draw (get_design (f->store, 0), i % 2 == 0 ? "1.3" : "1.4");
      ht_store_write (f->store);
    }
  /* One event for each design, however many strokes, and one for their order. */
  assert_query ("progress.db", "SELECT count(*) FROM events WHERE instr(record, 'document')", "4");
  g_list_store_insert (ht_store_get_designs (f->store), 0, deleted);
  quit (f);
  start (f);
  assert_designs (f->store, "Gone=12," ODD_TITLE "=1.4,Empty=..");

  g_list_store_remove (ht_store_get_designs (f->store), 0);
  quit (f);
  start (f);
  assert_designs (f->store, ODD_TITLE "=1.4,Empty=..");
}

static void
test_designs_merge (void)
{
  g_autoptr (GSettings) settings = new_settings (), other_settings = new_settings ();
  HtStore *a = new_store_in ("a", settings), *b = new_store_in ("b", other_settings);
  g_autoptr (HtEditor) editor = NULL;

  add_design (a, "Kite", "12");
  add_design (a, "Boat", "34");
  transfer_progress (a, FALSE, "old", NULL);
  carry_progress (a, b);
  assert_designs (b, "Kite=12,Boat=34");

  /* A change replaces what it has seen, and an old file brings nothing back. */
  draw (get_design (a, 0), "13");
  g_list_store_remove (ht_store_get_designs (b), 1);
  carry_progress (a, b);
  carry_progress (b, a);
  g_assert_cmpuint (transfer_progress (a, TRUE, "old", NULL).events, ==, 0);
  assert_designs (a, "Kite=13");
  assert_designs (b, "Kite=13");

  /* Two that did not know of each other both stay. */
  draw (get_design (a, 0), "14");
  draw (get_design (b, 0), "15");
  carry_progress (a, b);
  carry_progress (b, a);
  assert_designs (a, "Kite=14,Kite=15");
  assert_designs (b, "Kite=14,Kite=15");

  /* So does one that was drawn on here, and deleted there. */
  draw (get_design (a, 0), "16");
  g_list_store_remove_all (ht_store_get_designs (b));
  carry_progress (b, a);
  assert_designs (a, "Kite=16");

  /* An editor that has held on to one which was gone still draws on it, and on no twin. */
  editor = ht_editor_new (get_design (a, 0));
  carry_progress (a, b);
  g_list_store_remove_all (ht_store_get_designs (a));
  ht_design_set_canvas (get_design (b, 0), ht_design_get_canvas (get_design (b, 0)),
                        (HtSymmetry){ 2 });
  carry_progress (b, a);
  stroke (editor, HT_TOOL_PAINT, 6, 0);
  assert_designs (a, "Kite=77");
  close_store (a);
  close_store (b);
}

static void
assert_sample (HtStore *store, guint position, const char *link)
{
  HtDesign *design = get_design (store, position);
  g_autoptr (HtPuzzle) puzzle = ht_link_parse (link, NULL);
  g_autoptr (HtBoard) board = ht_design_dup_board (design);

  g_assert_true (ht_board_equal (board, puzzle->game->board));
  g_assert_cmpstr (ht_design_get_title (design), ==, puzzle->title);
  g_assert_true (ht_symmetry_equal (ht_design_get_symmetry (design), ht_symmetry_find (board)));
}

static void
test_the_sample_opens (Fixture *f, gconstpointer game)
{
  g_autoptr (GPtrArray) packs = NULL;

  install_sample ("v5-documents");
  transfer_progress (f->store, TRUE, "exported.progress", NULL);
  assert_sample (f->store, 0,
                 "huetide:mosaic-4-w13-h13-n10-k1-c00tmuxt0hmiltccjmanygd7ksjjnz2l1si44d"
                 "3vimaug88qndx5lnyb70wqiqqtejq7joxt421r6u53442-t1marigold-1a037f9d");
  assert_sample (
      f->store, 1,
      "huetide:mosaic-4-w25-h12-n10-k2-c014bwaqmoi93ejobhw2uye6tm5tbqmpbca9nu"
      "od6x2aqoeg5plxs49958l3t6mpzhrs3jek8jre9sx2g1si8nvc2tzb30q28x0-t1maelstrom-ea489bac");
  assert_sample (f->store, 2,
                 "huetide:flood-4-w12-h12-n10-s1-c0016nkjdoolfqfddz8kn3o4gbhpkuqhukbzl3p"
                 "vhdbajfk239ihc3w3xlx0x-t1night01owl-7b16272a");
  packs = ht_opened_packs_list (f->store);
  g_assert_cmpuint (packs->len, ==, 1);
  g_assert_cmpuint (((const HtPack *) packs->pdata[0])->puzzles->len, ==, 2);
}

static void
test_playing_a_design (Fixture *f, gconstpointer game)
{
  g_autofree char *slot = NULL;

  add_design (f->store, ODD_TITLE, "1949");
  slot = ht_design_dup_slot (get_design (f->store, 0));
  go (f, slot);
  g_assert_cmpstr (get_attempt (f)->source.title, ==, ODD_TITLE);
  g_assert_cmpuint (get_attempt (f)->par->moves->len, ==, 3);
  win (f);
  g_assert_cmpuint (count_results (get_records (f)), ==, 1);
  g_assert_cmpuint (count_high_scores (get_records (f)), ==, 0);

  /* The game outlasts a change of its design, but is not offered again. */
  draw (get_design (f->store, 0), "2949");
  activate (f, "restart");
  g_assert_cmpuint (get_attempt (f)->game->played, ==, 0);
  g_list_store_remove_all (ht_store_get_designs (f->store));
  ht_navigator_go_back (f->navigator);
  assert_stack (f, "home");
  g_assert_null (ht_navigator_go (f->navigator, slot));
  ht_navigator_go_back (f->navigator);
  assert_stack (f, "home flood");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/make/tools", test_tools);
  g_test_add_func ("/make/a-stroke-is-one-step", test_a_stroke_is_one_step);
  g_test_add_func ("/make/flaws", test_flaws);
  g_test_add_func ("/make/par-follows-each-step", test_par_follows_each_step);
  g_test_add_func ("/make/sizes-keep-the-drawing", test_sizes_keep_the_drawing);
  g_test_add_func ("/make/a-symmetry-shrinks-from-all-sides",
                   test_a_symmetry_shrinks_from_all_sides);
  g_test_add_func ("/make/growing-loses-nothing", test_growing_loses_nothing);
  g_test_add_func ("/make/symmetries", test_symmetries);
  g_test_add_func ("/make/designs-merge", test_designs_merge);
  add_controller_test ("/make/designs-are-kept", "flood", test_designs_are_kept);
  add_controller_test ("/make/playing-a-design", "flood", test_playing_a_design);
  add_controller_test ("/make/the-sample-opens", "flood", test_the_sample_opens);
  return g_test_run ();
}
