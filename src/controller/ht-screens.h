/* The table of screens, which is all that knows every game. */

#pragma once

#include "controller/core/ht-screen-controller.h"
#include "store/ht-store.h"

/* In the order of the cards on Home. The first game is the main one. It ends in NULL. */
extern const HtScreenKind *const ht_screens[];

/* The names of the games, with @separator between them. The caller owns it. */
char *ht_screens_dup_games (const char *separator);

/* A store for all games, in the player's data folder. The caller owns it. */
HtStore *ht_screens_create_store (GSettings *settings);
