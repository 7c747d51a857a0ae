#include "view/input/ht-click-guard.h"

typedef struct
{
  guint32 time;
  graphene_point_t point;
  gconstpointer target; /* only compared, as it may be gone */
} Press;

static gconstpointer
find_target (GtkWidget *widget, double x, double y)
{
  GtkWidget *picked = gtk_widget_pick (widget, x, y, GTK_PICK_DEFAULT);
  GtkWidget *button = picked != NULL ? gtk_widget_get_ancestor (picked, GTK_TYPE_BUTTON) : NULL;

  return button != NULL ? button : picked;
}

/* The gesture's own count of presses starts again whenever a button claims a click. */
static void
on_pressed (GtkEventController *click, int n_press, double x, double y, Press *last)
{
  GtkWidget *widget = gtk_event_controller_get_widget (click);
  const Press press = { gtk_event_controller_get_current_event_time (click),
                        GRAPHENE_POINT_INIT ((float) x, (float) y), find_target (widget, x, y) };
  int time, distance;

  g_object_get (gtk_widget_get_settings (widget), "gtk-double-click-time", &time,
                "gtk-double-click-distance", &distance, NULL);
  if (press.target != last->target && press.time - last->time < (guint32) time
      && graphene_point_near (&press.point, &last->point, (float) distance))
    gtk_gesture_set_state (GTK_GESTURE (click), GTK_EVENT_SEQUENCE_CLAIMED);
  else
    *last = press;
}

GtkEventController *
ht_click_guard_new (void)
{
  GtkEventController *click = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());
  Press *last = g_new0 (Press, 1);

  g_object_set_data_full (G_OBJECT (click), "last-press", last, g_free);
  gtk_event_controller_set_propagation_phase (click, GTK_PHASE_CAPTURE);
  g_signal_connect (click, "pressed", G_CALLBACK (on_pressed), last);
  return click;
}
