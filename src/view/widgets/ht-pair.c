#include "view/widgets/ht-pair.h"

#include "view/widgets/ht-children.h"

#define GAP 6

struct _HtPair
{
  GtkWidget parent_instance;

  GtkWidget *children[2];
  gboolean equal;
};

G_DEFINE_FINAL_TYPE (HtPair, ht_pair, GTK_TYPE_WIDGET)

static GtkRequestedSize
measure_child (HtPair *self, guint index, GtkOrientation orientation, int for_size)
{
  GtkRequestedSize size = { 0 };

  gtk_widget_measure (self->children[index], orientation, for_size, &size.minimum_size,
                      &size.natural_size, NULL, NULL);
  return size;
}

static int
measure_side_by_side (HtPair *self)
{
  int first = measure_child (self, 0, GTK_ORIENTATION_HORIZONTAL, -1).natural_size;
  int second = measure_child (self, 1, GTK_ORIENTATION_HORIZONTAL, -1).natural_size;

  return GAP + (self->equal ? 2 * MAX (first, second) : first + second);
}

/* Fills in the @places of both children, from left to right, and returns their height. */
static int
arrange (HtPair *self, int width, GtkAllocation places[2])
{
  gboolean stacked = width < measure_side_by_side (self);
  int second = self->equal ? (width - GAP) / 2
                           : measure_child (self, 1, GTK_ORIENTATION_HORIZONTAL, -1).natural_size;

  places[0] = (GtkAllocation){ .width = stacked ? width : width - GAP - second };
  places[1] = (GtkAllocation){ .width = stacked ? width : second };
  for (guint i = 0; i < 2; i++)
    places[i].height =
        measure_child (self, i, GTK_ORIENTATION_VERTICAL, places[i].width).natural_size;

  if (stacked)
    {
      places[1].y = places[0].height + GAP;
      return places[1].y + places[1].height;
    }
  places[1].x = width - second;
  return MAX (places[0].height, places[1].height);
}

static void
ht_pair_measure (GtkWidget *widget,
                 GtkOrientation orientation,
                 int for_size,
                 int *minimum,
                 int *natural,
                 int *minimum_baseline,
                 int *natural_baseline)
{
  HtPair *self = HT_PAIR (widget);
  GtkAllocation places[2];

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      *minimum = MAX (measure_child (self, 0, orientation, -1).minimum_size,
                      measure_child (self, 1, orientation, -1).minimum_size);
      *natural = measure_side_by_side (self);
    }
  else
    {
      *minimum = arrange (self, for_size < 0 ? measure_side_by_side (self) : for_size, places);
      *natural = *minimum;
    }
}

static GtkSizeRequestMode
ht_pair_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
ht_pair_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  HtPair *self = HT_PAIR (widget);
  GtkAllocation places[2];

  arrange (self, width, places);
  if (places[1].y == 0)
    places[0].height = places[1].height = height;
  for (guint i = 0; i < 2; i++)
    {
      if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
        places[i].x = width - places[i].x - places[i].width;
      gtk_widget_size_allocate (self->children[i], &places[i], -1);
    }
}

static void
ht_pair_dispose (GObject *object)
{
  ht_remove_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (ht_pair_parent_class)->dispose (object);
}

static void
ht_pair_class_init (HtPairClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ht_pair_dispose;
  widget_class->get_request_mode = ht_pair_get_request_mode;
  widget_class->measure = ht_pair_measure;
  widget_class->size_allocate = ht_pair_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "pair");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
ht_pair_init (HtPair *self)
{
}

GtkWidget *
ht_pair_new (GtkWidget *first, GtkWidget *second, gboolean equal)
{
  HtPair *self;

  g_return_val_if_fail (GTK_IS_WIDGET (first) && GTK_IS_WIDGET (second), NULL);

  self = g_object_new (HT_TYPE_PAIR, NULL);
  self->children[0] = first;
  self->children[1] = second;
  self->equal = equal;
  gtk_widget_set_parent (first, GTK_WIDGET (self));
  gtk_widget_set_parent (second, GTK_WIDGET (self));
  return GTK_WIDGET (self);
}
