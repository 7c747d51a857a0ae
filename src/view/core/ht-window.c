#include "config.h"

#include "view/core/ht-window.h"

#include <glib/gi18n.h>

#include "view/a11y/ht-speech.h"
#include "view/core/ht-main-menu.h"
#include "view/core/ht-toaster.h"
#include "view/ht-compat.h"
#include "view/input/ht-click-guard.h"
#include "view/input/ht-device.h"
#include "view/input/ht-repeat-guard.h"
#include "view/widgets/ht-growth.h"

#define BACK_LABEL_FROM 680

/* What leaves a corner free below the column beside a board. */
#define CORNER_HEIGHT 600
#define CORNER_EXCESS 50

struct _HtWindow
{
  AdwApplicationWindow parent_instance;

  GtkWidget *content;
  GtkWidget *back_button;
  GtkWidget *back_label;
  GtkWidget *back_name;
  GtkWidget *dot;
  AdwBin *start_tools;
  AdwBin *end_tools;
  GtkLabel *title;
  GtkLabel *subtitle;
  GtkMenuButton *menu_button;
  HtToaster *toaster;
  GtkStack *screens;

  /* Of the screen on show. */
  HtScreen *screen;
  GActionGroup *actions;
  GListStore *shortcuts;
  char *back;
  gboolean leads_home;

  char *reminder;
  int width;
  const HtGrowth *growth;
  gboolean narrow;
  gboolean corner;
  gboolean attended;
  gboolean was_away; /* the focus, in a menu or a dialog */
  guint tidying;
};

G_DEFINE_FINAL_TYPE (HtWindow, ht_window, ADW_TYPE_APPLICATION_WINDOW)

enum
{
  PROP_NARROW = 1,
  PROP_REMINDER,
  PROP_ATTENDED,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

static gboolean
is_narrow (HtWindow *self)
{
  return self->width > 0 && self->width < HT_NARROW_BELOW;
}

/* With less, the title would have no room between the tools. */
static gboolean
names_way_back (HtWindow *self)
{
  return self->width == 0 || self->width >= BACK_LABEL_FROM;
}

static gboolean
has_corner (HtWindow *self)
{
  int height = gtk_widget_get_height (GTK_WIDGET (self));

  return height >= CORNER_HEIGHT && self->width >= height + CORNER_EXCESS;
}

static void
focus_screen (HtWindow *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->screen));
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
  gtk_widget_set_visible (self->back_name, names_way_back (self));
  self->corner = has_corner (self);
  ht_toaster_set_raised (self->toaster, !self->corner);
  self->growth = ht_growth_get (GTK_WIDGET (self));
  gtk_widget_set_css_classes (GTK_WIDGET (self->screens),
                              (const char *[]){ self->growth->style, NULL });

  /* When the focused widget goes away, the screen takes over, or play keys would be dead. */
  if (focus == NULL || !gtk_widget_get_mapped (focus))
    focus_screen (self);

  /* So it does once the last menu or dialog has closed. */
  if (!self->was_away || !has_focus_in_content (self))
    return G_SOURCE_REMOVE;
  self->was_away = FALSE;
  if (!gtk_widget_is_ancestor (gtk_window_get_focus (GTK_WINDOW (self)),
                               GTK_WIDGET (self->screens)))
    focus_screen (self);
  return G_SOURCE_REMOVE;
}

/* For changes that cannot be made in the middle of a layout or of a move of the focus. They come
 * before the next key, however busy the computer is. */
static void
queue_tidy (HtWindow *self)
{
  if (self->tidying == 0 && self->screen != NULL)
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
  ht_main_menu_fill (button, HT_WINDOW (self)->screen);
  g_signal_connect_object (gtk_menu_button_get_popover (button), "closed",
                           G_CALLBACK (on_menu_closed), self, G_CONNECT_SWAPPED);
}

static gboolean
on_key_pressed (HtWindow *self, guint keyval, guint keycode, GdkModifierType state)
{
  return self->screen != NULL && ht_screen_handle_key (self->screen, keyval, keycode, state);
}

/* From a part of a screen, the way back leads to the screen itself. */
static void
show_header (HtWindow *self)
{
  const char *heading, *subtitle, *back, *tip;
  gboolean reminds;

  if (self->screen == NULL)
    return;

  heading = ht_screen_get_heading (self->screen);
  subtitle = ht_screen_get_subtitle (self->screen);
  gtk_label_set_label (self->title, heading != NULL ? heading : ht_screen_get_title (self->screen));
  g_object_set (self->subtitle, "label", subtitle, "visible", subtitle != NULL, NULL);

  back = heading != NULL ? ht_screen_get_title (self->screen) : self->back;
  reminds = heading == NULL && self->leads_home && self->reminder != NULL;
  tip = reminds ? self->reminder : back;
  g_object_set (self->back_button, "visible", back != NULL, "tooltip-text", tip, NULL);
  g_object_set (self->back_label, "label", back, NULL);
  gtk_widget_set_visible (self->dot, reminds);
  if (tip != NULL)
    ht_speech_describe (self->back_button, tip);
}

static void
show_shortcuts (HtWindow *self, GListModel *shortcuts)
{
  g_list_store_remove_all (self->shortcuts);
  for (guint i = 0; i < g_list_model_get_n_items (shortcuts); i++)
    {
      g_autoptr (GtkShortcut) shortcut = g_list_model_get_item (shortcuts, i);

      g_list_store_append (self->shortcuts, shortcut);
    }
}

void
ht_window_show_screen (HtWindow *self,
                       HtScreen *screen,
                       GActionGroup *actions,
                       const char *back,
                       gboolean leads_home)
{
  g_return_if_fail (HT_IS_WINDOW (self) && HT_IS_SCREEN (screen) && G_IS_ACTION_GROUP (actions));

  /* The stack would hand the focus on as Tab does, which shows a board's cursor. */
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  ht_speech_begin_screen (GTK_WINDOW (self));
  gtk_menu_button_set_popover (self->menu_button, NULL);

  self->screen = screen;
  self->actions = actions;
  self->leads_home = leads_home;
  g_free (self->back);
  self->back = g_strdup (back);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "screen", actions);

  if (gtk_widget_get_parent (GTK_WIDGET (screen)) == NULL)
    {
      g_object_bind_property (self, "narrow", screen, "narrow", G_BINDING_SYNC_CREATE);
      g_signal_connect_object (screen, "notify", G_CALLBACK (show_header), self, G_CONNECT_SWAPPED);
      gtk_stack_add_child (self->screens, GTK_WIDGET (screen));
    }
  gtk_stack_page_set_title (gtk_stack_get_page (self->screens, GTK_WIDGET (screen)),
                            ht_screen_get_title (screen));
  gtk_stack_set_visible_child (self->screens, GTK_WIDGET (screen));
  adw_bin_set_child (self->start_tools, GTK_WIDGET (ht_screen_get_tools (screen, GTK_PACK_START)));
  adw_bin_set_child (self->end_tools, GTK_WIDGET (ht_screen_get_tools (screen, GTK_PACK_END)));
  show_shortcuts (self, ht_screen_get_shortcuts (screen));
  show_header (self);
  focus_screen (self);
}

void
ht_window_remove_screen (HtWindow *self, HtScreen *screen)
{
  g_return_if_fail (HT_IS_WINDOW (self) && HT_IS_SCREEN (screen));

  if (screen == self->screen)
    {
      self->screen = NULL;
      gtk_widget_insert_action_group (GTK_WIDGET (self), "screen", NULL);
      g_clear_handle_id (&self->tidying, g_source_remove);
    }
  gtk_stack_remove (self->screens, GTK_WIDGET (screen));
}

void
ht_window_present_dialog (HtWindow *self, HtDialog *dialog)
{
  g_return_if_fail (HT_IS_WINDOW (self) && HT_IS_DIALOG (dialog));

  /* A dialog that is a window of its own has none of this one's actions. */
  gtk_widget_insert_action_group (GTK_WIDGET (dialog), "win", G_ACTION_GROUP (self));
  gtk_widget_insert_action_group (GTK_WIDGET (dialog), "screen", self->actions);
  ht_dialog_present (dialog, GTK_WINDOW (self));
}

void
ht_window_toast (HtWindow *self, const char *text, const char *button, const char *action)
{
  g_return_if_fail (HT_IS_WINDOW (self));

  ht_toaster_show (self->toaster, text, button, action);
}

void
ht_window_withdraw_toast (HtWindow *self)
{
  g_return_if_fail (HT_IS_WINDOW (self));

  ht_toaster_withdraw (self->toaster);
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
  if (self->narrow != is_narrow (self) || self->corner != has_corner (self)
      || self->growth != ht_growth_get (widget)
      || gtk_widget_get_visible (self->back_name) != names_way_back (self))
    queue_tidy (self);
}

static void
ht_window_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  HtWindow *self = HT_WINDOW (object);

  switch (id)
    {
    case PROP_REMINDER:
      g_value_set_string (value, self->reminder);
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
ht_window_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  HtWindow *self = HT_WINDOW (object);

  switch (id)
    {
    case PROP_REMINDER:
      g_free (self->reminder);
      self->reminder = g_value_dup_string (value);
      show_header (self);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_window_dispose (GObject *object)
{
  HT_WINDOW (object)->screen = NULL;
  g_clear_handle_id (&HT_WINDOW (object)->tidying, g_source_remove);

  G_OBJECT_CLASS (ht_window_parent_class)->dispose (object);
}

static void
ht_window_finalize (GObject *object)
{
  g_object_unref (HT_WINDOW (object)->shortcuts);
  g_free (HT_WINDOW (object)->back);
  g_free (HT_WINDOW (object)->reminder);

  G_OBJECT_CLASS (ht_window_parent_class)->finalize (object);
}

static void
ht_window_class_init (HtWindowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = ht_window_get_property;
  object_class->set_property = ht_window_set_property;
  object_class->dispose = ht_window_dispose;
  object_class->finalize = ht_window_finalize;
  widget_class->size_allocate = ht_window_size_allocate;

  props[PROP_REMINDER] = g_param_spec_string ("reminder", NULL, NULL, NULL, HT_PARAM_PLAIN);
  props[PROP_NARROW] = g_param_spec_boolean ("narrow", NULL, NULL, FALSE, HT_PARAM_READ);
  props[PROP_ATTENDED] = g_param_spec_boolean ("attended", NULL, NULL, FALSE, HT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, props);

  g_type_ensure (HT_TYPE_TOASTER);
  gtk_widget_class_set_template_from_resource (widget_class, "/huetide/view/core/ht-window.ui");
  gtk_widget_class_bind_template_child (widget_class, HtWindow, content);
  gtk_widget_class_bind_template_child (widget_class, HtWindow, back_button);
  gtk_widget_class_bind_template_child (widget_class, HtWindow, back_label);
  gtk_widget_class_bind_template_child (widget_class, HtWindow, back_name);
  gtk_widget_class_bind_template_child (widget_class, HtWindow, dot);
  gtk_widget_class_bind_template_child (widget_class, HtWindow, start_tools);
  gtk_widget_class_bind_template_child (widget_class, HtWindow, end_tools);
  gtk_widget_class_bind_template_child (widget_class, HtWindow, title);
  gtk_widget_class_bind_template_child (widget_class, HtWindow, subtitle);
  gtk_widget_class_bind_template_child (widget_class, HtWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, HtWindow, toaster);
  gtk_widget_class_bind_template_child (widget_class, HtWindow, screens);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_focus_changed);
}

static void
ht_window_init (HtWindow *self)
{
  self->shortcuts = g_list_store_new (GTK_TYPE_SHORTCUT);
  gtk_widget_init_template (GTK_WIDGET (self));
  ht_device_watch (GTK_WIDGET (self));
  gtk_widget_add_controller (
      self->content, gtk_shortcut_controller_new_for_model (G_LIST_MODEL (self->shortcuts)));
  gtk_widget_add_controller (self->content, ht_repeat_guard_new ());
  gtk_widget_add_controller (GTK_WIDGET (self->screens), ht_click_guard_new ());
  /* A menu is many widgets, so it is built when it first opens and not before the first frame. */
  gtk_menu_button_set_create_popup_func (self->menu_button, build_menu, self, NULL);
}

HtWindow *
ht_window_new (GtkApplication *application)
{
  g_return_val_if_fail (GTK_IS_APPLICATION (application), NULL);

  return g_object_new (HT_TYPE_WINDOW, "application", application, NULL);
}
