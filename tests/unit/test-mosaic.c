/* The game of Mosaic through its actions, its cursor and its painter. */

#include "controller-fixture.h"
#include "controller/core/ht-game-controller-private.h"
#include "formats/grid/ht-shaped.h"
#include "formats/ids/ht-link.h"
#include "model/par/ht-par-result.h"
#include "rules/mosaic/ht-mosaic.h"
#include "solver/mosaic/ht-mosaic-solver.h"
#include "support.h"
#include "view/board/ht-color.h"
#include "view/colors/ht-pattern-painter.h"
#include "view/colors/ht-region-map.h"
#include "view/mosaic/ht-mosaic-text.h"
#include "view/par/ht-par-text.h"

#define SIZE 240

/* One row of squares, in the palette's keys. */
static HtBoard *
parse_row (const char *keys)
{
  HtBoard *board = ht_board_new (strlen (keys), 1, 2);

  for (guint cell = 0; cell < board->width; cell++)
    {
      board->cells[cell] = keys[cell] - '1';
      board->n_colors = MAX (board->n_colors, board->cells[cell] + 1U);
    }
  ht_board_set_anywhere (board);
  return board;
}

static HtBoard *
random_mosaic (HtRandom *random, guint max_side)
{
  for (;;)
    {
      g_autoptr (HtBoard) board = random_shaped_board (random, max_side, 4);

      ht_board_set_anywhere (board);
      if (ht_regions_count (board) > 3)
        return g_steal_pointer (&board);
    }
}

static void
open_board (Fixture *f, const HtBoard *board, guint limit)
{
  g_autofree char *link = ht_link_print_board (board, limit, 0, NULL);

  import (f, link);
}

static void
open_row (Fixture *f, const char *keys, guint limit)
{
  g_autoptr (HtBoard) board = parse_row (keys);

  open_board (f, board, limit);
}

static void
paint (Fixture *f, HtMove move)
{
  activate_on (f, "paint", g_variant_new ("(uu)", move.cell, move.color));
}

static void
solve (Fixture *f)
{
  for (guint i = 0; i < get_attempt (f)->par->moves->len; i++)
    paint (f, ht_solution_get_move (get_attempt (f)->par, i));
  g_assert_cmpint (ht_game_model_get_state (f->model), ==, HT_GAME_STATE_WON);
}

static const HtBoard *
get_position (Fixture *f)
{
  return ht_par_model_get_position (HT_PAR_MODEL (f->model));
}

static void
assert_row (Fixture *f, const char *expected)
{
  g_autofree char *text = ht_shaped_print (get_position (f));

  g_assert_cmpstr (g_strchomp (strchr (text, '\n') + 1), ==, expected);
}

static void
assert_text (char *text, const char *expected)
{
  g_assert_cmpstr (text, ==, expected);
  g_free (text);
}

static guint
count_to_go (const HtBoard *position)
{
  g_autoptr (HtSolution) solution = ht_mosaic_solve (position, &(HtSolverLimits){ 0 });

  return solution->moves->len;
}

static const HtAdvice *
ask (Fixture *f)
{
  HtParCoach *coach = HT_PAR_COACH (ht_game_controller_get_private (f->controller)->coach);

  activate (f, "hint");
  WAIT_UNTIL (ht_par_coach_get_advice (coach)->kind != HT_ADVICE_NONE);
  return ht_par_coach_get_advice (coach);
}

static void
test_first_pattern (Fixture *f, gconstpointer game)
{
  g_assert_cmpint (get_attempt (f)->source.origin, ==, HT_ORIGIN_FIRST);
  g_assert_cmpuint (get_attempt (f)->par->moves->len, ==, 1);
  assert_stack (f, "home home/mosaic mosaic");
  solve (f);
  g_assert_cmpuint (count_high_scores (get_records (f)), ==, 0);

  go (f, "home");
  go (f, "mosaic");
  g_assert_cmpint (get_attempt (f)->source.origin, ==, HT_ORIGIN_RANDOM);
  g_assert_true (ht_solution_is_proven (get_attempt (f)->par));
  solve (f);
  g_assert_cmpuint (count_high_scores (get_records (f)), ==, 1);
  assert_text (ht_mosaic_score_wording.name_table (
                   ht_result_get_outcome (ht_ending_get_result (get_ending (f)))->table),
               "Gentle · Triangles");
}

static void
test_moves_are_kept (Fixture *f, gconstpointer game)
{
  open_row (f, "1124142", 0);
  g_assert_cmpuint (get_attempt (f)->game->limit, ==, 5);
  paint (f, (HtMove){ 4, 3 });
  paint (f, (HtMove){ 1, 1 });
  assert_row (f, "2224442");
  paint (f, (HtMove){ 0, 1 });
  paint (f, (HtMove){ 7, 0 });
  g_assert_true (
      g_str_has_suffix (f->said->str, "Yellow is the color of that region already (offer); "));
  activate (f, "undo");

  quit (f);
  start (f);
  assert_row (f, "1124442");
  activate (f, "redo");
  assert_row (f, "2224442");
  paint (f, (HtMove){ 5, 1 });
  assert_text (ht_par_text_result (HT_PAR_MODEL (f->model)), "Solved in 3");
  assert_results (f, "3 moves · Par 3");
}

static void
test_saves_stay_with_their_game (Fixture *f, gconstpointer game)
{
  HtRecorder *recorder = ht_game_controller_get_private (f->controller)->recorder;
  g_autofree char *mosaic = NULL;
  g_autofree char *flood = NULL;
  g_autoptr (GString) illegal = NULL;

  open_row (f, "12131", 0);
  paint (f, (HtMove){ 1, 0 });
  mosaic = ht_recorder_dup_save (recorder);
  illegal = g_string_new (mosaic);
  g_assert_cmpuint (g_string_replace (illegal, "'plays': <[uint32 1]>", "'plays': <[uint32 2]>", 1),
                    ==, 1);
  g_assert_false (ht_game_controller_load (f->controller, illegal->str));

  go (f, "flood");
  get_attempt (f);
  flood = ht_recorder_dup_save (ht_game_controller_get_private (f->controller)->recorder);
  g_assert_false (ht_game_controller_load (f->controller, mosaic));
  go (f, "mosaic");
  g_assert_false (ht_game_controller_load (f->controller, flood));
  g_assert_true (ht_game_controller_load (f->controller, mosaic));
}

static void
test_hints_and_rewinding (Fixture *f, gconstpointer game)
{
  open_row (f, "1232141", 3);
  assert_text (ht_mosaic_text_marks (get_position (f), (HtMove){ 2, 1 }),
               "Yellow on the striped region joins 2 others, marked with rings.");
  paint (f, ask (f)->move);
  paint (f, (HtMove){ 6, 2 });
  g_assert_cmpint (ask (f)->kind, ==, HT_ADVICE_OUT_OF_REACH);
  activate (f, "rewind");
  WAIT_UNTIL (get_attempt (f)->game->played == 1);
  for (guint to_go = 2; to_go > 0; to_go--)
    {
      g_assert_cmpuint (ask (f)->moves_to_go, ==, to_go);
      paint (f, ask (f)->move);
    }
  g_assert_cmpint (ht_ending_get_rating (get_ending (f)), ==, HT_RATING_CROWN);
  g_assert_true (ht_result_is_hinted (ht_ending_get_result (get_ending (f))));
}

/* Unlike one of Flood-It, a move can cost two. This plays until it has met one. */
static void
test_reviews_count_each_loss (Fixture *f, gconstpointer game)
{
  HtParReview *review = HT_PAR_REVIEW (ht_game_controller_get_private (f->controller)->review);
  HtRandom random = new_random ();

  for (guint n = 0, most = 0; n < 10 || most < 2; n++)
    {
      g_autoptr (HtBoard) board = random_mosaic (&random, 4);
      guint losses[6] = { 0 };

      open_board (f, board, G_N_ELEMENTS (losses));
      while (!ht_game_model_is_over (f->model))
        {
          const HtMove move = { ht_random_below (&random, ht_board_get_size (board)),
                                ht_random_below (&random, board->n_colors) };
          guint step = get_attempt (f)->game->played, before = count_to_go (get_position (f));

          if (!ht_mosaic_is_move (get_position (f), move))
            continue;
          paint (f, move);
          losses[step] = count_to_go (get_position (f)) + 1 - before;
          most = MAX (most, losses[step]);
        }

      activate (f, "review");
      WAIT_UNTIL (ht_par_review_is_complete (review));
      g_assert_true (ht_par_review_is_certain (review));
      for (guint step = 0; step < get_attempt (f)->game->played; step++)
        g_assert_cmpuint (ht_analysis_count_loss (ht_par_review_get_analysis (review), step), ==,
                          losses[step]);
    }
}

static void
test_a_link_finds_its_pack (Fixture *f, gconstpointer game)
{
  const HtPackPuzzle *puzzle = ht_pack_find ("quilts")->puzzles->pdata[0];
  g_autofree char *link = ht_link_print_board (
      puzzle->board, ht_level_get_limit (puzzle->pack->level, puzzle->par), 4, NULL);
  g_autofree char *stack =
      g_strconcat ("home home/mosaic home/mosaic/quilts puzzles/", puzzle->key, NULL);

  import (f, link);
  assert_stack (f, stack);
  g_assert_cmpuint (get_attempt (f)->source.to_beat, ==, 4);
  solve (f);
  g_assert_null (ht_navigator_go (f->navigator, "home/puzzles/quilts"));
  activate (f, "more-packs");
  assert_stack (f, "home home/mosaic");
}

static void
assert_cursor_reaches_all (const HtBoard *board)
{
  g_autoptr (HtRegionMap) map = ht_region_map_new (board);
  g_autofree guint *queue = g_new (guint, map->n_regions + 1);
  g_autofree guint8 *seen = g_malloc0 (map->n_regions);
  guint n = 0;

  queue[n++] = board->start;
  for (guint head = 0; head < n; head++)
    for (int key = 0; key < 4; key++)
      {
        int way = key % 2 * 2 - 1;
        guint cell = ht_region_map_walk (map, queue[head], key < 2 ? way : 0, key < 2 ? 0 : way);

        g_assert_true (cell == queue[head] || map->regions[cell] != map->regions[queue[head]]);
        if (cell != queue[head] && !seen[map->regions[cell]])
          {
            seen[map->regions[cell]] = TRUE;
            queue[n++] = cell;
          }
      }
  g_assert_cmpuint (n - 1, ==, map->n_regions);
}

static void
test_cursor (Fixture *f, gconstpointer game)
{
  g_autoptr (HtBoard) row = parse_row ("2111322");
  g_autoptr (HtRegionMap) map = ht_region_map_new (row);
  HtRandom random = new_random ();

  g_assert_cmpuint (ht_region_map_walk (map, 0, 1, 0), ==, 2);
  g_assert_cmpuint (ht_region_map_walk (map, 0, G_MAXINT16, 0), ==, 5);
  assert_text (ht_region_map_describe (map, 1),
               "Red, 3 cells\nYellow touches it in 1 region\nGreen touches it in 1 region");

  for (const HtPack *const *pack = ht_packs_get (); *pack != NULL; pack++)
    for (guint i = 0;
         i < (*pack)->puzzles->len
         && g_str_equal (((const HtPackPuzzle *) (*pack)->puzzles->pdata[i])->game, game);
         i++)
      assert_cursor_reaches_all (((const HtPackPuzzle *) (*pack)->puzzles->pdata[i])->board);
  for (guint i = 0; i < (g_getenv ("HUETIDE_LONG") != NULL ? 20000 : 100); i++)
    {
      g_autoptr (HtBoard) board = random_mosaic (&random, 8);

      assert_cursor_reaches_all (board);
    }
}

static guint32
read_pixel (cairo_surface_t *image, double x, double y)
{
  guint32 pixel;

  memcpy (&pixel,
          cairo_image_surface_get_data (image) + (gsize) y * cairo_image_surface_get_stride (image)
              + (gsize) x * 4,
          4);
  return pixel;
}

/* Each cell has the color of @expected, but for its facet, and nothing shows between two cells. */
static void
assert_painted (const HtFloodScene *scene, const HtBoard *expected)
{
  const HtGrid grid = ht_board_get_grid (expected);
  const HtGeometry geometry = ht_geometry_fit (&grid, &GRAPHENE_RECT_INIT (0, 0, SIZE, SIZE), 1);
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, SIZE, SIZE);
  cairo_t *cr = cairo_create (image);

  ht_pattern_paint (cr, &geometry, &(HtLook){ 0 }, scene);
  cairo_surface_flush (image);
  for (guint cell = 0; cell < ht_board_get_size (expected); cell++)
    if (ht_board_has_cell (expected, cell))
      {
        double x = ht_geometry_center_x (&geometry, cell),
               y = ht_geometry_center_y (&geometry, cell);
        guint32 rgb = ht_color_get_rgb (HT_TONES_BRIGHT, expected->cells[cell]);
        guint neighbors[HT_MAX_SIDES];

        for (guint shift = 0; shift < 24; shift += 8)
          g_assert_cmpint (
              ABS ((int) (read_pixel (image, x, y) >> shift & 0xff) - (int) (rgb >> shift & 0xff)),
              <=, 12);
        for (guint i = ht_board_get_neighbors (expected, cell, neighbors); i-- > 0;)
          g_assert_cmpuint (read_pixel (image,
                                        (x + ht_geometry_center_x (&geometry, neighbors[i])) / 2,
                                        (y + ht_geometry_center_y (&geometry, neighbors[i])) / 2)
                                >> 24,
                            >=, 250);
      }
  cairo_destroy (cr);
  cairo_surface_destroy (image);
}

static void
test_painting (void)
{
  g_autoptr (HtBoard) row = parse_row ("11111111112");
  g_autoptr (HtBoard) begun = parse_row ("11111111222");
  g_autoptr (HtBoard) won = ht_mosaic_play (row, (HtMove){ 9, 1 });
  g_autoptr (HtFill) wave = ht_mosaic_describe (row, (HtMove){ 9, 1 });
  HtRandom random = new_random ();

  for (guint i = 0; i < 30; i++)
    {
      g_autoptr (HtBoard) board = random_mosaic (&random, 7);

      assert_painted (&(HtFloodScene){ board }, board);
    }

  /* The color spreads from the cell that was touched, and then the pattern comes back. */
  assert_painted (&(HtFloodScene){ won, .wave = wave }, row);
  for (guint i = 0; i < wave->n_cells; i++)
    wave->cells[i].distance = wave->cells[i].distance < 2 ? 0 : 100;
  assert_painted (&(HtFloodScene){ won, .wave = wave, .wave_progress = 0.5 }, begun);
  assert_painted (&(HtFloodScene){ won, .picture = row, .flourish_progress = 0.2 }, won);
  assert_painted (&(HtFloodScene){ won, .picture = row, .flourish_progress = 1 }, row);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  add_controller_test ("/mosaic/first-pattern", "mosaic", test_first_pattern);
  add_controller_test ("/mosaic/moves-are-kept", "mosaic", test_moves_are_kept);
  add_controller_test ("/mosaic/saves-stay-with-their-game", "mosaic",
                       test_saves_stay_with_their_game);
  add_controller_test ("/mosaic/hints-and-rewinding", "mosaic", test_hints_and_rewinding);
  add_controller_test ("/mosaic/reviews-count-each-loss", "mosaic", test_reviews_count_each_loss);
  add_controller_test ("/mosaic/a-link-finds-its-pack", "mosaic", test_a_link_finds_its_pack);
  add_controller_test ("/mosaic/cursor", "mosaic", test_cursor);
  g_test_add_func ("/mosaic/painting", test_painting);
  return g_test_run ();
}
