#include "config.h"

#include "controller/ht-games.h"

#include <glib/gi18n.h>

#include "controller/drop/ht-drop-controller.h"
#include "controller/duel/ht-duel-controller.h"
#include "controller/flood/ht-flood-controller.h"
#include "controller/snake/ht-snake-controller.h"

const HtGame ht_games[] = {
  { "flood", NC_ ("game", "Flood-It"), ht_flood_controller_get_type },
  { "duel", NC_ ("game", "Duel"), ht_duel_controller_get_type },
  { "drop", NC_ ("game", "Color Drop"), ht_drop_controller_get_type },
  { "snake", NC_ ("game", "Snake"), ht_snake_controller_get_type },
  { NULL },
};

const HtGame *
ht_game_find (const char *name)
{
  g_return_val_if_fail (name != NULL, NULL);

  for (const HtGame *game = ht_games; game->name != NULL; game++)
    if (g_str_equal (game->name, name))
      return game;
  return NULL;
}

const HtGameControllerClass *
ht_game_get_class (const HtGame *game)
{
  g_return_val_if_fail (game != NULL, NULL);

  /* The class of a static type is never freed. */
  return g_type_class_ref (game->get_controller_type ());
}

char *
ht_games_dup_folder (void)
{
  return g_build_filename (g_get_user_data_dir (), PACKAGE_NAME, NULL);
}

HtStore *
ht_games_create_store (GSettings *settings)
{
  g_autofree char *folder = ht_games_dup_folder ();
  const HtCodec *codecs[G_N_ELEMENTS (ht_games)] = { NULL };

  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);

  for (guint i = 0; ht_games[i].name != NULL; i++)
    codecs[i] = ht_game_get_class (&ht_games[i])->codec;
  return ht_store_new (folder, settings, codecs);
}

char *
ht_games_dup_names (const char *separator)
{
  const char *names[G_N_ELEMENTS (ht_games)];

  g_return_val_if_fail (separator != NULL, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (ht_games); i++)
    names[i] = ht_games[i].name;
  return g_strjoinv (separator, (GStrv) names);
}

const char *
ht_game_get_title (const HtGame *game)
{
  g_return_val_if_fail (game != NULL, NULL);

  return g_dpgettext2 (NULL, "game", game->title);
}
