#include "view/board/ht-grid-view.h"

#include <math.h>

#include "view/a11y/ht-speech.h"
#include "view/board/ht-cell-text.h"
#include "view/board/ht-grid-clicks.h"
#include "view/board/ht-grid-marks.h"
#include "view/board/ht-shapes.h"
#include "view/board/ht-zoom-bars.h"
#include "view/board/ht-zoom-gestures.h"
#include "view/ht-compat.h"

#define ALL_THE_WAY G_MAXINT16

typedef enum
{
  POINTING_NONE,
  POINTING_POINTER,
  POINTING_CURSOR
} Pointing;

typedef struct
{
  HtGrid grid;
  HtExtent extent;
  guint home;
  HtZoomController *zoom_controller; /* optional */
  HtZoomBars *bars;                  /* with the zoom controller */
  gboolean excerpt;
  guint cursor; /* follows the pointer too, so that the keys go on from there */
  Pointing pointing;
  graphene_point_t pointer;
} HtGridViewPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (HtGridView, ht_grid_view, GTK_TYPE_DRAWING_AREA)

enum
{
  SIGNAL_CELL_ACTIVATED,
  SIGNAL_CELL_HELD,
  SIGNAL_POINTED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static HtGridViewPrivate *
get_private (HtGridView *self)
{
  return ht_grid_view_get_instance_private (self);
}

static gboolean
has_cursor (HtGridView *self)
{
  return HT_GRID_VIEW_GET_CLASS (self)->describe_cell != NULL
         && get_private (self)->grid.columns > 0;
}

/* A view without a grid is laid out as one cell. */
static const HtGrid *
get_grid (HtGridView *self)
{
  static const HtGrid one_cell = { 1, 1 };

  return get_private (self)->grid.columns > 0 ? &get_private (self)->grid : &one_cell;
}

static guint
find_subject (HtGridView *self)
{
  const HtGridViewClass *klass = HT_GRID_VIEW_GET_CLASS (self);

  return klass->find_subject != NULL ? klass->find_subject (self) : get_private (self)->home;
}

void
ht_grid_view_show_excerpt (HtGridView *self)
{
  g_return_if_fail (HT_IS_GRID_VIEW (self));

  get_private (self)->excerpt = TRUE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

HtGeometry
ht_grid_view_get_geometry (HtGridView *self)
{
  HtZoomController *zoom_controller;
  HtGeometry whole;

  g_return_val_if_fail (HT_IS_GRID_VIEW (self), (HtGeometry){ 0 });

  zoom_controller = get_private (self)->zoom_controller;
  whole = ht_geometry_for_widget (get_grid (self), GTK_WIDGET (self));
  if (get_private (self)->excerpt && get_private (self)->grid.columns > 0)
    return ht_geometry_excerpt (&whole, find_subject (self));
  return zoom_controller != NULL
             ? ht_zoom_apply (ht_zoom_controller_get_zoom (zoom_controller), &whole)
             : whole;
}

static void
place_bars (HtGridView *self)
{
  const HtGeometry geometry = ht_grid_view_get_geometry (self);

  if (get_private (self)->bars != NULL)
    ht_zoom_bars_place (get_private (self)->bars, &geometry);
}

static void
fit_zoom_controller (HtGridView *self)
{
  const HtGridViewPrivate *priv = get_private (self);
  GtkWidget *widget = GTK_WIDGET (self);
  HtGeometry whole;

  if (priv->zoom_controller == NULL || !gtk_widget_get_mapped (widget)
      || gtk_widget_get_width (widget) == 0)
    return;
  whole = ht_geometry_for_widget (get_grid (self), widget);
  ht_zoom_controller_fit (priv->zoom_controller, &whole, priv->home);
  place_bars (self);
}

void
ht_grid_view_fit (HtGridView *self, int *width, int *height)
{
  HtGeometry geometry;
  graphene_size_t size;

  g_return_if_fail (HT_IS_GRID_VIEW (self));

  geometry = ht_geometry_fit (get_grid (self), &GRAPHENE_RECT_INIT (0, 0, *width, *height),
                              ht_compat_get_scale (GTK_WIDGET (self)));
  size = get_private (self)->zoom_controller != NULL ? ht_zoom_find_room (&geometry)
                                                     : GRAPHENE_SIZE_INIT_ZERO;
  *width = MAX ((int) ceil (geometry.width) + 2 * HT_BOARD_MARGIN, (int) size.width);
  *height = MAX ((int) ceil (geometry.height) + 2 * HT_BOARD_MARGIN, (int) size.height);
}

gboolean
ht_grid_view_get_pointed (HtGridView *self, guint *cell)
{
  g_return_val_if_fail (HT_IS_GRID_VIEW (self), FALSE);

  *cell = get_private (self)->cursor;
  return get_private (self)->pointing != POINTING_NONE;
}

static void
point_at (HtGridView *self, guint cell, Pointing pointing)
{
  HtGridViewPrivate *priv = get_private (self);
  gboolean same = priv->cursor == cell && priv->pointing == pointing;

  if (!has_cursor (self))
    return;
  priv->cursor = cell;
  priv->pointing = pointing;
  if (pointing == POINTING_CURSOR && priv->zoom_controller != NULL)
    ht_zoom_controller_reveal (priv->zoom_controller, &cell, 1);
  if (same)
    return;
  g_signal_emit (self, signals[SIGNAL_POINTED], 0);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

guint
ht_grid_view_aim (HtGridView *self)
{
  const HtGridViewPrivate *priv = get_private (self);

  g_return_val_if_fail (HT_IS_GRID_VIEW (self), 0);

  if (priv->pointing != POINTING_POINTER)
    point_at (self, priv->cursor, POINTING_CURSOR);
  return priv->cursor;
}

void
ht_grid_view_move_cursor (HtGridView *self, guint cell)
{
  const HtGridViewPrivate *priv = get_private (self);
  g_autofree char *content = NULL;
  g_autofree char *text = NULL;

  g_return_if_fail (HT_IS_GRID_VIEW (self));
  g_return_if_fail (has_cursor (self)
                    && ht_grid_has (&priv->grid, ht_grid_get_place (&priv->grid, cell)));

  content = HT_GRID_VIEW_GET_CLASS (self)->describe_cell (self, cell);
  text = ht_cell_text (&priv->grid, cell, content);
  point_at (self, cell, POINTING_CURSOR);
  ht_speech_say (GTK_WIDGET (self), text);
}

void
ht_grid_view_set_grid (HtGridView *self, const HtGrid *grid, guint home)
{
  HtGridViewPrivate *priv = get_private (self);
  gboolean same_size;
  HtExtent extent;

  g_return_if_fail (HT_IS_GRID_VIEW (self));
  g_return_if_fail (grid != NULL && ht_grid_has (grid, ht_grid_get_place (grid, home)));

  same_size = priv->grid.columns == grid->columns && priv->grid.rows == grid->rows
              && priv->grid.topology == grid->topology;
  priv->grid = *grid;
  extent = ht_geometry_find_extent (grid);
  if (!same_size || memcmp (&extent, &priv->extent, sizeof extent) != 0)
    gtk_widget_queue_resize (GTK_WIDGET (self));
  priv->extent = extent;
  priv->home = home;
  fit_zoom_controller (self);
  if (same_size && ht_grid_has (grid, ht_grid_get_place (grid, priv->cursor)))
    return;
  priv->cursor = home;
  priv->pointing = POINTING_NONE;
}

static guint
ht_grid_view_walk (HtGridView *self, guint cell, int across, int down)
{
  return ht_grid_walk (&get_private (self)->grid, cell, across, down);
}

/* The board is never mirrored, so neither are the keys. */
static gboolean
on_move_key (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  HtGridView *self = HT_GRID_VIEW (widget);
  const HtGridViewPrivate *priv = get_private (self);
  int dx, dy;

  if (!has_cursor (self))
    return GDK_EVENT_PROPAGATE;
  g_variant_get (arguments, "(ii)", &dx, &dy);
  ht_grid_view_move_cursor (self, HT_GRID_VIEW_GET_CLASS (self)->walk (self, priv->cursor, dx, dy));
  return GDK_EVENT_STOP;
}

static gboolean
on_activate_key (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  HtGridView *self = HT_GRID_VIEW (widget);

  if (!has_cursor (self))
    return GDK_EVENT_PROPAGATE;
  point_at (self, get_private (self)->cursor, POINTING_CURSOR);
  g_signal_emit (self, signals[SIGNAL_CELL_ACTIVATED], 0, get_private (self)->cursor);
  return GDK_EVENT_STOP;
}

static void
add_bindings (GtkWidgetClass *widget_class)
{
  static const struct
  {
    guint key;
    int dx, dy;
  } moves[] = {
    { GDK_KEY_Left, -1, 0 },
    { GDK_KEY_KP_Left, -1, 0 },
    { GDK_KEY_Right, 1, 0 },
    { GDK_KEY_KP_Right, 1, 0 },
    { GDK_KEY_Up, 0, -1 },
    { GDK_KEY_KP_Up, 0, -1 },
    { GDK_KEY_Down, 0, 1 },
    { GDK_KEY_KP_Down, 0, 1 },
    { GDK_KEY_Home, -ALL_THE_WAY, 0 },
    { GDK_KEY_End, ALL_THE_WAY, 0 },
    { GDK_KEY_Page_Up, 0, -ALL_THE_WAY },
    { GDK_KEY_Page_Down, 0, ALL_THE_WAY },
  };
  static const guint activators[] = { GDK_KEY_Return, GDK_KEY_KP_Enter, GDK_KEY_ISO_Enter,
                                      GDK_KEY_space };

  for (GdkModifierType shift = 0; shift <= GDK_SHIFT_MASK; shift += GDK_SHIFT_MASK)
    {
      for (guint i = 0; i < G_N_ELEMENTS (moves); i++)
        gtk_widget_class_add_binding (widget_class, moves[i].key, shift, on_move_key, "(ii)",
                                      moves[i].dx, moves[i].dy);
      for (guint i = 0; i < G_N_ELEMENTS (activators); i++)
        gtk_widget_class_add_binding (widget_class, activators[i], shift, on_activate_key, NULL);
    }
}

/* Returns FALSE if the point is on no cell, or the view has no cursor. */
static gboolean
pick (HtGridView *self, double x, double y, guint *cell)
{
  const HtGeometry geometry = ht_grid_view_get_geometry (self);

  return has_cursor (self) && ht_geometry_pick (&geometry, get_grid (self), x, y, cell);
}

static gboolean
pick_for_click (GtkWidget *view, double x, double y, guint *cell, gboolean *can_pan)
{
  *can_pan = ht_grid_view_get_geometry (HT_GRID_VIEW (view)).cropped;
  return pick (HT_GRID_VIEW (view), x, y, cell);
}

static void
stop_pointing (HtGridView *self, Pointing pointing)
{
  if (get_private (self)->pointing == pointing)
    point_at (self, get_private (self)->cursor, POINTING_NONE);
}

static void
on_pointer_left (HtGridView *self)
{
  stop_pointing (self, POINTING_POINTER);
}

void
ht_grid_view_hide_cursor (HtGridView *self)
{
  g_return_if_fail (HT_IS_GRID_VIEW (self));

  stop_pointing (self, POINTING_CURSOR);
}

void
ht_grid_view_park_cursor (HtGridView *self, guint cell)
{
  ht_grid_view_hide_cursor (self);
  get_private (self)->cursor = cell;
}

static void
follow_pointer (HtGridView *self)
{
  const graphene_point_t *pointer = &get_private (self)->pointer;
  guint cell;

  if (pick (self, pointer->x, pointer->y, &cell))
    point_at (self, cell, POINTING_POINTER);
  else
    on_pointer_left (self);
}

/* After a layout GTK makes up a motion, which has no time. A board that comes under a resting
 * pointer must not take the cursor from the keys or from a hint. */
static void
on_motion (HtGridView *self, double x, double y, GtkEventController *motion)
{
  get_private (self)->pointer = GRAPHENE_POINT_INIT ((float) x, (float) y);
  if (gtk_event_controller_get_current_event_time (motion) != GDK_CURRENT_TIME
      || get_private (self)->pointing == POINTING_POINTER)
    follow_pointer (self);
}

static void
on_zoom_controller_changed (HtGridView *self)
{
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  /* Another cell may have come under the pointer. */
  if (get_private (self)->pointing == POINTING_POINTER)
    follow_pointer (self);
  place_bars (self);
}

void
ht_grid_view_set_zoom_controller (HtGridView *self, HtZoomController *zoom_controller)
{
  g_return_if_fail (HT_IS_GRID_VIEW (self) && HT_IS_ZOOM_CONTROLLER (zoom_controller));
  g_return_if_fail (get_private (self)->zoom_controller == NULL);

  get_private (self)->zoom_controller = g_object_ref (zoom_controller);
  get_private (self)->bars = ht_zoom_bars_new (GTK_WIDGET (self), zoom_controller);
  ht_zoom_gestures_add (GTK_WIDGET (self), zoom_controller,
                        HT_GRID_VIEW_GET_CLASS (self)->pan_button);
  g_signal_connect_object (zoom_controller, "changed", G_CALLBACK (on_zoom_controller_changed),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect (self, "resize", G_CALLBACK (fit_zoom_controller), NULL);
  g_signal_connect (self, "map", G_CALLBACK (fit_zoom_controller), NULL);
}

/* Called for Tab, and not when the program moves the focus, so a mouse player sees no cursor. */
static gboolean
ht_grid_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  HtGridView *self = HT_GRID_VIEW (widget);
  gboolean entered = GTK_WIDGET_CLASS (ht_grid_view_parent_class)->focus (widget, direction);

  if (entered)
    point_at (self, get_private (self)->cursor, POINTING_CURSOR);
  return entered;
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  HtGridView *self = HT_GRID_VIEW (area);
  const HtGridViewPrivate *priv = get_private (self);
  HtGeometry geometry = ht_grid_view_get_geometry (self);
  HtLook look = ht_theme_get_look ();

  if (priv->grid.columns == 0)
    return;
  if (priv->excerpt)
    {
      ht_shape_rounded (cr, geometry.area.origin.x, geometry.area.origin.y,
                        geometry.area.size.width, geometry.area.size.height,
                        geometry.cell * HT_CORNER_SHARE);
      cairo_clip (cr);
    }
  HT_GRID_VIEW_GET_CLASS (self)->draw (self, cr, &geometry, &look);
  if (priv->pointing == POINTING_CURSOR)
    ht_grid_mark_cursor (cr, &geometry, &look, priv->cursor);
}

static void
ht_grid_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GTK_WIDGET_CLASS (ht_grid_view_parent_class)->snapshot (widget, snapshot);
  for (GtkWidget *bar = gtk_widget_get_first_child (widget); bar != NULL;
       bar = gtk_widget_get_next_sibling (bar))
    gtk_widget_snapshot_child (widget, bar, snapshot);
}

static void
ht_grid_view_dispose (GObject *object)
{
  g_clear_pointer (&get_private (HT_GRID_VIEW (object))->bars, ht_zoom_bars_free);
  G_OBJECT_CLASS (ht_grid_view_parent_class)->dispose (object);
}

static void
ht_grid_view_finalize (GObject *object)
{
  g_clear_object (&get_private (HT_GRID_VIEW (object))->zoom_controller);
  G_OBJECT_CLASS (ht_grid_view_parent_class)->finalize (object);
}

static void
ht_grid_view_class_init (HtGridViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ht_grid_view_dispose;
  G_OBJECT_CLASS (klass)->finalize = ht_grid_view_finalize;
  widget_class->focus = ht_grid_view_focus;
  widget_class->snapshot = ht_grid_view_snapshot;
  klass->walk = ht_grid_view_walk;
  add_bindings (widget_class);
  gtk_widget_class_set_css_name (widget_class, "board");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);

  signals[SIGNAL_CELL_ACTIVATED] =
      g_signal_new ("cell-activated", HT_TYPE_GRID_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 1, G_TYPE_UINT);
  signals[SIGNAL_CELL_HELD] = g_signal_new ("cell-held", HT_TYPE_GRID_VIEW, G_SIGNAL_RUN_LAST, 0,
                                            NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  signals[SIGNAL_POINTED] = g_signal_new ("pointed", HT_TYPE_GRID_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 0);
}

static void
ht_grid_view_init (HtGridView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();

  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_pointer_left), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (ht_grid_view_hide_cursor), self);
  gtk_widget_add_controller (widget, motion);
  gtk_widget_add_controller (widget, focus);
  ht_grid_clicks_add (GTK_WIDGET (self), pick_for_click);

  gtk_widget_set_focusable (widget, TRUE);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  ht_theme_watch (widget);
}
