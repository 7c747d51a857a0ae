#include "config.h"

#include "view/mosaic/ht-mosaic-text.h"

#include <glib/gi18n.h>

#include "rules/colors/ht-regions.h"
#include "rules/mosaic/ht-mosaic.h"
#include "solver/mosaic/ht-mosaic-deal.h"
#include "view/board/ht-color.h"
#include "view/ht-sentence.h"
#include "view/par/ht-par-score-text.h"
#include "view/par/ht-par-text.h"

const char *
ht_mosaic_text_difficulty (guint difficulty)
{
  static const char *const names[HT_N_MOSAIC_DIFFICULTIES] = { NC_ ("pattern", "Gentle"),
                                                               NC_ ("pattern", "Tricky"),
                                                               NC_ ("pattern", "Fiendish") };

  return g_dpgettext2 (NULL, "pattern", names[MIN (difficulty, HT_MOSAIC_FIENDISH)]);
}

char *
ht_mosaic_text_subtitle (const HtBoard *puzzle, const HtParSource *source, gboolean brief)
{
  g_autofree char *size = ht_par_text_size (puzzle);

  if (source->origin == HT_ORIGIN_FIRST)
    return g_strdup (_ ("Your first pattern"));
  if (source->origin == HT_ORIGIN_RANDOM)
    return g_strjoin (" · ", ht_mosaic_text_difficulty (source->difficulty), brief ? NULL : size,
                      NULL);
  return g_strjoin (
      " · ", size, source->origin == HT_ORIGIN_IMPORTED && !brief ? C_ ("board", "Imported") : NULL,
      NULL);
}

char *
ht_mosaic_text_marks (const HtBoard *position, HtMove move)
{
  g_autoptr (HtBoard) after = ht_mosaic_play (position, move);
  g_autofree char *color = ht_color_dup_word (move.color);
  guint n = ht_regions_count (position) - ht_regions_count (after);

  if (n == 0)
    /* Translators: %s is a color. */
    return ht_sentence_printf (_ ("%s on the striped region joins no other."), color);
  return ht_sentence_printf (
      /* Translators: %s is a color. */
      ngettext ("%s on the striped region joins %u other, marked with a ring.",
                "%s on the striped region joins %u others, marked with rings.", n),
      color, n);
}

static char *
name_table (const char *table)
{
  for (guint i = 0; i < HT_N_TOPOLOGIES * HT_N_MOSAIC_DIFFICULTIES; i++)
    {
      g_autofree char *name = ht_par_table_print_mosaic (i % HT_N_TOPOLOGIES, i / HT_N_TOPOLOGIES);

      if (g_str_equal (name, table))
        return g_strjoin (" · ", ht_mosaic_text_difficulty (i / HT_N_TOPOLOGIES),
                          ht_words_topology (i % HT_N_TOPOLOGIES), NULL);
    }
  return g_str_equal (table, HT_FIRST_TABLE) ? g_strdup (_ ("Your first pattern"))
                                             : ht_par_score_text_name_table (table);
}

static void
add_tiles (HtTiles *tiles, HtStatistics *statistics)
{
  const HtTotals *totals = ht_statistics_get_totals (statistics);

  ht_par_score_text_add_counts (tiles, totals);
  ht_tiles_add_streak (tiles, _ ("Wins in a row"), totals->streak, totals->best_streak);
}

const HtScoreWording ht_mosaic_score_wording = { name_table, HT_PAR_SCORE_WORDING,
                                                 .add_tiles = add_tiles };
