#include "config.h"

#include "formats/ids/ht-link.h"

#include <glib/gi18n.h>

#include "formats/text/ht-parsing.h"
#include "formats/text/ht-pattern.h"
#include "rules/flood/ht-daily.h"

#define SCHEME "huetide:"
#define CHALLENGE_VERSION 2
#define SHAPED_VERSION 3
#define CLEAR_VERSION 2

#define BASE 36

gboolean
ht_link_sniff (const char *link)
{
  return g_ascii_strncasecmp (link, SCHEME, strlen (SCHEME)) == 0;
}

gboolean
ht_link_fail (GError **error)
{
  return ht_fail (error, "%s", _ ("The link is damaged or cut short."));
}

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
fail (GError **error)
{
  ht_link_fail (error);
  return NULL;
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
  g_autoptr (HtFloodGame) game = NULL;
  HtTopology topology = HT_TOPOLOGY_SQUARE;
  guint n[CELLS] = { 0 };

  for (guint i = WIDTH; i < CELLS && parts != NULL; i++)
    n[i] = ht_to_number (parts[i]);
  if (parts == NULL || n[COLORS] < 2
      || (shaped ? !ht_topology_parse (parts[TOPOLOGY], &topology) : *parts[TOPOLOGY] != '\0'))
    return fail (error);
  if (!ht_check_size (n[WIDTH], n[HEIGHT], error)
      || !ht_check_colors (n[COLORS], shaped ? HT_PALETTE_SIZE : HT_BOARD_MAX_COLORS, error)
      || !ht_check_move_count (n[LIMIT], error))
    return NULL;

  game = ht_flood_game_new (ht_board_new (n[WIDTH], n[HEIGHT], n[COLORS]));
  game->board->topology = topology;
  game->board->start = n[START];
  game->limit = n[LIMIT];
  return unpack_cells (game->board, shaped, parts[CELLS]) && ht_check_shape (game->board, NULL)
             ? ht_puzzle_new (g_steal_pointer (&game), 1)
             : fail (error);
}

static HtPuzzle *
parse_challenge (const char *code, gboolean shaped, GError **error)
{
  g_auto (GStrv) parts = HT_CAPTURE ("b(\\d++)-(d(\\d{8})|.*)", code);
  guint day = parts != NULL && !shaped && *parts[3] != '\0' ? ht_day_parse (parts[3]) : 0;
  HtPuzzle *puzzle;

  if (parts == NULL)
    return fail (error);
  if (!ht_check_move_count (ht_to_number (parts[1]), error))
    return NULL;
  puzzle = day != 0 ? ht_puzzle_new (ht_flood_game_new (ht_daily_new_board (day)), 1)
                    : parse_board (parts[2], shaped, error);
  if (puzzle != NULL)
    {
      puzzle->day = day;
      puzzle->to_beat = ht_to_number (parts[1]);
    }
  return puzzle;
}

static HtPuzzle *
parse_duel (const char *code, GError **error)
{
  g_auto (GStrv) parts = HT_CAPTURE ("([a-z]++)-0*+([12])-(.*)", code);
  g_autoptr (HtPuzzle) puzzle = NULL;
  HtOpponent opponent = 0;

  while (parts != NULL && opponent < HT_N_OPPONENTS
         && !g_str_equal (parts[1], ht_opponent_get_nick (opponent)))
    opponent++;
  puzzle = parts != NULL && opponent < HT_N_OPPONENTS ? parse_board (parts[3], TRUE, error)
                                                      : fail (error);
  if (puzzle == NULL || !ht_check_duel (puzzle->game->board, error))
    return NULL;
  g_free (puzzle->game_name);
  puzzle->game_name = g_strdup ("duel");
  puzzle->match = (HtMatch){ .opponent = opponent, .side = ht_to_number (parts[2]) - 1 };
  return g_steal_pointer (&puzzle);
}

static guint
get_last_version (const char *game)
{
  if (g_str_equal (game, "flood"))
    return SHAPED_VERSION;
  return g_str_equal (game, "drop") ? CLEAR_VERSION : 1;
}

HtPuzzle *
ht_link_parse (const char *link, GError **error)
{
  g_autofree char *lower = g_ascii_strdown (link + strlen (SCHEME), -1);
  /* Browsers and GIO add slashes at either end, and a sentence may end right after it. */
  g_auto (GStrv) parts = g_strsplit (g_strstrip (g_strdelimit (lower, "/.", ' ')), "-", 3);
  HtPuzzle *puzzle;
  HtDropSetup setup;
  guint64 seed;
  guint version;

  if (g_strv_length (parts) < 3 || !ht_parse_number (parts[1], &version, NULL) || version == 0)
    return fail (error);
  if (version > get_last_version (parts[0]))
    {
      ht_fail (error, "%s", _ ("The link needs a newer version of Huetide."));
      return NULL;
    }
  if (g_str_equal (parts[0], "flood"))
    return version >= CHALLENGE_VERSION
               ? parse_challenge (parts[2], version == SHAPED_VERSION, error)
               : parse_board (parts[2], FALSE, error);
  if (g_str_equal (parts[0], "duel"))
    return parse_duel (parts[2], error);
  if (g_str_equal (parts[0], "drop") && !ht_link_parse_drop (parts[2], &setup, &seed, error))
    return NULL;

  puzzle = g_new0 (HtPuzzle, 1);
  puzzle->game_name = g_strdup (parts[0]);
  puzzle->code = g_strdup (parts[2]);
  return puzzle;
}

gboolean
ht_link_parse_drop (const char *code, HtDropSetup *setup, guint64 *seed, GError **error)
{
  /* The seed has a fixed length, so that one cut short is not another game. */
  g_auto (GStrv) parts = HT_CAPTURE ("(.*)-([0-9a-f]{16})", code);

  *seed = parts != NULL ? g_ascii_strtoull (parts[2], NULL, 16) : 0;
  return (parts != NULL && ht_drop_setup_parse (setup, parts[1])) || ht_link_fail (error);
}

char *
ht_link_print_drop (const HtDropSetup *setup, guint64 seed)
{
  g_autofree char *nick = ht_drop_setup_dup_nick (setup);

  /* A release without Clear asks for an update, rather than call the link damaged. */
  return g_strdup_printf (SCHEME "drop-%d-%s-%016" G_GINT64_MODIFIER "x",
                          setup->mode == HT_DROP_CLEAR ? CLEAR_VERSION : 1, nick, seed);
}

static char *
print_board (const HtBoard *board, gboolean shaped, guint limit)
{
  guint radix = board->n_colors + shaped;
  guint per_symbol = cells_per_symbol (radix);
  guint size = ht_board_get_size (board);
  g_autofree guint8 *values = g_new0 (guint8, size);
  g_autofree char *symbols = NULL;

  for (guint cell = size; cell-- > 0;)
    values[cell / per_symbol] =
        values[cell / per_symbol] * radix + MIN (board->cells[cell], board->n_colors);
  symbols = ht_print_colors (values, (size + per_symbol - 1) / per_symbol);
  return g_strdup_printf ("%ux%uc%us%um%u-%s", board->width, board->height, board->n_colors,
                          board->start, limit, symbols);
}

char *
ht_link_print_flood (const HtBoard *board, guint limit, guint to_beat)
{
  g_autofree char *code = print_board (board, !ht_board_is_plain (board), limit);

  if (!ht_board_is_plain (board))
    return g_strdup_printf (SCHEME "flood-3-b%u-%s-%s", to_beat,
                            ht_topology_get_nick (board->topology), code);
  /* The first version opens in every release. */
  return to_beat == 0 ? g_strconcat (SCHEME "flood-1-", code, NULL)
                      : g_strdup_printf (SCHEME "flood-2-b%u-%s", to_beat, code);
}

char *
ht_link_print_duel (const HtBoard *board, HtMatch match)
{
  g_autofree char *code = print_board (board, TRUE, HT_NO_LIMIT);

  return g_strdup_printf (SCHEME "duel-1-%s-%u-%s-%s", ht_opponent_get_nick (match.opponent),
                          match.side + 1, ht_topology_get_nick (board->topology), code);
}

char *
ht_link_print_daily (guint day, guint to_beat)
{
  g_autoptr (GDateTime) noon = ht_day_to_date_time (day);

  return g_strdup_printf (SCHEME "flood-2-b%u-d%04d%02d%02d", to_beat, g_date_time_get_year (noon),
                          g_date_time_get_month (noon), g_date_time_get_day_of_month (noon));
}
