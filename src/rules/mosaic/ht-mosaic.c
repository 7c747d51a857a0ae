#include "rules/mosaic/ht-mosaic.h"

gboolean
ht_mosaic_is_move (const HtBoard *position, HtMove move)
{
  return ht_board_has_cell (position, move.cell) && move.color < position->n_colors
         && move.color != position->cells[move.cell] && !ht_board_is_uniform (position);
}

HtFill *
ht_mosaic_describe (const HtBoard *position, HtMove move)
{
  g_autoptr (HtBoard) from_there = ht_board_copy (position);

  from_there->start = move.cell;
  return ht_fill_new (from_there, move.color);
}

HtBoard *
ht_mosaic_play (const HtBoard *position, HtMove move)
{
  g_autoptr (HtFill) fill = ht_mosaic_describe (position, move);
  HtBoard *after = ht_board_copy (position);

  for (guint i = 0; i < fill->n_cells; i++)
    after->cells[fill->cells[i].cell] = move.color;
  return after;
}
