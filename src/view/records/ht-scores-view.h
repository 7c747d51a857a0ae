/* One game's high scores, a table at a time, with the current attempt's entry highlighted.
 *
 * Signal "clear-confirmed": the player wants them cleared, and has been asked. */

#pragma once

#include <adwaita.h>

#include "model/ht-game-model.h"

/* How a game puts its scores into words. The caller owns each string. */
typedef struct
{
  char *(*name_table) (const char *table);
  char *(*headline) (const HtRecord *score);
  /* Adds short remarks, such as "2 undos". */
  void (*remark) (const HtRecord *score, GStrvBuilder *remarks);

  /* For the statistics, untranslated: what the model measures, and which games count. */
  const char *measure;
  const char *measure_note;
} HtScoreWording;

#define HT_TYPE_SCORES_VIEW (ht_scores_view_get_type ())
G_DECLARE_FINAL_TYPE (HtScoresView, ht_scores_view, HT, SCORES_VIEW, AdwBin)

GtkWidget *ht_scores_view_new (HtGameModel *model, const HtScoreWording *wording);

/* For remarks: adds what printf() would print. */
void ht_remarks_add (GStrvBuilder *remarks, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Says that @score was made with hints. NULL if it was not, or if it is NULL. */
const char *ht_remark_on_help (const HtRecord *score);

/* For remarks: adds the hints, retries and undos of @score. */
void ht_remarks_add_aids (GStrvBuilder *remarks, const HtRecord *score);
