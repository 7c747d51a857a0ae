#include "config.h"

#include "formats/ids/ht-link.h"

#include <glib/gi18n.h>

#include "formats/ids/ht-cell-code.h"
#include "formats/ids/ht-move-code.h"
#include "formats/ids/ht-old-link.h"
#include "formats/ids/ht-title-code.h"
#include "formats/text/ht-parsing.h"
#include "formats/text/ht-pattern.h"
#include "rules/flood/ht-daily.h"
#include "rules/ht-title.h"

/* It is above that of any old link, so 0.2.0 asks for an update whatever the game. */
#define LINK_VERSION 4
#define CHECK_LENGTH 8

/* The letter with which a field begins. */
typedef enum
{
  KEY_HELPED = 'a',
  KEY_TO_BEAT = 'b',
  KEY_CELLS = 'c',
  KEY_DATE = 'd',
  KEY_SIDE = 'f',
  KEY_ROUND = 'g',
  KEY_HEIGHT = 'h',
  KEY_ID = 'i',
  KEY_TOPOLOGY = 'k',
  KEY_LIMIT = 'l',
  KEY_MODE = 'm',
  KEY_COLORS = 'n',
  KEY_OPPONENT = 'o',
  KEY_MOVES = 'p',
  KEY_SEED = 'r',
  KEY_START = 's',
  KEY_TITLE = 't',
  KEY_WIDTH = 'w',
  KEY_FIRST_WINS = 'x',
  KEY_SECOND_WINS = 'y',
  KEY_SIZE = 'z',
} Key;

/* These say nothing about the game, so a version that does not know them can do without. */
#define OPTIONAL_KEYS "tuv"

typedef struct
{
  const char *values['z' + 1]; /* by key, or NULL */
} Fields;

static char *
dup_check (const char *text, gsize length)
{
  char *check = g_compute_checksum_for_data (G_CHECKSUM_SHA256, (const guchar *) text, length);

  check[CHECK_LENGTH] = '\0';
  return check;
}

static gboolean
ends_in_check (const char *text)
{
  const char *hyphen = strrchr (text, '-');
  g_autofree char *check = hyphen != NULL ? dup_check (text, hyphen - text) : NULL;

  return check != NULL && g_str_equal (hyphen + 1, check);
}

/* Browsers and GIO add slashes at either end, and a sentence may end right after it. */
static char *
dup_bare (const char *link)
{
  return g_strstrip (
      g_strdelimit (g_ascii_strdown (link + strlen (HT_LINK_SCHEME), -1), "/.", ' '));
}

gboolean
ht_link_sniff (const char *link)
{
  return g_ascii_strncasecmp (link, HT_LINK_SCHEME, strlen (HT_LINK_SCHEME)) == 0;
}

static guint
get_version (const char *bare)
{
  return HT_MATCHES ("^[a-z]++-\\d++-", bare) ? ht_to_number (strchr (bare, '-') + 1) : 0;
}

gboolean
ht_link_needs_check (const char *link)
{
  g_autofree char *bare = dup_bare (link);

  return get_version (bare) >= LINK_VERSION;
}

gboolean
ht_link_is_whole (const char *link)
{
  g_autofree char *bare = dup_bare (link);

  return ends_in_check (bare);
}

static HtPuzzle *
fail_newer (GError **error)
{
  ht_fail (error, "%s", _ ("The link needs a newer version of Huetide."));
  return NULL;
}

static guint
get_number (const Fields *fields, Key key)
{
  return fields->values[key] != NULL ? ht_to_number (fields->values[key]) : 0;
}

static HtPuzzle *
parse_board (const Fields *fields, gboolean anywhere, GError **error)
{
  guint width = get_number (fields, KEY_WIDTH), height = get_number (fields, KEY_HEIGHT);
  guint n_colors = get_number (fields, KEY_COLORS);
  g_autoptr (HtBoard) board = NULL;

  if (get_number (fields, KEY_TOPOLOGY) >= HT_N_TOPOLOGIES)
    return fail_newer (error);
  if (fields->values[KEY_CELLS] == NULL || n_colors < 2)
    return ht_puzzle_fail_link (error);
  if (!ht_check_size (width, height, error)
      || !ht_check_colors (n_colors, HT_BOARD_MAX_COLORS, error))
    return NULL;

  board = ht_board_new (width, height, n_colors);
  board->topology = get_number (fields, KEY_TOPOLOGY);
  board->start = get_number (fields, KEY_START);
  ht_cell_code_parse (board, fields->values[KEY_CELLS]);
  if (anywhere)
    ht_board_set_anywhere (board);
  return (ht_board_is_plain (board) || ht_check_colors (n_colors, HT_PALETTE_SIZE, error))
                 && ht_check_shape (board, error)
             ? ht_puzzle_new (ht_par_game_new (g_steal_pointer (&board)), 1)
             : NULL;
}

static gboolean
check_route (const HtBoard *board,
             const HtMoveLog *line,
             guint limit,
             guint to_beat,
             GError **error)
{
  g_autoptr (HtParGame) game = ht_par_game_new (ht_board_copy (board));
  g_autoptr (HtBoard) end = NULL;

  if (line != NULL && line->played == to_beat && to_beat <= HT_MAX_LINK_MOVES)
    {
      ht_par_game_set_log (game, line);
      end = ht_par_game_is_legal (game) ? ht_par_game_dup_position (game, to_beat) : NULL;
    }
  return (end != NULL && ht_board_is_uniform (end) && (limit == HT_NO_LIMIT || to_beat <= limit))
         || ht_fail (error, "%s",
                     _ ("The moves in the link do not give the result that it claims."));
}

static void
parse_title (HtPuzzle *puzzle, const Fields *fields)
{
  if (fields->values[KEY_TITLE] != NULL)
    puzzle->title = ht_title_code_parse (fields->values[KEY_TITLE]);
}

static HtPuzzle *
parse_challenge (const Fields *fields, gboolean anywhere, GError **error)
{
  const char *date = fields->values[KEY_DATE], *moves = fields->values[KEY_MOVES];
  guint limit = get_number (fields, KEY_LIMIT), to_beat = get_number (fields, KEY_TO_BEAT);
  g_autoptr (HtPuzzle) puzzle = NULL;

  if (get_number (fields, KEY_HELPED) > 1)
    return fail_newer (error);
  if (!ht_check_move_count (MAX (limit, to_beat), error))
    return NULL;
  puzzle = date != NULL ? ht_puzzle_new_daily (date, error) : parse_board (fields, anywhere, error);
  if (puzzle == NULL)
    return NULL;

  puzzle->game->limit = limit;
  puzzle->to_beat = to_beat;
  puzzle->helped = get_number (fields, KEY_HELPED);
  parse_title (puzzle, fields);
  if (moves != NULL)
    puzzle->line = ht_move_code_parse_route (puzzle->game->board, moves);
  return moves == NULL || check_route (puzzle->game->board, puzzle->line, limit, to_beat, error)
             ? g_steal_pointer (&puzzle)
             : NULL;
}

static HtPuzzle *
parse_flood (const Fields *fields, GError **error)
{
  return parse_challenge (fields, FALSE, error);
}

static HtPuzzle *
parse_mosaic (const Fields *fields, GError **error)
{
  return parse_challenge (fields, TRUE, error);
}

static gboolean
parse_series (HtSeries *series, const Fields *fields)
{
  const char *id = fields->values[KEY_ID];

  series->round = get_number (fields, KEY_ROUND);
  series->wins[0] = get_number (fields, KEY_FIRST_WINS);
  series->wins[1] = get_number (fields, KEY_SECOND_WINS);
  if (series->round > HT_MAX_ROUND || series->wins[0] + series->wins[1] > series->round)
    return FALSE;
  return id == NULL ? series->round == 0
                    : get_number (fields, KEY_OPPONENT) == HT_OPPONENT_PERSON
                          && g_ascii_string_to_unsigned (id, 36, 1, G_MAXUINT64, &series->id, NULL);
}

static HtPuzzle *
parse_duel (const Fields *fields, GError **error)
{
  const HtMatch match = { get_number (fields, KEY_OPPONENT), get_number (fields, KEY_SIDE) };
  const char *moves = fields->values[KEY_MOVES];
  g_autoptr (HtPuzzle) puzzle = NULL;

  if (match.opponent > HT_OPPONENT_FLAWLESS || match.side > 1
      || get_number (fields, KEY_HELPED) > 3)
    return fail_newer (error);
  puzzle = ht_puzzle_make_duel (parse_board (fields, FALSE, error), match, error);
  if (puzzle == NULL)
    return NULL;
  if (!parse_series (&puzzle->series, fields))
    return ht_puzzle_fail_link (error);

  puzzle->helped = get_number (fields, KEY_HELPED);
  parse_title (puzzle, fields);
  if (moves != NULL
      && (puzzle->line = ht_move_code_parse_duel (puzzle->game->board, moves)) == NULL)
    {
      ht_fail (error, "%s", _ ("The link has more moves than the duel can have."));
      return NULL;
    }
  return g_steal_pointer (&puzzle);
}

static HtPuzzle *
parse_drop (const Fields *fields, GError **error)
{
  const HtDropSetup setup = { get_number (fields, KEY_MODE), get_number (fields, KEY_SIZE),
                              get_number (fields, KEY_COLORS) };
  const char *digits = fields->values[KEY_SEED];
  guint64 seed;

  if (digits == NULL || !g_ascii_string_to_unsigned (digits, 16, 0, G_MAXUINT64, &seed, NULL))
    return ht_puzzle_fail_link (error);
  return ht_drop_setup_is_valid (&setup) ? ht_puzzle_new_drop (&setup, seed) : fail_newer (error);
}

/* @parts are the game, the version, the fields and the check, which was right. */
static HtPuzzle *
parse_parts (GStrv parts, GError **error)
{
  static const struct
  {
    const char *name;
    const char *keys;
    HtPuzzle *(*parse) (const Fields *fields, GError **error);
  } games[] = {
    { "flood", "whnksclbdpa" OPTIONAL_KEYS, parse_flood },
    { "mosaic", "whnkclbpa" OPTIONAL_KEYS, parse_mosaic },
    { "duel", "whnkscofpaigxy" OPTIONAL_KEYS, parse_duel },
    { "drop", "mznr" OPTIONAL_KEYS, parse_drop },
  };
  Fields fields = { { NULL } };
  guint game = 0;

  while (!g_str_equal (parts[0], games[game].name))
    if (++game == G_N_ELEMENTS (games))
      return fail_newer (error);
  for (char **field = parts + 2; field[1] != NULL; field++)
    {
      guchar key = **field;

      if (strchr (games[game].keys, key) == NULL)
        return fail_newer (error);
      if (fields.values[key] != NULL || HT_MATCHES ("^p0*+$", *field)
          || !HT_MATCHES ("^(?:[cipr" OPTIONAL_KEYS "][0-9a-z]*+|[a-z]\\d++)$", *field))
        return ht_puzzle_fail_link (error);
      fields.values[key] = *field + 1;
    }
  return games[game].parse (&fields, error);
}

HtPuzzle *
ht_link_parse (const char *link, GError **error)
{
  g_autofree char *bare = dup_bare (link);
  guint version = get_version (bare);
  g_auto (GStrv) parts = NULL;

  if (version < LINK_VERSION)
    return ht_old_link_parse (bare, error);
  if (version > LINK_VERSION)
    return fail_newer (error);
  if (!ends_in_check (bare))
    return ht_puzzle_fail_link (error);
  parts = g_strsplit (bare, "-", -1);
  return parse_parts (parts, error);
}

static GString *
begin (const char *game)
{
  GString *link = g_string_new (NULL);

  g_string_printf (link, HT_LINK_SCHEME "%s-%d", game, LINK_VERSION);
  return link;
}

static void
add_number (GString *link, Key key, guint number)
{
  if (number != 0)
    g_string_append_printf (link, "-%c%u", key, number);
}

/* Takes @symbols. */
static void
add_symbols (GString *link, Key key, char *symbols)
{
  if (*symbols != '\0')
    g_string_append_printf (link, "-%c%s", key, symbols);
  g_free (symbols);
}

static void
add_title (GString *link, const char *title)
{
  g_autofree char *clean = ht_title_clean (title);

  add_symbols (link, KEY_TITLE, ht_title_code_print (clean));
}

static void
add_date (GString *link, guint day)
{
  g_autoptr (GDateTime) noon = ht_day_to_date_time (day);

  g_string_append_printf (link, "-%c%04d%02d%02d", KEY_DATE, g_date_time_get_year (noon),
                          g_date_time_get_month (noon), g_date_time_get_day_of_month (noon));
}

static void
add_series (GString *link, const HtSeries *series)
{
  GString *id = g_string_new (NULL);

  for (guint64 rest = series->id; rest > 0; rest /= 36)
    g_string_prepend_c (id, HT_SYMBOLS[rest % 36]);
  add_symbols (link, KEY_ID, g_string_free (id, FALSE));
  add_number (link, KEY_ROUND, series->round);
  add_number (link, KEY_FIRST_WINS, series->wins[0]);
  add_number (link, KEY_SECOND_WINS, series->wins[1]);
}

static void
add_board (GString *link, const HtBoard *board)
{
  g_autofree char *cells = ht_cell_code_print (board);

  add_number (link, KEY_WIDTH, board->width);
  add_number (link, KEY_HEIGHT, board->height);
  add_number (link, KEY_COLORS, board->n_colors);
  add_number (link, KEY_TOPOLOGY, board->topology);
  add_number (link, KEY_START, board->anywhere ? 0 : board->start);
  g_string_append_printf (link, "-%c%s", KEY_CELLS, cells);
}

static char *
finish (GString *link)
{
  g_autofree char *check =
      dup_check (link->str + strlen (HT_LINK_SCHEME), link->len - strlen (HT_LINK_SCHEME));

  g_string_append_printf (link, "-%s", check);
  return g_string_free (link, FALSE);
}

char *
ht_link_print_challenge (const HtLinkContent *content)
{
  const HtBoard *board = content->board;
  GString *link = begin (board->anywhere ? "mosaic" : "flood");

  if (content->day != 0)
    add_date (link, content->day);
  else
    {
      add_board (link, board);
      add_number (link, KEY_LIMIT, content->limit);
    }
  add_number (link, KEY_TO_BEAT, content->to_beat);
  if (content->line != NULL
      && check_route (board, content->line, content->limit, content->to_beat, NULL))
    add_symbols (link, KEY_MOVES, ht_move_code_print_route (board, content->line));
  add_number (link, KEY_HELPED, content->helped);
  if (content->day == 0)
    add_title (link, content->title);
  return finish (link);
}

char *
ht_link_print_board (const HtBoard *board, guint limit, guint to_beat, const char *title)
{
  return ht_link_print_challenge (
      &(HtLinkContent){ board, title, .limit = limit, .to_beat = to_beat });
}

char *
ht_link_print_duel (const HtLinkContent *content)
{
  GString *link = begin ("duel");

  add_board (link, content->board);
  add_number (link, KEY_OPPONENT, content->match.opponent);
  add_number (link, KEY_SIDE, content->match.side);
  add_series (link, &content->series);
  if (content->line != NULL)
    add_symbols (link, KEY_MOVES, ht_move_code_print_duel (content->board, content->line));
  add_number (link, KEY_HELPED, content->helped);
  add_title (link, content->title);
  return finish (link);
}

char *
ht_link_print_drop (const HtDropSetup *setup, guint64 seed)
{
  GString *link = begin ("drop");

  add_number (link, KEY_MODE, setup->mode);
  if (setup->mode == HT_DROP_CLEAR)
    {
      add_number (link, KEY_SIZE, setup->size);
      add_number (link, KEY_COLORS, setup->n_colors);
    }
  g_string_append_printf (link, "-%c%" G_GINT64_MODIFIER "x", KEY_SEED, seed);
  return finish (link);
}
