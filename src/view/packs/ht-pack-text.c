#include "config.h"

#include "view/packs/ht-pack-text.h"

#include <glib/gi18n.h>

const char *
ht_pack_text_title (const HtPack *pack)
{
  return gettext (pack->title);
}

const char *
ht_pack_text_name (const HtPackPuzzle *puzzle)
{
  return puzzle != NULL && puzzle->name != NULL ? gettext (puzzle->name) : NULL;
}

char *
ht_pack_text_puzzle (const HtPackPuzzle *puzzle)
{
  /* Translators: a pack and the number of a puzzle in it, such as "Honeycomb 14". */
  return g_strdup_printf (C_ ("pack and number", "%s %u"), ht_pack_text_title (puzzle->pack),
                          puzzle->number);
}

char *
ht_pack_text_number (guint number)
{
  return g_strdup_printf (_ ("Puzzle %u"), number);
}

char *
ht_pack_text_progress (HtPuzzleCount count)
{
  if (count.solved < count.puzzles)
    /* Translators: both numbers count puzzles. */
    return g_strdup_printf (_ ("%u of %u solved"), count.solved, count.puzzles);
  return g_strdup_printf (
      ngettext ("All solved, with %u crown", "All solved, with %u crowns", count.crowns),
      count.crowns);
}
