/* Finds the rows in brackets, as JSON, Python, C and MATLAB write them. */

#pragma once

#include "formats/grid/ht-row.h"

typedef struct _HtNest HtNest;

/* The caller owns the result. */
HtNest *ht_nest_new (void);
void ht_nest_free (HtNest *self);

/* Where in @text brackets begin that may hold rows, or NULL. */
const char *ht_nest_find (const char *text);

gboolean ht_nest_is_open (const HtNest *self);
void ht_nest_abandon (HtNest *self);

/* Reads @text until it has added to @found, the outermost bracket closes, or the line ends. It adds
 * each HtRow, and NULL between boards. Returns the rest of @text; or NULL at the end of the line or
 * after an error. */
const char *
ht_nest_read (HtNest *self, const char *text, guint line, GQueue *found, GError **error);
