#pragma once

#include "view/colors/ht-flood-marks.h"

/* An emblem belongs to a corner, so in a rematch the players swap them. */
static inline HtEmblem
ht_duel_get_emblem (guint side)
{
  return side == 0 ? HT_EMBLEM_DROP : HT_EMBLEM_STAR;
}
