/* Characters as a person sees them. All text is valid UTF-8. */

#pragma once

#include <glib.h>

/* U+FFFD stands for bytes that were no text. */
#define HT_NOT_UTF8 0xfffd

/* Drops what cannot be seen, and makes spaces and full-width forms plain. */
void ht_characters_clean (GString *text);

/* The end of the character at @text, with its accents, keycap, skin tone or joined emoji. */
const char *ht_character_end (const char *text);

gboolean ht_is_one_character (const char *text);

/* Whether @c cannot be seen, but is part of an emoji. */
gboolean ht_is_emoji_glue (gunichar c);
