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

static guint
find_color (HtFloodView *board, guint cell)
{
  g_autoptr (HtBoard) position = NULL;

  g_object_get (board, "position", &position, NULL);
  return position != NULL && ht_board_has_cell (position, cell) ? position->cells[cell]
                                                                : HT_NO_COLOR;
}

static void
on_cell_activated (HtFloodView *board, guint cell, GtkWidget *palette)
{
  if (gtk_widget_get_visible (palette))
    gtk_widget_activate_action (palette, "screen.play", "u", find_color (board, cell));
}

void
ht_flood_palette_update_preview (HtPalette *palette, HtFloodView *board)
{
  guint color = HT_NO_COLOR, cell;

  if (gtk_widget_get_visible (GTK_WIDGET (palette)) && !ht_palette_get_pointed (palette, &color))
    color = ht_grid_view_get_pointed (HT_GRID_VIEW (board), &cell) ? find_color (board, cell)
                                                                   : HT_NO_COLOR;
  g_object_set (board, "preview", color, NULL);
}

void
ht_flood_palette_pair (HtPalette *palette, HtFloodView *board)
{
  g_signal_connect_object (board, "cell-activated", G_CALLBACK (on_cell_activated), palette,
                           G_CONNECT_DEFAULT);
  g_signal_connect_object (board, "pointed", G_CALLBACK (ht_flood_palette_update_preview), palette,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (palette, "pointed", G_CALLBACK (ht_flood_palette_update_preview), board,
                           G_CONNECT_DEFAULT);
}
