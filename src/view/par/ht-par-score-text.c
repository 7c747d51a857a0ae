#include "config.h"

#include "view/par/ht-par-score-text.h"

#include <glib/gi18n.h>

#include "model/par/ht-par-result.h"
#include "view/colors/ht-words.h"
#include "view/packs/ht-pack-text.h"

char *
ht_par_score_text_name_table (const char *table)
{
  const HtPack *pack = ht_par_table_get_pack (table);

  return g_strdup (pack != NULL ? ht_pack_text_title (pack) : _ ("Imported boards"));
}

char *
ht_par_score_text_headline (HtResult *score)
{
  guint moves = ht_par_result_get_figures (score)->moves;
  g_autofree char *count = ht_result_get_outcome (score)->won ? ht_words_moves (moves, HT_NO_LIMIT)
                                                              : g_strdup (_ ("Out of moves"));
  g_autofree char *par = ht_words_par (ht_par_result_get_figures (score)->par,
                                       ht_par_result_get_figures (score)->proven);

  return g_strjoin (" · ", count, par, NULL);
}

void
ht_par_score_text_remark (HtResult *score, GStrvBuilder *remarks)
{
  guint moves = ht_par_result_get_figures (score)->moves;
  guint par = ht_par_result_get_figures (score)->par;
  const HtParSource *source = &ht_par_result_get_figures (score)->source;
  g_autofree char *number = source->pack != NULL ? ht_pack_text_number (source->number) : NULL;

  if (number != NULL)
    g_strv_builder_add (remarks, number);
  if (*source->title != '\0')
    g_strv_builder_add (remarks, source->title);
  if (moves > par && ht_result_get_outcome (score)->won)
    /* Translators: moves over par, as in golf. */
    ht_remarks_add (remarks, C_ ("over par", "+%u"), moves - par);
  ht_remarks_add_aids (remarks, score);
}

void
ht_par_score_text_add_counts (HtTiles *tiles, const HtTotals *totals)
{
  ht_tiles_add_count (tiles, _ ("Games played"), totals->played);
  ht_tiles_add_count (tiles, _ ("Games won"), totals->won);
  ht_tiles_add_count (tiles, _ ("Crowns"), totals->crowns);
}
