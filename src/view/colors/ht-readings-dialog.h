/* Asks which board a text with two readings means. */

#pragma once

#include "rules/ht-board.h"
#include "view/widgets/ht-dialog.h"

/* @boards has the first board of each reading, or NULL for one that gives none: with all lines as
 * cells; and either @without_label or as several boards. Each activates win.choose-reading with its
 * index. */
HtDialog *
ht_readings_dialog_new (const char *cause, const HtBoard *const boards[2], gboolean without_label);
