#include "config.h"

#include "view/flood/ht-flood-score-text.h"

#include <glib/gi18n.h>

#include "model/par/ht-par-result.h"
#include "view/flood/coach/ht-habit-text.h"
#include "view/flood/daily/ht-daily-text.h"
#include "view/flood/ht-flood-text.h"
#include "view/par/ht-par-score-text.h"

static char *
name_table (const char *table)
{
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();
  g_autofree char *last = NULL;
  HtBoardShape shape;

  if (!ht_par_table_parse (table, &shape))
    return ht_par_score_text_name_table (table);
  if (shape.topology != HT_TOPOLOGY_SQUARE)
    g_strv_builder_add (words, ht_words_topology (shape.topology));
  if (shape.outline != HT_OUTLINE_RECTANGLE)
    g_strv_builder_add (words, ht_flood_text_outline (shape.outline));
  g_strv_builder_add (words, ht_flood_text_start (shape.start));
  last = ht_remarks_join (words);
  return ht_flood_text_board (shape.width, shape.height, shape.n_colors, last);
}

static char *
name_game (HtResult *result)
{
  const HtParSource *source = &ht_par_result_get_figures (result)->source;
  g_autofree char *date = ht_daily_text_date (source->day, "%x");

  return source->origin == HT_ORIGIN_DAILY ? g_strjoin (" · ", _ ("Daily Puzzle"), date, NULL)
                                           : name_table (ht_result_get_outcome (result)->table);
}

static void
add_tiles (HtTiles *tiles, HtStatistics *statistics)
{
  const HtTotals *totals = ht_statistics_get_totals (statistics);
  g_autoptr (HtDailyLog) log = ht_daily_log_ref_for (ht_statistics_get_records (statistics));

  ht_par_score_text_add_counts (tiles, totals);
  ht_tiles_add_streak (tiles, _ ("Daily streak"),
                       ht_daily_log_get_streak (log, ht_daily_log_get_today (log)),
                       ht_daily_log_get_longest_streak (log));
  ht_tiles_add_streak (tiles, _ ("Wins in a row"), totals->streak, totals->best_streak);
}

const HtScoreWording ht_flood_score_wording = {
  name_table,
  HT_PAR_SCORE_WORDING,
  .add_tiles = add_tiles,
  .name_game = name_game,
  .advise = ht_habit_text_advice,
};
