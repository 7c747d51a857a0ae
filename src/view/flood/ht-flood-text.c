#include "config.h"

#include "view/flood/ht-flood-text.h"

#include <glib/gi18n.h>

#include "view/board/ht-size-text.h"
#include "view/flood/daily/ht-daily-text.h"

const char *
ht_flood_text_start (HtStart start)
{
  static const char *const names[HT_N_STARTS] = {
    NC_ ("start", "Top left"),     NC_ ("start", "Top right"), NC_ ("start", "Bottom left"),
    NC_ ("start", "Bottom right"), NC_ ("start", "Center"),
  };

  return g_dpgettext2 (NULL, "start", names[start]);
}

const char *
ht_flood_text_outline (HtOutline outline)
{
  static const char *const names[HT_N_OUTLINES] = {
    NC_ ("outline", "Rectangle"), NC_ ("outline", "Circle"), NC_ ("outline", "Ring"),
    NC_ ("outline", "Diamond"),   NC_ ("outline", "Cross"),
  };

  return g_dpgettext2 (NULL, "outline", names[outline]);
}

char *
ht_flood_text_board (guint width, guint height, guint n_colors, const char *last)
{
  return g_strdup_printf (
      /* Translators: width, height, colors, and a word such as "Easy" or "Center". */
      ngettext ("%u × %u · %u color · %s", "%u × %u · %u colors · %s", n_colors), width, height,
      n_colors, last);
}

char *
ht_flood_text_subtitle (const HtBoard *puzzle, const HtParSource *source, gboolean brief)
{
  g_return_val_if_fail (puzzle != NULL && source != NULL, NULL);

  if (source->origin == HT_ORIGIN_DAILY)
    {
      g_autofree char *date = ht_daily_text_date (source->day, brief ? "%x" : "%A · %x");

      return g_strjoin (" · ", date, brief ? NULL : ht_par_text_level (source->level), NULL);
    }

  if (brief)
    return ht_size_text (puzzle->width, puzzle->height);
  if (source->origin == HT_ORIGIN_PACK)
    return ht_par_text_size (puzzle);
  if (source->origin == HT_ORIGIN_MADE)
    return ht_size_text_with_colors (puzzle->width, puzzle->height,
                                     __builtin_popcountll (ht_board_find_colors (puzzle)));
  return ht_flood_text_board (
      puzzle->width, puzzle->height,
      puzzle->n_colors - __builtin_popcount (ht_par_source_find_skipped_colors (source, puzzle)),
      source->origin == HT_ORIGIN_IMPORTED ? C_ ("board", "Imported")
                                           : ht_par_text_level (source->level));
}
