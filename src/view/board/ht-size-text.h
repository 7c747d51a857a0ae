/* The size of a board in words. The caller owns each string. */

#pragma once

#include <glib.h>

char *ht_size_text (guint width, guint height);
char *ht_size_text_with_colors (guint width, guint height, guint n_colors);
