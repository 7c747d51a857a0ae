/* One result in a list. If its game was kept, its two buttons activate "screen.show-past-game"
 * and "screen.play-again". */

#pragma once

#include <adwaita.h>

#include "view/records/ht-score-text.h"

#define HT_TYPE_RESULT_ROW (ht_result_row_get_type ())
G_DECLARE_FINAL_TYPE (HtResultRow, ht_result_row, HT, RESULT_ROW, GtkBox)

/* A row of a table of high scores, at @place from 1. */
GtkWidget *ht_result_row_new_score (HtResult *score,
                                    const HtScoreWording *wording,
                                    guint place,
                                    gboolean is_new);

/* A row among games of every kind, which names its own. */
GtkWidget *ht_result_row_new_game (HtResult *result, const HtScoreWording *wording);
