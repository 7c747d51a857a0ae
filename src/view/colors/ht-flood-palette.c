#include "config.h"

#include "view/colors/ht-flood-palette.h"

#include <glib/gi18n.h>

#include "rules/colors/ht-flood.h"

static void
show_gain (HtPalette *palette, guint color, guint n)
{
  g_autofree char *gain =
      /* Translators: for screen readers, after the name of a color's button. */
      g_strdup_printf (ngettext ("Gains %'u cell", "Gains %'u cells", n), n);

  /* Translators: for screen readers, after the name of a color's button. */
  ht_palette_mark (palette, color, HT_SWATCH_KEY, n > 0 ? gain : _ ("Gains nothing"));
}

void
ht_flood_palette_show (HtPalette *palette, const HtBoard *position, guint hidden)
{
  g_return_if_fail (HT_IS_PALETTE (palette) && position != NULL);

  ht_palette_set_colors (palette, (1U << position->n_colors) - 1, hidden);
  for (guint color = 0; color < position->n_colors; color++)
    if (color != ht_board_get_color (position))
      show_gain (palette, color, ht_flood_count_gain (position, color));
    else
      ht_palette_mark (palette, color, HT_SWATCH_CURRENT, _ ("The current color"));
}
