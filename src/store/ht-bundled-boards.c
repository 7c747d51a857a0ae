#include "store/ht-bundled-boards.h"

#include "formats/ht-pack-file.h"
#include "store/boards-resource.h"

/* The palette's colors, as a picture has them. */
#define LETTERS "RYGBPSOKNC"

/* A fault in one of these files is one of the build. */
static void
check (const char *path, const GError *error)
{
  if (error != NULL)
    g_error ("%s: %s", path, error->message);
}

static GBytes *
read_file (const char *path)
{
  g_autoptr (GError) error = NULL;
  GBytes *text = g_resource_lookup_data (ht_boards_get_resource (), path,
                                         G_RESOURCE_LOOKUP_FLAGS_NONE, &error);

  check (path, error);
  return text;
}

static GPtrArray *
read_entries (const char *folder, const char *name)
{
  g_autofree char *path = g_strdup_printf ("/huetide/%s/%s.txt", folder, name);
  g_autoptr (GBytes) text = read_file (path);
  g_autoptr (GError) error = NULL;
  GPtrArray *entries = ht_pack_file_parse (text, &error);

  check (path, error);
  return entries;
}

static GKeyFile *
read_keys (const char *name)
{
  g_autofree char *path = g_strdup_printf ("/huetide/packs/%s.desktop", name);
  g_autoptr (GBytes) text = read_file (path);
  g_autoptr (GError) error = NULL;
  GKeyFile *keys = g_key_file_new ();

  g_key_file_load_from_bytes (keys, text, G_KEY_FILE_NONE, &error);
  check (path, error);
  return keys;
}

static char *
read_key (GKeyFile *index, const char *name, const char *key)
{
  g_autoptr (GError) error = NULL;
  char *value = g_key_file_get_string (index, name, key, &error);

  check (name, error);
  return value;
}

static void
read_picture (GKeyFile *pictures, HtPackPuzzle *puzzle)
{
  g_autofree char *group = g_strdup_printf ("%u", puzzle->number);
  HtBoard *picture = ht_board_copy (puzzle->board);
  guint cell = 0;

  picture->n_colors = HT_PALETTE_SIZE;
  for (guint y = 0; y < picture->height; y++)
    {
      g_autofree char *key = g_strdup_printf ("Row%02u", y + 1);
      g_autofree char *row = read_key (pictures, group, key);

      if (strlen (row) != picture->width || strspn (row, LETTERS ".") != picture->width)
        g_error ("%s of picture %s is not %u of " LETTERS " and dots", key, group, picture->width);
      for (guint x = 0; x < picture->width; x++)
        picture->cells[cell++] =
            row[x] == '.' ? HT_HOLE : strcspn (LETTERS, (char[]){ row[x], '\0' });
    }
  puzzle->name = read_key (pictures, group, "Name");
  puzzle->picture = picture;
}

static HtPack *
read_pack (GKeyFile *index, const char *name)
{
  g_autoptr (GPtrArray) entries = read_entries ("packs", name);
  g_autofree char *level = read_key (index, name, "Level");
  g_autoptr (GKeyFile) pictures =
      g_key_file_get_boolean (index, name, "Pictures", NULL) ? read_keys (name) : NULL;
  g_autofree char *game = read_key (index, name, "Game");
  HtPack *pack = ht_pack_new (name);

  pack->shelf = g_key_file_has_key (index, name, "Shelf", NULL) ? read_key (index, name, "Shelf")
                                                                : g_strdup (HT_PACKS_PLACE);
  pack->title = read_key (index, name, "Name");
  pack->blurb = read_key (index, name, "Comment");
  pack->is_cover = g_key_file_get_boolean (index, name, "Cover", NULL);
  if (!ht_level_parse (level, &pack->level))
    g_error ("%s: there is no level %s", name, level);

  for (guint i = 0; i < entries->len; i++)
    {
      const HtPackEntry *entry = entries->pdata[i];
      HtPackPuzzle *puzzle = ht_pack_add_puzzle (pack, entry->board, game);

      puzzle->par = entry->par;
      puzzle->certainty = HT_PAR_PROVEN;
      if (pictures != NULL)
        read_picture (pictures, puzzle);
      else if (g_key_file_get_boolean (index, name, "Patterns", NULL))
        puzzle->picture = puzzle->board;
    }
  return pack;
}

static gpointer
read_packs (gpointer unused)
{
  g_autoptr (GKeyFile) index = read_keys ("index");
  g_auto (GStrv) names = g_key_file_get_groups (index, NULL);

  for (guint i = 0; names[i] != NULL; i++)
    ht_packs_add (read_pack (index, names[i]));
  return NULL;
}

static gpointer
read_packs_once (gpointer unused)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, read_packs, NULL);
}

void
ht_bundled_load_packs (void)
{
  read_packs_once (NULL);
}

void
ht_bundled_preload_packs (void)
{
  g_thread_unref (g_thread_new ("packs", read_packs_once, NULL));
}

GPtrArray *
ht_bundled_load_lesson (const char *name)
{
  g_autoptr (GPtrArray) entries = read_entries ("lessons", name);
  GPtrArray *boards = g_ptr_array_new_with_free_func ((GDestroyNotify) ht_board_free);

  for (guint i = 0; i < entries->len; i++)
    g_ptr_array_add (boards, ht_board_copy (((const HtPackEntry *) entries->pdata[i])->board));
  return boards;
}
