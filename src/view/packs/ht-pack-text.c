#include "config.h"

#include "view/packs/ht-pack-text.h"

#include <glib/gi18n.h>

const char *
ht_pack_text_title (const HtPack *pack)
{
  return g_dpgettext2 (NULL, "pack", pack->title);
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
ht_pack_text_progress (HtPackLog *log, const HtPack *pack)
{
  HtPackProgress progress = ht_pack_log_get_progress (log, pack);

  if (progress.solved < progress.puzzles)
    /* Translators: both numbers count puzzles. */
    return g_strdup_printf (_ ("%u of %u solved"), progress.solved, progress.puzzles);
  return g_strdup_printf (
      ngettext ("All solved, with %u crown", "All solved, with %u crowns", progress.crowns),
      progress.crowns);
}
