#pragma once

#include "rules/duel/ht-duel-setup.h"
#include "view/colors/ht-flood-marks.h"

/* An emblem belongs to a corner, so in a rematch the players swap them. */
static inline HtEmblem
ht_duel_get_emblem (guint side)
{
  return side == 0 ? HT_EMBLEM_DROP : HT_EMBLEM_STAR;
}

/* Whether the player sees @board from its far side. Each player of a duel by link starts at the
 * bottom left, if a half turn takes the cells to cells of their own kind. */
static inline gboolean
ht_duel_is_turned (const HtBoard *board, HtMatch match)
{
  guint odd = board->topology == HT_TOPOLOGY_HEX   ? board->height
              : board->topology == HT_TOPOLOGY_TRI ? board->width + board->height + 1
                                                   : 0;

  return match.opponent == HT_OPPONENT_LINK && match.side == 1 && odd % 2 == 0;
}
