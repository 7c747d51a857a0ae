/* A title as symbols of base 36. Links hold them, so the code must never change.
 *
 * The caller owns the results. */

#pragma once

#include <glib.h>

/* @title is clean. */
char *ht_title_code_print (const char *title);

/* Any digits and small letters are a code. The result is clean, or NULL in place of "". */
char *ht_title_code_parse (const char *symbols);
