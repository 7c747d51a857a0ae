#include "controller/ht-window-controller.h"

#include "view/board/ht-theme.h"
#include "view/ht-compat.h"
#include "view/window/ht-app-dialogs.h"

struct _HtWindowController
{
  GObject parent_instance;

  HtWindow *window;
  HtStore *store;
  GSettings *settings;
  GHashTable *controllers; /* by the name of the game; each is made when it is first needed */
  HtGameController *current;
};

G_DEFINE_FINAL_TYPE (HtWindowController, ht_window_controller, G_TYPE_OBJECT)

HtWindow *
ht_window_controller_get_window (HtWindowController *self)
{
  return self->window;
}

HtGameController *
ht_window_controller_switch_to (HtWindowController *self, const HtGame *game)
{
  HtGameController *controller = g_hash_table_lookup (self->controllers, game->name);
  g_autofree char *remembered = g_settings_get_string (self->settings, "game");

  ht_compat_close_all_dialogs (GTK_WINDOW (self->window));
  if (controller != NULL && controller == self->current)
    return controller;

  if (self->current != NULL)
    ht_game_controller_leave (self->current);
  if (controller == NULL)
    {
      controller = ht_game_controller_new (game->get_controller_type (), self->window, self->store,
                                           self->settings);
      g_hash_table_insert (self->controllers, g_strdup (game->name), controller);
    }
  self->current = controller;
  ht_game_controller_enter (controller, ht_game_get_title (game));

  g_simple_action_set_state (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->window), "game")),
      g_variant_new_string (game->name));
  if (!g_str_equal (remembered, game->name))
    g_settings_set_string (self->settings, "game", game->name);
  return controller;
}

static void
on_game (GSimpleAction *action, GVariant *name, gpointer self)
{
  const HtGame *game = ht_game_find (g_variant_get_string (name, NULL));

  if (game != NULL)
    ht_window_controller_switch_to (self, game);
}

static void
on_preferences (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  HtWindowController *self = data;

  ht_show_preferences (GTK_WINDOW (self->window), self->settings);
}

static void
on_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ht_show_shortcuts (GTK_WINDOW (HT_WINDOW_CONTROLLER (self)->window));
}

static void
on_about (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ht_show_about (GTK_WINDOW (HT_WINDOW_CONTROLLER (self)->window));
}

static void
on_fullscreen (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  GtkWindow *window = GTK_WINDOW (HT_WINDOW_CONTROLLER (self)->window);

  g_object_set (window, "fullscreened", !gtk_window_is_fullscreen (window), NULL);
}

static const GActionEntry entries[] = {
  { "game", NULL, "s", "''", on_game }, { "preferences", on_preferences },
  { "shortcuts", on_shortcuts },        { "about", on_about },
  { "fullscreen", on_fullscreen },
};

static void
on_store_failed (HtWindowController *self, const char *text)
{
  ht_window_toast (self->window, text, NULL, NULL);
}

static void
restore_size (HtWindowController *self)
{
  int width, height;

  g_settings_get (self->settings, "window-size", "(ii)", &width, &height);
  /* A damaged value must not ask for a window that no display can make. */
  gtk_window_set_default_size (GTK_WINDOW (self->window), CLAMP (width, 360, 8192),
                               CLAMP (height, 480, 8192));
  g_object_set (self->window, "maximized",
                g_settings_get_boolean (self->settings, "window-maximized"), NULL);
}

void
ht_window_controller_close (HtWindowController *self)
{
  int width, height;

  gtk_window_get_default_size (GTK_WINDOW (self->window), &width, &height);
  g_settings_set (self->settings, "window-size", "(ii)", width, height);
  g_settings_set_boolean (self->settings, "window-maximized",
                          gtk_window_is_maximized (GTK_WINDOW (self->window)));

  ht_compat_close_all_dialogs (GTK_WINDOW (self->window));
  ht_game_controller_leave (self->current);
  for (guint i = 0; i < G_N_ELEMENTS (entries); i++)
    g_action_map_remove_action (G_ACTION_MAP (self->window), entries[i].name);
}

static void
ht_window_controller_finalize (GObject *object)
{
  HtWindowController *self = HT_WINDOW_CONTROLLER (object);

  g_hash_table_unref (self->controllers);
  g_object_unref (self->window);
  g_object_unref (self->store);
  g_object_unref (self->settings);
  G_OBJECT_CLASS (ht_window_controller_parent_class)->finalize (object);
}

static void
ht_window_controller_class_init (HtWindowControllerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ht_window_controller_finalize;
}

static void
ht_window_controller_init (HtWindowController *self)
{
  self->controllers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
}

static GMenuModel *
create_games_menu (void)
{
  GMenu *menu = g_menu_new ();

  for (const HtGame *game = ht_games; game->name != NULL; game++)
    {
      g_autofree char *action = g_strconcat ("win.game::", game->name, NULL);

      g_menu_append (menu, ht_game_get_title (game), action);
    }
  return G_MENU_MODEL (menu);
}

HtWindowController *
ht_window_controller_new (GtkApplication *application, HtStore *store, GSettings *settings)
{
  HtWindowController *self = g_object_new (HT_TYPE_WINDOW_CONTROLLER, NULL);
  g_autoptr (GMenuModel) games = create_games_menu ();
  g_autofree char *name = g_settings_get_string (settings, "game");
  const HtGame *game = ht_game_find (name);

  self->window = g_object_ref (ht_window_new (application, games));
  self->store = g_object_ref (store);
  self->settings = g_object_ref (settings);

  g_action_map_add_action_entries (G_ACTION_MAP (self->window), entries, G_N_ELEMENTS (entries),
                                   self);
  g_settings_bind (settings, "symbols", ht_theme_get_default (), "symbols", G_SETTINGS_BIND_GET);
  g_signal_connect_object (store, "failed", G_CALLBACK (on_store_failed), self, G_CONNECT_SWAPPED);
  restore_size (self);
  ht_window_controller_switch_to (self, game != NULL ? game : ht_games);
  return self;
}
