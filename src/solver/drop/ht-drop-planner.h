/* Chooses a play in Journey or Classic by looking ahead. It is given only what the player sees. */

#pragma once

#include "rules/drop/ht-drop.h"

#define HT_DROP_HINT_DEPTH 3

typedef struct
{
  HtDropGrid grid;
  guint plays_left;
  guint points_needed;
} HtDropOutlook;

HtDropOutlook ht_drop_get_outlook (const HtDrop *game);

/* A cell of the best group, looking @depth plays ahead, from 1 to HT_DROP_HINT_DEPTH. */
guint ht_drop_plan (const HtDropOutlook *outlook, guint depth);
