#include "formats/ids/ht-old-link.h"

#include "formats/text/ht-parsing.h"
#include "formats/text/ht-pattern.h"

#define BASE 36

/* As many as fit in one symbol. */
static guint
cells_per_symbol (guint radix)
{
  guint n = 1;

  for (guint values = radix; values * radix <= BASE; values *= radix)
    n++;
  return n;
}

/* On a @shaped board, a hole counts as one more color. */
static gboolean
unpack_cells (HtBoard *board, gboolean shaped, const char *symbols)
{
  guint radix = board->n_colors + shaped;
  guint per_symbol = cells_per_symbol (radix);
  guint cell = 0;

  for (; cell < ht_board_get_size (board); symbols++)
    {
      int value = ht_symbol_value (*symbols);

      if (value < 0)
        return FALSE;
      for (guint i = 0; i < per_symbol && cell < ht_board_get_size (board);
           i++, value /= (int) radix)
        board->cells[cell++] = value % radix < board->n_colors ? value % radix : HT_HOLE;
      if (value != 0)
        return FALSE;
    }
  return *symbols == '\0';
}

static HtPuzzle *
parse_board (const char *code, gboolean shaped, GError **error)
{
  enum
  {
    TOPOLOGY = 1,
    WIDTH,
    HEIGHT,
    COLORS,
    START,
    LIMIT,
    CELLS
  };
  g_auto (GStrv) parts =
      HT_CAPTURE ("(?:([a-z]++)-)?(\\d++)x(\\d++)c(\\d++)s(\\d++)m(\\d++)-(.*)", code);
  g_autoptr (HtParGame) game = NULL;
  HtTopology topology = HT_TOPOLOGY_SQUARE;
  guint n[CELLS] = { 0 };

  for (guint i = WIDTH; i < CELLS && parts != NULL; i++)
    n[i] = ht_to_number (parts[i]);
  if (parts == NULL || n[COLORS] < 2
      || (shaped ? !ht_topology_parse (parts[TOPOLOGY], &topology) : *parts[TOPOLOGY] != '\0'))
    return ht_puzzle_fail_link (error);
  if (!ht_check_size (n[WIDTH], n[HEIGHT], error)
      || !ht_check_colors (n[COLORS], shaped ? HT_PALETTE_SIZE : HT_BOARD_MAX_COLORS, error)
      || !ht_check_move_count (n[LIMIT], error))
    return NULL;

  game = ht_par_game_new (ht_board_new (n[WIDTH], n[HEIGHT], n[COLORS]));
  game->board->topology = topology;
  game->board->start = n[START];
  game->limit = n[LIMIT];
  return unpack_cells (game->board, shaped, parts[CELLS]) && ht_check_shape (game->board, NULL)
             ? ht_puzzle_new (g_steal_pointer (&game), 1)
             : ht_puzzle_fail_link (error);
}

static HtPuzzle *
parse_challenge (const char *code, gboolean shaped, GError **error)
{
  g_auto (GStrv) parts = HT_CAPTURE ("b(\\d++)-(d(\\d{8})|.*)", code);
  HtPuzzle *puzzle;

  if (parts == NULL)
    return ht_puzzle_fail_link (error);
  if (!ht_check_move_count (ht_to_number (parts[1]), error))
    return NULL;
  puzzle = !shaped && *parts[3] != '\0' ? ht_puzzle_new_daily (parts[3], error)
                                        : parse_board (parts[2], shaped, error);
  if (puzzle != NULL)
    puzzle->to_beat = ht_to_number (parts[1]);
  return puzzle;
}

static HtPuzzle *
parse_duel (const char *code, GError **error)
{
  g_auto (GStrv) parts = HT_CAPTURE ("([a-z]++)-0*+([12])-(.*)", code);

  for (HtOpponent opponent = 0; parts != NULL && opponent <= HT_OPPONENT_FLAWLESS; opponent++)
    if (g_str_equal (parts[1], ht_opponent_get_nick (opponent)))
      return ht_puzzle_make_duel (parse_board (parts[3], TRUE, error),
                                  (HtMatch){ opponent, ht_to_number (parts[2]) - 1 }, error);
  return ht_puzzle_fail_link (error);
}

static HtPuzzle *
parse_drop (const char *code, GError **error)
{
  g_auto (GStrv) parts = HT_CAPTURE ("(.*)-([0-9a-f]{16})", code);
  HtDropSetup setup;

  return parts != NULL && ht_drop_setup_parse (&setup, parts[1])
             ? ht_puzzle_new_drop (&setup, g_ascii_strtoull (parts[2], NULL, 16))
             : ht_puzzle_fail_link (error);
}

HtPuzzle *
ht_old_link_parse (const char *link, GError **error)
{
  g_auto (GStrv) parts =
      HT_CAPTURE ("(?|(flood)-0*+([123])|(duel)-0*+(1)|(drop)-0*+([12]))-(.*)", link);

  if (parts == NULL)
    return ht_puzzle_fail_link (error);
  if (g_str_equal (parts[1], "duel"))
    return parse_duel (parts[3], error);
  if (g_str_equal (parts[1], "drop"))
    return parse_drop (parts[3], error);
  return *parts[2] == '1' ? parse_board (parts[3], FALSE, error)
                          : parse_challenge (parts[3], *parts[2] == '3', error);
}
