/* One result in a list. If its game was kept, the row activates "win.look-back" and its button
 * "win.play-again". */

#pragma once

#include <adwaita.h>

#include "view/records/ht-score-text.h"

#define HT_TYPE_RESULT_ROW (ht_result_row_get_type ())
G_DECLARE_FINAL_TYPE (HtResultRow, ht_result_row, HT, RESULT_ROW, AdwActionRow)

/* A row of a table of high scores, at @place from 1. */
GtkWidget *ht_result_row_new_score (HtResult *score,
                                    const HtScoreWording *wording,
                                    guint place,
                                    gboolean is_new);

/* A row among games of every kind, which names its own. */
GtkWidget *ht_result_row_new_game (HtResult *result, const HtScoreWording *wording);
