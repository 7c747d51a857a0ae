#include "store/flood/ht-bundled-boards.h"

#include "formats/ht-pack-file.h"
#include "store/boards-resource.h"

/* A fault in one of these files is one of the build. */
static GPtrArray *
load (const char *folder, const char *name)
{
  g_autofree char *path = g_strdup_printf ("/huetide/%s/%s.txt", folder, name);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) text = g_resource_lookup_data (ht_boards_get_resource (), path,
                                                    G_RESOURCE_LOOKUP_FLAGS_NONE, &error);
  GPtrArray *entries = text != NULL ? ht_pack_file_parse (text, &error) : NULL;

  if (entries == NULL)
    g_error ("%s: %s", path, error->message);
  return entries;
}

static GPtrArray *
load_puzzles (void)
{
  GPtrArray *puzzles = g_ptr_array_new ();

  for (const HtPack *pack = ht_packs; pack->name != NULL; pack++)
    {
      g_autoptr (GPtrArray) entries = load ("packs", pack->name);

      for (guint i = 0; i < entries->len; i++)
        {
          const HtPackEntry *entry = entries->pdata[i];
          const HtPackPuzzle puzzle = { pack, i + 1, entry->par, ht_board_copy (entry->board),
                                        ht_board_dup_key (entry->board) };

          g_ptr_array_add (puzzles, g_memdup2 (&puzzle, sizeof puzzle));
        }
    }
  return puzzles;
}

const GPtrArray *
ht_bundled_get_puzzles (void)
{
  static GPtrArray *puzzles;

  if (puzzles == NULL)
    puzzles = load_puzzles ();
  return puzzles;
}

GPtrArray *
ht_bundled_load_lesson (HtTopic topic)
{
  g_autoptr (GPtrArray) entries = load ("lessons", ht_topic_get_nick (topic));
  GPtrArray *boards = g_ptr_array_new_with_free_func ((GDestroyNotify) ht_board_free);

  for (guint i = 0; i < entries->len; i++)
    g_ptr_array_add (boards, ht_board_copy (((const HtPackEntry *) entries->pdata[i])->board));
  return boards;
}
