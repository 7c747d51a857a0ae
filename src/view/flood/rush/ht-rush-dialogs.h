/* Rush's dialogs: the one for a new game, and its rules. */

#pragma once

#include "view/widgets/ht-dialog.h"

HtDialog *ht_rush_options_new (GSettings *settings);
HtDialog *ht_rush_how_to_play_new (void);
