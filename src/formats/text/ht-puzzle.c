#include "formats/text/ht-puzzle.h"

#include "formats/text/ht-parsing.h"

HtPuzzle *
ht_puzzle_new (HtFloodGame *game, guint first)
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

void
ht_puzzle_free (HtPuzzle *self)
{
  g_free (self->game_name);
  g_clear_pointer (&self->game, ht_flood_game_free);
  for (guint color = 0; color < HT_BOARD_MAX_COLORS; color++)
    g_free (self->symbols[color]);
  g_free (self->code);
  g_free (self);
}
