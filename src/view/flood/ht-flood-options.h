/* Flood-It's new-game dialog. */

#pragma once

#include "view/widgets/ht-dialog.h"

#define HT_TYPE_FLOOD_OPTIONS (ht_flood_options_get_type ())
G_DECLARE_FINAL_TYPE (HtFloodOptions, ht_flood_options, HT, FLOOD_OPTIONS, HtDialog)

/* The rows are bound to @settings. */
HtDialog *ht_flood_options_new (GSettings *settings);
