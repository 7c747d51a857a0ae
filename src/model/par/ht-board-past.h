/* What the records have of one board, which is named by its key. */

#pragma once

#include "model/records/ht-records.h"

/* Whether an attempt that began now would count as helped. */
gboolean ht_board_past_is_helped (HtRecords *records, const char *board);

/* Each HtResult on it, the latest attempt first. The caller owns them. */
GPtrArray *ht_board_past_list_endings (HtRecords *records, const char *board);
