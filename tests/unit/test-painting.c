#include "support.h"

#include <math.h>

#include "view/board/ht-color.h"
#include "view/board/ht-paint.h"
#include "view/colors/ht-flood-painter.h"

#define SIZE 400

static HtLook look;
static const double scales[] = { 1, 1.25, 1.5, 2 };

static cairo_surface_t *
paint (const HtFloodScene *scene, double scale, HtGeometry *geometry)
{
  const HtGrid grid = ht_board_get_grid (scene->position);
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) (SIZE * scale), (int) (SIZE * scale));
  cairo_t *cr;

  cairo_surface_set_device_scale (image, scale, scale);
  cr = cairo_create (image);
  *geometry = ht_geometry_fit (&grid, &GRAPHENE_RECT_INIT (0, 0, SIZE, SIZE), scale);
  ht_flood_paint (cr, geometry, &look, scene);
  cairo_destroy (cr);
  cairo_surface_flush (image);
  return image;
}

static guint32
get_pixel (cairo_surface_t *image, double x, double y)
{
  const guint32 *pixels = (gconstpointer) cairo_image_surface_get_data (image);

  return pixels[(gsize) y * cairo_image_surface_get_width (image) + (gsize) x];
}

/* Along the middle of each row, a pixel is a cell's exact color or else a gap between two colors.
 */
static void
test_no_seams_or_blur (void)
{
  g_autoptr (HtBoard) board =
      ht_board_new_random (&(HtBoardShape){ 15, 15, 3, HT_START_TOP_LEFT }, 4);

  /* Keeps the flood and its outline in the corner. */
  board->n_colors = 4;
  board->cells[0] = 3;
  for (guint i = 0; i < G_N_ELEMENTS (scales); i++)
    {
      HtGeometry geometry;
      cairo_surface_t *image = paint (&(HtFloodScene){ .position = board }, scales[i], &geometry);

      g_assert_cmpfloat (geometry.cell * 15, >, SIZE - 2 * HT_BOARD_MARGIN - 15);
      for (guint cell = 30; cell < 15 * 15; cell++)
        {
          double x = ht_geometry_center_x (&geometry, cell);
          double y = ht_geometry_center_y (&geometry, cell);
          guint picked;

          g_assert_true (ht_geometry_pick (&geometry, &(HtGrid){ 15, 15 }, x, y, &picked));
          g_assert_cmpuint (picked, ==, cell);
          for (guint step = 0; step < geometry.cell * scales[i] && cell % 15 < 14; step++)
            {
              guint32 pixel = get_pixel (image, x * scales[i] + step, y * scales[i]);

              g_assert_true (
                  pixel == (0xff000000 | ht_color_get_rgb (HT_TONES_BRIGHT, board->cells[cell]))
                  || pixel
                         == (0xff000000
                             | ht_color_get_rgb (HT_TONES_BRIGHT, board->cells[cell + 1]))
                  || (pixel == 0 && board->cells[cell] != board->cells[cell + 1]));
            }
        }
      cairo_surface_destroy (image);
    }
}

static void
test_wave_spreads_from_the_start (void)
{
  g_autoptr (HtParGame) game = parse_id ("10x1:0000000002");
  g_autoptr (HtFill) fill = ht_fill_new (game->board, 1);
  g_autoptr (HtBoard) after = ht_flood_replay (game->board, (const guint8[]){ 1 }, 1);
  HtGeometry geometry;
  cairo_surface_t *image = paint (
      &(HtFloodScene){
          .position = after, .puzzle = game->board, .wave = fill, .wave_progress = 0.5 },
      1, &geometry);

  g_assert_cmphex (get_pixel (image, ht_geometry_center_x (&geometry, 1), SIZE / 2.0) & 0xffffff,
                   ==, ht_color_get_rgb (HT_TONES_BRIGHT, 1));
  g_assert_cmphex (get_pixel (image, ht_geometry_center_x (&geometry, 8), SIZE / 2.0) & 0xffffff,
                   ==, ht_color_get_rgb (HT_TONES_BRIGHT, 0));
  cairo_surface_destroy (image);
}

static void
test_kept_layers_change_nothing (void)
{
  g_autoptr (HtFloodLayers) layers = ht_flood_layers_new ();

  for (guint round = 0; round < 8; round++)
    {
      g_autoptr (HtBoard) board = ht_board_new_random (&(HtBoardShape){ 9, 9, 4 }, round / 4);
      g_autoptr (HtBoard) position = ht_flood_replay (
          board, (const guint8[]){ (ht_board_get_color (board) + 1) % 4 }, round % 2);
      HtGeometry geometry;
      cairo_surface_t *kept =
          paint (&(HtFloodScene){ .position = position, .puzzle = board, .layers = layers },
                 scales[round / 3], &geometry);
      cairo_surface_t *fresh = paint (&(HtFloodScene){ .position = position, .puzzle = board },
                                      scales[round / 3], &geometry);
      gsize size =
          (gsize) cairo_image_surface_get_stride (kept) * cairo_image_surface_get_height (kept);

      g_assert_cmpmem (cairo_image_surface_get_data (kept), size,
                       cairo_image_surface_get_data (fresh), size);
      cairo_surface_destroy (kept);
      cairo_surface_destroy (fresh);
    }
}

/* Symbols come from a tile that repeats. The first is a disc, which fills the middle of its cell.
 */
static void
test_symbols_are_in_the_middle (void)
{
  look.symbols = HT_SYMBOLS_SHAPES;
  for (guint round = 0; round < HT_N_TOPOLOGIES * G_N_ELEMENTS (scales); round++)
    {
      g_autoptr (HtBoard) board = ht_board_new (8 + round, 7, 2);
      double scale = scales[round / HT_N_TOPOLOGIES];
      guint32 plain = 0xff000000 | ht_color_get_rgb (look.tones, 0);
      HtGeometry geometry;
      cairo_surface_t *image;

      board->topology = round % HT_N_TOPOLOGIES;
      image = paint (&(HtFloodScene){ .position = board, .bare = TRUE }, scale, &geometry);
      for (guint cell = 0; cell < ht_board_get_size (board); cell++)
        {
          double x = ht_geometry_center_x (&geometry, cell) * scale;
          double y = ht_geometry_center_y (&geometry, cell) * scale;

          for (int side = -1; side <= 1; side += 2)
            {
              g_assert_cmphex (get_pixel (image, x + side * 0.1 * geometry.room * scale, y), !=,
                               plain);
              g_assert_cmphex (get_pixel (image, x + side * 0.3 * geometry.room * scale, y), ==,
                               plain);
            }
        }
      cairo_surface_destroy (image);
    }
  look.symbols = HT_SYMBOLS_NONE;
}

/* The flood is red, so its emblem is white. */
static gboolean
has_ink (HtSymbols symbols, HtEmblem emblem, double right, double down)
{
  g_autoptr (HtParGame) game = parse_id ("4x1:0122");
  const HtGrid grid = ht_board_get_grid (game->board);
  const HtGeometry geometry = ht_geometry_fit (&grid, &GRAPHENE_RECT_INIT (0, 0, SIZE, SIZE), 1);
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, SIZE, SIZE);
  cairo_t *cr = cairo_create (image);
  guint32 pixel;

  ht_flood_paint (cr, &geometry, &(HtLook){ .symbols = symbols },
                  &(HtFloodScene){ .position = game->board, .emblem = emblem });
  cairo_destroy (cr);
  cairo_surface_flush (image);
  pixel = get_pixel (image, ht_geometry_center_x (&geometry, 0) + right * geometry.cell,
                     ht_geometry_center_y (&geometry, 0) + down * geometry.cell);
  cairo_surface_destroy (image);
  return pixel == 0xffffffff;
}

static void
test_emblems_differ (void)
{
  /* Only the star has an arm. */
  g_assert_false (has_ink (HT_SYMBOLS_NONE, HT_EMBLEM_DROP, 0.22, -0.04));
  g_assert_true (has_ink (HT_SYMBOLS_NONE, HT_EMBLEM_STAR, 0.22, -0.04));
  /* Unlike Purple's symbol, it is hollow. */
  g_assert_false (has_ink (HT_SYMBOLS_SHAPES, HT_EMBLEM_STAR, 0, 0));
  g_assert_true (has_ink (HT_SYMBOLS_SHAPES, HT_EMBLEM_STAR, 0, 0.28));
}

static GBytes *
paint_text (double size, double scale)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_A8, SIZE, SIZE);
  cairo_t *cr = cairo_create (image);
  GBytes *pixels;

  cairo_translate (cr, SIZE / 2.0, SIZE / 2.0);
  cairo_scale (cr, scale, scale);
  ht_paint_text (cr, "+1000", 0, 0, size);
  cairo_destroy (cr);
  cairo_surface_flush (image);
  pixels = g_bytes_new (cairo_image_surface_get_data (image),
                        (gsize) cairo_image_surface_get_stride (image) * SIZE);
  cairo_surface_destroy (image);
  return pixels;
}

/* Otherwise each frame of an animation would leave a font behind. */
static void
test_text_has_whole_sizes (void)
{
  g_autoptr (GBytes) whole = paint_text (41, 1);
  g_autoptr (GBytes) smaller = paint_text (40, 1);
  g_autoptr (GBytes) between = paint_text (40.2, 1);
  g_autoptr (GBytes) scaled = paint_text (30, 1.34);

  g_assert_false (g_bytes_equal (smaller, whole));
  g_assert_true (g_bytes_equal (between, whole));
  g_assert_true (g_bytes_equal (scaled, whole));
}

typedef struct
{
  double v[3];
} Vector;

static Vector
transform (const double matrix[3][3], Vector in)
{
  Vector out;

  for (guint i = 0; i < 3; i++)
    out.v[i] = matrix[i][0] * in.v[0] + matrix[i][1] * in.v[1] + matrix[i][2] * in.v[2];
  return out;
}

/* Ottosson's OKLab, of the color as @vision sees it. */
static Vector
see (guint32 rgb, const double vision[3][3])
{
  static const double to_lms[3][3] = { { 0.41222, 0.53633, 0.05145 },
                                       { 0.21190, 0.68070, 0.10740 },
                                       { 0.08830, 0.28172, 0.62998 } };
  static const double to_lab[3][3] = { { 0.21045, 0.79362, -0.00407 },
                                       { 1.97800, -2.42859, 0.45059 },
                                       { 0.02590, 0.78277, -0.80868 } };
  Vector light;

  for (guint i = 0; i < 3; i++)
    {
      double encoded = (rgb >> (16 - 8 * i) & 0xff) / 255.0;

      light.v[i] = encoded <= 0.04045 ? encoded / 12.92 : pow ((encoded + 0.055) / 1.055, 2.4);
    }
  light = transform (vision, light);
  for (guint i = 0; i < 3; i++)
    light.v[i] = CLAMP (light.v[i], 0, 1);
  light = transform (to_lms, light);
  for (guint i = 0; i < 3; i++)
    light.v[i] = cbrt (light.v[i]);
  return transform (to_lab, light);
}

/* In OKLab × 100, for whoever sees them closest. */
static double
measure (guint32 a, guint32 b)
{
  /* Normal, then protan, deutan and tritan by Machado, Oliveira and Fernandes (2009). */
  static const double visions[][3][3] = {
    { { 1, 0, 0 }, { 0, 1, 0 }, { 0, 0, 1 } },
    { { 0.1523, 1.0526, -0.2049 }, { 0.1145, 0.7863, 0.0992 }, { -0.0039, -0.0481, 1.0520 } },
    { { 0.3673, 0.8606, -0.2280 }, { 0.2801, 0.6725, 0.0474 }, { -0.0118, 0.0429, 0.9689 } },
    { { 1.2555, -0.0767, -0.1788 }, { -0.0784, 0.9308, 0.1476 }, { 0.0047, 0.6914, 0.3039 } },
  };

  double least = G_MAXDOUBLE;

  for (guint vision = 0; vision < G_N_ELEMENTS (visions); vision++)
    {
      Vector p = see (a, visions[vision]);
      Vector q = see (b, visions[vision]);

      least = MIN (least, 100 * hypot (hypot (p.v[0] - q.v[0], p.v[1] - q.v[1]), p.v[2] - q.v[2]));
    }
  return least;
}

static void
test_colors_are_distinct (void)
{
  /* The closest two of the first six colors, and of all ten. Then the closest of the first six to
   * the light window, and of all ten to the dark one. On the light one, the palest have an edge. */
  static const double figures[HT_N_TONES][4] = {
    [HT_TONES_BRIGHT] = { 14.2, 8.3, 10.6, 15.2 },
    [HT_TONES_TIDE] = { 14.6, 8.5, 12.2, 15.0 },
    [HT_TONES_PASTEL] = { 10.3, 5.3, 6.1, 33.3 },
    [HT_TONES_NEON] = { 14.6, 8.5, 4.4, 18.4 },
  };

  for (HtTones tones = 0; tones < HT_N_TONES; tones++)
    {
      double least[] = { 100, 100, 100, 100 };

      for (guint a = 0; a < HT_PALETTE_SIZE; a++)
        {
          guint32 rgb = ht_color_get_rgb (tones, a);

          for (guint b = 0; b < a; b++)
            least[1] = MIN (least[1], measure (rgb, ht_color_get_rgb (tones, b)));
          least[3] = MIN (least[3], measure (rgb, 0x222226));
          if (a < 6)
            {
              least[0] = least[1];
              least[2] = MIN (least[2], measure (rgb, 0xfafafb));
            }
        }
      for (guint i = 0; i < G_N_ELEMENTS (least); i++)
        g_assert_cmpfloat_with_epsilon (least[i], figures[tones][i], 0.06);
    }
}

/* The flood gives way from the start outwards: to a picture, or to shades that
 * darken with the moves, whatever the puzzle and the palette. */
static void
test_finale (void)
{
  g_autoptr (HtParGame) game = parse_id ("6x1c10:012345,9");
  g_autoptr (GArray) tide = ht_flood_trace_tide (game->board, (const guint8[]){ 1, 2, 3, 4, 5 }, 5);
  g_autoptr (HtBoard) won = ht_board_copy (game->board);
  HtFloodScene scene = {
    .position = won, .tide = tide, .picture = game->board, .flourish_progress = 0.5
  };
  HtGeometry geometry;
  cairo_surface_t *image;

  memset (won->cells, 8, 6);
  image = paint (&scene, 1, &geometry);
  g_assert_cmphex (get_pixel (image, geometry.x + 0.95 * geometry.cell - geometry.gap, SIZE / 2.0)
                       & 0xffffff,
                   ==, ht_color_get_rgb (HT_TONES_BRIGHT, 0));
  g_assert_cmphex (get_pixel (image, ht_geometry_center_x (&geometry, 5), SIZE / 2.0) & 0xff, <,
                   0x80);
  cairo_surface_destroy (image);

  scene.flourish_progress = 1;
  image = paint (&scene, 1, &geometry);
  for (guint cell = 0; cell < 6; cell++)
    g_assert_cmphex (get_pixel (image, ht_geometry_center_x (&geometry, cell), SIZE / 2.0)
                         & 0xffffff,
                     ==, ht_color_get_rgb (HT_TONES_BRIGHT, cell));
  cairo_surface_destroy (image);

  scene.picture = NULL;
  for (int i = HT_N_TONES * HT_PALETTE_SIZE - 1; i >= 0; i--)
    {
      guint last = G_MAXUINT;

      look.tones = i / HT_PALETTE_SIZE;
      memset (won->cells, 0, 6);
      game->board->cells[5] = i % HT_PALETTE_SIZE;
      scene.puzzle = game->board;
      image = paint (&scene, 1, &geometry);
      for (guint cell = 0; cell < 6; cell++)
        {
          guint32 rgb = get_pixel (image, ht_geometry_center_x (&geometry, cell), SIZE / 2.0);
          guint light = 3 * (rgb >> 16 & 0xff) + 6 * (rgb >> 8 & 0xff) + (rgb & 0xff);

          g_assert_cmpuint (light, <, last);
          last = light;
        }
      cairo_surface_destroy (image);
    }
}

/* A circle of triangles in a high grid has many empty rows above it. */
static void
test_finale_below_empty_rows (void)
{
  g_autoptr (HtBoard) board = ht_board_new_random (
      &(HtBoardShape){ 15, 40, 4, .topology = HT_TOPOLOGY_TRI, HT_OUTLINE_CIRCLE }, 1);
  g_autoptr (HtBoard) won = ht_board_copy (board);
  g_autoptr (GArray) tide = ht_flood_trace_tide (board, NULL, 0);
  HtGeometry geometry;
  cairo_surface_t *image;

  for (guint cell = 0; cell < ht_board_get_size (won); cell++)
    won->cells[cell] = ht_board_has_cell (board, cell) ? 0 : HT_HOLE;
  image =
      paint (&(HtFloodScene){ won, board, .tide = tide, .flourish_progress = 0.1 }, 1, &geometry);
  g_assert_cmphex (get_pixel (image, SIZE / 2.0, SIZE * 0.8) >> 24, ==, 0xff);
  cairo_surface_destroy (image);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/painting/no-seams-or-blur", test_no_seams_or_blur);
  g_test_add_func ("/painting/wave-spreads-from-the-start", test_wave_spreads_from_the_start);
  g_test_add_func ("/painting/finale", test_finale);
  g_test_add_func ("/painting/colors-are-distinct", test_colors_are_distinct);
  g_test_add_func ("/painting/kept-layers-change-nothing", test_kept_layers_change_nothing);
  g_test_add_func ("/painting/emblems-differ", test_emblems_differ);
  g_test_add_func ("/painting/text-has-whole-sizes", test_text_has_whole_sizes);
  g_test_add_func ("/painting/finale-below-empty-rows", test_finale_below_empty_rows);
  g_test_add_func ("/painting/symbols-are-in-the-middle", test_symbols_are_in_the_middle);
  return g_test_run ();
}
