#include "view/board/ht-zoom-gestures.h"

#include <math.h>

#include "view/board/ht-grid-clicks.h"

/* What one notch of the wheel does, and how many pixels of a touchpad count as one. */
#define NOTCH_FACTOR 1.25
#define NOTCH_PIXELS 64
#define TOUCHPAD_NOTCH 25

typedef struct
{
  GtkWidget *view;
  HtZoomController *zoom_controller;
  GtkGesture *pinch;

  graphene_point_t pointer;
  gboolean dragging;
  double drag_x, drag_y; /* the part of the drag that has been panned */
  double scale;          /* likewise, of the pinch */
  double pinch_x, pinch_y;
} Gestures;

static void
on_motion (Gestures *self, double x, double y)
{
  self->pointer = GRAPHENE_POINT_INIT (x, y);
}

static gboolean
on_scroll (Gestures *self, double dx, double dy, GtkEventControllerScroll *scroll)
{
  GdkModifierType state =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (scroll));

  if (gtk_event_controller_scroll_get_unit (scroll) == GDK_SCROLL_UNIT_SURFACE)
    {
      dx /= TOUCHPAD_NOTCH;
      dy /= TOUCHPAD_NOTCH;
    }

  if ((state & GDK_CONTROL_MASK) != 0 && ht_zoom_controller_is_possible (self->zoom_controller))
    ht_zoom_controller_scale (self->zoom_controller, pow (NOTCH_FACTOR, -dy), self->pointer.x,
                              self->pointer.y);
  else if (!ht_zoom_controller_is_zoomed (self->zoom_controller))
    return GDK_EVENT_PROPAGATE;
  else if ((state & GDK_SHIFT_MASK) != 0)
    ht_zoom_controller_pan (self->zoom_controller, dy * NOTCH_PIXELS, dx * NOTCH_PIXELS);
  else
    ht_zoom_controller_pan (self->zoom_controller, dx * NOTCH_PIXELS, dy * NOTCH_PIXELS);
  return GDK_EVENT_STOP;
}

static void
on_drag_updated (Gestures *self, double x, double y)
{
  if (!self->dragging)
    {
      /* Whoever drags a whole board of small cells means no move either. */
      if (!ht_zoom_controller_is_wanted (self->zoom_controller)
          || !gtk_drag_check_threshold (self->view, 0, 0, (int) x, (int) y))
        return;
      self->dragging = TRUE;
      /* Claiming the drag would do that too, but keep a second finger from making it a pinch. */
      ht_grid_clicks_cancel (self->view);
      if (ht_zoom_controller_is_zoomed (self->zoom_controller))
        gtk_widget_set_cursor_from_name (self->view, "grabbing");
    }

  if (!gtk_gesture_is_recognized (self->pinch))
    ht_zoom_controller_pan (self->zoom_controller, self->drag_x - x, self->drag_y - y);
  self->drag_x = x;
  self->drag_y = y;
}

static void
on_drag_ended (Gestures *self)
{
  self->dragging = FALSE;
  self->drag_x = self->drag_y = 0;
  gtk_widget_set_cursor (self->view, NULL);
}

static void
locate_pinch (Gestures *self)
{
  if (gtk_gesture_get_bounding_box_center (self->pinch, &self->pinch_x, &self->pinch_y))
    return;
  self->pinch_x = self->pointer.x;
  self->pinch_y = self->pointer.y;
}

static void
on_pinch_begun (Gestures *self)
{
  self->scale = 1;
  locate_pinch (self);
  if (ht_zoom_controller_is_possible (self->zoom_controller))
    gtk_gesture_set_state (self->pinch, GTK_EVENT_SEQUENCE_CLAIMED);
}

/* What is between the fingers stays there, also when they move together. */
static void
on_pinched (Gestures *self, double scale)
{
  double x = self->pinch_x, y = self->pinch_y;

  /* Fingers that touch have no distance to go by. */
  if (scale <= 0 || !isfinite (scale))
    return;
  locate_pinch (self);
  ht_zoom_controller_scale (self->zoom_controller, scale / self->scale, x, y);
  ht_zoom_controller_pan (self->zoom_controller, x - self->pinch_x, y - self->pinch_y);
  self->scale = scale;
}

void
ht_zoom_gestures_add (GtkWidget *view, HtZoomController *zoom_controller, guint button)
{
  GtkEventController *motion, *scroll;
  GtkGesture *drag;
  Gestures *self;

  g_return_if_fail (GTK_IS_WIDGET (view) && HT_IS_ZOOM_CONTROLLER (zoom_controller));

  motion = gtk_event_controller_motion_new ();
  scroll = gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  drag = gtk_gesture_drag_new ();
  self = g_new (Gestures, 1);
  *self = (Gestures){ view, zoom_controller, gtk_gesture_zoom_new (), .scale = 1 };
  g_object_set_data_full (G_OBJECT (view), "zoom-gestures", self, g_free);

  g_signal_connect_swapped (motion, "enter", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (on_scroll), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_updated), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_ended), self);
  g_signal_connect_swapped (self->pinch, "begin", G_CALLBACK (on_pinch_begun), self);
  g_signal_connect_swapped (self->pinch, "scale-changed", G_CALLBACK (on_pinched), self);

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), button);
  gtk_widget_add_controller (view, motion);
  gtk_widget_add_controller (view, scroll);
  gtk_widget_add_controller (view, GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (view, GTK_EVENT_CONTROLLER (self->pinch));
}
