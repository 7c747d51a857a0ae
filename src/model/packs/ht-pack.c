#include "model/packs/ht-pack.h"

static GPtrArray *packs;

static void
puzzle_free (gpointer data)
{
  HtPackPuzzle *puzzle = data;

  if (puzzle->picture != puzzle->board)
    g_clear_pointer (&puzzle->picture, ht_board_free);
  ht_board_free (puzzle->board);
  g_free (puzzle->key);
  g_free (puzzle->name);
  g_free (puzzle);
}

HtPack *
ht_pack_new (const char *name)
{
  HtPack *pack = g_new0 (HtPack, 1);

  pack->name = g_strdup (name);
  pack->puzzles = g_ptr_array_new_with_free_func (puzzle_free);
  return pack;
}

HtPackPuzzle *
ht_pack_add_puzzle (HtPack *pack, const HtBoard *board, const char *game)
{
  HtPackPuzzle *puzzle = g_new (HtPackPuzzle, 1);

  *puzzle = (HtPackPuzzle){ pack, pack->puzzles->len + 1, .board = ht_board_copy (board),
                            .key = ht_board_dup_key (board), .game = g_intern_string (game) };
  g_ptr_array_add (pack->puzzles, puzzle);
  return puzzle;
}

void
ht_pack_free (HtPack *pack)
{
  g_free (pack->name);
  g_free (pack->shelf);
  g_free (pack->title);
  g_free (pack->blurb);
  g_ptr_array_unref (pack->puzzles);
  g_free (pack);
}

void
ht_packs_add (HtPack *pack)
{
  if (packs == NULL)
    packs = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  g_ptr_array_add (packs, pack);
}

const HtPack *const *
ht_packs_get (void)
{
  static const HtPack *const none[] = { NULL };

  return packs != NULL ? (const HtPack *const *) packs->pdata : none;
}

const HtPack *
ht_pack_find (const char *name)
{
  const HtPack *const *pack = ht_packs_get ();

  while (*pack != NULL && !g_str_equal ((*pack)->name, name))
    pack++;
  return *pack;
}

const HtPackPuzzle *
ht_pack_find_own (const HtPack *pack, const char *key)
{
  for (guint i = 0; i < pack->puzzles->len; i++)
    if (g_str_equal (((const HtPackPuzzle *) pack->puzzles->pdata[i])->key, key))
      return pack->puzzles->pdata[i];
  return NULL;
}

const HtPackPuzzle *
ht_pack_find_puzzle (const char *key)
{
  const HtPackPuzzle *puzzle = NULL;

  for (const HtPack *const *pack = ht_packs_get (); *pack != NULL && puzzle == NULL; pack++)
    puzzle = ht_pack_find_own (*pack, key);
  return puzzle;
}

char *
ht_pack_dup_place (const HtPack *pack)
{
  return g_strconcat (pack->shelf, "/", pack->name, NULL);
}

char *
ht_pack_puzzle_dup_slot (const HtPackPuzzle *puzzle)
{
  return puzzle->pack->is_opened
             ? g_strdup_printf (HT_PUZZLE_SLOTS "/%s/%u", puzzle->pack->name, puzzle->number)
             : g_strconcat (HT_PUZZLE_SLOTS "/", puzzle->key, NULL);
}
