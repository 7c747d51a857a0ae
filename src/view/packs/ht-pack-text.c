#include "config.h"

#include "view/packs/ht-pack-text.h"

#include <glib/gi18n.h>

const char *
ht_pack_text_title (const HtPack *pack)
{
  if (!pack->is_opened)
    return gettext (pack->title);
  return *pack->title != '\0' ? pack->title : _ ("Imported boards");
}

const char *
ht_pack_text_blurb (const HtPack *pack)
{
  return pack->blurb != NULL ? gettext (pack->blurb) : NULL;
}

const char *
ht_pack_text_name (const HtPackPuzzle *puzzle)
{
  if (puzzle == NULL || puzzle->name == NULL)
    return NULL;
  return puzzle->pack->is_opened ? puzzle->name : gettext (puzzle->name);
}

char *
ht_pack_text_puzzle (const HtPackPuzzle *puzzle)
{
  /* A person's title may be so long that it would hide the number. */
  if (puzzle->pack->is_opened)
    return ht_pack_text_number (puzzle->number);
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
