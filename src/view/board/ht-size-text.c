#include "config.h"

#include "view/board/ht-size-text.h"

#include <glib/gi18n.h>

char *
ht_size_text (guint width, guint height)
{
  /* Translators: the width and height of a board. */
  return g_strdup_printf (_ ("%u × %u"), width, height);
}

char *
ht_size_text_with_colors (guint width, guint height, guint n_colors)
{
  /* Translators: width, height and the number of colors. */
  return g_strdup_printf (ngettext ("%u × %u · %u color", "%u × %u · %u colors", n_colors), width,
                          height, n_colors);
}
