#include "config.h"

#include "formats/text/ht-puzzle.h"

#include <glib/gi18n.h>

#include "formats/text/ht-parsing.h"
#include "rules/flood/ht-daily.h"

HtPuzzle *
ht_puzzle_new (HtParGame *game, guint first)
{
  HtPuzzle *self;

  if (game == NULL)
    return NULL;

  self = g_new0 (HtPuzzle, 1);
  self->game_name = g_strdup (game->board->anywhere ? "mosaic" : "flood");
  self->game = game;
  for (guint color = 0; color < game->board->n_colors && first < HT_BOARD_MAX_COLORS; color++)
    self->symbols[color] = g_strndup (&HT_SYMBOLS[(first + color) % HT_BOARD_MAX_COLORS], 1);
  return self;
}

HtPuzzle *
ht_puzzle_new_daily (const char *date, GError **error)
{
  guint day = ht_day_parse (date);
  HtPuzzle *self;

  if (day == 0)
    return ht_puzzle_fail_link (error);
  self = ht_puzzle_new (ht_par_game_new (ht_daily_new_board (day)), 1);
  self->day = day;
  return self;
}

HtPuzzle *
ht_puzzle_new_drop (const HtDropSetup *setup, guint64 seed)
{
  const HtPuzzle puzzle = { .game_name = g_strdup ("drop"), .setup = *setup, .seed = seed };

  return g_memdup2 (&puzzle, sizeof puzzle);
}

HtPuzzle *
ht_puzzle_make_duel (HtPuzzle *self, HtMatch match, GError **error)
{
  g_autoptr (HtPuzzle) duel = self;

  if (duel == NULL || !ht_check_duel (duel->game->board, error))
    return NULL;
  g_free (duel->game_name);
  duel->game_name = g_strdup ("duel");
  duel->match = match;
  return g_steal_pointer (&duel);
}

gboolean
ht_puzzle_is_for_par (const HtPuzzle *self)
{
  return self->game != NULL && !g_str_equal (self->game_name, "duel");
}

HtPuzzle *
ht_puzzle_fail_link (GError **error)
{
  ht_fail (error, "%s", _ ("The link is damaged or cut short."));
  return NULL;
}

void
ht_puzzle_free (HtPuzzle *self)
{
  g_free (self->game_name);
  g_free (self->title);
  g_clear_pointer (&self->line, ht_move_log_free);
  g_clear_pointer (&self->game, ht_par_game_free);
  for (guint color = 0; color < HT_BOARD_MAX_COLORS; color++)
    g_free (self->symbols[color]);
  g_free (self);
}
