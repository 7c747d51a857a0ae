#include "config.h"

#include "controller/core/ht-window-controller.h"

#include <glib/gi18n.h>

#include "controller/core/ht-home-controller.h"
#include "view/board/ht-theme.h"
#include "view/core/ht-about.h"
#include "view/core/ht-preferences-dialog.h"
#include "view/core/ht-shortcuts-dialog.h"
#include "view/ht-compat.h"

#define BRING_BACK "win.bring-back"

struct _HtWindowController
{
  GObject parent_instance;

  HtWindow *window;
  GSettings *settings;
  HtSwitcher *switcher;
  GPtrArray *reminders;
  HtHomeController *home;

  /* What the window shows. Neither, before it opens and after it closes. */
  HtGameController *current;
  char *room;
  guint remembering;
};

G_DEFINE_FINAL_TYPE (HtWindowController, ht_window_controller, G_TYPE_OBJECT)

HtWindow *
ht_window_controller_get_window (HtWindowController *self)
{
  g_return_val_if_fail (HT_IS_WINDOW_CONTROLLER (self), NULL);

  return self->window;
}

static void
on_said (HtWindowController *self, const char *text, gboolean offer, HtGameController *controller)
{
  offer = offer && controller == self->current;
  ht_window_toast (self->window, text, offer ? _ ("_Undo") : NULL, offer ? BRING_BACK : NULL);
}

static void
on_offer_withdrawn (HtWindowController *self, HtGameController *controller)
{
  if (controller == self->current)
    ht_window_withdraw_toast (self->window, BRING_BACK);
}

static void
update_attended (HtWindowController *self)
{
  if (self->current != NULL)
    ht_game_controller_set_attended (self->current, ht_window_is_attended (self->window));
}

static void
on_controller_added (HtWindowController *self, HtGameController *controller)
{
  ht_game_controller_set_window (controller, self->window);
  g_signal_connect_object (controller, "said", G_CALLBACK (on_said), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (controller, "offer-withdrawn", G_CALLBACK (on_offer_withdrawn), self,
                           G_CONNECT_SWAPPED);
}

/* Not in the frame that shows the game: a key file with many high scores takes a while to write. */
static void
remember_place (gpointer data)
{
  HtWindowController *self = data;

  g_clear_handle_id (&self->remembering, g_source_remove);
  ht_switcher_remember (self->switcher);
}

static void
leave_place (HtWindowController *self)
{
  if (self->current != NULL)
    ht_game_controller_leave (self->current);
  ht_home_controller_leave (self->home);
  self->current = NULL;
  g_clear_pointer (&self->room, g_free);
}

static void
on_switched (HtWindowController *self)
{
  HtGameController *controller = ht_switcher_get_current (self->switcher);
  const char *room = ht_switcher_get_room (self->switcher);

  ht_compat_close_all_dialogs (GTK_WINDOW (self->window));
  if (controller == self->current && g_strcmp0 (room, self->room) == 0)
    return;

  leave_place (self);
  self->current = controller;
  self->room = g_strdup (room);
  if (controller != NULL)
    ht_game_controller_enter (controller);
  else
    ht_home_controller_enter (self->home, room);
  update_attended (self);
  g_simple_action_set_state (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->window), "game")),
      g_variant_new_string (ht_switcher_get_game (self->switcher)->name));
  if (self->remembering == 0)
    self->remembering = g_idle_add_once (remember_place, self);
}

HtGameController *
ht_window_controller_switch_to (HtWindowController *self, const HtGame *game)
{
  g_return_val_if_fail (HT_IS_WINDOW_CONTROLLER (self) && game != NULL, NULL);

  ht_switcher_go (self->switcher, ht_switcher_find (self->switcher, game, game->name));
  return self->current;
}

static void
on_home (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ht_switcher_visit (HT_WINDOW_CONTROLLER (self)->switcher, HT_HOME);
}

static void
on_leave_home (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ht_switcher_leave_home (HT_WINDOW_CONTROLLER (self)->switcher);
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
  HtPreferencesDialog *dialog = ht_preferences_dialog_new (self->settings);

  for (const HtGame *game = ht_games; game->name != NULL; game++)
    {
      const HtGameControllerClass *klass = ht_game_get_class (game);
      g_autoptr (GSettings) settings = g_settings_get_child (self->settings, game->name);

      if (klass->create_preferences != NULL)
        ht_preferences_dialog_add_game (dialog, klass->create_preferences (settings));
    }
  ht_dialog_present (HT_DIALOG (dialog), GTK_WINDOW (self->window));
}

static void
on_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  HtShortcutsDialog *dialog = ht_shortcuts_dialog_new ();

  for (const HtGame *game = ht_games; game->name != NULL; game++)
    if (ht_game_get_class (game)->shortcuts != NULL)
      ht_shortcuts_dialog_add_game (dialog, ht_game_get_class (game)->shortcuts);
  ht_dialog_present (HT_DIALOG (dialog), GTK_WINDOW (HT_WINDOW_CONTROLLER (self)->window));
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
  { "fullscreen", on_fullscreen },      { "home", on_home },
  { "leave-home", on_leave_home },
};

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

  g_return_if_fail (HT_IS_WINDOW_CONTROLLER (self));

  gtk_window_get_default_size (GTK_WINDOW (self->window), &width, &height);
  g_settings_set (self->settings, "window-size", "(ii)", width, height);
  g_settings_set_boolean (self->settings, "window-maximized",
                          gtk_window_is_maximized (GTK_WINDOW (self->window)));

  ht_compat_close_all_dialogs (GTK_WINDOW (self->window));
  remember_place (self);
  leave_place (self);
  for (guint i = 0; i < G_N_ELEMENTS (entries); i++)
    g_action_map_remove_action (G_ACTION_MAP (self->window), entries[i].name);
}

static void
ht_window_controller_finalize (GObject *object)
{
  HtWindowController *self = HT_WINDOW_CONTROLLER (object);

  g_object_unref (self->home);
  g_object_unref (self->switcher);
  g_ptr_array_unref (self->reminders);
  g_object_unref (self->window);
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
  self->reminders = g_ptr_array_new_with_free_func (g_object_unref);
}

static void
add_game (HtWindowController *self, const HtGameControllerClass *klass, HtStore *store)
{
  GObject *reminder;

  if (klass->create_reminder == NULL)
    return;
  reminder = klass->create_reminder (ht_store_get_records (store, klass->codec));
  g_ptr_array_add (self->reminders, reminder);
  ht_window_follow_reminder (self->window, reminder);
}

HtWindowController *
ht_window_controller_new (GtkApplication *application, HtStore *store, GSettings *settings)
{
  HtWindowController *self;

  g_return_val_if_fail (
      GTK_IS_APPLICATION (application) && HT_IS_STORE (store) && G_IS_SETTINGS (settings), NULL);

  self = g_object_new (HT_TYPE_WINDOW_CONTROLLER, NULL);
  self->window = g_object_ref (ht_window_new (application));
  self->switcher = ht_switcher_new (store, settings);
  self->home = ht_home_controller_new (self->switcher, self->window);
  self->settings = g_object_ref (settings);

  g_action_map_add_action_entries (G_ACTION_MAP (self->window), entries, G_N_ELEMENTS (entries),
                                   self);
  g_settings_bind (settings, "symbols", ht_theme_get_default (), "symbols", G_SETTINGS_BIND_GET);
  g_signal_connect_object (self->window, "notify::attended", G_CALLBACK (update_attended), self,
                           G_CONNECT_SWAPPED);
  restore_size (self);

  for (const HtGame *game = ht_games; game->name != NULL; game++)
    add_game (self, ht_game_get_class (game), store);

  g_signal_connect_object (self->switcher, "added", G_CALLBACK (on_controller_added), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->switcher, "switched", G_CALLBACK (on_switched), self,
                           G_CONNECT_SWAPPED);
  ht_switcher_resume (self->switcher);
  return self;
}
