#include "view/colors/ht-flood-reveal.h"

void
ht_flood_reveal_gains (HtZoomController *zoom_controller, const HtFill *fill)
{
  g_autofree guint *cells = g_new (guint, fill->n_cells);
  guint n_cells = 0;

  for (guint i = 0; i < fill->n_cells; i++)
    if (fill->cells[i].gained)
      cells[n_cells++] = fill->cells[i].cell;
  ht_zoom_controller_reveal (zoom_controller, cells, n_cells);
}

void
ht_flood_reveal_move (HtZoomController *zoom_controller, const HtBoard *position, guint color)
{
  g_autoptr (HtFill) fill = ht_fill_new (position, color);

  ht_flood_reveal_gains (zoom_controller, fill);
}

void
ht_flood_reveal_spots (HtZoomController *zoom_controller, const GByteArray *spots)
{
  g_autofree guint *cells = g_new (guint, spots->len);
  guint n_cells = 0;

  for (guint cell = 0; cell < spots->len; cell++)
    if (spots->data[cell] >= HT_SPOT_GAIN)
      cells[n_cells++] = cell;
  ht_zoom_controller_reveal (zoom_controller, cells, n_cells);
}
