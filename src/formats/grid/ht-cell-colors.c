#include "formats/grid/ht-cell-colors.h"

#include "formats/text/ht-parsing.h"

#define NO_COLOR G_MAXUINT

typedef struct
{
  char *folded;
  const char *spelling;
  guint color;
} Symbol;

static guint
find_named_color (const char *symbol)
{
  /* Part of the format, so never translated. In the order of the palette. */
  static const struct
  {
    const char *name;
    const char *square;
  } colors[HT_PALETTE_SIZE] = {
    { "red", "🟥" },    { "yellow", "🟨" }, { "green", "🟩" },
    { "blue", "🟦" },   { "purple", "🟪" }, { "sky" },
    { "orange", "🟧" }, { "pink" },           { "brown", "🟫" },
    { "cream", "⬜" },
  };

  for (guint color = 0; color < HT_PALETTE_SIZE; color++)
    if (g_ascii_strcasecmp (symbol, colors[color].name) == 0
        || g_strcmp0 (symbol, colors[color].square) == 0)
      return color;
  return NO_COLOR;
}

gboolean
ht_symbol_is_color_name (const char *symbol)
{
  /* These have no place in the palette, but are no prose either. */
  static const char *const others[] = { "black",  "white", "gray", "grey", "cyan", "magenta",
                                        "violet", "teal",  "lime", "navy", "⬛" };

  for (guint i = 0; i < G_N_ELEMENTS (others); i++)
    if (g_ascii_strcasecmp (symbol, others[i]) == 0)
      return TRUE;
  return find_named_color (symbol) != NO_COLOR;
}

gboolean
ht_symbol_to_number (const char *symbol, guint *number)
{
  const char *rest = symbol;

  /* Between semicolons, a spreadsheet may write a decimal comma. */
  if (ht_scan_number (&rest, number) && rest[0] == ',' && rest[1] == '0')
    return rest[1 + strspn (rest + 1, "0")] == '\0' && *number < G_MAXINT;
  return ht_read_whole_number (symbol, number) && *number < G_MAXINT;
}

char *
ht_symbol_fold (const char *symbol)
{
  g_autofree char *folded = NULL;
  guint number;

  if (ht_symbol_to_number (symbol, &number))
    return g_strdup_printf ("%u", number);
  folded = g_utf8_casefold (symbol, -1);
  return g_utf8_normalize (folded, -1, G_NORMALIZE_DEFAULT_COMPOSE);
}

GHashTable *
ht_symbols_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

gboolean
ht_symbols_contain (GHashTable *symbols, const char *symbol)
{
  g_autofree char *folded = ht_symbol_fold (symbol);

  return g_hash_table_contains (symbols, folded);
}

static void
symbol_free (gpointer data)
{
  Symbol *symbol = data;

  g_free (symbol->folded);
  g_free (symbol);
}

static int
compare_symbols (gconstpointer a, gconstpointer b)
{
  return strverscmp ((*(Symbol *const *) a)->folded, (*(Symbol *const *) b)->folded);
}

/* Names have the first claim on a color, then numbers; the others take what is left. */
static guint
assign_colors (GPtrArray *symbols, gboolean has_zero, guint max_colors)
{
  guint64 taken = 0;

  g_ptr_array_sort (symbols, compare_symbols);
  for (guint pass = 0; pass < 3; pass++)
    for (guint i = 0; i < symbols->len; i++)
      {
        Symbol *symbol = symbols->pdata[i];
        guint color = pass == 0   ? find_named_color (symbol->folded)
                      : pass == 2 ? (guint) g_bit_nth_lsf (~taken, -1)
                                  : NO_COLOR;

        if (pass == 1 && ht_symbol_to_number (symbol->folded, &color))
          color -= !has_zero;
        if (symbol->color != NO_COLOR || color >= max_colors || (taken >> color & 1) != 0)
          continue;
        symbol->color = color;
        taken |= (guint64) 1 << color;
      }
  return MAX (g_bit_storage (taken), 2);
}

HtPuzzle *
ht_symbols_to_puzzle (const GPtrArray *cells, guint width, guint max_colors, GError **error)
{
  g_autoptr (GPtrArray) symbols = g_ptr_array_new_with_free_func (symbol_free);
  g_autoptr (GHashTable) by_fold = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) by_spelling = g_hash_table_new (g_str_hash, g_str_equal);
  HtPuzzle *puzzle;
  HtBoard *board;

  for (guint cell = 0; cell < cells->len; cell++)
    {
      g_autofree char *folded = g_hash_table_contains (by_spelling, cells->pdata[cell])
                                    ? NULL
                                    : ht_symbol_fold (cells->pdata[cell]);
      Symbol *symbol;

      if (folded == NULL)
        continue;
      symbol = g_hash_table_lookup (by_fold, folded);
      if (symbol == NULL)
        {
          symbol = g_new (Symbol, 1);
          *symbol = (Symbol){ g_steal_pointer (&folded), cells->pdata[cell], NO_COLOR };
          g_ptr_array_add (symbols, symbol);
          g_hash_table_insert (by_fold, symbol->folded, symbol);
        }
      g_hash_table_insert (by_spelling, cells->pdata[cell], symbol);
    }
  if (!ht_check_colors (symbols->len, max_colors, error))
    return NULL;

  board = ht_board_new (width, cells->len / width,
                        assign_colors (symbols, g_hash_table_contains (by_fold, "0"), max_colors));
  for (guint cell = 0; cell < cells->len; cell++)
    board->cells[cell] =
        ((const Symbol *) g_hash_table_lookup (by_spelling, cells->pdata[cell]))->color;

  puzzle = ht_puzzle_new (ht_flood_game_new (board), HT_BOARD_MAX_COLORS);
  for (guint i = 0; i < symbols->len; i++)
    {
      const Symbol *symbol = symbols->pdata[i];

      puzzle->symbols[symbol->color] = ht_make_plain (symbol->spelling);
    }
  return puzzle;
}
