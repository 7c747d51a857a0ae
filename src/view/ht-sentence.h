/* Sentences that are put together from parts. The caller owns each result. */

#pragma once

#include <glib.h>

/* Prints as usual, and makes the first letter a capital. So a translation can begin with a word
 * that has a small letter elsewhere, such as a color. */
char *ht_sentence_printf (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Joins two sentences and frees them. Either may be NULL. */
char *ht_sentences_join (char *first, char *second);
