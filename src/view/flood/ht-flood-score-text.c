#include "config.h"

#include "view/flood/ht-flood-score-text.h"

#include <glib/gi18n.h>

#include "model/flood/ht-flood-result.h"
#include "view/flood/coach/ht-habit-text.h"
#include "view/flood/daily/ht-daily-text.h"
#include "view/flood/ht-flood-text.h"
#include "view/packs/ht-pack-text.h"

static char *
name_table (const char *table)
{
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();
  g_autofree char *last = NULL;
  HtBoardShape shape;

  if (ht_flood_table_get_pack (table) != NULL)
    return g_strdup (ht_pack_text_title (ht_flood_table_get_pack (table)));
  if (!ht_flood_table_parse (table, &shape))
    return g_strdup (_ ("Imported boards"));
  if (shape.topology != HT_TOPOLOGY_SQUARE)
    g_strv_builder_add (words, ht_words_topology (shape.topology));
  if (shape.outline != HT_OUTLINE_RECTANGLE)
    g_strv_builder_add (words, ht_flood_text_outline (shape.outline));
  g_strv_builder_add (words, ht_flood_text_start (shape.start));
  last = ht_remarks_join (words);
  return ht_flood_text_board (shape.width, shape.height, shape.n_colors, last);
}

static char *
score_headline (HtResult *score)
{
  guint moves = ht_flood_result_get_figures (score)->moves;
  g_autofree char *count = ht_result_get_outcome (score)->won ? ht_words_moves (moves, HT_NO_LIMIT)
                                                              : g_strdup (_ ("Out of moves"));
  g_autofree char *par = ht_words_par (ht_flood_result_get_figures (score)->par,
                                       ht_flood_result_get_figures (score)->proven);

  return g_strjoin (" · ", count, par, NULL);
}

static void
score_remark (HtResult *score, GStrvBuilder *remarks)
{
  guint moves = ht_flood_result_get_figures (score)->moves;
  guint par = ht_flood_result_get_figures (score)->par;
  const HtFloodSource *source = &ht_flood_result_get_figures (score)->source;
  g_autofree char *number = source->pack != NULL ? ht_pack_text_number (source->number) : NULL;

  if (number != NULL)
    g_strv_builder_add (remarks, number);
  if (moves > par && ht_result_get_outcome (score)->won)
    /* Translators: moves over par, as in golf. */
    ht_remarks_add (remarks, C_ ("over par", "+%u"), moves - par);
  ht_remarks_add_aids (remarks, score);
}

static char *
name_game (HtResult *result)
{
  const HtFloodSource *source = &ht_flood_result_get_figures (result)->source;
  g_autofree char *date = ht_daily_text_date (source->day, "%x");

  return source->origin == HT_ORIGIN_DAILY ? g_strjoin (" · ", _ ("Daily Puzzle"), date, NULL)
                                           : name_table (ht_result_get_outcome (result)->table);
}

static void
add_tiles (HtTiles *tiles, HtStatistics *statistics)
{
  const HtTotals *totals = ht_statistics_get_totals (statistics);
  g_autoptr (HtDailyLog) log = ht_daily_log_ref_for (ht_statistics_get_records (statistics));

  ht_tiles_add_count (tiles, _ ("Games played"), totals->played);
  ht_tiles_add_count (tiles, _ ("Games won"), totals->won);
  ht_tiles_add_count (tiles, _ ("Crowns"), totals->crowns);
  ht_tiles_add_streak (tiles, _ ("Daily streak"),
                       ht_daily_log_get_streak (log, ht_daily_log_get_today (log)),
                       ht_daily_log_get_longest_streak (log));
  ht_tiles_add_streak (tiles, _ ("Wins in a row"), totals->streak, totals->best_streak);
}

const HtScoreWording ht_flood_score_wording = {
  name_table,
  score_headline,
  score_remark,
  N_ ("Moves over par"),
  N_ ("Counts first attempts that were won without hints."),
  .add_tiles = add_tiles,
  .name_game = name_game,
  .advise = ht_habit_text_advice,
};
