#include "config.h"

#include "formats/ids/ht-tatham.h"

#include <glib/gi18n.h>

#include "formats/text/ht-parsing.h"
#include "formats/text/ht-pattern.h"

typedef struct
{
  char *parameters;
  guint n_states; /* 0 until they are read */
  guint position;
  guint state; /* the one that the last record led to, from 1 */

  HtParGame *line; /* the moves since the last restart */
  HtPuzzle *found; /* the line that the position is in, once that has ended */
  gboolean solution_seen;
} Save;

HtParGame *
ht_tatham_id_parse (const char *id, GError **error)
{
  enum
  {
    WIDTH = 1,
    HEIGHT,
    COLORS,
    MARK,
    CELLS,
    LIMIT
  };
  g_auto (GStrv) parts =
      HT_CAPTURE ("(\\d++)(?:x(\\d++))?(?:c(\\d++)|m\\d++)*+([:#])([^,]*+),?(.*)", id);
  g_autoptr (HtParGame) game = NULL;
  HtBoard *board = NULL;

  if (parts == NULL)
    ht_fail_unknown (error, id);
  else if (*parts[MARK] == '#')
    ht_fail (
        error, "%s",
        /* Translators: "Game → Specific" is in a program that is only in English. */
        _ ("This is a random seed, which holds no board. In Simon Tatham’s Flood, Game → Specific shows an ID that works."));
  else
    board = ht_parse_cells (parts[CELLS], ht_to_number (parts[WIDTH]),
                            ht_to_number (parts[*parts[HEIGHT] != '\0' ? HEIGHT : WIDTH]),
                            ht_to_number (parts[COLORS]), 0, error);
  if (board == NULL)
    return NULL;

  game = ht_par_game_new (board);
  if (*parts[LIMIT] != '\0'
      && (!ht_parse_number (parts[LIMIT], &game->limit, error)
          || !ht_check_move_count (game->limit, error)))
    return NULL;
  return g_steal_pointer (&game);
}

gboolean
ht_tatham_id_can_hold (const HtBoard *board)
{
  return ht_board_is_plain (board) && board->start == 0 && ht_board_get_size (board) >= 2;
}

char *
ht_tatham_id_print (const HtBoard *board, guint limit)
{
  g_autofree char *cells = ht_print_colors (board->cells, ht_board_get_size (board));

  /* He allows no fewer than three colors. */
  return g_strdup_printf ("%ux%uc%u:%s,%u", board->width, board->height, MAX (board->n_colors, 3),
                          cells, limit);
}

gboolean
ht_tatham_save_sniff (const char *line)
{
  return g_ascii_strncasecmp (line, "SAVEFILE:", strlen ("SAVEFILE:")) == 0;
}

static gboolean
fail_damaged (GError **error, const char *text)
{
  return ht_fail_on (error, _ ("The saved game is damaged at “%s”."), text);
}

/* Our games have no restarts among their moves, so undo and redo both stop at one. */
static gboolean
end_line (Save *save, gboolean holds_position, GError **error)
{
  if (!ht_check_moves (save->line, error))
    return FALSE;
  if (holds_position && save->found == NULL)
    save->found = ht_puzzle_new (ht_par_game_copy (save->line), 0);
  g_byte_array_set_size (save->line->moves, 0);
  save->line->played = 0;
  return TRUE;
}

static gboolean
read_state (Save *save, const char *key, const char *value, GError **error)
{
  guint color;

  if (save->line == NULL || save->position == 0 || save->position > save->n_states)
    return fail_damaged (error, key);

  save->state++;
  if (g_str_equal (key, "RESTART"))
    return end_line (save, save->state > save->position, error);
  if (g_ascii_tolower (*value) == 's')
    {
      save->solution_seen = TRUE;
      return TRUE;
    }
  if (g_ascii_tolower (*value) != 'm' || !ht_read_whole_number (value + 1, &color)
      || color >= save->line->board->n_colors)
    return fail_damaged (error, value);

  g_byte_array_append (save->line->moves, &(guint8){ color }, 1);
  save->line->played += save->state <= save->position;
  return TRUE;
}

/* His newer versions go by the colors in the cells, and save the parameters of the menu. */
static gboolean
read_description (Save *save, const char *description, GError **error)
{
  g_autofree char *id = g_strconcat (save->parameters, ":", description, NULL);
  g_autofree char *bare = g_regex_replace (HT_PATTERN ("^([0-9xm]+)c\\d+"), id, -1, 0, "\\1",
                                           G_REGEX_MATCH_DEFAULT, NULL);

  return (save->line = ht_tatham_id_parse (id, NULL)) != NULL
         || (save->line = ht_tatham_id_parse (bare, error)) != NULL;
}

static gboolean
read_record (Save *save, const char *line, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (line, ":", 3);
  g_autofree char *key = NULL;
  guint length;

  if (g_strv_length (parts) < 3 || !ht_read_whole_number (g_strstrip (parts[1]), &length)
      || length != strlen (g_strstrip (parts[2])))
    return fail_damaged (error, line);

  key = g_ascii_strup (g_strstrip (parts[0]), -1);
  if (g_str_equal (key, "GAME") && g_ascii_strcasecmp (parts[2], "Flood") != 0)
    return ht_fail_on (error, _ ("This is a saved game of “%s”, not of Flood."), parts[2]);
  if (g_str_equal (key, "NSTATES"))
    return ht_parse_number (parts[2], &save->n_states, error)
           && ht_check_move_count (MAX (save->n_states, 1) - 1, error);
  if (g_str_equal (key, "STATEPOS"))
    return ht_parse_number (parts[2], &save->position, error);
  if (g_str_equal (key, "MOVE") || g_str_equal (key, "SOLVE") || g_str_equal (key, "RESTART"))
    return read_state (save, key, parts[2], error);
  if (g_str_equal (key, "DESC"))
    return save->parameters != NULL && save->line == NULL ? read_description (save, parts[2], error)
                                                          : fail_damaged (error, line);
  if (g_str_equal (key, "CPARAMS") && save->parameters == NULL)
    save->parameters = g_strdup (parts[2]);
  return TRUE;
}

static gboolean
read_records (Save *save, HtLines *lines, GError **error)
{
  for (; save->line == NULL || save->position == 0 || save->state != save->n_states;
       ht_lines_skip_to (lines, NULL))
    {
      const char *line = ht_lines_peek (lines);

      if (line == NULL)
        return ht_fail_cut_short (error);
      if (!g_ascii_isspace (*line) && *line != '\0' && !read_record (save, line, error))
        return FALSE;
    }
  return save->position > save->n_states ? fail_damaged (error, "STATEPOS")
                                         : end_line (save, TRUE, error);
}

HtPuzzle *
ht_tatham_save_read (HtLines *lines, guint *line, GError **error)
{
  Save save = { .state = 1 };

  if (!read_records (&save, lines, error))
    {
      *line = ht_lines_get_number (lines);
      g_clear_pointer (&save.found, ht_puzzle_free);
    }
  if (save.found != NULL)
    save.found->solution_seen = save.solution_seen;
  g_free (save.parameters);
  g_clear_pointer (&save.line, ht_par_game_free);
  return save.found;
}
