#include "controller/ht-home-controller.h"

HtHome *
ht_home_controller_create_home (HtSwitcher *switcher)
{
  HtHome *home = ht_home_new ();

  for (const HtGame *game = ht_games; game->name != NULL; game++)
    {
      const HtGameControllerClass *klass = ht_game_get_class (game);
      HtGameController *controller = ht_switcher_find (switcher, game, game->name);
      GtkWidget *card = ht_card_new (
          ht_game_get_title (game), ht_game_controller_get_model (controller),
          ht_game_controller_get_standing (controller), klass->view_type, klass->describe);

      gtk_actionable_set_action_target (GTK_ACTIONABLE (card), "s", game->name);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (card), "win.game");
      ht_home_add_card (home, card);
      if (klass->create_banner != NULL)
        ht_home_add_banner (home, klass->create_banner (controller));
    }
  return home;
}

void
ht_home_controller_lend_actions (HtSwitcher *switcher, HtWindow *window, gboolean lent)
{
  for (const HtGame *game = ht_games; game->name != NULL; game++)
    {
      const char *const *names = ht_game_get_class (game)->home_actions;
      GActionGroup *actions =
          ht_game_controller_get_actions (ht_switcher_find (switcher, game, game->name));

      for (guint i = 0; names != NULL && names[i] != NULL; i++)
        if (lent)
          g_action_map_add_action (G_ACTION_MAP (window),
                                   g_action_map_lookup_action (G_ACTION_MAP (actions), names[i]));
        else
          g_action_map_remove_action (G_ACTION_MAP (window), names[i]);
    }
}
