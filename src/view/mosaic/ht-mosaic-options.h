/* Mosaic's new-game dialog. */

#pragma once

#include "view/widgets/ht-dialog.h"

#define HT_TYPE_MOSAIC_OPTIONS (ht_mosaic_options_get_type ())
G_DECLARE_FINAL_TYPE (HtMosaicOptions, ht_mosaic_options, HT, MOSAIC_OPTIONS, HtDialog)

/* The rows are bound to @settings. */
HtDialog *ht_mosaic_options_new (GSettings *settings);
