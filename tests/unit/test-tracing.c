/* Boards from pictures, and the files that pictures come in. */

#include "support.h"

#include "controller/core/ht-picture-file.h"
#include "rules/colors/ht-regions.h"
#include "rules/make/ht-tracing.h"
#include "rules/mosaic/ht-mosaic.h"
#include "view/board/ht-color.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

#define CLEAR 0
#define BLACK 0x000000ff
#define WHITE 0xffffffff
#define RED 0xdd0000ff
#define YELLOW 0xffe000ff
#define GREEN 0x20a020ff
#define BLUE 0x1060ffff

static GdkPixbuf *
new_picture (int width, int height, guint32 rgba)
{
  GdkPixbuf *picture = gdk_pixbuf_new (GDK_COLORSPACE_RGB, TRUE, 8, width, height);

  gdk_pixbuf_fill (picture, rgba);
  return picture;
}

static void
paint (GdkPixbuf *picture, int x, int y, int width, int height, guint32 rgba)
{
  g_autoptr (GdkPixbuf) part = gdk_pixbuf_new_subpixbuf (picture, x, y, width, height);

  gdk_pixbuf_fill (part, rgba);
}

/* @rows has a space between two, and the keys of the first four colors. */
static GdkPixbuf *
new_pixel_art (const char *rows, int zoom)
{
  static const guint32 colors[] = { RED, YELLOW, GREEN, BLUE };
  g_auto (GStrv) lines = g_strsplit (rows, " ", -1);
  int width = (int) strlen (lines[0]), height = (int) g_strv_length (lines);
  GdkPixbuf *picture = new_picture (width * zoom + 3, height * zoom + 1, CLEAR);

  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      if (lines[y][x] != '.')
        paint (picture, x * zoom + 2, y * zoom + 1, zoom, zoom, colors[lines[y][x] - '1']);
  return picture;
}

static GByteArray *
save (GdkPixbuf *picture, const char *type)
{
  g_autoptr (GdkPixbuf) opaque =
      gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, gdk_pixbuf_get_width (picture),
                      gdk_pixbuf_get_height (picture));
  char *data;
  gsize size;

  gdk_pixbuf_fill (opaque, WHITE);
  gdk_pixbuf_composite (picture, opaque, 0, 0, gdk_pixbuf_get_width (picture),
                        gdk_pixbuf_get_height (picture), 0, 0, 1, 1, GDK_INTERP_NEAREST, 255);
  g_assert_true (gdk_pixbuf_save_to_buffer (g_str_equal (type, "png") ? picture : opaque, &data,
                                            &size, type, NULL, NULL));
  return g_byte_array_new_take ((guint8 *) data, size);
}

static HtRaster *
decode (const GByteArray *file, gsize size, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (file->data, size);

  return ht_picture_file_decode (bytes, error);
}

static HtRaster *
read_back (GdkPixbuf *picture)
{
  g_autoptr (GByteArray) file = save (picture, "png");

  return decode (file, file->len, NULL);
}

static HtTracePlan
suggest (const HtRaster *raster)
{
  HtTracePlan plan = { HT_TOPOLOGY_SQUARE };

  for (guint color = 0; color < HT_PALETTE_SIZE; color++)
    plan.palette[color] = ht_color_get_rgb (HT_TONES_BRIGHT, color);
  ht_trace_suggest (raster, &plan);
  return plan;
}

/* A @size of 0 is the suggested one. */
static void
assert_traced (const HtRaster *raster, guint size, const char *expected)
{
  HtTracePlan plan = suggest (raster);
  g_autoptr (GString) rows = g_string_new (NULL);
  g_autoptr (HtBoard) board = NULL;

  plan.size = size > 0 ? size : plan.size;
  board = ht_trace (raster, &plan);
  for (guint cell = 0; cell < ht_board_get_size (board); cell++)
    g_string_append_printf (rows, "%s%c", cell > 0 && cell % board->width == 0 ? " " : "",
                            ht_board_has_cell (board, cell) ? ht_color_get_key (board->cells[cell])
                                                            : '.');
  g_assert_cmpstr (rows->str, ==, expected);
}

static void
assert_picture (GdkPixbuf *picture, guint size, const char *expected)
{
  g_autoptr (HtRaster) raster = read_back (picture);

  assert_traced (raster, size, expected);
}

static void
test_pixel_art (void)
{
  static const char art[] = ".1111. 112141 1.3111 .1213. ..44..";

  for (int zoom = 1; zoom < 100; zoom = 8 * zoom + 1)
    {
      g_autoptr (GdkPixbuf) picture = new_pixel_art (art, zoom);

      assert_picture (picture, 0, art);
    }
}

static void
test_holes (void)
{
  g_autoptr (GdkPixbuf) picture = new_picture (200, 150, CLEAR);
  g_autoptr (HtRaster) nothing = read_back (picture);
  const HtTracePlan plan = suggest (nothing);

  g_assert_null (ht_trace (nothing, &plan));

  paint (picture, 30, 20, 61, 61, RED);
  paint (picture, 50, 40, 20, 20, CLEAR);
  paint (picture, 130, 40, 60, 20, BLUE);
  assert_picture (picture, 8, "111..... 1.114444 111.....");

  /* A crumb is dropped, and the margin that it leaves is cut. */
  paint (picture, 170, 120, 20, 20, GREEN);
  assert_picture (picture, 8, "111..... 1.114444 111.....");
}

static void
test_stencil (void)
{
  g_autoptr (GdkPixbuf) picture = new_pixel_art ("1111111 1...... 1...... 1...... 1......", 1);

  assert_picture (picture, 0, "1111111 1000000 1000000 100.... 100....");
}

static void
test_specks (void)
{
  g_autoptr (GdkPixbuf) picture = new_picture (161, 101, YELLOW);

  paint (picture, 0, 80, 161, 21, 0xffa800ff);
  /* Dust, a faint blotch, and two eyes, of which one lies between cells. */
  paint (picture, 9, 9, 3, 3, BLACK);
  paint (picture, 80, 40, 20, 20, 0xffa800ff);
  paint (picture, 43, 23, 14, 14, BLACK);
  paint (picture, 114, 14, 14, 14, BLACK);
  assert_picture (picture, 8, "22222222 22522522 22222222 22222222 77777777");
}

static void
test_lines (void)
{
  g_autoptr (GdkPixbuf) picture = new_picture (701, 501, WHITE);

  /* Each is thinner than a pixel of the raster, and they fall differently on those. */
  paint (picture, 0, 150, 701, 2, BLACK);
  paint (picture, 447, 0, 2, 501, BLACK);
  assert_picture (picture, 7, "0000500 5555555 0000500 0000500 0000500");
}

static GdkPixbuf *
new_random_picture (HtRandom *random)
{
  guint limit = ht_random_below (random, 2) == 0 ? HT_TRACE_MAX_SIZE : 200;
  guint width = 1 + ht_random_below (random, limit), height = 1 + ht_random_below (random, limit);
  guint blot = 1 + ht_random_below (random, 12), gaps = ht_random_below (random, 4);
  GdkPixbuf *picture = new_picture ((int) width, (int) height, RED);

  for (guint y = 1; y < height; y += blot)
    for (guint x = 0; x < width; x += blot)
      paint (picture, (int) x, (int) y, (int) MIN (blot, width - x), (int) MIN (blot, height - y),
             ht_random_below (random, 4) < gaps
                 ? CLEAR
                 : (ht_random_below (random, 1 << 24) & 0xc0c0c0) << 8 | 0xff);
  return picture;
}

static void
assert_playable (const HtBoard *board, const HtTracePlan *plan)
{
  const HtGrid grid = ht_board_get_grid (board);
  const guint64 colors = ht_board_find_colors (board);

  g_assert_cmpuint (MAX (board->width, board->height), <=, HT_BOARD_MAX_SIDE);
  g_assert_true (board->topology == plan->topology && board->anywhere == plan->anywhere);
  g_assert_true (ht_board_has_cell (board, board->start));
  g_assert_true (ht_grid_is_connected (&grid, board->start));
  g_assert_cmpuint (board->n_colors, ==, g_bit_storage (colors));
  g_assert_cmpuint (__builtin_popcountll (colors), <=, plan->n_colors);
  if (plan->anywhere)
    g_assert_cmpuint (ht_regions_count (board), <=, HT_MOSAIC_MAX_REGIONS);
}

static void
test_playable (void)
{
  HtRandom random = new_random ();

  for (guint i = 0; i < (g_getenv ("HUETIDE_LONG") != NULL ? 3000 : 60); i++)
    {
      g_autoptr (GdkPixbuf) picture = new_random_picture (&random);
      g_autoptr (HtRaster) raster = read_back (picture);
      g_autoptr (HtBoard) board = NULL;
      HtTracePlan plan = suggest (raster);

      plan.topology = i % HT_N_TOPOLOGIES;
      plan.anywhere = i % 2 == 0;
      if (i % 5 > 0)
        {
          plan.size = HT_TRACE_MIN_SIZE
                      + ht_random_below (&random, HT_TRACE_MAX_SIZE - HT_TRACE_MIN_SIZE + 1);
          plan.n_colors = 2 + ht_random_below (&random, HT_PALETTE_SIZE - 1);
        }
      board = ht_trace (raster, &plan);
      assert_playable (board, &plan);
    }
}

static void
test_faint (void)
{
  g_autoptr (GdkPixbuf) picture = new_picture (121, 61, 0x808080ff);
  g_autoptr (HtRaster) raster = NULL;
  g_autoptr (HtBoard) board = NULL;
  HtTracePlan plan;

  paint (picture, 60, 0, 61, 61, 0x848484ff);
  raster = read_back (picture);
  plan = suggest (raster);
  board = ht_trace (raster, &plan);
  g_assert_cmpuint (ht_regions_count (board), ==, 2);
}

/* It is large enough to be shrunk while it is decoded. */
static void
test_orientation (void)
{
  static const guint8 turn_right[] = "\xff\xd8\xff\xe1\0\x22"
                                     "Exif\0\0MM\0*\0\0\0\x08\0\x01"
                                     "\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
  g_autoptr (GdkPixbuf) picture = new_picture (1301, 651, BLUE);
  g_autoptr (GByteArray) file = NULL;
  g_autoptr (HtRaster) raster = NULL;

  paint (picture, 0, 0, 650, 325, RED);
  file = save (picture, "jpeg");
  g_byte_array_remove_range (file, 0, 2);
  g_byte_array_prepend (file, turn_right, sizeof turn_right - 1);
  raster = decode (file, file->len, NULL);
  g_assert_cmpuint (raster->height, ==, HT_RASTER_MAX_SIDE);
  assert_traced (raster, 4, "41 41 44 44");
}

static void
assert_refused (const GByteArray *file, gsize size, GIOErrorEnum code, const char *words)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (decode (file, size, &error));
  g_assert_error (error, G_IO_ERROR, (int) code);
  g_assert_nonnull (strstr (error->message, words));
}

/* Only the sizes are changed, so a decoder would have called these files damaged. */
static void
test_limit (void)
{
  static const guint8 png_size[] = { 0, 1, 0, 0, 0, 1, 0, 0 }, jpeg_size[] = { 32, 0, 31, 0 };
  g_autoptr (GdkPixbuf) picture = new_picture (8, 8, RED);
  g_autoptr (GByteArray) png = save (picture, "png");
  g_autoptr (GByteArray) jpeg = save (picture, "jpeg");
  guint8 *frame = jpeg->data;

  memcpy (png->data + 16, png_size, sizeof png_size);
  assert_refused (png, png->len, G_IO_ERROR_MESSAGE_TOO_LARGE, "65536 × 65536");
  while (frame[0] != 0xff || frame[1] != 0xc0)
    frame++;
  memcpy (frame + 5, jpeg_size, sizeof jpeg_size);
  assert_refused (jpeg, jpeg->len, G_IO_ERROR_MESSAGE_TOO_LARGE,
                  "7936 × 8192 pixels, and the limit is 65 megapixels");
}

static void
test_damage (gconstpointer type)
{
  g_autoptr (GdkPixbuf) picture = new_pixel_art ("12 34", 4);
  g_autoptr (GByteArray) file = save (picture, type);
  g_autoptr (HtRaster) raster = NULL;

  for (gsize size = 8; size < file->len; size++)
    assert_refused (file, size, G_IO_ERROR_PARTIAL_INPUT, "cut off");
  assert_refused (file, 0, G_IO_ERROR_INVALID_DATA, "damaged");

  /* Phones put a film after the picture. */
  g_byte_array_append (file, (const guint8 *) "and more", 8);
  raster = decode (file, file->len, NULL);
  g_assert_nonnull (raster);

  /* The bit depth of a PNG, and the number of a JPEG's first table. */
  file->data[24] = 0x0f;
  assert_refused (file, file->len, G_IO_ERROR_INVALID_DATA, "damaged");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/tracing/pixel-art", test_pixel_art);
  g_test_add_func ("/tracing/holes", test_holes);
  g_test_add_func ("/tracing/stencil", test_stencil);
  g_test_add_func ("/tracing/specks", test_specks);
  g_test_add_func ("/tracing/lines", test_lines);
  g_test_add_func ("/tracing/faint", test_faint);
  g_test_add_func ("/tracing/playable", test_playable);
  g_test_add_func ("/tracing/orientation", test_orientation);
  g_test_add_func ("/tracing/limit", test_limit);
  g_test_add_data_func ("/tracing/damage/png", "png", test_damage);
  g_test_add_data_func ("/tracing/damage/jpeg", "jpeg", test_damage);
  return g_test_run ();
}
