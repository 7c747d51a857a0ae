#include "config.h"

#include "controller/core/ht-window-controller.h"

#include <glib/gi18n.h>

#include "controller/core/ht-draft.h"
#include "controller/core/ht-game-controller.h"
#include "view/board/ht-theme.h"
#include "view/core/ht-about.h"
#include "view/core/ht-preferences-dialog.h"
#include "view/core/ht-shortcuts-dialog.h"
#include "view/ht-compat.h"

struct _HtWindowController
{
  GObject parent_instance;

  HtWindow *window;
  GSettings *settings;
  HtNavigator *navigator;
  GPtrArray *companions;
  HtScreenController *shown; /* the navigator owns it */
  guint remembering;
};

G_DEFINE_FINAL_TYPE (HtWindowController, ht_window_controller, G_TYPE_OBJECT)

HtWindow *
ht_window_controller_get_window (HtWindowController *self)
{
  g_return_val_if_fail (HT_IS_WINDOW_CONTROLLER (self), NULL);

  return self->window;
}

HtNavigator *
ht_window_controller_get_navigator (HtWindowController *self)
{
  g_return_val_if_fail (HT_IS_WINDOW_CONTROLLER (self), NULL);

  return self->navigator;
}

static void
update_attended (HtWindowController *self)
{
  if (self->shown != NULL)
    ht_screen_controller_set_attended (self->shown, ht_window_is_attended (self->window));
}

/* Not in the frame that shows the game: a key file with many high scores takes a while to write. */
static void
remember_place (gpointer data)
{
  HtWindowController *self = data;

  g_clear_handle_id (&self->remembering, g_source_remove);
  ht_navigator_remember (self->navigator);
}

static void
follow_navigator (HtWindowController *self)
{
  HtScreenController *current = ht_navigator_get_current (self->navigator);
  const HtPlace *below = ht_navigator_get_below (self->navigator);
  gboolean has_moved = current != self->shown;

  self->shown = current;
  ht_compat_close_all_dialogs (GTK_WINDOW (self->window));
  if (!has_moved)
    return;

  ht_window_show_screen (self->window, ht_screen_controller_get_screen (current),
                         ht_screen_controller_get_actions (current),
                         below != NULL ? below->title : NULL,
                         below != NULL && g_str_equal (below->name, HT_HOME));
  update_attended (self);
  if (self->remembering == 0)
    self->remembering = g_idle_add_once (remember_place, self);
}

static void
on_home (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ht_navigator_go (HT_WINDOW_CONTROLLER (self)->navigator, HT_HOME);
}

static void
on_back (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ht_navigator_go_back (HT_WINDOW_CONTROLLER (self)->navigator);
}

static void
on_go (GSimpleAction *action, GVariant *place, gpointer self)
{
  ht_navigator_go (HT_WINDOW_CONTROLLER (self)->navigator, g_variant_get_string (place, NULL));
}

static void
on_go_aside (GSimpleAction *action, GVariant *place, gpointer self)
{
  HtNavigator *navigator = HT_WINDOW_CONTROLLER (self)->navigator;
  g_autoptr (HtScreenController) aside =
      ht_navigator_open (navigator, g_variant_get_string (place, NULL));

  if (aside != NULL && !HT_IS_GAME_CONTROLLER (aside))
    ht_navigator_push (navigator, aside);
}

/* The game on show, or else the main one. */
static const HtScreenKind *
find_game (HtWindowController *self)
{
  const HtPlace *place = ht_screen_controller_get_place (self->shown);

  return ht_screen_kinds_find_game (ht_navigator_get_kinds (self->navigator),
                                    place->game != NULL ? place->game : place->kind->game);
}

static void
deal (HtWindowController *self)
{
  if (!HT_IS_GAME_CONTROLLER (self->shown))
    ht_navigator_go (self->navigator, find_game (self)->name);
  g_action_group_activate_action (ht_screen_controller_get_actions (self->shown), "deal", NULL);
}

static void
on_new_game (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  HtWindowController *self = data;
  g_autoptr (GSettings) settings = g_settings_get_child (self->settings, find_game (self)->name);
  g_autoptr (GSettings) draft = ht_draft_new (settings);
  HtDialog *dialog = ht_game_kind_get_class (find_game (self))->create_options (draft);

  g_signal_connect_object (dialog, "confirmed", G_CALLBACK (g_settings_apply), draft,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (dialog, "confirmed", G_CALLBACK (deal), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  ht_window_present_dialog (self->window, dialog);
}

static void
on_preferences (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  HtWindowController *self = data;
  HtPreferencesDialog *dialog = ht_preferences_dialog_new (self->settings);

  for (const HtScreenKind *const *kind = ht_navigator_get_kinds (self->navigator); *kind != NULL;
       kind++)
    if ((*kind)->get_controller_type != NULL
        && ht_game_kind_get_class (*kind)->create_preferences != NULL)
      {
        g_autoptr (GSettings) settings = g_settings_get_child (self->settings, (*kind)->name);

        ht_preferences_dialog_add_game (
            dialog, ht_game_kind_get_class (*kind)->create_preferences (settings));
      }
  ht_window_present_dialog (self->window, HT_DIALOG (dialog));
}

static void
on_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  HtWindowController *self = data;
  HtShortcutsDialog *dialog = ht_shortcuts_dialog_new ();

  for (const HtScreenKind *const *kind = ht_navigator_get_kinds (self->navigator); *kind != NULL;
       kind++)
    if ((*kind)->get_controller_type != NULL && ht_game_kind_get_class (*kind)->shortcuts != NULL)
      ht_shortcuts_dialog_add_game (dialog, ht_game_kind_get_class (*kind)->shortcuts);
    else if ((*kind)->shortcuts != NULL)
      ht_shortcuts_dialog_add_game (dialog, (*kind)->shortcuts);
  ht_window_present_dialog (self->window, HT_DIALOG (dialog));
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
  { "go", on_go, "s" },
  { "go-aside", on_go_aside, "s" },
  { "back", on_back },
  { "home", on_home },
  { "new-game", on_new_game },
  { "preferences", on_preferences },
  { "shortcuts", on_shortcuts },
  { "about", on_about },
  { "fullscreen", on_fullscreen },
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
  self->shown = NULL;
  g_clear_object (&self->navigator);
  for (guint i = 0; i < G_N_ELEMENTS (entries); i++)
    g_action_map_remove_action (G_ACTION_MAP (self->window), entries[i].name);
}

static void
ht_window_controller_finalize (GObject *object)
{
  HtWindowController *self = HT_WINDOW_CONTROLLER (object);

  g_ptr_array_unref (self->companions);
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
  self->companions = g_ptr_array_new_with_free_func (g_object_unref);
}

/* A window that was closed before there were palettes was Bright. So that a new player is not taken
 * for one of those later, the first start stores its palette. */
static void
settle_palette (GSettings *settings)
{
  g_autoptr (GVariant) chosen = g_settings_get_user_value (settings, "palette");
  g_autoptr (GVariant) size = g_settings_get_user_value (settings, "window-size");

  if (chosen == NULL)
    g_settings_set_enum (settings, "palette",
                         size != NULL ? HT_TONES_BRIGHT
                                      : g_settings_get_enum (settings, "palette"));
}

HtWindowController *
ht_window_controller_new (GtkApplication *application,
                          const HtScreenKind *const *kinds,
                          HtStore *store,
                          GSettings *settings)
{
  HtWindowController *self;

  g_return_val_if_fail (
      GTK_IS_APPLICATION (application) && HT_IS_STORE (store) && G_IS_SETTINGS (settings), NULL);

  self = g_object_new (HT_TYPE_WINDOW_CONTROLLER, NULL);
  self->window = g_object_ref (ht_window_new (application));
  self->navigator = ht_navigator_new (kinds, store, settings);
  self->settings = g_object_ref (settings);

  g_action_map_add_action_entries (G_ACTION_MAP (self->window), entries, G_N_ELEMENTS (entries),
                                   self);
  settle_palette (settings);
  g_settings_bind (settings, "palette", ht_theme_get_default (), "tones", G_SETTINGS_BIND_GET);
  g_settings_bind (settings, "symbols", ht_theme_get_default (), "symbols", G_SETTINGS_BIND_GET);
  g_signal_connect_object (self->window, "notify::attended", G_CALLBACK (update_attended), self,
                           G_CONNECT_SWAPPED);
  restore_size (self);

  for (const HtScreenKind *const *kind = kinds; *kind != NULL; kind++)
    if ((*kind)->accompany != NULL)
      g_ptr_array_add (self->companions, (*kind)->accompany (self->navigator, self->window));

  g_signal_connect_object (self->navigator, "said", G_CALLBACK (ht_window_toast), self->window,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->navigator, "withdrawn", G_CALLBACK (ht_window_withdraw_toast),
                           self->window, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->navigator, "notify::stack", G_CALLBACK (follow_navigator), self,
                           G_CONNECT_SWAPPED);
  ht_navigator_resume (self->navigator);
  return self;
}
