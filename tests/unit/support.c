#include "config.h"

#include "support.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <ftw.h>
#include <gio/gsettingsbackend.h>
#include <stdio.h>

#include "formats/ht-tatham-id.h"
#include "store/drop/ht-drop-codec.h"
#include "store/flood/ht-flood-codec.h"
#include "store/snake/ht-snake-codec.h"

gint64 fake_now;
GTimeSpan patience = G_TIME_SPAN_MINUTE;

/* G_TEST_OPTION_ISOLATE_DIRS would do, but it leaks on purpose. */
static char *scratch;

static int
remove_entry (const char *path, const struct stat *status, int type, struct FTW *walk)
{
  return remove (path);
}

static void
remove_scratch (void)
{
  nftw (scratch, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

void
test_init (int *argc, char ***argv)
{
  g_setenv ("GIO_USE_VFS", "local", TRUE);
  g_test_init (argc, argv, NULL);
  scratch = g_dir_make_tmp (NULL, NULL);
  atexit (remove_scratch);
}

HtFloodGame *
parse_id (const char *id)
{
  g_autoptr (GError) error = NULL;
  HtFloodGame *game = ht_tatham_id_parse (id, &error);

  g_assert_no_error (error);
  return game;
}

HtBoard *
random_board (HtRandom *random, guint max_side, guint max_colors)
{
  guint width = 1 + ht_random_below (random, max_side);
  guint height = 1 + ht_random_below (random, max_side);
  HtBoard *board = ht_board_new (width, height, 2 + ht_random_below (random, max_colors - 1));

  board->start = ht_random_below (random, width * height);
  for (guint cell = 0; cell < width * height; cell++)
    board->cells[cell] = ht_random_below (random, board->n_colors);
  return board;
}

void
naive_play (HtBoard *board, guint color)
{
  const guint8 wet = 255;
  guint8 *cells = board->cells;
  guint8 old = cells[board->start];
  guint width = board->width;
  guint size = width * board->height;

  cells[board->start] = wet;
  for (gboolean grew = width > 0; grew;)
    {
      grew = FALSE;
      for (guint i = 0; i < size; i++)
        if (cells[i] == old
            && ((i % width > 0 && cells[i - 1] == wet)
                || ((i + 1) % width > 0 && cells[i + 1] == wet)
                || (i >= width && cells[i - width] == wet)
                || (i + width < size && cells[i + width] == wet)))
          {
            cells[i] = wet;
            grew = TRUE;
          }
    }
  for (guint i = 0; i < size; i++)
    if (cells[i] == wet)
      cells[i] = color;
}

GSettings *
new_settings (void)
{
  g_autoptr (GSettingsBackend) backend = g_memory_settings_backend_new ();

  return g_settings_new_with_backend (APP_ID, backend);
}

char *
data_path (const char *name)
{
  return g_build_filename (scratch, g_test_get_path (), name, NULL);
}

HtStore *
new_loading_store (GSettings *settings)
{
  const HtCodec *const codecs[] = { &ht_flood_codec, &ht_drop_codec, &ht_snake_codec, NULL };
  g_autofree char *folder = data_path (NULL);

  return ht_store_new (folder, settings, codecs);
}

HtStore *
new_store (GSettings *settings)
{
  HtStore *store = new_loading_store (settings);

  WAIT_UNTIL (ht_records_is_loaded (ht_store_get_records (store, &ht_flood_codec)));
  return store;
}

gboolean
get_flag (gpointer object, const char *property)
{
  gboolean flag;

  g_object_get (object, property, &flag, NULL);
  return flag;
}

void
close_store (HtStore *store)
{
  static gpointer alive;

  alive = store;
  ht_store_flush (store);
  g_object_add_weak_pointer (G_OBJECT (store), &alive);
  g_object_unref (store);
  WAIT_UNTIL (g_atomic_pointer_get (&alive) == NULL);
}

void
wait_a_moment (gint64 since, const char *what)
{
  if (g_get_monotonic_time () - since > patience)
    g_error ("Timed out at %s", what);
  if (!g_main_context_iteration (NULL, FALSE))
    g_usleep (200);
}

void
count_call (guint *count)
{
  (*count)++;
}

gint64
fake_clock (void)
{
  return fake_now;
}
