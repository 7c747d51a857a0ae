#include "config.h"

#include "controller/core/ht-home-controller.h"

#include <glib/gi18n.h>

struct _HtHomeController
{
  GObject parent_instance;

  HtSwitcher *switcher;
  HtWindow *window;
  HtCardScreen *home;          /* once it has been shown */
  GSimpleActionGroup *actions; /* those that the window has from here */
};

G_DEFINE_FINAL_TYPE (HtHomeController, ht_home_controller, G_TYPE_OBJECT)

static HtCardScreen *
create_home (HtHomeController *self)
{
  HtCardScreen *home = ht_card_screen_new (_ ("Huetide"), NULL);

  for (const HtGame *game = ht_games; game->name != NULL; game++)
    {
      const HtGameControllerClass *klass = ht_game_get_class (game);
      HtGameController *controller = ht_switcher_find (self->switcher, game, game->name);
      g_autofree char *action = g_strconcat ("win.game::", game->name, NULL);

      ht_card_screen_add_card (
          home, GTK_WIDGET (ht_card_new_for_game (ht_game_get_title (game), action,
                                                  ht_game_controller_get_model (controller),
                                                  ht_game_controller_get_standing (controller),
                                                  klass->view_type, klass->describe)));
      if (klass->furnish_home != NULL)
        klass->furnish_home (controller, home);
    }
  return home;
}

void
ht_home_controller_enter (HtHomeController *self, const char *name)
{
  HtScreen *room = NULL;

  g_return_if_fail (HT_IS_HOME_CONTROLLER (self) && self->actions == NULL && name != NULL);

  self->actions = g_simple_action_group_new ();
  for (const HtGame *game = ht_games; game->name != NULL; game++)
    {
      const HtGameControllerClass *klass = ht_game_get_class (game);
      HtGameController *controller = ht_switcher_find (self->switcher, game, game->name);
      GActionMap *actions = G_ACTION_MAP (ht_game_controller_get_actions (controller));

      for (guint i = 0; klass->home_actions != NULL && klass->home_actions[i] != NULL; i++)
        g_action_map_add_action (G_ACTION_MAP (self->actions),
                                 g_action_map_lookup_action (actions, klass->home_actions[i]));
      if (room == NULL && klass->create_room != NULL)
        room = klass->create_room (controller, name, G_ACTION_MAP (self->actions));
    }
  if (room == NULL && self->home == NULL)
    self->home = g_object_ref_sink (create_home (self));

  ht_window_lend_actions (self->window, self->actions, TRUE);
  ht_window_show_room (self->window, room != NULL ? room : HT_SCREEN (self->home));
}

void
ht_home_controller_leave (HtHomeController *self)
{
  g_return_if_fail (HT_IS_HOME_CONTROLLER (self));

  if (self->actions != NULL)
    ht_window_lend_actions (self->window, self->actions, FALSE);
  g_clear_object (&self->actions);
}

static void
ht_home_controller_finalize (GObject *object)
{
  HtHomeController *self = HT_HOME_CONTROLLER (object);

  g_clear_object (&self->actions);
  g_clear_object (&self->home);
  g_object_unref (self->window);
  g_object_unref (self->switcher);
  G_OBJECT_CLASS (ht_home_controller_parent_class)->finalize (object);
}

static void
ht_home_controller_class_init (HtHomeControllerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ht_home_controller_finalize;
}

static void
ht_home_controller_init (HtHomeController *self)
{
}

HtHomeController *
ht_home_controller_new (HtSwitcher *switcher, HtWindow *window)
{
  HtHomeController *self;

  g_return_val_if_fail (HT_IS_SWITCHER (switcher) && HT_IS_WINDOW (window), NULL);

  self = g_object_new (HT_TYPE_HOME_CONTROLLER, NULL);
  self->switcher = g_object_ref (switcher);
  self->window = g_object_ref (window);
  return self;
}
