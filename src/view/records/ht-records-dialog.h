/* One game's high scores, past games and statistics. */

#pragma once

#include "model/core/ht-game-model.h"
#include "model/records/ht-records.h"
#include "view/records/ht-score-text.h"
#include "view/widgets/ht-dialog.h"

#define HT_TYPE_RECORDS_DIALOG (ht_records_dialog_get_type ())
G_DECLARE_FINAL_TYPE (HtRecordsDialog, ht_records_dialog, HT, RECORDS_DIALOG, HtDialog)

/* @page is "scores", "past-games" or "statistics". @model has the table to open on and the
 * attempt to highlight. Without one, it opens on the table of the last result, and says which
 * @game it is of. */
HtDialog *ht_records_dialog_new (const char *game,
                                 HtRecords *records,
                                 HtGameModel *model,
                                 const HtScoreWording *wording,
                                 const char *page);
