#include "store/ht-move-fields.h"

#include "formats/text/ht-parsing.h"
#include "store/ht-board-fields.h"
#include "store/ht-dictionary.h"

static void
save_line (GVariantDict *fields,
           const char *colors_key,
           const char *cells_key,
           const HtMoveLog *log,
           HtMoveParts parts)
{
  if ((parts & HT_MOVE_COLORS) != 0)
    {
      g_autoptr (GByteArray) colors = ht_move_log_dup_colors (log);

      ht_fields_save_colors (fields, colors_key, colors->data, colors->len);
    }
  if ((parts & HT_MOVE_CELLS) != 0)
    {
      GVariantBuilder cells = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("au"));

      for (guint i = 0; i < log->moves->len; i++)
        g_variant_builder_add (&cells, "u", ht_move_log_get (log, i).cell);
      g_variant_dict_insert (fields, cells_key, "au", &cells);
    }
}

static HtMoveLog *
load_line (GVariantDict *fields, const char *colors_key, const char *cells_key, HtMoveParts parts)
{
  g_autoptr (HtMoveLog) log = ht_move_log_new ();
  g_autoptr (GVariant) cells =
      g_variant_dict_lookup_value (fields, cells_key, G_VARIANT_TYPE ("au"));
  const char *colors = ht_dictionary_get_string (fields, colors_key);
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
  return g_steal_pointer (&log);
}

void
ht_fields_save_moves (GVariantDict *fields, const HtMoveLog *log, HtMoveParts parts)
{
  save_line (fields, "moves", "plays", log, parts);
  g_variant_dict_insert (fields, "played", "u", log->played);
  g_variant_dict_insert (fields, "undos", "u", log->undos);
}

HtMoveLog *
ht_fields_load_moves (GVariantDict *fields, HtMoveParts parts)
{
  g_autoptr (HtMoveLog) log = load_line (fields, "moves", "plays", parts);

  if (log == NULL)
    return NULL;
  log->played = ht_dictionary_get_uint (fields, "played");
  log->undos = ht_dictionary_get_uint (fields, "undos");
  return log->played <= log->moves->len ? g_steal_pointer (&log) : NULL;
}

void
ht_fields_save_solution (GVariantDict *fields, const HtMoveLog *log, HtMoveParts parts)
{
  save_line (fields, "solution", "solution-plays", log, parts);
}

HtMoveLog *
ht_fields_load_solution (GVariantDict *fields, HtMoveParts parts)
{
  return load_line (fields, "solution", "solution-plays", parts);
}
