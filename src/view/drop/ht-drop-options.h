/* Color Drop's new-game dialog. */

#pragma once

#include "view/widgets/ht-dialog.h"

#define HT_TYPE_DROP_OPTIONS (ht_drop_options_get_type ())
G_DECLARE_FINAL_TYPE (HtDropOptions, ht_drop_options, HT, DROP_OPTIONS, HtDialog)

/* The rows are bound to @settings. */
HtDialog *ht_drop_options_new (GSettings *settings);
