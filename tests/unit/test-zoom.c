#include "support.h"

#include <math.h>

#include "view/board/ht-contour.h"
#include "view/board/ht-tile-cache.h"
#include "view/board/ht-zoom-controller.h"
#include "view/colors/ht-flood-painter.h"
#include "view/input/ht-keys.h"

#define SIZE 400

static const double scales[] = { 1, 1.25, 1.5, 2 };
static const HtGrid huge = { 100, 100 };

static HtGeometry
fit (const HtGrid *grid, double scale)
{
  return ht_geometry_fit (grid, &GRAPHENE_RECT_INIT (0, 0, SIZE, SIZE), scale);
}

/* The kinds of cell take turns, and then the outlines. */
static HtBoard *
deal (guint round, guint side)
{
  HtTopology topology = round % HT_N_TOPOLOGIES;
  guint width = topology == HT_TOPOLOGY_TRI ? MIN (2 * side - 1, HT_BOARD_MAX_SIDE) : side;

  return ht_board_new_random (&(HtBoardShape){ width, side, 4, HT_START_CENTER, topology,
                                               round / HT_N_TOPOLOGIES % HT_N_OUTLINES },
                              nth_seed (round));
}

static gboolean
is_in_view (const HtGeometry *geometry, guint cell)
{
  cairo_surface_t *nothing = cairo_image_surface_create (CAIRO_FORMAT_A8, 0, 0);
  cairo_t *cr = cairo_create (nothing);
  double left, top, right, bottom;

  ht_contour_polygon (cr, geometry, cell);
  cairo_path_extents (cr, &left, &top, &right, &bottom);
  cairo_destroy (cr);
  cairo_surface_destroy (nothing);
  return left >= 0 && top >= 0 && right <= SIZE && bottom <= SIZE;
}

static void
test_limits (void)
{
  const HtGeometry whole = fit (&huge, 1), large = fit (&(HtGrid){ 8, 8 }, 1);
  HtZoom zoom = ht_zoom_scale ((HtZoom){ 0 }, &whole, 1000, 0, 0);
  HtGeometry geometry = ht_zoom_apply (ht_zoom_pan (zoom, &whole, -1e6, 1e6), &whole);

  g_assert_cmpfloat (geometry.room, ==, HT_ZOOM_MAX_CELL);
  g_assert_cmpfloat_with_epsilon (geometry.x, HT_BOARD_MARGIN, 1);
  g_assert_cmpfloat_with_epsilon (geometry.y + geometry.height, SIZE - HT_BOARD_MARGIN, 1);

  geometry = ht_zoom_apply (ht_zoom_scale (zoom, &whole, 0.001, 0, 0), &whole);
  g_assert_false (geometry.cropped);
  g_assert_cmpfloat (geometry.cell, ==, whole.cell);

  g_assert_false (ht_zoom_is_possible (&large));
  g_assert_false (ht_zoom_apply (zoom, &large).cropped);
}

static void
test_thin_boards_get_room (void)
{
  const HtGeometry thin = fit (&(HtGrid){ 100, 2 }, 1);

  g_assert_cmpfloat (ht_zoom_find_room (&thin).height, >=, 2 * HT_ZOOM_MAX_CELL);
}

static void
check_excerpt (const HtGeometry *whole, guint cell)
{
  const HtGeometry excerpt = ht_geometry_excerpt (whole, cell);
  const graphene_rect_t *area = &excerpt.area;
  const graphene_point_t subject = GRAPHENE_POINT_INIT (ht_geometry_center_x (&excerpt, cell),
                                                        ht_geometry_center_y (&excerpt, cell));
  double top = (area->origin.y - excerpt.y) / excerpt.pitch;
  graphene_rect_t room;

  graphene_rect_inset_r (&whole->area, -1, -1, &room);
  g_assert_true (graphene_rect_contains_rect (&room, area));
  g_assert_true (graphene_rect_contains_point (area, &subject));
  g_assert_true (ht_geometry_shows (&excerpt, cell));
  g_assert_cmpfloat (excerpt.room, >=, 12 - excerpt.pixel / 2);
  g_assert_cmpfloat (area->size.width, >=, 0.7 * whole->area.size.width);
  /* Two rows of triangles may be all that fit. */
  g_assert_cmpfloat (area->size.height, >=,
                     (whole->topology == HT_TOPOLOGY_TRI ? 0.55 : 0.6) * whole->area.size.height);
  /* Hexagons have no straight line to cut along. */
  if (whole->topology != HT_TOPOLOGY_HEX && top > whole->extent.top)
    g_assert_cmpfloat_with_epsilon (top, round (top), 1e-3);
}

static void
test_excerpts (void)
{
  static const guint sides[] = { 8, 15, 100 };
  static const graphene_rect_t cards[] = { { { 0, 0 }, { 266, 104 } }, { { 7, 5 }, { 56, 56 } } };

  for (guint round = 0; round < G_N_ELEMENTS (sides) * HT_N_TOPOLOGIES * HT_N_OUTLINES; round++)
    {
      g_autoptr (HtBoard) board = deal (round, sides[round / (HT_N_TOPOLOGIES * HT_N_OUTLINES)]);
      const HtGrid grid = ht_board_get_grid (board);

      for (guint i = 0; i < G_N_ELEMENTS (cards) * G_N_ELEMENTS (scales); i++)
        {
          const HtGeometry whole = ht_geometry_fit (&grid, &cards[i % 2], scales[i / 2]);

          for (guint cell = 0; cell < ht_board_get_size (board); cell++)
            if (ht_board_has_cell (board, cell))
              check_excerpt (&whole, cell);
        }
    }
}

/* In steps as small as a touchpad's, each of which is less than a pixel at first. */
static void
test_the_pointed_cell_stays (void)
{
  for (guint round = 0; round < HT_N_TOPOLOGIES * G_N_ELEMENTS (scales); round++)
    {
      HtTopology topology = round % HT_N_TOPOLOGIES;
      /* A board that does not fill the view stays in its middle. */
      const HtGrid grid = { 100, topology == HT_TOPOLOGY_TRI ? 58 : 100, topology };
      const HtGeometry whole = fit (&grid, scales[round / HT_N_TOPOLOGIES]);
      const guint cell = grid.rows * 62 / 100 * 100 + 31;
      double x = ht_geometry_center_x (&whole, cell), y = ht_geometry_center_y (&whole, cell);
      HtZoom zoom = ht_zoom_scale ((HtZoom){ 0 }, &whole, 1.5, x, y);
      HtGeometry geometry;
      guint picked;

      for (guint step = 0; step < 150; step++)
        {
          zoom = ht_zoom_scale (zoom, &whole, 1.02, x, y);
          geometry = ht_zoom_apply (zoom, &whole);
          g_assert_true (ht_geometry_pick (&geometry, &grid, x, y, &picked));
          g_assert_cmpuint (picked, ==, cell);
        }
      g_assert_cmpfloat (geometry.room, ==, HT_ZOOM_MAX_CELL);
    }
}

static void
test_every_cell_can_be_revealed (void)
{
  for (guint round = 0; round < HT_N_TOPOLOGIES * HT_N_OUTLINES; round++)
    {
      g_autoptr (HtBoard) board = deal (round, 40);
      const HtGrid grid = ht_board_get_grid (board);
      const HtGeometry whole = fit (&grid, scales[round % 3]);
      HtZoom zoom = { 20 + 2 * round };

      for (guint cell = 0; cell < ht_board_get_size (board); cell++)
        {
          HtGeometry geometry;

          if (!ht_board_has_cell (board, cell))
            continue;
          zoom = ht_zoom_reveal (zoom, &whole, &cell, 1);
          geometry = ht_zoom_apply (zoom, &whole);
          g_assert_true (geometry.cropped && is_in_view (&geometry, cell));
        }
    }
}

static void
test_scattered_cells (void)
{
  static const guint cells[] = { 5050, 8080, 8081, 8180, 8282, 9 };
  const HtGeometry whole = fit (&huge, 1);
  const HtZoom start = { 40, 50, 50 };
  HtZoom zoom = ht_zoom_reveal (start, &whole, cells, G_N_ELEMENTS (cells));
  const HtGeometry geometry = ht_zoom_apply (zoom, &whole);

  for (guint i = 1; i <= 4; i++)
    g_assert_true (is_in_view (&geometry, cells[i]));

  /* Nothing moves for what is in view, nor for a place that is no better. */
  for (guint n_cells = 1; n_cells <= 2; n_cells++)
    {
      zoom = ht_zoom_reveal (start, &whole, cells, n_cells);
      g_assert_true (zoom.x == start.x && zoom.y == start.y);
    }
}

/* Recorded at scale 1 and then replayed, as GTK does it. */
static cairo_surface_t *
paint (const HtGeometry *geometry, const HtLook *look, const HtFloodScene *scene)
{
  int pixels = (int) round (SIZE / geometry->pixel);
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, pixels, pixels);
  cairo_surface_t *recording = cairo_recording_surface_create (
      CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){ 0, 0, SIZE, SIZE });
  cairo_t *cr = cairo_create (recording);

  ht_flood_paint (cr, geometry, look, scene);
  cairo_destroy (cr);
  cairo_surface_set_device_scale (image, 1 / geometry->pixel, 1 / geometry->pixel);
  cr = cairo_create (image);
  cairo_set_source_surface (cr, recording, 0, 0);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (recording);
  cairo_surface_flush (image);
  return image;
}

/* The largest in any channel of any pixel. */
static int
find_difference (cairo_surface_t *a, cairo_surface_t *b)
{
  const guint8 *first = cairo_image_surface_get_data (a),
               *second = cairo_image_surface_get_data (b);
  int size = cairo_image_surface_get_stride (a) * cairo_image_surface_get_height (a);
  int difference = 0;

  for (int i = 0; i < size; i++)
    difference = MAX (difference, abs (first[i] - second[i]));
  return difference;
}

/* The pieces, kept from one frame to the next, against the board painted in one go. */
static void
test_pieces_leave_no_trace (void)
{
  for (guint round = 0; round < HT_N_TOPOLOGIES * HT_N_OUTLINES; round++)
    {
      static const guint8 moves[] = { 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3 };
      g_autoptr (HtBoard) board = deal (round, 24);
      guint skip = ht_board_get_color (board) == 0;
      g_autoptr (HtBoard) position = ht_flood_replay (board, moves + skip, 15);
      g_autoptr (HtFloodLayers) kept = ht_flood_layers_new ();
      g_autoptr (HtFloodLayers) plain = ht_flood_layers_new ();
      const HtLook look = { .symbols = HT_SYMBOLS_SHAPES, .high_contrast = round % 3 == 0 };
      const HtGrid grid = ht_board_get_grid (board);
      const HtGeometry whole = fit (&grid, scales[round / 2 % G_N_ELEMENTS (scales)]);
      HtZoom zoom = { 29 + 2 * round };

      for (guint step = 0; step < 5; step++, zoom = ht_zoom_pan (zoom, &whole, 137, 101))
        {
          const HtGeometry cropped = ht_zoom_apply (zoom, &whole);
          HtGeometry uncut = cropped;
          cairo_surface_t *actual, *expected;

          uncut.cropped = FALSE;
          uncut.first = whole.first;
          uncut.end = whole.end;
          actual = paint (&cropped, &look, &(HtFloodScene){ position, board, kept });
          expected = paint (&uncut, &look, &(HtFloodScene){ position, board, plain });
          g_assert_cmpint (find_difference (actual, expected), <=, 24);
          cairo_surface_destroy (actual);
          cairo_surface_destroy (expected);
        }
    }
}

static void
count_cells (cairo_t *cr, const HtGeometry *geometry, gpointer count)
{
  *(int *) count +=
      (geometry->end.column - geometry->first.column) * (geometry->end.row - geometry->first.row);
}

/* Returns how many cells had to be painted. */
static int
show_cache (HtTileCache *cache, HtZoom zoom)
{
  const HtGeometry whole = fit (&huge, 1), geometry = ht_zoom_apply (zoom, &whole);
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, SIZE, SIZE);
  cairo_t *cr = cairo_create (image);
  int count = 0;

  ht_tile_cache_paint (cache, cr, &geometry, &(HtTileCacheSource){ count_cells, &count, 1 });
  cairo_destroy (cr);
  cairo_surface_destroy (image);
  return count;
}

static void
test_only_the_view_is_painted_and_kept (void)
{
  const HtZoom here = { 48, 20, 20 }, there = { 48, 80, 80 };
  HtTileCache cache = { 0 };
  int first = show_cache (&cache, here);

  g_assert_cmpint (first, >, 64);
  g_assert_cmpint (first, <, 600);
  g_assert_cmpint (show_cache (&cache, here), ==, 0);
  show_cache (&cache, there);
  g_assert_cmpint (show_cache (&cache, here), ==, first);
  ht_tile_cache_clear (&cache);
}

static void
test_steps_keep_their_aim (void)
{
  g_autoptr (HtZoomController) zoom_controller = ht_zoom_controller_new ();
  const HtGeometry whole = fit (&huge, 1);
  const guint home = 9900, aim = 3377;
  HtGeometry geometry;

  g_assert_false (ht_zoom_controller_activate (zoom_controller, "zoom-in"));
  ht_zoom_controller_fit (zoom_controller, &whole, home);
  WAIT_UNTIL (get_flag (zoom_controller, "wanted"));
  g_assert_false (ht_zoom_controller_activate (zoom_controller, "pan-left"));

  ht_zoom_controller_reveal (zoom_controller, &aim, 1);
  for (guint steps = 0; ht_zoom_controller_activate (zoom_controller, "zoom-in"); steps++)
    g_assert_cmpuint (steps, <, 8);
  geometry = ht_zoom_apply (ht_zoom_controller_get_zoom (zoom_controller), &whole);
  g_assert_true (geometry.cell == HT_ZOOM_MAX_CELL && is_in_view (&geometry, aim));
  for (guint steps = 0; ht_zoom_controller_activate (zoom_controller, "zoom-out"); steps++)
    g_assert_cmpuint (steps, <, 8);
  g_assert_false (get_flag (zoom_controller, "zoomed"));

  ht_zoom_controller_reset (zoom_controller);
  ht_zoom_controller_activate (zoom_controller, "zoom-toggle");
  geometry = ht_zoom_apply (ht_zoom_controller_get_zoom (zoom_controller), &whole);
  g_assert_true (geometry.cropped && is_in_view (&geometry, home));
}

static gboolean
zoom_controller_shows (HtZoomController *zoom_controller, const HtGeometry *whole, guint cell)
{
  const HtGeometry geometry = ht_zoom_apply (ht_zoom_controller_get_zoom (zoom_controller), whole);

  return geometry.cropped && is_in_view (&geometry, cell);
}

static void
test_a_smaller_view_keeps_its_aim (void)
{
  g_autoptr (HtZoomController) zoom_controller = ht_zoom_controller_new ();
  const HtGeometry large =
      ht_geometry_fit (&huge, &GRAPHENE_RECT_INIT (0, 0, 2 * SIZE, 2 * SIZE), 1);
  const HtGeometry small = fit (&huge, 1);
  const guint aim = 9999;

  ht_zoom_controller_fit (zoom_controller, &large, 0);
  WAIT_UNTIL (ht_zoom_controller_activate (zoom_controller, "zoom-toggle"));
  ht_zoom_controller_reveal (zoom_controller, &aim, 1);
  ht_zoom_controller_fit (zoom_controller, &small, 0);
  WAIT_UNTIL (zoom_controller_shows (zoom_controller, &small, aim));

  /* Not once the player has looked elsewhere. */
  ht_zoom_controller_pan (zoom_controller, -SIZE, 0);
  ht_zoom_controller_fit (zoom_controller, &small, 0);
  while (g_main_context_iteration (NULL, FALSE))
    continue;
  g_assert_false (zoom_controller_shows (zoom_controller, &small, aim));
}

static void
test_keys (void)
{
  g_assert_null (ht_keys_find_zoom (GDK_KEY_0, 19, 0));
  g_assert_null (ht_keys_find_zoom (GDK_KEY_plus, 21, GDK_CONTROL_MASK | GDK_ALT_MASK));
  g_assert_cmpstr (ht_keys_find_zoom (GDK_KEY_KP_0, 90, GDK_CONTROL_MASK), ==, "zoom-reset");
  /* The French number row. */
  g_assert_cmpstr (ht_keys_find_zoom (GDK_KEY_agrave, 19, GDK_CONTROL_MASK), ==, "zoom-reset");
  g_assert_cmpstr (ht_keys_find_zoom (GDK_KEY_minus, 15, GDK_CONTROL_MASK), ==, "zoom-out");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/zoom/limits", test_limits);
  g_test_add_func ("/zoom/thin-boards-get-room", test_thin_boards_get_room);
  g_test_add_func ("/zoom/excerpts", test_excerpts);
  g_test_add_func ("/zoom/the-pointed-cell-stays", test_the_pointed_cell_stays);
  g_test_add_func ("/zoom/every-cell-can-be-revealed", test_every_cell_can_be_revealed);
  g_test_add_func ("/zoom/scattered-cells", test_scattered_cells);
  g_test_add_func ("/zoom/pieces-leave-no-trace", test_pieces_leave_no_trace);
  g_test_add_func ("/zoom/only-the-view-is-painted-and-kept",
                   test_only_the_view_is_painted_and_kept);
  g_test_add_func ("/zoom/steps-keep-their-aim", test_steps_keep_their_aim);
  g_test_add_func ("/zoom/a-smaller-view-keeps-its-aim", test_a_smaller_view_keeps_its_aim);
  g_test_add_func ("/zoom/keys", test_keys);
  return g_test_run ();
}
