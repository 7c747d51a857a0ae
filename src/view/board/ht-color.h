/* The palette: the names and values of the ten colors, in the order of their keys. */

#pragma once

#include "rules/ht-board.h"
#include "view/board/ht-theme.h"

/* The translated name. The string is static. */
const char *ht_color_get_name (guint color);

/* 0xRRGGBB, in sRGB. */
guint32 ht_color_get_rgb (guint color);

/* The digit that plays the color: '1' to '9', then '0'. */
char ht_color_get_key (guint color);

/* The name with that of its symbol, if there are @symbols. The caller owns it. */
char *ht_color_dup_label (guint color, HtSymbols symbols);
