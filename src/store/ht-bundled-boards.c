#include "store/ht-bundled-boards.h"

#include "formats/ht-pack-file.h"
#include "store/boards-resource.h"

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

static char *
read_key (GKeyFile *index, const char *name, const char *key)
{
  g_autoptr (GError) error = NULL;
  char *value = g_key_file_get_string (index, name, key, &error);

  check (name, error);
  return value;
}

static HtPack *
read_pack (GKeyFile *index, const char *name)
{
  g_autoptr (GPtrArray) entries = read_entries ("packs", name);
  g_autofree char *level = read_key (index, name, "Level");
  HtPack *pack = g_new0 (HtPack, 1);

  pack->name = g_strdup (name);
  pack->game = read_key (index, name, "Game");
  pack->title = read_key (index, name, "Name");
  pack->blurb = read_key (index, name, "Comment");
  pack->is_cover = g_key_file_get_boolean (index, name, "Cover", NULL);
  if (!ht_level_parse (level, &pack->level))
    g_error ("%s: there is no level %s", name, level);

  pack->puzzles = g_ptr_array_new ();
  for (guint i = 0; i < entries->len; i++)
    {
      const HtPackEntry *entry = entries->pdata[i];
      const HtPackPuzzle puzzle = { pack, i + 1, entry->par, ht_board_copy (entry->board),
                                    ht_board_dup_key (entry->board) };

      g_ptr_array_add (pack->puzzles, g_memdup2 (&puzzle, sizeof puzzle));
    }
  return pack;
}

void
ht_bundled_load_packs (void)
{
  const char *path = "/huetide/packs/index.desktop";
  g_autoptr (GBytes) text = read_file (path);
  g_autoptr (GKeyFile) index = g_key_file_new ();
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) names = NULL;

  g_key_file_load_from_bytes (index, text, G_KEY_FILE_NONE, &error);
  check (path, error);
  names = g_key_file_get_groups (index, NULL);
  for (guint i = 0; names[i] != NULL; i++)
    if (ht_pack_find (names[i]) == NULL)
      ht_packs_add (read_pack (index, names[i]));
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
