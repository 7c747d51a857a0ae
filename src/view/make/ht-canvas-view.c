#include "config.h"

#include "view/make/ht-canvas-view.h"

#include <glib/gi18n.h>
#include <math.h>

#include "view/board/ht-color.h"
#include "view/board/ht-grid-clicks.h"
#include "view/input/ht-keys.h"
#include "view/make/ht-canvas-painter.h"

#define NO_CELL G_MAXUINT

struct _HtCanvasView
{
  HtGridView parent_instance;

  HtEditor *editor;
  double x, y; /* where the drag has come to */
  guint cell;  /* that it has stroked last */
};

G_DEFINE_FINAL_TYPE (HtCanvasView, ht_canvas_view, HT_TYPE_GRID_VIEW)

static guint stroked_signal;
static guint lifted_signal;

static void
ht_canvas_view_draw (HtGridView *view, cairo_t *cr, const HtGeometry *geometry, const HtLook *look)
{
  HtEditor *editor = HT_CANVAS_VIEW (view)->editor;
  guint pointed;
  const HtCanvasScene scene = {
    .canvas = ht_editor_get_canvas (editor),
    .symmetry = ht_design_get_symmetry (ht_editor_get_design (editor)),
    .marks = ht_editor_get_marks (editor),
    .marks_blame = ht_editor_get_flaw (editor) != HT_FLAW_NONE,
    .pointed = ht_grid_view_get_pointed (view, &pointed) ? &pointed : NULL,
  };

  ht_canvas_scene_paint (cr, geometry, look, &scene);
}

static char *
ht_canvas_view_describe_cell (HtGridView *view, guint cell)
{
  HtEditor *editor = HT_CANVAS_VIEW (view)->editor;
  const HtBoard *canvas = ht_editor_get_canvas (editor);
  const guint8 *marks = ht_editor_get_marks (editor);
  const char *color;

  if (!ht_board_has_cell (canvas, cell))
    /* Translators: for screen readers, a place of a board that has no cell. */
    return g_strdup (_ ("Hole"));
  color = ht_color_get_name (canvas->cells[cell]);
  if (marks != NULL && marks[cell])
    return g_strdup_printf (_ ("%s, marked"), color);
  /* Translators: for screen readers, of the cell where the flood begins. %s is a color. */
  return !canvas->anywhere && cell == canvas->start ? g_strdup_printf (_ ("%s, start"), color)
                                                    : g_strdup (color);
}

/* A quick hand jumps over cells between two events. */
static void
drag_to (HtCanvasView *self, double x, double y)
{
  const HtGeometry geometry = ht_grid_view_get_geometry (HT_GRID_VIEW (self));
  const HtGrid places = ht_canvas_get_places (ht_editor_get_canvas (self->editor));
  const int n_steps = 1 + (int) (hypot (x - self->x, y - self->y) * 4 / geometry.room);

  for (int step = 1; step <= n_steps; step++)
    {
      const double at_x = self->x + (x - self->x) * step / n_steps;
      const double at_y = self->y + (y - self->y) * step / n_steps;
      guint cell;

      if (gtk_widget_contains (GTK_WIDGET (self), at_x, at_y)
          && ht_geometry_pick (&geometry, &places, at_x, at_y, &cell) && cell != self->cell)
        {
          self->cell = cell;
          g_signal_emit (self, stroked_signal, 0, cell);
        }
    }
  self->x = x;
  self->y = y;
}

static void
on_drag_begun (HtCanvasView *self, double x, double y, GtkGesture *drag)
{
  /* The bars of the zoom are its children. */
  if (gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT) != GTK_WIDGET (self))
    {
      gtk_gesture_set_state (drag, GTK_EVENT_SEQUENCE_DENIED);
      return;
    }
  gtk_widget_grab_focus (GTK_WIDGET (self));
  self->cell = NO_CELL;
  self->x = x;
  self->y = y;
  drag_to (self, x, y);
}

static void
on_drag_updated (HtCanvasView *self, double across, double down, GtkGestureDrag *drag)
{
  double x, y;

  if (gtk_gesture_drag_get_start_point (drag, &x, &y))
    drag_to (self, x + across, y + down);
}

static void
on_drag_ended (HtCanvasView *self, double across, double down, GtkEventController *drag)
{
  GdkEvent *event = gtk_event_controller_get_current_event (drag);
  GdkEventType type = event != NULL ? gdk_event_get_event_type (event) : GDK_DELETE;

  ht_grid_clicks_cancel (GTK_WIDGET (self));
  g_signal_emit (self, lifted_signal, 0, type == GDK_BUTTON_RELEASE || type == GDK_TOUCH_END);
}

/* A key shows nothing to the ear, so the cell is said again. */
static void
on_cell_activated (HtCanvasView *self, guint cell)
{
  g_signal_emit (self, stroked_signal, 0, cell);
  g_signal_emit (self, lifted_signal, 0, TRUE);
  ht_grid_view_move_cursor (HT_GRID_VIEW (self), cell);
}

/* Before the bindings that only move the cursor. */
static gboolean
on_key_pressed (HtCanvasView *self, guint keyval, guint keycode, GdkModifierType state)
{
  const HtGrid places = ht_canvas_get_places (ht_editor_get_canvas (self->editor));
  const guint key = ht_keys_normalize (keyval, keycode);
  const int across = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
  const int down = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
  guint cell;

  if ((state & gtk_accelerator_get_default_mod_mask ()) != GDK_SHIFT_MASK || across + down == 0)
    return GDK_EVENT_PROPAGATE;
  cell = ht_grid_view_aim (HT_GRID_VIEW (self));
  g_signal_emit (self, stroked_signal, 0, cell);
  on_cell_activated (self, ht_grid_walk (&places, cell, across, down));
  return GDK_EVENT_STOP;
}

static void
on_drawn (HtCanvasView *self)
{
  const HtBoard *canvas = ht_editor_get_canvas (self->editor);
  const HtGrid places = ht_canvas_get_places (canvas);

  ht_grid_view_set_grid (HT_GRID_VIEW (self), &places,
                         canvas->height / 2 * canvas->width + canvas->width / 2);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
ht_canvas_view_follow (HtCanvasView *self, HtEditor *editor)
{
  g_return_if_fail (HT_IS_CANVAS_VIEW (self) && self->editor == NULL);

  self->editor = g_object_ref (editor);
  g_signal_connect_object (editor, "drawn", G_CALLBACK (on_drawn), self, G_CONNECT_SWAPPED);
  on_drawn (self);
}

static void
ht_canvas_view_finalize (GObject *object)
{
  g_clear_object (&HT_CANVAS_VIEW (object)->editor);

  G_OBJECT_CLASS (ht_canvas_view_parent_class)->finalize (object);
}

static void
ht_canvas_view_class_init (HtCanvasViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ht_canvas_view_finalize;
  HT_GRID_VIEW_CLASS (klass)->draw = ht_canvas_view_draw;
  HT_GRID_VIEW_CLASS (klass)->describe_cell = ht_canvas_view_describe_cell;
  HT_GRID_VIEW_CLASS (klass)->pan_button = GDK_BUTTON_MIDDLE;

  stroked_signal = g_signal_new ("stroked", HT_TYPE_CANVAS_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  lifted_signal = g_signal_new ("lifted", HT_TYPE_CANVAS_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
}

static void
ht_canvas_view_init (HtCanvasView *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begun), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_updated), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_ended), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect (self, "cell-activated", G_CALLBACK (on_cell_activated), NULL);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}
