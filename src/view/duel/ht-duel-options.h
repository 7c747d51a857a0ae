/* The new-game dialog of Duel. */

#pragma once

#include "view/widgets/ht-dialog.h"

#define HT_TYPE_DUEL_OPTIONS (ht_duel_options_get_type ())
G_DECLARE_FINAL_TYPE (HtDuelOptions, ht_duel_options, HT, DUEL_OPTIONS, HtDialog)

HtDialog *ht_duel_options_new (GSettings *settings);
