#include "config.h"

#include "controller/ht-games.h"

#include <glib/gi18n.h>

#include "controller/drop/ht-drop-controller.h"
#include "controller/flood/ht-flood-controller.h"
#include "controller/snake/ht-snake-controller.h"

const HtGame ht_games[] = {
  { "flood", NC_ ("game", "Flood-It"), ht_flood_controller_get_type },
  { "drop", NC_ ("game", "Color Drop"), ht_drop_controller_get_type },
  { "snake", NC_ ("game", "Snake"), ht_snake_controller_get_type },
  { NULL },
};

const HtGame *
ht_game_find (const char *name)
{
  for (const HtGame *game = ht_games; game->name != NULL; game++)
    if (g_str_equal (game->name, name))
      return game;
  return NULL;
}

const char *
ht_game_get_title (const HtGame *game)
{
  return g_dpgettext2 (NULL, "game", game->title);
}
