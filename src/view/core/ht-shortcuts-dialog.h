/* The list of keyboard shortcuts. */

#pragma once

#include "view/widgets/ht-dialog.h"

#define HT_TYPE_SHORTCUTS_DIALOG (ht_shortcuts_dialog_get_type ())
G_DECLARE_FINAL_TYPE (HtShortcutsDialog, ht_shortcuts_dialog, HT, SHORTCUTS_DIALOG, HtDialog)

HtShortcutsDialog *ht_shortcuts_dialog_new (void);

/* Adds the group "shortcuts" from a game's @resource. */
void ht_shortcuts_dialog_add_game (HtShortcutsDialog *self, const char *resource);
