#include "config.h"

#include "view/flood/ht-flood-tip.h"

#include <glib/gi18n.h>
#include <math.h>

#include "model/flood/coach/ht-topic.h"
#include "view/board/ht-paint.h"

#define MAX_WIDTH 250
/* Far enough from the start to leave the cells of the first move in sight. */
#define CLEARANCE_CELLS 2.2
#define MAX_CLEARANCE 80
#define PADDING 12

struct _HtFloodTip
{
  GtkWidget parent_instance;

  GtkWidget *bubble;
  GtkWidget *button; /* lies on the bubble, and is all that takes a click */
  HtGridView *view;  /* a sibling */
  guint cell;
  graphene_point_t from, to;
  float cell_size;
};

G_DEFINE_FINAL_TYPE (HtFloodTip, ht_flood_tip, GTK_TYPE_WIDGET)

void
ht_flood_tip_point_at (HtFloodTip *self, HtGridView *view, guint cell)
{
  g_return_if_fail (HT_IS_FLOOD_TIP (self) && HT_IS_GRID_VIEW (view));

  self->view = view;
  self->cell = cell;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

/* Where a bubble of @size goes along one axis: on the roomier side of @target. */
static int
place_beside (double target, double clearance, int size, int room)
{
  double position = target <= room / 2.0 ? target + clearance : target - clearance - size;

  return size > room ? (room - size) / 2 : (int) fmax (fmin (position, room - size), 0);
}

static void
ht_flood_tip_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  HtFloodTip *self = HT_FLOOD_TIP (widget);
  HtGeometry geometry = ht_grid_view_get_geometry (self->view);
  double x = ht_geometry_center_x (&geometry, self->cell);
  double y = ht_geometry_center_y (&geometry, self->cell);
  double clearance = fmin (geometry.cell * CLEARANCE_CELLS, MAX_CLEARANCE);
  gboolean in_view = graphene_rect_contains_point (&geometry.area, &GRAPHENE_POINT_INIT (x, y));
  GtkAllocation place, button;

  /* On a zoomed board there may be nothing to point at. */
  gtk_widget_set_child_visible (self->bubble, in_view);
  gtk_widget_set_child_visible (self->button, in_view);
  if (!in_view)
    return;

  gtk_widget_measure (self->bubble, GTK_ORIENTATION_HORIZONTAL, -1, &place.width, NULL, NULL, NULL);
  place.width = MAX (place.width, MAX_WIDTH);
  gtk_widget_measure (self->bubble, GTK_ORIENTATION_VERTICAL, place.width, &place.height, NULL,
                      NULL, NULL);
  button.width = place.width - 2 * PADDING;
  gtk_widget_measure (self->button, GTK_ORIENTATION_VERTICAL, button.width, &button.height, NULL,
                      NULL, NULL);
  place.height += button.height + PADDING;
  place.x = place_beside (x, clearance, place.width, width);
  place.y = place_beside (y, clearance, place.height, height);
  gtk_widget_size_allocate (self->bubble, &place, -1);
  button.x = place.x + PADDING;
  button.y = place.y + place.height - button.height - PADDING;
  gtk_widget_size_allocate (self->button, &button, -1);

  self->from = GRAPHENE_POINT_INIT (x, y);
  self->to = GRAPHENE_POINT_INIT (CLAMP (x, place.x + 14, place.x + place.width - 14),
                                  CLAMP (y, place.y + 14, place.y + place.height - 14));
  self->cell_size = (float) geometry.cell;
}

static void
ht_flood_tip_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  HtFloodTip *self = HT_FLOOD_TIP (widget);
  cairo_t *cr;

  if (!gtk_widget_get_child_visible (self->bubble))
    return;

  cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget),
                                                                gtk_widget_get_height (widget)));

  /* A tail that ends just short of the drop. */
  cairo_translate (cr, self->from.x, self->from.y);
  cairo_rotate (cr, atan2f (self->to.y - self->from.y, self->to.x - self->from.x));
  cairo_move_to (cr, self->cell_size * 0.45, 0);
  cairo_line_to (cr, graphene_point_distance (&self->from, &self->to, NULL, NULL), -11);
  cairo_rel_line_to (cr, 0, 22);
  ht_paint_set_rgb (cr, 0x494954, 1); /* as .tip in the style sheet */
  cairo_fill (cr);
  cairo_destroy (cr);

  gtk_widget_snapshot_child (widget, self->bubble, snapshot);
  gtk_widget_snapshot_child (widget, self->button, snapshot);
}

static gboolean
ht_flood_tip_contains (GtkWidget *widget, double x, double y)
{
  return FALSE;
}

static void
ht_flood_tip_dispose (GObject *object)
{
  g_clear_pointer (&HT_FLOOD_TIP (object)->bubble, gtk_widget_unparent);
  g_clear_pointer (&HT_FLOOD_TIP (object)->button, gtk_widget_unparent);
  G_OBJECT_CLASS (ht_flood_tip_parent_class)->dispose (object);
}

static void
ht_flood_tip_class_init (HtFloodTipClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ht_flood_tip_dispose;
  GTK_WIDGET_CLASS (klass)->size_allocate = ht_flood_tip_size_allocate;
  GTK_WIDGET_CLASS (klass)->snapshot = ht_flood_tip_snapshot;
  GTK_WIDGET_CLASS (klass)->contains = ht_flood_tip_contains;
}

static void
ht_flood_tip_init (HtFloodTip *self)
{
  self->bubble = gtk_label_new (_ (
      "The flood starts here. Pick a color that touches it, and keep going until the board is one color."));
  g_object_set (self->bubble, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign", 0.0,
                "yalign", 0.0, "can-target", FALSE, NULL);
  gtk_widget_add_css_class (self->bubble, "tip");
  gtk_widget_set_parent (self->bubble, GTK_WIDGET (self));

  self->button = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Take a Lesson"), "action-target",
                               g_variant_new_take_string (ht_topic_dup_place (HT_TOPIC_FLOOD)),
                               "action-name", "win.go", "css-classes",
                               (const char *[]){ "offer", "suggested-action", NULL }, NULL);
  g_object_set (gtk_button_get_child (GTK_BUTTON (self->button)), "ellipsize", PANGO_ELLIPSIZE_END,
                NULL);
  gtk_widget_set_parent (self->button, GTK_WIDGET (self));
}
