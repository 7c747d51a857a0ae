/* Holes, hexagons and triangles, from the topology up to the picture. The rules and the solver meet
 * them in their own tests. */

#include "flood-fixture.h"

#include <math.h>

#include "formats/grid/ht-shaped.h"
#include "formats/ht-reader.h"
#include "formats/ids/ht-tatham.h"
#include "view/board/ht-cell-text.h"
#include "view/board/ht-color.h"
#include "view/board/ht-contour.h"
#include "view/colors/ht-flood-painter.h"

#define SIZE 300
#define EXAMPLE "huetide-board hex 2 3\n.123.\n21132\n.321.\n"

static void
test_neighbors (void)
{
  HtRandom random = new_random ();

  for (guint round = 0; round < 200; round++)
    {
      g_autoptr (HtBoard) board = random_shaped_board (&random, 7, 3);
      const HtGrid grid = ht_board_get_grid (board);

      for (guint cell = 0; cell < ht_board_get_size (board); cell++)
        {
          guint neighbors[HT_MAX_SIDES];
          guint n = ht_board_get_neighbors (board, cell, neighbors);
          guint n_naive = 0, n_steps = 0;

          for (guint other = 0; other < ht_board_get_size (board); other++)
            if (board->cells[other] != HT_HOLE && naive_touch (board, cell, other))
              g_assert_true (n_naive < n && neighbors[n_naive++] == other);
          for (guint side = 0; side < ht_topology_count_sides (board->topology); side++)
            {
              HtCellPlace place =
                  ht_topology_step (board->topology, ht_grid_get_place (&grid, cell), side);

              n_steps += ht_grid_has (&grid, place)
                         && naive_touch (board, cell, ht_grid_get_cell (&grid, place));
            }
          g_assert_cmpuint (n, ==, n_naive);
          g_assert_cmpuint (n, ==, n_steps);
        }
    }
}

static void
test_cursor_reaches_every_cell (void)
{
  static const int keys[][2] = {
    { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 }, { 999, 0 }, { 0, -999 }
  };
  HtRandom random = new_random ();

  for (guint round = 0; round < 300; round++)
    {
      g_autoptr (HtBoard) board = random_shaped_board (&random, 8, 3);
      const HtGrid grid = ht_board_get_grid (board);
      guint queue[64] = { board->start }, n = 1;
      gboolean seen[64] = { FALSE };

      seen[board->start] = TRUE;
      for (guint head = 0; head < n; head++)
        for (guint key = 0; key < G_N_ELEMENTS (keys); key++)
          {
            guint cell = ht_grid_walk (&grid, queue[head], keys[key][0], keys[key][1]);

            g_assert_true (ht_board_has_cell (board, cell));
            if (!seen[cell])
              queue[n++] = cell;
            seen[cell] = TRUE;
          }
      g_assert_cmpuint (n, ==, ht_board_count_cells (board));
    }
  g_assert_cmpuint (ht_grid_walk (&(HtGrid){ 4, 5, HT_TOPOLOGY_HEX }, 2, 0, 3), ==, 14);
  g_assert_cmpuint (ht_grid_walk (&(HtGrid){ 4, 5, HT_TOPOLOGY_TRI }, 2, 0, 3), ==, 14);
}

static void
test_triangles_say_where_they_point (void)
{
  const HtGrid grid = { 3, 2, HT_TOPOLOGY_TRI };
  g_autofree char *upper = ht_cell_text (&grid, 2, "Red");
  g_autofree char *lower = ht_cell_text (&grid, 5, "Red");

  g_assert_cmpstr (upper, ==, "Row 1, column 3, points up: Red");
  g_assert_cmpstr (lower, ==, "Row 2, column 3, points down: Red");
}

static void
check_outline (const HtBoardShape *shape)
{
  g_autoptr (HtBoard) board = ht_board_new_random (shape, 1);
  g_autoptr (HtBoard) again = NULL;
  const HtGrid grid = ht_board_get_grid (board);
  g_autoptr (HtParGame) game = ht_par_game_new (ht_board_copy (board));
  g_autofree char *table = ht_par_attempt_dup_table (&(HtParAttempt){ .game = game });
  HtBoardShape named;

  g_assert_true (ht_board_has_cell (board, board->start));
  g_assert_true (ht_grid_is_connected (&grid, board->start));
  g_assert_true (ht_par_table_parse (table, &named));
  again = ht_board_new_random (&named, 1);
  g_assert_true (ht_board_equal (board, again));
  /* Small ones may be alike, and then share a table. */
  if (shape->width >= (shape->topology == HT_TOPOLOGY_TRI ? 11 : 8) && shape->height >= 8)
    g_assert_cmpint (named.outline, ==, shape->outline);
}

static void
test_outlines (void)
{
  static const guint sides[] = { 2, 3, 4, 5, 6, 7, 8, 9, 12, 15, 18, 100 };

  for (guint i = 0; i < G_N_ELEMENTS (sides) * G_N_ELEMENTS (sides); i++)
    for (HtTopology topology = 0; topology < HT_N_TOPOLOGIES; topology++)
      for (HtOutline outline = 0; outline < HT_N_OUTLINES; outline++)
        check_outline (&(HtBoardShape){ sides[i / G_N_ELEMENTS (sides)],
                                        sides[i % G_N_ELEMENTS (sides)], 4, i % HT_N_STARTS,
                                        topology, outline });
}

static char *
sum_outlines (HtTopology first, HtTopology last)
{
  g_autoptr (GString) all = g_string_new (NULL);

  for (HtTopology topology = first; topology <= last; topology++)
    for (HtOutline outline = 0; outline < HT_N_OUTLINES; outline++)
      {
        g_autoptr (HtBoard) board = ht_board_new_random (
            &(HtBoardShape){ 15, 12, 6, HT_START_CENTER, topology, outline }, 7);
        g_autofree char *key = ht_board_dup_key (board);

        g_string_append (all, key);
      }
  return g_compute_checksum_for_string (G_CHECKSUM_MD5, all->str, -1);
}

/* Tables of high scores are named for these, so they must stay as they are. */
static void
test_outlines_are_pinned (void)
{
  g_autofree char *others = sum_outlines (HT_TOPOLOGY_SQUARE, HT_TOPOLOGY_HEX);
  g_autofree char *triangles = sum_outlines (HT_TOPOLOGY_TRI, HT_TOPOLOGY_TRI);

  g_assert_cmpstr (others, ==, "c7d6018a542eee47b7c17cf1213ec062");
  g_assert_cmpstr (triangles, ==, "d00e2e9588b921c5b71e32f4963397ca");
}

/* Whatever the sides. A hexagon, which is what a small one comes to, is 15% wider than high. */
static void
test_circles_of_triangles_are_round (void)
{
  for (guint i = 0; i < 30 * 20; i++)
    {
      g_autoptr (HtBoard) board =
          ht_board_new_random (&(HtBoardShape){ 11 + i % 30, 6 + i / 30, 4,
                                                .topology = HT_TOPOLOGY_TRI, HT_OUTLINE_CIRCLE },
                               1);
      const HtGrid grid = ht_board_get_grid (board);
      const HtGeometry geometry =
          ht_geometry_fit (&grid, &GRAPHENE_RECT_INIT (0, 0, 2000, 2000), 1);

      g_assert_cmpfloat_with_epsilon (geometry.width / geometry.height, 1, 0.17);
    }
}

/* Each board as the format prints it, and then any error as "LINE! MESSAGE". */
static void
expect (const char *text, const char *pattern)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (HtReader) reader =
      ht_reader_new (ht_lines_new_for_bytes (bytes), &(HtReaderOptions){ .max_colors = 10 });
  g_autoptr (GString) result = g_string_new (NULL);
  g_autoptr (GError) error = NULL;

  for (HtPuzzle *puzzle; (puzzle = ht_reader_next (reader, &error)) != NULL;
       ht_puzzle_free (puzzle))
    {
      g_autofree char *board = ht_shaped_print (puzzle->game->board);

      g_string_append (result, board);
    }
  if (error != NULL)
    g_string_append_printf (result, "%u! %s", ht_reader_get_error_line (reader), error->message);
  if (!g_pattern_match_simple (pattern, result->str))
    g_assert_cmpstr (result->str, ==, pattern);
}

static void
test_text (void)
{
  g_autofree char *ones = g_strnfill (101, '1');
  g_autofree char *wide = g_strconcat ("huetide-board hex 1 1\n", ones, NULL);

  expect (EXAMPLE "\n" EXAMPLE EXAMPLE, EXAMPLE EXAMPLE EXAMPLE);
  expect (
      "\ufeffHuetide-Board  HEX 2 3 # mine\r\n. 1 2 3 .\r\n# middle\r\n 2 1 1 3 2\r\n.321. # end",
      EXAMPLE);
  expect ("Try this one, it is fun:\n```\n" EXAMPLE "```\nGood luck with it!\n", EXAMPLE);
  expect ("> huetide-board hex 2 3\n> .123.\n> 21132\n> .321.\n>\n", EXAMPLE);
  expect ("huetide-board,hex,2,3,\n.,1,2,3,.\n2,1,1,3,2\n\".\",3,2,1,.\n,,,,\n", EXAMPLE);
  expect ("huetide-board square 1 2\n.0\n90\n", "huetide-board square 1 2\n.0\n90\n");

  expect ("huetide-board round 1 1\n12\n", "1! The header must be*");
  expect ("huetide-board hex 1\n12\n", "1! The header must be*");
  expect ("huetide-board hex 1 1\n", "1! *cut short*");
  expect ("huetide-board hex 1 1\n.2\n", "1! The start is not*");
  expect ("huetide-board hex 0 1\n12\n", "1! The start is not*");
  expect ("huetide-board hex 1 3\n12\n21\n", "1! The start is not*");
  expect ("huetide-board square 1 2\n.1\n2.\n", "1! Some cells are cut off*");
  expect ("huetide-board hex 1 2\n.1\n2.\n", "huetide-board hex 1 2\n.1\n2.\n");
  expect ("huetide-board hex 1 1\n1.\n.2\n", "1! Some cells are cut off*");
  expect ("huetide-board tri 1 1\n1\n2\n", "huetide-board tri 1 1\n1\n2\n");
  expect ("huetide-board tri 1 1\n1\n2\n3\n", "1! Some cells are cut off*");
  expect ("huetide-board hex 1 1\n12\n121\n", "3! This row has 3 cells*");
  expect ("huetide-board hex 1 1\n12\n1é\n", "3! “é” cannot be a cell*");
  expect (wide, "2! *101*100*");
}

static void
test_saved (Fixture *f, gconstpointer unused)
{
  const HtBoardShape shape = { 9, 9, 4, HT_START_CENTER, HT_TOPOLOGY_HEX, HT_OUTLINE_RING };
  g_autoptr (HtBoard) board = ht_board_new_random (&shape, 1);

  deal_seed (f, shape, 1, HT_LEVEL_EASY);
  play_par (f);
  reopen (f);
  g_assert_true (ht_board_equal (attempt (f)->game->board, board));
  g_assert_cmpint (state (f), ==, HT_GAME_STATE_WON);
  assert_query ("progress.db", "SELECT tab FROM facts WHERE rank NOT NULL",
                "9x9c4-center-hex-ring");
}

static guint32
get_pixel (cairo_surface_t *image, double x, double y)
{
  const guint32 *pixels = (gconstpointer) cairo_image_surface_get_data (image);

  return pixels[(gsize) y * SIZE + (gsize) x];
}

/* What the pointer picks is what is painted there; and two cells join where they are alike. */
static void
check_picture (const HtBoard *board, cairo_surface_t *image, const HtGeometry *geometry)
{
  const HtGrid grid = ht_board_get_grid (board);
  guint n_painted = 0, n_astray = 0;

  for (guint i = 0; i < SIZE * SIZE; i += 7)
    {
      guint x = i % SIZE, y = i / SIZE, cell;
      guint32 pixel = get_pixel (image, x, y);
      gboolean picked = ht_geometry_pick (geometry, &grid, x + 0.5, y + 0.5, &cell);

      n_painted += pixel >> 24 == 0xff;
      n_astray +=
          pixel >> 24 == 0xff
          && (!picked
              || (pixel & 0xffffff) != ht_color_get_rgb (HT_TONES_BRIGHT, board->cells[cell]));
    }
  /* A rounded corner reaches a little into the next cell. */
  g_assert_cmpuint (n_astray, <, n_painted / 100);

  for (guint a = 0; a < ht_board_get_size (board); a++)
    for (guint b = 0; b < a; b++)
      if (ht_board_has_cell (board, a) && ht_board_has_cell (board, b) && naive_touch (board, a, b))
        g_assert_cmpint (
            get_pixel (
                image,
                (ht_geometry_center_x (geometry, a) + ht_geometry_center_x (geometry, b)) / 2,
                (ht_geometry_center_y (geometry, a) + ht_geometry_center_y (geometry, b)) / 2)
                    >> 24
                == 0xff,
            ==, board->cells[a] == board->cells[b]);
}

static void
test_picture (void)
{
  HtRandom random = new_random ();

  for (guint round = 0; round < 60; round++)
    {
      g_autoptr (HtBoard) board = random_shaped_board (&random, 8, 3);
      const HtGrid grid = ht_board_get_grid (board);
      const HtGeometry geometry =
          ht_geometry_fit (&grid, &GRAPHENE_RECT_INIT (0, 0, SIZE, SIZE), 1);
      cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, SIZE, SIZE);
      cairo_t *cr = cairo_create (image);

      g_assert_cmpfloat (MAX (geometry.width, geometry.height), <=,
                         SIZE - 2 * HT_BOARD_MARGIN + 1e-6);
      g_assert_cmpfloat (MAX (geometry.width, geometry.height), >, SIZE - 2 * HT_BOARD_MARGIN - 12);
      ht_flood_paint (cr, &geometry, &(HtLook){ 0 },
                      &(HtFloodScene){ .position = board, .bare = TRUE });
      cairo_destroy (cr);
      cairo_surface_flush (image);
      check_picture (board, image, &geometry);
      cairo_surface_destroy (image);
    }
}

/* The pointer picks what is inside a polygon, and all of them cover just what their contour does.
 */
static void
check_polygons (const HtBoard *board, const HtGeometry *geometry)
{
  const HtGrid grid = ht_board_get_grid (board);
  g_autofree guint8 *all = g_malloc (ht_board_get_size (board));
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, SIZE, SIZE);
  cairo_t *cr = cairo_create (image);

  cairo_set_operator (cr, CAIRO_OPERATOR_ADD);
  for (guint cell = 0; cell < ht_board_get_size (board); cell++)
    {
      all[cell] = ht_board_has_cell (board, cell);
      if (!all[cell])
        continue;
      ht_contour_polygon (cr, geometry, cell);
      for (guint i = 0; i < 20; i++)
        {
          double x = ht_geometry_center_x (geometry, cell) + geometry->cell * 0.03 * i * cos (i);
          double y = ht_geometry_center_y (geometry, cell) + geometry->cell * 0.03 * i * sin (i);
          guint picked;

          g_assert_cmpint (ht_geometry_pick (geometry, &grid, x, y, &picked) && picked == cell, ==,
                           cairo_in_fill (cr, x, y));
        }
      cairo_set_source_rgb (cr, 0.5, 0, 0);
      cairo_fill (cr);
    }
  ht_contour_cells (cr, geometry, all, TRUE, 0);
  cairo_set_source_rgb (cr, 0, 0, 0.5);
  cairo_fill (cr);
  cairo_destroy (cr);
  cairo_surface_flush (image);
  for (guint y = 0; y < SIZE; y++)
    for (guint x = 0; x < SIZE; x++)
      {
        guint32 pixel = get_pixel (image, x, y);

        g_assert_cmpint (abs ((int) (pixel >> 16 & 0xff) - (int) (pixel & 0xff)), <=, 12);
      }
  cairo_surface_destroy (image);
}

static void
test_polygons (void)
{
  for (HtTopology topology = 0; topology < HT_N_TOPOLOGIES; topology++)
    for (guint side = 8; side <= 11; side++)
      {
        g_autoptr (HtBoard) board = ht_board_new_random (
            &(HtBoardShape){ side + 3, side, 4, .topology = topology, HT_OUTLINE_RING }, 1);
        const HtGrid grid = ht_board_get_grid (board);
        const HtGeometry spaced =
            ht_geometry_fit (&grid, &GRAPHENE_RECT_INIT (0, 0, SIZE, SIZE), 1);
        const HtGeometry geometry = ht_geometry_close_gaps (&spaced);

        g_assert_cmpfloat (geometry.y, ==, round (geometry.y));
        check_polygons (board, &geometry);
      }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/shapes/neighbors", test_neighbors);
  g_test_add_func ("/shapes/cursor-reaches-every-cell", test_cursor_reaches_every_cell);
  g_test_add_func ("/shapes/triangles-say-where-they-point", test_triangles_say_where_they_point);
  g_test_add_func ("/shapes/outlines", test_outlines);
  g_test_add_func ("/shapes/outlines-are-pinned", test_outlines_are_pinned);
  g_test_add_func ("/shapes/circles-of-triangles-are-round", test_circles_of_triangles_are_round);
  g_test_add_func ("/shapes/text", test_text);
  add_flood_test ("/shapes/saved", test_saved);
  g_test_add_func ("/shapes/picture", test_picture);
  g_test_add_func ("/shapes/polygons", test_polygons);
  return g_test_run ();
}
