#include "config.h"

#include "model/packs/ht-pack.h"

#include <glib/gi18n.h>

const HtPack ht_packs[] = {
  { "first-steps", NC_ ("pack", "First Steps"), N_ ("Small boards to begin with"), HT_LEVEL_EASY },
  { "sprints", NC_ ("pack", "Sprints"), N_ ("Short, with no move to spare"), HT_LEVEL_PERFECT },
  { "walls", NC_ ("pack", "Walls"), N_ ("Corridors, rooms and bottlenecks"), HT_LEVEL_EASY },
  { "silhouettes", NC_ ("pack", "Silhouettes"), N_ ("Pictures to fill in"), HT_LEVEL_EASY },
  { "honeycomb", NC_ ("pack", "Honeycomb"), N_ ("Six neighbors for each cell"), HT_LEVEL_EASY },
  { "masters", NC_ ("pack", "Masters"), N_ ("All kinds, and hard"), HT_LEVEL_EASY },
  { NULL },
};

const HtPack *
ht_pack_find (const char *name)
{
  for (const HtPack *pack = ht_packs; pack->name != NULL; pack++)
    if (g_str_equal (pack->name, name))
      return pack;
  return NULL;
}

const HtPackPuzzle *
ht_pack_puzzle_find (const GPtrArray *puzzles, const char *key)
{
  for (guint i = 0; i < puzzles->len; i++)
    if (g_str_equal (((const HtPackPuzzle *) puzzles->pdata[i])->key, key))
      return puzzles->pdata[i];
  return NULL;
}
