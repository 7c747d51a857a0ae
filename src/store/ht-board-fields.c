#include "store/ht-board-fields.h"

#include "formats/text/ht-parsing.h"
#include "store/ht-dictionary.h"

void
ht_fields_save_colors (GVariantDict *fields, const char *key, const guint8 *colors, guint n)
{
  g_variant_dict_insert_value (fields, key,
                               g_variant_new_take_string (ht_print_colors (colors, n)));
}

void
ht_fields_save_board (GVariantDict *fields, const HtBoard *board)
{
  g_variant_dict_insert (fields, "width", "u", board->width);
  g_variant_dict_insert (fields, "height", "u", board->height);
  g_variant_dict_insert (fields, "colors", "u", board->n_colors);
  g_variant_dict_insert (fields, "topology", "u", board->topology);
  g_variant_dict_insert (fields, "start", "u", board->start);
  if (board->anywhere)
    g_variant_dict_insert (fields, "anywhere", "b", TRUE);
  ht_fields_save_colors (fields, "cells", board->cells, ht_board_get_size (board));
}

HtBoard *
ht_fields_load_canvas (GVariantDict *fields)
{
  const char *cells = ht_dictionary_get_string (fields, "cells");
  g_autofree char *filled = g_strdelimit (g_strdup (cells), ".", '0');
  g_autoptr (HtBoard) board = ht_parse_cells (filled, ht_dictionary_get_uint (fields, "width"),
                                              ht_dictionary_get_uint (fields, "height"),
                                              ht_dictionary_get_uint (fields, "colors"), 0, NULL);

  if (board == NULL)
    return NULL;

  for (guint cell = 0; cells[cell] != '\0'; cell++)
    if (cells[cell] == '.')
      board->cells[cell] = HT_HOLE;
  board->topology = ht_dictionary_get_uint (fields, "topology");
  board->start = ht_dictionary_get_uint (fields, "start");
  board->anywhere = ht_dictionary_get_boolean (fields, "anywhere");
  return board->n_colors <= HT_PALETTE_SIZE && board->topology < HT_N_TOPOLOGIES
                 && board->start < ht_board_get_size (board)
             ? g_steal_pointer (&board)
             : NULL;
}

HtBoard *
ht_fields_load_board (GVariantDict *fields)
{
  g_autoptr (HtBoard) board = ht_fields_load_canvas (fields);

  if (board != NULL && board->anywhere)
    ht_board_set_anywhere (board);
  return board != NULL && ht_check_shape (board, NULL) ? g_steal_pointer (&board) : NULL;
}
