#include "config.h"

#include "view/board/ht-zoom-bars.h"

#include <glib/gi18n.h>

/* How much of the view a click in the track moves by. */
#define PAGE_SHARE 0.9

struct _HtZoomBars
{
  HtZoomController *zoom_controller;
  GtkWidget *bars[2]; /* by GtkOrientation */
  double offsets[2];  /* of the view on the board, in pixels */
};

static GtkAdjustment *
get_adjustment (const HtZoomBars *self, GtkOrientation orientation)
{
  return gtk_scrollbar_get_adjustment (GTK_SCROLLBAR (self->bars[orientation]));
}

static double
measure_move (const HtZoomBars *self, GtkOrientation orientation)
{
  return gtk_adjustment_get_value (get_adjustment (self, orientation)) - self->offsets[orientation];
}

static void
on_scrolled (HtZoomBars *self, GtkAdjustment *adjustment)
{
  if (adjustment == get_adjustment (self, GTK_ORIENTATION_HORIZONTAL))
    ht_zoom_controller_pan (self->zoom_controller, measure_move (self, GTK_ORIENTATION_HORIZONTAL),
                            0);
  else
    ht_zoom_controller_pan (self->zoom_controller, 0,
                            measure_move (self, GTK_ORIENTATION_VERTICAL));
}

/* For a view of @room pixels, in which a board of @length begins at @start. */
static void
place_bar (HtZoomBars *self, GtkOrientation orientation, double start, double length, double room)
{
  GtkWidget *bar = self->bars[orientation];
  GtkAdjustment *adjustment = get_adjustment (self, orientation);
  int width = gtk_widget_get_width (gtk_widget_get_parent (bar));
  int height = gtk_widget_get_height (gtk_widget_get_parent (bar));
  double total = length + 2 * HT_BOARD_MARGIN;
  gboolean needed = ht_zoom_controller_is_zoomed (self->zoom_controller) && total >= room + 1;
  GtkRequisition least;

  gtk_widget_set_child_visible (bar, needed);
  if (!needed)
    return;

  self->offsets[orientation] = HT_BOARD_MARGIN - start;
  g_signal_handlers_block_matched (adjustment, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, self);
  gtk_adjustment_configure (adjustment, self->offsets[orientation], 0, total, room / 10,
                            room * PAGE_SHARE, room);
  g_signal_handlers_unblock_matched (adjustment, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, self);

  gtk_widget_get_preferred_size (bar, &least, NULL);
  gtk_widget_size_allocate (
      bar,
      orientation == GTK_ORIENTATION_HORIZONTAL
          ? &(GtkAllocation){ 0, height, MAX (width, least.width), least.height }
          : &(GtkAllocation){ width, 0, least.width, MAX (height, least.height) },
      -1);
}

void
ht_zoom_bars_place (HtZoomBars *self, const HtGeometry *geometry)
{
  const graphene_rect_t *area;

  g_return_if_fail (self != NULL && geometry != NULL);

  area = &geometry->area;
  place_bar (self, GTK_ORIENTATION_HORIZONTAL, ht_geometry_get_bounds (geometry).x - area->origin.x,
             geometry->width, area->size.width);
  place_bar (self, GTK_ORIENTATION_VERTICAL, ht_geometry_get_bounds (geometry).y - area->origin.y,
             geometry->height, area->size.height);
}

static void
add_bar (HtZoomBars *self, GtkWidget *view, GtkOrientation orientation, const char *name)
{
  GtkWidget *bar = gtk_scrollbar_new (orientation, NULL);

  self->bars[orientation] = bar;
  /* The board is never mirrored. The direction that counts is that of the bar's inner range. */
  gtk_widget_set_direction (gtk_widget_get_first_child (bar), GTK_TEXT_DIR_LTR);
  gtk_accessible_update_property (GTK_ACCESSIBLE (bar), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_widget_set_parent (bar, view);
  gtk_widget_set_child_visible (bar, FALSE);
  g_signal_connect_swapped (get_adjustment (self, orientation), "value-changed",
                            G_CALLBACK (on_scrolled), self);
}

HtZoomBars *
ht_zoom_bars_new (GtkWidget *view, HtZoomController *zoom_controller)
{
  HtZoomBars *self;

  g_return_val_if_fail (GTK_IS_WIDGET (view) && HT_IS_ZOOM_CONTROLLER (zoom_controller), NULL);

  self = g_new0 (HtZoomBars, 1);
  self->zoom_controller = g_object_ref (zoom_controller);
  add_bar (self, view, GTK_ORIENTATION_HORIZONTAL, _ ("Scroll Left or Right"));
  add_bar (self, view, GTK_ORIENTATION_VERTICAL, _ ("Scroll Up or Down"));
  return self;
}

void
ht_zoom_bars_free (HtZoomBars *self)
{
  for (GtkOrientation orientation = 0; orientation < G_N_ELEMENTS (self->bars); orientation++)
    {
      g_signal_handlers_disconnect_by_data (get_adjustment (self, orientation), self);
      gtk_widget_unparent (self->bars[orientation]);
    }
  g_object_unref (self->zoom_controller);
  g_free (self);
}
