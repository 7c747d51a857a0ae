/* Errors in puzzle text. Their messages are translated and meant for the player. */

#pragma once

#include <glib.h>

#define HT_FORMAT_ERROR (ht_format_error_quark ())

typedef enum
{
  HT_FORMAT_ERROR_INVALID,
  HT_FORMAT_ERROR_TOO_LARGE,
  HT_FORMAT_ERROR_AMBIGUOUS, /* could be one board, or several */
  HT_FORMAT_ERROR_LABEL,     /* a row or a column could be cells, or a label */
} HtFormatError;

GQuark ht_format_error_quark (void);

/* Makes any bytes safe for a label or a terminal: valid UTF-8 without control or direction
 * characters. The caller owns the result. */
char *ht_make_plain (const char *text);

/* The same, and shortened for quoting in a message. */
char *ht_excerpt (const char *text);
