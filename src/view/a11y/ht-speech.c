#include "view/a11y/ht-speech.h"

#include "view/a11y/ht-listeners.h"
#include "view/ht-compat.h"

/* Lets a reader ask for the description of a newly focused widget, before that is borrowed. */
#define SETTLING_TIME (250 * G_TIME_SPAN_MILLISECOND)

/* Two for each of GTK's calls at its start, as an answer to us can overtake one to GTK. */
#define N_ANSWERS 4

#define VOICE_KEY "ht-speech-voice"
#define DESCRIPTION_KEY "ht-speech-description"

/* Each window owns one. */
typedef struct
{
  GtkWindow *window;
  GString *pending;
  GString *unannounced; /* the part of it that is news to a reader that hears announcements */
  GtkLabel *stand_in;   /* describes the borrower to such a reader */
  GtkWidget *borrower;  /* weak; it does not show its own description */
  gint64 settled_at;
  guint timeout;
  gboolean asking;
  gboolean just_activated;
  gboolean was_active;   /* ever */
  gboolean knows_screen; /* a reader has been told where its focus is */
} Voice;

static const char *
get_description (GtkWidget *widget)
{
  return g_object_get_data (G_OBJECT (widget), DESCRIPTION_KEY);
}

static void
show_description (GtkWidget *widget, const char *text)
{
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY);
  if (text != NULL)
    gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    text, -1);
  else
    gtk_accessible_reset_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
}

/* The former one gets its own description back. */
static void
set_borrower (Voice *self, GtkWidget *borrower)
{
  if (self->borrower != NULL && self->borrower != borrower)
    show_description (self->borrower, get_description (self->borrower));
  g_set_weak_pointer (&self->borrower, borrower);
}

/* Orca says a description that changes under the focus, and keeps the last one for Where Am I. If
 * that is empty, it asks the label that describes the widget, which can change unheard. */
static void
describe_silently (Voice *self)
{
  show_description (self->borrower, "");
  gtk_label_set_label (self->stand_in, get_description (self->borrower));
  gtk_accessible_update_relation (GTK_ACCESSIBLE (self->borrower),
                                  GTK_ACCESSIBLE_RELATION_DESCRIBED_BY, self->stand_in, NULL, -1);
}

static void
on_listeners_known (GObject *window, GAsyncResult *result, gpointer data)
{
  Voice *self = data;
  GtkWidget *focus = gtk_window_get_focus (self->window);

  self->asking = FALSE;
  if (self->borrower != focus)
    set_borrower (self, NULL);
  if (ht_listeners_finish (result))
    {
      if (self->borrower != NULL)
        describe_silently (self);
      if (self->unannounced->len > 0)
        ht_compat_announce (GTK_WIDGET (window), self->unannounced->str);
    }
  else if (focus != NULL)
    {
      /* The event carries the text. If it stayed, a reader that is behind would say it twice. */
      set_borrower (self, focus);
      show_description (focus, self->pending->str);
      show_description (focus, "");
    }
  g_string_truncate (self->pending, 0);
  g_string_truncate (self->unannounced, 0);
}

/* At its start GTK registers and asks who listens, and events are lost until it has done both. It
 * does not say when that is, so we wait for as many answers of that registry as can come before. */
static void
on_registry_answered (GObject *window, GAsyncResult *result, gpointer data)
{
  guint n_more = GPOINTER_TO_UINT (data);

  if (!ht_listeners_finish (result))
    return;
  if (n_more > 0)
    ht_listeners_ask_for_any (window, on_registry_answered, GUINT_TO_POINTER (n_more - 1));
  else
    ht_compat_report_focus (GTK_WINDOW (window), TRUE);
}

static void schedule (Voice *self);

static void
on_due (gpointer data)
{
  Voice *self = data;

  if (self->just_activated)
    {
      ht_compat_report_focus (self->window, !self->knows_screen);
      if (!self->was_active && GTK_IS_APPLICATION_WINDOW (self->window))
        ht_listeners_ask_for_any (G_OBJECT (self->window), on_registry_answered,
                                  GUINT_TO_POINTER (N_ANSWERS - 1));
      self->knows_screen = TRUE;
      self->settled_at = g_get_monotonic_time () + SETTLING_TIME;
      self->just_activated = FALSE;
      self->was_active = TRUE;
    }
  self->timeout = 0;

  if (g_get_monotonic_time () < self->settled_at)
    {
      schedule (self);
    }
  else if (self->pending->len == 0)
    {
      set_borrower (self, NULL);
    }
  else
    {
      self->asking = TRUE;
      ht_listeners_ask (G_OBJECT (self->window), on_listeners_known, self);
    }
}

static void
schedule (Voice *self)
{
  GTimeSpan wait = MAX (self->settled_at - g_get_monotonic_time (), 0);

  if (self->timeout == 0 && !self->asking && self->was_active)
    self->timeout = g_timeout_add_once (wait / G_TIME_SPAN_MILLISECOND + 1, on_due, self);
}

static void
on_focus_changed (Voice *self)
{
  self->settled_at = g_get_monotonic_time () + SETTLING_TIME;
  if (self->borrower != NULL)
    schedule (self);
}

static void
on_active_changed (Voice *self)
{
  if (!gtk_window_is_active (self->window))
    return;
  self->just_activated = TRUE;
  g_clear_handle_id (&self->timeout, g_source_remove);
  self->timeout = g_idle_add_once (on_due, self);
}

/* What was still to be said of the last screen is no news. */
void
ht_speech_begin_screen (GtkWindow *window)
{
  Voice *self = g_object_get_data (G_OBJECT (window), VOICE_KEY);

  g_string_truncate (self->pending, 0);
  g_string_truncate (self->unannounced, 0);
  self->knows_screen = FALSE;
  on_active_changed (self);
}

static void
free_voice (gpointer data)
{
  Voice *self = data;

  g_clear_handle_id (&self->timeout, g_source_remove);
  g_clear_weak_pointer (&self->borrower);
  g_string_free (self->pending, TRUE);
  g_string_free (self->unannounced, TRUE);
  g_object_unref (self->stand_in);
  g_free (self);
}

static void
follow_window (GtkWindow *window)
{
  Voice *self = g_new0 (Voice, 1);
  self->window = window;
  self->pending = g_string_new (NULL);
  self->unannounced = g_string_new (NULL);
  self->stand_in = GTK_LABEL (g_object_ref_sink (gtk_label_new (NULL)));
  g_object_set_data_full (G_OBJECT (window), VOICE_KEY, self, free_voice);
  g_signal_connect_swapped (window, "notify::focus-widget", G_CALLBACK (on_focus_changed), self);
  g_signal_connect_swapped (window, "notify::is-active", G_CALLBACK (on_active_changed), self);
}

static void
on_windows_changed (GListModel *windows, guint position, guint n_removed, guint n_added)
{
  for (guint i = position; i < position + n_added; i++)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);

      follow_window (window);
    }
}

void
ht_speech_follow_windows (void)
{
  g_signal_connect (gtk_window_get_toplevels (), "items-changed", G_CALLBACK (on_windows_changed),
                    NULL);
}

static Voice *
get_voice (GtkWidget *widget)
{
  return g_object_get_data (G_OBJECT (gtk_widget_get_root (widget)), VOICE_KEY);
}

static void
add_line (GString *lines, const char *text)
{
  g_string_append_printf (lines, "%s%s", lines->len > 0 ? "\n" : "", text);
}

static void
queue (GtkWidget *source, const char *text, gboolean announced)
{
  Voice *self;

  g_return_if_fail (GTK_IS_WIDGET (source) && text != NULL);

  if (!gtk_widget_get_mapped (source) || *text == '\0')
    return;
  self = get_voice (source);
  add_line (self->pending, text);
  if (!announced)
    add_line (self->unannounced, text);
  schedule (self);
}

void
ht_speech_say (GtkWidget *source, const char *text)
{
  queue (source, text, FALSE);
}

void
ht_speech_echo (GtkWidget *source, const char *text)
{
  queue (source, text, TRUE);
}

void
ht_speech_describe (GtkWidget *widget, const char *text)
{
  g_return_if_fail (GTK_IS_WIDGET (widget) && text != NULL);

  if (g_strcmp0 (text, get_description (widget)) == 0)
    return;
  g_object_set_data_full (G_OBJECT (widget), DESCRIPTION_KEY, g_strdup (text), g_free);
  if (gtk_widget_is_focus (widget) && get_voice (widget)->was_active)
    {
      set_borrower (get_voice (widget), widget);
      schedule (get_voice (widget));
    }
  else
    {
      show_description (widget, text);
    }
}

/* GTK names an item through a label that it hides from readers, or not at all. */
static void
name_items (GtkWidget *menu)
{
  g_autoptr (GPtrArray) waiting = g_ptr_array_new ();

  for (g_ptr_array_add (waiting, menu); waiting->len > 0;)
    {
      GtkAccessible *part = g_ptr_array_steal_index (waiting, waiting->len - 1);
      g_autofree char *text = NULL;
      g_autofree char *name = NULL;

      for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (part)); child != NULL;
           child = gtk_widget_get_next_sibling (child))
        g_ptr_array_add (waiting, child);
      if (gtk_accessible_get_accessible_role (part) != GTK_ACCESSIBLE_ROLE_MENU_ITEM)
        continue;

      g_object_get (part, "text", &text, NULL);
      name = ht_compat_dup_unmarked (text);
      gtk_accessible_reset_relation (part, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
      gtk_accessible_update_property (part, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    }
}

void
ht_speech_follow_menu (GtkMenuButton *button)
{
  GtkPopover *menu;

  g_return_if_fail (GTK_IS_MENU_BUTTON (button) && gtk_menu_button_get_popover (button) != NULL);

  menu = gtk_menu_button_get_popover (button);
  gtk_accessible_update_property (GTK_ACCESSIBLE (menu), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  gtk_widget_get_tooltip_text (GTK_WIDGET (button)), -1);
  g_signal_connect (menu, "map", G_CALLBACK (name_items), NULL);
}
