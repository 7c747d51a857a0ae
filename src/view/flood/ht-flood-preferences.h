/* Flood-It's part of the preferences. */

#pragma once

#include <adwaita.h>

#define HT_TYPE_FLOOD_PREFERENCES (ht_flood_preferences_get_type ())
G_DECLARE_FINAL_TYPE (HtFloodPreferences,
                      ht_flood_preferences,
                      HT,
                      FLOOD_PREFERENCES,
                      AdwPreferencesGroup)

GtkWidget *ht_flood_preferences_new (GSettings *settings);
