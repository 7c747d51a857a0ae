/* The table of games. A new game needs its own files, its settings, and one row here. */

#pragma once

#include "controller/core/ht-game-controller.h"

/* The first is the main game. Ends in a row without a name. */
extern const HtGame ht_games[];

/* Returns NULL if there is no such game. */
const HtGame *ht_game_find (const char *name);

/* The parts that @game brings. */
const HtGameControllerClass *ht_game_get_class (const HtGame *game);

/* The player's data folder, and a store for all games in it. The caller owns them. */
char *ht_games_dup_folder (void);
HtStore *ht_games_create_store (GSettings *settings);

/* The names in the table, with @separator between them. The caller owns it. */
char *ht_games_dup_names (const char *separator);

const char *ht_game_get_title (const HtGame *game);
