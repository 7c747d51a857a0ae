#include "model/packs/ht-pack.h"

static GPtrArray *packs;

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
ht_pack_find_puzzle (const char *key)
{
  for (const HtPack *const *pack = ht_packs_get (); *pack != NULL; pack++)
    for (guint i = 0; i < (*pack)->puzzles->len; i++)
      {
        const HtPackPuzzle *puzzle = (*pack)->puzzles->pdata[i];

        if (g_str_equal (puzzle->key, key))
          return puzzle;
      }
  return NULL;
}

char *
ht_pack_puzzle_dup_slot (const HtPackPuzzle *puzzle)
{
  return g_strconcat (HT_PUZZLE_SLOTS "/", puzzle->key, NULL);
}
