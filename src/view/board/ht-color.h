/* The palette: the names and values of the ten colors, in the order of their keys. */

#pragma once

#include "rules/ht-board.h"
#include "view/board/ht-theme.h"

#define HT_NO_COLOR G_MAXUINT

/* The translated name. The string is static. */
const char *ht_color_get_name (guint color);

/* 0xRRGGBB, in sRGB. */
guint32 ht_color_get_rgb (HtTones tones, guint color);

/* The digit that plays the color: '1' to '9', then '0'. */
char ht_color_get_key (guint color);

/* For ht_sentence_printf(): the name as it stands inside a sentence, with that of its symbol if
 * symbols are on; and a list of those, perhaps to be played @in_turn. The caller owns them. */
char *ht_color_dup_word (guint color);
char *ht_color_dup_words (const guint8 *colors, guint n, gboolean in_turn);
