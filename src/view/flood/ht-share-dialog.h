/* The ways to share a Flood-It puzzle. Each row activates an action. */

#pragma once

#include "rules/ht-board.h"
#include "view/widgets/ht-dialog.h"

#define HT_TYPE_SHARE_DIALOG (ht_share_dialog_get_type ())
G_DECLARE_FINAL_TYPE (HtShareDialog, ht_share_dialog, HT, SHARE_DIALOG, HtDialog)

/* @has_id: a game ID can hold @puzzle. */
HtDialog *ht_share_dialog_new (const HtBoard *puzzle, gboolean has_id);
