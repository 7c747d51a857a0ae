#include "view/input/ht-repeat-guard.h"

#include "view/input/ht-keys.h"

/* More than the usual delay before a key's first repeat. */
#define DOUBT_MILLISECONDS 1000

/* GDK does not mark repeats, and a controller misses what goes to a menu or another window. So the
 * keyboard is followed on all surfaces. */
static struct
{
  guint keycode; /* 0 once it is released */
  gboolean activates;
  guint32 time;
  gboolean in_doubt; /* the focus has moved, so the release may have gone elsewhere */
  gboolean repeats;
} held;

static gboolean
is_enter (guint key)
{
  return key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;
}

static gboolean
follow_keyboard (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GdkEvent *event = g_value_peek_pointer (&values[1]);
  GdkEventType type = gdk_event_get_event_type (event);

  /* Only a key that presses buttons is worth the risk of dropping a real press. */
  if (type == GDK_FOCUS_CHANGE && !held.activates)
    held.keycode = 0;
  if (type == GDK_FOCUS_CHANGE)
    held.in_doubt = TRUE;
  if (type == GDK_KEY_RELEASE && gdk_key_event_get_keycode (event) == held.keycode)
    held.keycode = 0;
  if (type == GDK_KEY_PRESS)
    {
      held.repeats =
          gdk_key_event_get_keycode (event) == held.keycode
          && (!held.in_doubt || gdk_event_get_time (event) - held.time < DOUBT_MILLISECONDS);
      held.keycode = gdk_key_event_get_keycode (event);
      held.activates = is_enter (gdk_key_event_get_keyval (event))
                       || gdk_key_event_get_keyval (event) == GDK_KEY_space;
      held.time = gdk_event_get_time (event);
      held.in_doubt = FALSE;
    }
  return TRUE;
}

static gboolean
may_repeat (guint key, GdkModifierType state, GtkWidget *focus)
{
  if (GTK_IS_TEXT (focus))
    return !is_enter (key);
  return (key >= GDK_KEY_Home && key <= GDK_KEY_End) || key == GDK_KEY_Tab
         || key == GDK_KEY_ISO_Left_Tab || (key == GDK_KEY_z && (state & GDK_CONTROL_MASK) != 0);
}

static gboolean
on_key_pressed (GtkEventController *keys, guint keyval, guint keycode, GdkModifierType state)
{
  GtkRoot *root = gtk_widget_get_root (gtk_event_controller_get_widget (keys));

  return held.repeats && ht_keys_find_zoom (keyval, keycode, state) == NULL
         && !may_repeat (ht_keys_normalize (keyval, keycode), state, gtk_root_get_focus (root));
}

GtkEventController *
ht_repeat_guard_new (void)
{
  static gpointer surface_class;
  GtkEventController *keys = gtk_event_controller_key_new ();

  if (surface_class == NULL)
    {
      surface_class = g_type_class_ref (GDK_TYPE_SURFACE);
      g_signal_add_emission_hook (g_signal_lookup ("event", GDK_TYPE_SURFACE), 0, follow_keyboard,
                                  NULL, NULL);
    }
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect (keys, "key-pressed", G_CALLBACK (on_key_pressed), NULL);
  return keys;
}
