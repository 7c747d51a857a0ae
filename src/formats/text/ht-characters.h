/* Characters as a person sees them. Text must be valid UTF-8, unless stated. */

#pragma once

#include <glib.h>

/* U+FFFD stands for bytes that were no text. */
#define HT_NOT_UTF8 0xfffd

/* Drops what cannot be seen, and makes spaces and full-width forms plain. */
void ht_characters_clean (GString *text);

/* The end of the character at @text, with its accents, keycap, skin tone or joined emoji. */
const char *ht_character_end (const char *text);

gboolean ht_is_one_character (const char *text);

/* Makes any bytes safe for a label or a terminal: valid UTF-8 without control or direction
 * characters. The caller owns the result. */
char *ht_make_plain (const char *text);

/* The same, and shortened for quoting in a message. */
char *ht_excerpt (const char *text);
