/* The title that a person gives a puzzle or a pack. It is plain text on one line, and never markup,
 * a format or a message to translate. */

#pragma once

#include <glib.h>

/* In characters; and the bytes that hold any title, with its end. */
#define HT_TITLE_MAX 60
#define HT_TITLE_SIZE (4 * HT_TITLE_MAX + 1)

/* Makes a title of any bytes: valid UTF-8 with spaces for control characters and line breaks,
 * trimmed, and cut to the limit. It is "" if nothing is left, or for NULL. The caller owns it. */
char *ht_title_clean (const char *text);
