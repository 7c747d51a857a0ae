/* The row of a dialog that chooses the limit. */

#pragma once

#include <adwaita.h>

/* To the key "level". Its subtitle says what that allows. */
void ht_level_row_bind (AdwComboRow *row, GSettings *settings);
