/* Snake's new-game dialog. */

#pragma once

#include "view/widgets/ht-dialog.h"

#define HT_TYPE_SNAKE_OPTIONS (ht_snake_options_get_type ())
G_DECLARE_FINAL_TYPE (HtSnakeOptions, ht_snake_options, HT, SNAKE_OPTIONS, HtDialog)

/* The rows are bound to @settings. */
HtDialog *ht_snake_options_new (GSettings *settings);
