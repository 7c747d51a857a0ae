/* Asks for the name of the friend in a duel by link. */

#pragma once

#include "rules/duel/ht-link-game.h"
#include "view/widgets/ht-dialog.h"

#define HT_TYPE_NAME_DIALOG (ht_name_dialog_get_type ())
G_DECLARE_FINAL_TYPE (HtNameDialog, ht_name_dialog, HT, NAME_DIALOG, HtDialog)

HtDialog *ht_name_dialog_new (const HtLinkGame *game);

/* The dialog owns it. */
const char *ht_name_dialog_get_text (HtNameDialog *self);
