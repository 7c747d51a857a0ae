#include "view/ht-compat.h"

int
ht_compat_get_dialog_width (GtkWidget *parent)
{
  int width = gtk_widget_get_width (GTK_WIDGET (gtk_widget_get_root (parent)));

  return width > 0 ? CLAMP (width, 360, 420) : 420;
}

/* The application's accelerators do not reach into a dialog. */
static void
add_quit_key (GtkWidget *dialog)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_q, GDK_CONTROL_MASK),
                        gtk_named_action_new ("app.quit")));
  gtk_widget_add_controller (dialog, keys);
  gtk_widget_insert_action_group (dialog, "app", G_ACTION_GROUP (g_application_get_default ()));
}

#if ADW_CHECK_VERSION(1, 5, 0)

static gboolean
run_once (gpointer data)
{
  return G_SOURCE_REMOVE;
}

/* libadwaita goes on using a dialog that it has removed: in the middle of its layout, if the window
 * is resized meanwhile, and in an idle of About's. */
static void
outlast_use (AdwDialog *dialog)
{
  g_idle_add_full (ADW_IS_ABOUT_DIALOG (dialog) ? G_PRIORITY_LOW : G_PRIORITY_HIGH, run_once,
                   g_object_ref (dialog), g_object_unref);
}

static void
present_over (AdwDialog *dialog, GtkWidget *parent)
{
  g_signal_connect (dialog, "unrealize", G_CALLBACK (outlast_use), NULL);
  add_quit_key (GTK_WIDGET (dialog));
  adw_dialog_present (dialog, parent);
}

void
ht_compat_present_dialog (GtkWidget *parent,
                          GtkWidget *content,
                          const char *title,
                          GtkWidget *focus,
                          int height)
{
  AdwDialog *dialog = adw_dialog_new ();

  g_return_if_fail (GTK_IS_WIDGET (parent) && GTK_IS_WIDGET (content) && title != NULL);

  adw_dialog_set_title (dialog, title);
  adw_dialog_set_content_width (dialog, ht_compat_get_dialog_width (parent));
  adw_dialog_set_content_height (dialog, height);
  adw_dialog_set_child (dialog, content);
  adw_dialog_set_focus (dialog, focus);
  present_over (dialog, parent);
}

void
ht_compat_close_dialog (GtkWidget *content)
{
  GtkRoot *window;
  AdwDialog *dialog;

  g_return_if_fail (GTK_IS_WIDGET (content));

  /* What its answer set off may have closed it already. */
  window = gtk_widget_get_root (content);
  dialog = ADW_DIALOG (gtk_widget_get_ancestor (content, ADW_TYPE_DIALOG));
  if (window != NULL
      && adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (window)) == dialog)
    adw_dialog_close (dialog);
}

void
ht_compat_close_all_dialogs (GtkWindow *window)
{
  g_autoptr (GListModel) dialogs =
      adw_application_window_get_dialogs (ADW_APPLICATION_WINDOW (window));

  for (guint i = g_list_model_get_n_items (dialogs); i-- > 0;)
    {
      g_autoptr (AdwDialog) dialog = g_list_model_get_item (dialogs, i);

      adw_dialog_close (dialog);
    }
}

GObject *
ht_compat_alert (GtkWidget *parent,
                 const char *heading,
                 const char *body,
                 const HtResponse *responses,
                 guint n_responses)
{
  AdwAlertDialog *alert = ADW_ALERT_DIALOG (adw_alert_dialog_new (heading, body));

  for (guint i = 0; i < n_responses; i++)
    {
      adw_alert_dialog_add_response (alert, responses[i].id, responses[i].label);
      adw_alert_dialog_set_response_appearance (alert, responses[i].id, responses[i].appearance);
    }
  adw_alert_dialog_set_default_response (alert, responses[0].id);
  adw_alert_dialog_set_close_response (alert, responses[0].id);
  present_over (ADW_DIALOG (alert), parent);
  return G_OBJECT (alert);
}

static void
show_about (GtkWidget *parent, const char *first_property, va_list args)
{
  present_over (ADW_DIALOG (g_object_new_valist (ADW_TYPE_ABOUT_DIALOG, first_property, args)),
                parent);
}

#else

static void
present_over (GtkWindow *dialog, GtkWidget *parent)
{
  add_quit_key (GTK_WIDGET (dialog));
  gtk_window_set_transient_for (dialog, GTK_WINDOW (gtk_widget_get_root (parent)));
  gtk_window_set_modal (dialog, TRUE);
  gtk_window_set_destroy_with_parent (dialog, TRUE);
  gtk_window_present (dialog);
}

void
ht_compat_present_dialog (GtkWidget *parent,
                          GtkWidget *content,
                          const char *title,
                          GtkWidget *focus,
                          int height)
{
  GtkWindow *dialog =
      g_object_new (ADW_TYPE_WINDOW, "accessible-role", GTK_ACCESSIBLE_ROLE_DIALOG, NULL);
  GtkWidget *root = GTK_WIDGET (gtk_widget_get_root (parent));
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string ("Escape|<Control>w"),
                        gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (GTK_WIDGET (dialog), keys);
  gtk_window_set_title (dialog, title);
  adw_window_set_content (ADW_WINDOW (dialog), content);
  gtk_window_set_default_size (dialog, ht_compat_get_dialog_width (parent),
                               MIN (height, MAX (gtk_widget_get_height (root), 480)));
  gtk_window_set_focus (dialog, focus);
  present_over (dialog, parent);
}

void
ht_compat_close_dialog (GtkWidget *content)
{
  g_return_if_fail (GTK_IS_WIDGET (content));

  if (gtk_widget_get_root (content) != NULL)
    gtk_window_close (GTK_WINDOW (gtk_widget_get_root (content)));
}

void
ht_compat_close_all_dialogs (GtkWindow *window)
{
  g_autoptr (GList) toplevels = gtk_window_list_toplevels ();
  g_autoptr (GList) dialogs = NULL;

  g_return_if_fail (GTK_IS_WINDOW (window));

  /* Closing one may destroy others in the list, so choose first. */
  for (const GList *link = toplevels; link != NULL; link = link->next)
    if (gtk_window_get_transient_for (link->data) == window)
      dialogs = g_list_prepend (dialogs, link->data);
  for (const GList *link = dialogs; link != NULL; link = link->next)
    gtk_window_close (link->data);
}

GObject *
ht_compat_alert (GtkWidget *parent,
                 const char *heading,
                 const char *body,
                 const HtResponse *responses,
                 guint n_responses)
{
  AdwMessageDialog *alert = ADW_MESSAGE_DIALOG (adw_message_dialog_new (NULL, heading, body));

  for (guint i = 0; i < n_responses; i++)
    {
      adw_message_dialog_add_response (alert, responses[i].id, responses[i].label);
      adw_message_dialog_set_response_appearance (alert, responses[i].id, responses[i].appearance);
    }
  adw_message_dialog_set_default_response (alert, responses[0].id);
  adw_message_dialog_set_close_response (alert, responses[0].id);
  gtk_accessible_update_property (GTK_ACCESSIBLE (alert), GTK_ACCESSIBLE_PROPERTY_LABEL, heading,
                                  -1);
  present_over (GTK_WINDOW (alert), parent);
  return G_OBJECT (alert);
}

static void
show_about (GtkWidget *parent, const char *first_property, va_list args)
{
  GtkWidget *about = GTK_WIDGET (g_object_new_valist (ADW_TYPE_ABOUT_WINDOW, first_property, args));

  /* Copying the version brings a toast, and nothing of ours can make that one settle. */
  gtk_widget_action_set_enabled (about, "about.copy-property", !ht_compat_toasts_must_settle ());
  present_over (GTK_WINDOW (about), parent);
}

#endif

static gboolean
on_any_unmapped (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (&values[0]);

  if (GTK_IS_POPOVER (widget) && gtk_widget_get_visible (widget))
    gtk_popover_popdown (GTK_POPOVER (widget));
  return TRUE;
}

void
ht_compat_close_stray_popovers (void)
{
  g_autoptr (GTypeClass) widget_class = g_type_class_ref (GTK_TYPE_WIDGET);

  if (!GTK_CHECK_VERSION (4, 22, 0))
    g_signal_add_emission_hook (g_signal_lookup ("unmap", GTK_TYPE_WIDGET), 0, on_any_unmapped,
                                NULL, NULL);
}

void
ht_compat_show_about (GtkWidget *parent, const char *first_property, ...)
{
  va_list args;

  g_return_if_fail (GTK_IS_WIDGET (parent) && first_property != NULL);

  va_start (args, first_property);
  show_about (parent, first_property, args);
  va_end (args);
}

typedef struct
{
  HtFileFunc done;
  gpointer data;
  gboolean saving;
} FileRequest;

/* Takes both. */
static void
finish_request (FileRequest *request, GFile *file)
{
  request->done (request->data, file);
  g_free (request);
}

#if GTK_CHECK_VERSION(4, 10, 0)

static void
on_file_dialog_done (GObject *dialog, GAsyncResult *result, gpointer data)
{
  FileRequest *request = data;

  finish_request (request,
                  (request->saving ? gtk_file_dialog_save_finish : gtk_file_dialog_open_finish) (
                      GTK_FILE_DIALOG (dialog), result, NULL));
}

static void
show_file_dialog (GtkWindow *window, const char *title, const char *save_name, FileRequest *request)
{
  g_autoptr (GtkFileDialog) dialog =
      g_object_new (GTK_TYPE_FILE_DIALOG, "title", title, "initial-name", save_name, NULL);

  (request->saving ? gtk_file_dialog_save : gtk_file_dialog_open) (dialog, window, NULL,
                                                                   on_file_dialog_done, request);
}

#else

static void
on_file_dialog_done (GtkFileChooser *chooser, int response, gpointer request)
{
  finish_request (request,
                  response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL);
  g_object_unref (chooser);
}

static void
show_file_dialog (GtkWindow *window, const char *title, const char *save_name, FileRequest *request)
{
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (
      title, window, request->saving ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN,
      NULL, NULL);

  if (request->saving)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), save_name);
  g_signal_connect (chooser, "response", G_CALLBACK (on_file_dialog_done), request);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

#endif

void
ht_compat_choose_file (GtkWindow *window,
                       const char *title,
                       const char *save_name,
                       HtFileFunc done,
                       gpointer data)
{
  FileRequest *request;

  g_return_if_fail (GTK_IS_WINDOW (window) && title != NULL && done != NULL);

  request = g_new (FileRequest, 1);
  *request = (FileRequest){ done, data, save_name != NULL };
  ht_compat_close_all_dialogs (window);
  show_file_dialog (window, title, save_name, request);
}

GtkWidget *
ht_compat_shortcut_label_new (const char *accelerator)
{
#if ADW_CHECK_VERSION(1, 8, 0)
  return adw_shortcut_label_new (accelerator);
#else
  /* GTK 4.18 deprecated this a release before libadwaita had its replacement. */
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  return gtk_shortcut_label_new (accelerator);
  G_GNUC_END_IGNORE_DEPRECATIONS
#endif
}

gboolean
ht_compat_can_announce (GtkWidget *widget)
{
#if GTK_CHECK_VERSION(4, 14, 0)
  g_autoptr (GtkATContext) context = gtk_accessible_get_at_context (GTK_ACCESSIBLE (widget));

  /* This is what GTK has without an accessibility bus, and its announcing is a null pointer. */
  return context != NULL && !g_str_equal (G_OBJECT_TYPE_NAME (context), "GtkTestATContext");
#else
  return FALSE;
#endif
}

void
ht_compat_announce (GtkWidget *widget, const char *text)
{
  g_return_if_fail (ht_compat_can_announce (widget));

#if GTK_CHECK_VERSION(4, 14, 0)
  gtk_accessible_announce (GTK_ACCESSIBLE (widget), text,
                           GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
#endif
}

void
ht_compat_report_focus (GtkWindow *window, gboolean first)
{
  GtkWidget *focus = gtk_window_get_focus (window);

#if GTK_CHECK_VERSION(4, 18, 0)
  if (focus != NULL)
    gtk_accessible_update_platform_state (GTK_ACCESSIBLE (focus),
                                          GTK_ACCESSIBLE_PLATFORM_STATE_FOCUSED);
#else
  /* Later on, this could scroll a list from under the click that brings the window back. */
  if (!first)
    return;
  gtk_window_set_focus (window, NULL);
  gtk_window_set_focus (window, focus);
#endif
}

#if GTK_CHECK_VERSION(4, 22, 0)

#define OVERRIDDEN_KEY "ht-animations-overridden"

static void
on_motion_setting_changed (GtkSettings *settings)
{
  GtkReducedMotion motion;
  gboolean enabled;

  g_object_get (settings, "gtk-interface-reduced-motion", &motion, "gtk-enable-animations",
                &enabled, NULL);
  if (motion == GTK_REDUCED_MOTION_REDUCE && enabled)
    {
      g_object_set_data (G_OBJECT (settings), OVERRIDDEN_KEY, settings);
      g_object_set (settings, "gtk-enable-animations", FALSE, NULL);
    }
  else if (motion != GTK_REDUCED_MOTION_REDUCE
           && g_object_steal_data (G_OBJECT (settings), OVERRIDDEN_KEY) != NULL)
    {
      gtk_settings_reset_property (settings, "gtk-enable-animations");
    }
}

#endif

void
ht_compat_follow_reduced_motion (void)
{
#if GTK_CHECK_VERSION(4, 22, 0)
  GtkSettings *settings = gtk_settings_get_default ();

  g_signal_connect (settings, "notify::gtk-interface-reduced-motion",
                    G_CALLBACK (on_motion_setting_changed), NULL);
  g_signal_connect (settings, "notify::gtk-enable-animations",
                    G_CALLBACK (on_motion_setting_changed), NULL);
  on_motion_setting_changed (settings);
#endif
}

char *
ht_compat_dup_unmarked (const char *label)
{
  GString *text = g_string_new (label);

  g_string_replace (text, "_", "", 1);
  return g_string_free (text, FALSE);
}

gboolean
ht_compat_add_toast (AdwToastOverlay *overlay, AdwToast *toast, const char *text)
{
#if ADW_CHECK_VERSION(1, 6, 0)
  /* The announcement is made of the plain title, and of the button's label as it stands. */
  g_autoptr (GtkWidget) title = g_object_ref (adw_toast_get_custom_title (toast));
  g_autofree char *button = g_strdup (adw_toast_get_button_label (toast));
  g_autofree char *spoken_button = button != NULL ? ht_compat_dup_unmarked (button) : NULL;

  g_object_set (toast, "use-markup", FALSE, "title", text, "button-label", spoken_button, NULL);
  adw_toast_overlay_add_toast (overlay, g_object_ref (toast));
  g_object_set (toast, "custom-title", title, "button-label", button, NULL);
  return TRUE;
#else
  adw_toast_overlay_add_toast (overlay, g_object_ref (toast));
  return FALSE;
#endif
}

gboolean
ht_compat_toasts_must_settle (void)
{
  return !ADW_CHECK_VERSION (1, 3, 0);
}

GdkRGBA
ht_compat_get_color (GtkWidget *widget)
{
  GdkRGBA color;

#if GTK_CHECK_VERSION(4, 10, 0)
  gtk_widget_get_color (widget, &color);
#else
  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &color);
#endif
  return color;
}

double
ht_compat_get_scale (GtkWidget *widget)
{
#if GTK_CHECK_VERSION(4, 12, 0)
  GtkNative *native = gtk_widget_get_native (widget);

  if (native != NULL && gtk_native_get_surface (native) != NULL)
    return gdk_surface_get_scale (gtk_native_get_surface (native));
#endif
  return gtk_widget_get_scale_factor (widget);
}

void
ht_compat_pass_focus_to_child (GtkListItem *item)
{
#if GTK_CHECK_VERSION(4, 12, 0)
  gtk_list_item_set_focusable (item, FALSE);
#endif
}
