/* A board of colored cells as fields of a saved game. */

#pragma once

#include "rules/ht-board.h"

/* As a string of digits. */
void ht_fields_save_colors (GVariantDict *fields, const char *key, const guint8 *colors, guint n);

void ht_fields_save_board (GVariantDict *fields, const HtBoard *board);

/* NULL if they make no board that the game can show. The caller owns it. */
HtBoard *ht_fields_load_board (GVariantDict *fields);

/* The same, but it may be in pieces, or empty. */
HtBoard *ht_fields_load_canvas (GVariantDict *fields);
