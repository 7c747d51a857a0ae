#include "view/board/ht-grid-clicks.h"

#define KEY "grid-clicks"

typedef struct
{
  GtkWidget *view;
  HtPickFunc pick;
  GtkGesture *click, *press;
  guint32 clicked_at; /* the last click that counted */
  gboolean held;      /* the press that is under way is a long one */
} Clicks;

/* The second click of a double click would land on what the first has only just put there. GTK goes
 * on counting while the clicks keep coming, so steady ones go by the last that counted. */
static gboolean
counts_as_click (Clicks *self, int n_press, GtkEventController *click)
{
  guint32 time = gtk_event_controller_get_current_event_time (click);
  int interval;

  g_object_get (gtk_widget_get_settings (self->view), "gtk-double-click-time", &interval, NULL);
  if (n_press == 2 || (n_press > 2 && time - self->clicked_at < (guint32) interval))
    return FALSE;
  self->clicked_at = time;
  return TRUE;
}

static void
on_pressed (Clicks *self)
{
  self->held = FALSE;
}

static void
on_released (Clicks *self, int n_press, double x, double y, GtkGestureSingle *click)
{
  guint button = self->held ? GDK_BUTTON_SECONDARY : gtk_gesture_single_get_current_button (click);
  gboolean can_pan;
  guint cell;

  gtk_widget_grab_focus (self->view);
  if (counts_as_click (self, n_press, GTK_EVENT_CONTROLLER (click))
      && (button == GDK_BUTTON_PRIMARY || button == GDK_BUTTON_SECONDARY)
      && self->pick (self->view, x, y, &cell, &can_pan))
    g_signal_emit_by_name (self->view,
                           button == GDK_BUTTON_PRIMARY ? "cell-activated" : "cell-held", cell);
}

static void
on_long_press (Clicks *self, double x, double y, GtkGesture *press)
{
  guint signal = g_signal_lookup ("cell-held", G_OBJECT_TYPE (self->view));
  gboolean can_pan;
  guint cell;

  if (!g_signal_has_handler_pending (self->view, signal, 0, FALSE)
      || !self->pick (self->view, x, y, &cell, &can_pan))
    return;

  /* On a zoomed board it may yet become a drag, so it counts when it is released. */
  self->held = can_pan;
  if (self->held)
    return;

  /* Claiming the press keeps its release from being a click. */
  gtk_gesture_set_state (press, GTK_EVENT_SEQUENCE_CLAIMED);
  g_signal_emit (self->view, signal, 0, cell);
}

void
ht_grid_clicks_add (GtkWidget *view, HtPickFunc pick)
{
  GtkGesture *click, *press;
  Clicks *self;

  g_return_if_fail (GTK_IS_WIDGET (view));

  click = gtk_gesture_click_new ();
  press = gtk_gesture_long_press_new ();
  self = g_new (Clicks, 1);
  *self = (Clicks){ view, pick, click, press };
  g_object_set_data_full (G_OBJECT (view), KEY, self, g_free);

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (click), 0);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  g_signal_connect_swapped (click, "released", G_CALLBACK (on_released), self);
  g_signal_connect_swapped (press, "pressed", G_CALLBACK (on_long_press), self);
  gtk_widget_add_controller (view, GTK_EVENT_CONTROLLER (click));
  gtk_widget_add_controller (view, GTK_EVENT_CONTROLLER (press));
}

void
ht_grid_clicks_cancel (GtkWidget *view)
{
  const Clicks *self;

  g_return_if_fail (GTK_IS_WIDGET (view));

  self = g_object_get_data (G_OBJECT (view), KEY);
  gtk_gesture_set_state (self->click, GTK_EVENT_SEQUENCE_DENIED);
  gtk_gesture_set_state (self->press, GTK_EVENT_SEQUENCE_DENIED);
}
