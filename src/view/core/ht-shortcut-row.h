/* A row in the list of shortcuts. Property "keys" is written as for GtkShortcutLabel. */

#pragma once

#include <adwaita.h>

#define HT_TYPE_SHORTCUT_ROW (ht_shortcut_row_get_type ())
G_DECLARE_FINAL_TYPE (HtShortcutRow, ht_shortcut_row, HT, SHORTCUT_ROW, AdwPreferencesRow)
