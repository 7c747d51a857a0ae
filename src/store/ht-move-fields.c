#include "store/ht-move-fields.h"

#include "formats/text/ht-parsing.h"
#include "store/ht-board-fields.h"
#include "store/ht-dictionary.h"

void
ht_fields_save_moves (GVariantDict *fields, const HtMoveLog *log, HtMoveParts parts)
{
  if ((parts & HT_MOVE_COLORS) != 0)
    {
      g_autoptr (GByteArray) colors = ht_move_log_dup_colors (log);

      ht_fields_save_colors (fields, "moves", colors->data, colors->len);
    }
  if ((parts & HT_MOVE_CELLS) != 0)
    {
      GVariantBuilder cells = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("au"));

      for (guint i = 0; i < log->moves->len; i++)
        g_variant_builder_add (&cells, "u", ht_move_log_get (log, i).cell);
      g_variant_dict_insert (fields, "plays", "au", &cells);
    }
  g_variant_dict_insert (fields, "played", "u", log->played);
  g_variant_dict_insert (fields, "undos", "u", log->undos);
}

HtMoveLog *
ht_fields_load_moves (GVariantDict *fields, HtMoveParts parts)
{
  g_autoptr (HtMoveLog) log = ht_move_log_new ();
  g_autoptr (GVariant) cells = g_variant_dict_lookup_value (fields, "plays", G_VARIANT_TYPE ("au"));
  const char *colors = ht_dictionary_get_string (fields, "moves");
  gboolean has_colors = (parts & HT_MOVE_COLORS) != 0;
  gboolean has_cells = (parts & HT_MOVE_CELLS) != 0;
  gsize n_moves = has_colors || cells == NULL ? strlen (colors) : g_variant_n_children (cells);

  if (has_cells && (cells == NULL || g_variant_n_children (cells) != n_moves))
    return NULL;

  /* A color or a cell that does not fit becomes one that no board has. */
  for (gsize i = 0; i < n_moves; i++)
    {
      guint32 cell = 0;

      if (has_cells)
        g_variant_get_child (cells, i, "u", &cell);
      ht_move_log_push (
          log, (HtMove){ MIN (cell, G_MAXUINT16), has_colors ? ht_symbol_value (colors[i]) : 0 });
    }
  log->played = ht_dictionary_get_uint (fields, "played");
  log->undos = ht_dictionary_get_uint (fields, "undos");
  return log->played <= n_moves ? g_steal_pointer (&log) : NULL;
}
