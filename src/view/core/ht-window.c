#include "config.h"

#include "view/core/ht-window.h"

#include <glib/gi18n.h>

#include "view/a11y/ht-speech.h"
#include "view/colors/ht-palette.h"
#include "view/core/ht-main-menu.h"
#include "view/core/ht-toaster.h"
#include "view/core/ht-zoom-buttons.h"
#include "view/ht-compat.h"
#include "view/input/ht-click-guard.h"
#include "view/input/ht-device.h"
#include "view/input/ht-keys.h"
#include "view/input/ht-repeat-guard.h"

/* Below this width, the header bar gives the title all the room that it can. */
#define NARROW_BELOW 500

struct _HtWindow
{
  AdwApplicationWindow parent_instance;

  GtkWidget *content;
  GtkWidget *back_button;
  GtkWidget *home_button;
  GtkWidget *dot;
  GtkWidget *redo_button;
  GtkMenuButton *menu_button;
  GtkWidget *new_button;
  GtkLabel *title;
  GtkWidget *subtitle;
  GtkWidget *room_subtitle;
  GtkWidget *tools; /* buttons that only some games have */
  HtZoomButtons *zoom_buttons;
  HtToaster *toaster;
  GtkStack *pages;

  /* One of these is on show. */
  HtGameScreen *page;
  HtScreen *room;
  HtZoomController *zoom_controller; /* the page's, whose actions the window has */
  const char *page_title;
  gboolean disposed;
  int width;
  gboolean narrow;
  gboolean attended;
  gboolean was_away; /* the focus, in a menu or a dialog */
  guint tidying;
};

G_DEFINE_FINAL_TYPE (HtWindow, ht_window, ADW_TYPE_APPLICATION_WINDOW)

enum
{
  PROP_PAGE = 1,
  PROP_ROOM,
  PROP_NARROW,
  PROP_ATTENDED,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

static char *
choose_subtitle (HtWindow *self, gboolean narrow, const char *full, const char *brief)
{
  return g_strdup (narrow ? brief : full);
}

static gboolean
is_set (HtWindow *self, const char *text)
{
  return text != NULL;
}

static char *
choose_pause_icon (HtWindow *self, HtGameState state)
{
  return g_strdup (state == HT_GAME_STATE_PAUSED ? "media-playback-start-symbolic"
                                                 : "media-playback-pause-symbolic");
}

static gboolean
is_narrow (HtWindow *self)
{
  return self->width > 0 && self->width < NARROW_BELOW;
}

static void
focus_board (HtWindow *self)
{
  gtk_widget_grab_focus (gtk_stack_get_visible_child (self->pages));
}

/* A narrow header bar has no room for all. A move can also be redone by making it again. */
static void
show_tools (HtWindow *self)
{
  gtk_widget_set_visible (self->new_button, self->page != NULL && !self->narrow);
  for (GtkWidget *tool = gtk_widget_get_first_child (self->tools); tool != NULL;
       tool = gtk_widget_get_next_sibling (tool))
    gtk_widget_set_visible (
        tool, g_action_group_has_action (G_ACTION_GROUP (self),
                                         gtk_actionable_get_action_name (GTK_ACTIONABLE (tool))
                                             + strlen ("win."))
                  && !(self->narrow && tool == self->redo_button));
}

/* And so not in a dialog, nor in a menu. */
static gboolean
has_focus_in_content (HtWindow *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  return focus != NULL && gtk_widget_is_ancestor (focus, self->content)
         && gtk_widget_get_native (focus) == GTK_NATIVE (self);
}

static gboolean
tidy (gpointer data)
{
  HtWindow *self = data;
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  self->tidying = 0;
  ht_update_boolean (self, props[PROP_NARROW], &self->narrow, is_narrow (self));
  if (self->narrow)
    gtk_widget_add_css_class (self->content, "narrow");
  else
    gtk_widget_remove_css_class (self->content, "narrow");
  ht_toaster_set_raised (self->toaster, self->narrow);
  show_tools (self);

  /* When the focused widget goes away, the board takes over, or play keys would be dead. */
  if (focus == NULL || !gtk_widget_get_mapped (focus))
    focus_board (self);

  /* So it does once the last menu or dialog has closed. */
  if (!self->was_away || !has_focus_in_content (self))
    return G_SOURCE_REMOVE;
  self->was_away = FALSE;
  if (!gtk_widget_is_ancestor (gtk_window_get_focus (GTK_WINDOW (self)), GTK_WIDGET (self->pages)))
    focus_board (self);
  return G_SOURCE_REMOVE;
}

/* For changes that cannot be made in the middle of a layout or of a move of the focus. They come
 * before the next key, however busy the computer is. */
static void
queue_tidy (HtWindow *self)
{
  if (self->tidying == 0 && !self->disposed && gtk_stack_get_visible_child (self->pages) != NULL)
    self->tidying = g_idle_add_full (G_PRIORITY_HIGH, tidy, self, NULL);
}

gboolean
ht_window_is_attended (HtWindow *self)
{
  g_return_val_if_fail (HT_IS_WINDOW (self), FALSE);

  return self->attended;
}

static void
on_focus_changed (HtWindow *self)
{
  if (gtk_window_get_focus (GTK_WINDOW (self)) != NULL && !has_focus_in_content (self))
    self->was_away = TRUE;
  queue_tidy (self);
  /* F10 would open the menu behind a dialog that is just opening, where it cannot take the focus.
   */
  gtk_menu_button_set_primary (self->menu_button, has_focus_in_content (self));
  ht_update_boolean (self, props[PROP_ATTENDED], &self->attended,
                     gtk_window_is_active (GTK_WINDOW (self)) && has_focus_in_content (self));
}

/* An ending comes or goes with the state, and takes the palette's or its own buttons with it. */
static void
on_state_changed (HtWindow *self, GParamSpec *pspec, HtGameModel *model)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  queue_tidy (self);
  if (self->page != NULL && model == ht_game_screen_get_model (self->page) && focus != NULL
      && gtk_widget_is_ancestor (focus, GTK_WIDGET (self->toaster))
      && (!ht_game_model_is_playable (model)
          || gtk_widget_get_ancestor (focus, HT_TYPE_PALETTE) == NULL))
    focus_board (self);
}

static void
on_menu_closed (HtWindow *self)
{
  self->was_away = TRUE;
  queue_tidy (self);
}

static void
build_menu (GtkMenuButton *button, gpointer self)
{
  if (gtk_menu_button_get_popover (button) != NULL)
    return;
  ht_main_menu_fill (button, HT_WINDOW (self)->page);
  g_signal_connect_object (gtk_menu_button_get_popover (button), "closed",
                           G_CALLBACK (on_menu_closed), self, G_CONNECT_SWAPPED);
}

static gboolean
on_key_pressed (HtWindow *self, guint keyval, guint keycode, GdkModifierType state)
{
  const char *zoom = ht_keys_find_zoom (keyval, keycode, state);

  if (zoom != NULL && self->zoom_controller != NULL)
    return ht_zoom_controller_activate (self->zoom_controller, zoom);
  if ((state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)) != 0)
    return GDK_EVENT_PROPAGATE;
  if (self->room != NULL)
    return ht_screen_handle_key (self->room, ht_keys_normalize (keyval, keycode));
  return self->page != NULL
         && ht_game_screen_handle_key (self->page, ht_keys_normalize (keyval, keycode), keycode);
}

static void
on_dot_changed (HtWindow *self)
{
  ht_speech_describe (self->home_button,
                      gtk_widget_get_visible (self->dot) ? _ ("Today’s puzzle is waiting") : "");
}

void
ht_window_follow_reminder (HtWindow *self, GObject *reminder)
{
  g_return_if_fail (HT_IS_WINDOW (self) && G_IS_OBJECT (reminder));

  g_signal_connect_object (self->dot, "notify::visible", G_CALLBACK (on_dot_changed), self,
                           G_CONNECT_SWAPPED);
  g_object_bind_property (reminder, "waiting", self->dot, "visible", G_BINDING_SYNC_CREATE);
}

static void
show_heading (HtWindow *self)
{
  const char *heading = self->page != NULL ? ht_game_screen_get_heading (self->page) : NULL;
  const char *back = self->page != NULL   ? ht_game_screen_get_back_action (self->page)
                     : self->room != NULL ? ht_screen_get_back_action (self->room)
                                          : NULL;

  gtk_label_set_label (self->title, heading != NULL ? heading : self->page_title);
  g_object_set (self->back_button, "visible", back != NULL, "action-name", back, NULL);
  gtk_widget_set_visible (self->home_button, self->page != NULL && back == NULL);
  gtk_widget_set_visible (self->tools, self->page != NULL && heading == NULL
                                           && !ht_game_screen_is_past (self->page));
}

static void
set_zoom_controller (HtWindow *self, HtZoomController *zoom_controller)
{
  if (self->zoom_controller != NULL)
    ht_window_lend_actions (self, ht_zoom_controller_get_actions (self->zoom_controller), FALSE);
  g_set_object (&self->zoom_controller, zoom_controller);
  if (zoom_controller != NULL)
    ht_window_lend_actions (self, ht_zoom_controller_get_actions (zoom_controller), TRUE);
  ht_zoom_buttons_set_zoom_controller (self->zoom_buttons, zoom_controller);
}

static void
show (HtWindow *self, GtkWidget *child, const char *title)
{
  GtkWidget *old_room = GTK_WIDGET (self->room);

  if (gtk_widget_get_parent (child) == NULL)
    gtk_stack_add_child (self->pages, child);
  gtk_stack_page_set_title (gtk_stack_get_page (self->pages, child), title);
  self->page = HT_IS_GAME_SCREEN (child) ? HT_GAME_SCREEN (child) : NULL;
  self->room = HT_IS_SCREEN (child) ? HT_SCREEN (child) : NULL;
  /* The stack would hand the focus on as Tab does, which shows a board's cursor. */
  if (self->room != NULL || old_room != NULL)
    gtk_window_set_focus (GTK_WINDOW (self), NULL);
  gtk_stack_set_visible_child (self->pages, child);
  self->page_title = g_intern_string (title);
  gtk_menu_button_set_popover (self->menu_button, NULL);
  set_zoom_controller (self,
                       self->page != NULL ? ht_game_screen_get_zoom_controller (self->page) : NULL);
  show_heading (self);
  gtk_widget_set_visible (self->subtitle, self->page != NULL);
  show_tools (self);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_PAGE]);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_ROOM]);
  gtk_widget_set_visible (self->room_subtitle,
                          self->room != NULL && gtk_widget_get_visible (self->room_subtitle));
  focus_board (self);
  /* Home, which has no way back, lives on. Out of the stack it would have no frame clock, which
   * GTK asks for a moment after scrolling has hit an end. */
  if (old_room != NULL && old_room != child
      && ht_screen_get_back_action (HT_SCREEN (old_room)) != NULL)
    gtk_stack_remove (self->pages, old_room);
}

void
ht_window_show_page (HtWindow *self, HtGameScreen *page, const char *title)
{
  g_return_if_fail (HT_IS_WINDOW (self) && HT_IS_GAME_SCREEN (page) && title != NULL);

  if (gtk_widget_get_parent (GTK_WIDGET (page)) == NULL)
    {
      /* Afterwards, when the page has described the board that gets the focus. */
      g_signal_connect_object (ht_game_screen_get_model (page), "notify::state",
                               G_CALLBACK (on_state_changed), self,
                               G_CONNECT_SWAPPED | G_CONNECT_AFTER);
      g_signal_connect_object (page, "notify::heading", G_CALLBACK (show_heading), self,
                               G_CONNECT_SWAPPED);
    }
  show (self, GTK_WIDGET (page), title);
}

void
ht_window_show_room (HtWindow *self, HtScreen *room)
{
  g_return_if_fail (HT_IS_WINDOW (self) && HT_IS_SCREEN (room));

  show (self, GTK_WIDGET (room), ht_screen_get_title (room));
}

void
ht_window_lend_actions (HtWindow *self, GSimpleActionGroup *actions, gboolean lent)
{
  g_auto (GStrv) names = NULL;

  g_return_if_fail (HT_IS_WINDOW (self) && G_IS_SIMPLE_ACTION_GROUP (actions));

  names = g_action_group_list_actions (G_ACTION_GROUP (actions));
  for (guint i = 0; names[i] != NULL; i++)
    if (lent)
      g_action_map_add_action (G_ACTION_MAP (self),
                               g_action_map_lookup_action (G_ACTION_MAP (actions), names[i]));
    else
      g_action_map_remove_action (G_ACTION_MAP (self), names[i]);
}

void
ht_window_toast (HtWindow *self, const char *text, const char *button, const char *action)
{
  g_return_if_fail (HT_IS_WINDOW (self));

  ht_toaster_show (self->toaster, text, button, action);
}

void
ht_window_withdraw_toast (HtWindow *self, const char *action)
{
  g_return_if_fail (HT_IS_WINDOW (self));

  ht_toaster_withdraw (self->toaster, action);
}

void
ht_window_alert (HtWindow *self, const char *heading, const char *body)
{
  const HtResponse close = { "close", _ ("_Close"), ADW_RESPONSE_DEFAULT };

  g_return_if_fail (HT_IS_WINDOW (self));

  ht_compat_close_all_dialogs (GTK_WINDOW (self));
  ht_compat_alert (GTK_WIDGET (self), heading, body, &close, 1);
}

static void
ht_window_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  HtWindow *self = HT_WINDOW (widget);

  GTK_WIDGET_CLASS (ht_window_parent_class)->size_allocate (widget, width, height, baseline);
  self->width = width;
  if (self->narrow != is_narrow (self))
    queue_tidy (self);
}

static void
ht_window_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  HtWindow *self = HT_WINDOW (object);

  switch (id)
    {
    case PROP_PAGE:
      g_value_set_object (value, self->page);
      break;
    case PROP_ROOM:
      g_value_set_object (value, self->room);
      break;
    case PROP_NARROW:
      g_value_set_boolean (value, self->narrow);
      break;
    case PROP_ATTENDED:
      g_value_set_boolean (value, self->attended);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_window_dispose (GObject *object)
{
  HtWindow *self = HT_WINDOW (object);

  self->page = NULL;
  self->room = NULL;
  self->disposed = TRUE;
  if (self->zoom_controller != NULL)
    set_zoom_controller (self, NULL);
  g_clear_handle_id (&self->tidying, g_source_remove);
  G_OBJECT_CLASS (ht_window_parent_class)->dispose (object);
}

static void
ht_window_class_init (HtWindowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = ht_window_get_property;
  object_class->dispose = ht_window_dispose;
  widget_class->size_allocate = ht_window_size_allocate;

  props[PROP_PAGE] = g_param_spec_object ("page", NULL, NULL, HT_TYPE_GAME_SCREEN, HT_PARAM_READ);
  props[PROP_ROOM] = g_param_spec_object ("room", NULL, NULL, HT_TYPE_SCREEN, HT_PARAM_READ);
  props[PROP_NARROW] = g_param_spec_boolean ("narrow", NULL, NULL, FALSE, HT_PARAM_READ);
  props[PROP_ATTENDED] = g_param_spec_boolean ("attended", NULL, NULL, FALSE, HT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, props);

  g_type_ensure (HT_TYPE_TOASTER);
  g_type_ensure (HT_TYPE_ZOOM_BUTTONS);
  gtk_widget_class_set_template_from_resource (widget_class, "/huetide/view/core/ht-window.ui");
  gtk_widget_class_bind_template_child (widget_class, HtWindow, content);
  gtk_widget_class_bind_template_child (widget_class, HtWindow, home_button);
  gtk_widget_class_bind_template_child (widget_class, HtWindow, back_button);
  gtk_widget_class_bind_template_child (widget_class, HtWindow, dot);
  gtk_widget_class_bind_template_child (widget_class, HtWindow, redo_button);
  gtk_widget_class_bind_template_child (widget_class, HtWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, HtWindow, new_button);
  gtk_widget_class_bind_template_child (widget_class, HtWindow, title);
  gtk_widget_class_bind_template_child (widget_class, HtWindow, subtitle);
  gtk_widget_class_bind_template_child (widget_class, HtWindow, room_subtitle);
  gtk_widget_class_bind_template_child (widget_class, HtWindow, tools);
  gtk_widget_class_bind_template_child (widget_class, HtWindow, zoom_buttons);
  gtk_widget_class_bind_template_child (widget_class, HtWindow, toaster);
  gtk_widget_class_bind_template_child (widget_class, HtWindow, pages);
  gtk_widget_class_bind_template_callback (widget_class, choose_subtitle);
  gtk_widget_class_bind_template_callback (widget_class, is_set);
  gtk_widget_class_bind_template_callback (widget_class, choose_pause_icon);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_focus_changed);
}

static void
ht_window_init (HtWindow *self)
{
  ht_speech_follow_window (GTK_WINDOW (self));
  gtk_widget_init_template (GTK_WIDGET (self));
  ht_device_watch (GTK_WIDGET (self));
  gtk_widget_add_controller (self->content, ht_repeat_guard_new ());
  gtk_widget_add_controller (GTK_WIDGET (self->pages), ht_click_guard_new ());
  /* A menu is many widgets, so it is built when it first opens and not before the first frame. */
  gtk_menu_button_set_create_popup_func (self->menu_button, build_menu, self, NULL);
}

HtWindow *
ht_window_new (GtkApplication *application)
{
  g_return_val_if_fail (GTK_IS_APPLICATION (application), NULL);

  return g_object_new (HT_TYPE_WINDOW, "application", application, NULL);
}
