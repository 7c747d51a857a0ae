/* The key to a picture: each kind of mark that is on it, drawn by its own painter, with a few
 * words. It takes as many rows as it needs. */

#pragma once

#include "view/colors/ht-flood-view.h"

#define HT_TYPE_KEY (ht_key_get_type ())
G_DECLARE_FINAL_TYPE (HtKey, ht_key, HT, KEY, GtkWidget)

/* From then on it keeps up with @view. At most once. */
void ht_key_follow (HtKey *self, HtFloodView *view);

/* What the dots stand for, as a static string. With NULL they are just the marked cells. */
void ht_key_name_dots (HtKey *self, const char *words);
