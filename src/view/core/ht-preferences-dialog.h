/* The preferences: those of all games, and then each game's own. */

#pragma once

#include "view/widgets/ht-dialog.h"

#define HT_TYPE_PREFERENCES_DIALOG (ht_preferences_dialog_get_type ())
G_DECLARE_FINAL_TYPE (HtPreferencesDialog, ht_preferences_dialog, HT, PREFERENCES_DIALOG, HtDialog)

HtPreferencesDialog *ht_preferences_dialog_new (GSettings *settings);

void ht_preferences_dialog_add_game (HtPreferencesDialog *self, GtkWidget *group);
