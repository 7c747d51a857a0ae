#include "view/par/ht-figure.h"

#include "view/widgets/ht-children.h"

#define GAP 4
#define MIN_BOARD (240 + 2 * HT_BOARD_MARGIN)
#define MIN_HALF_BOARD 140
/* A board of few rows needs less. */
#define MIN_ROW 32
#define MIN_CAPTION 300

struct _HtFigure
{
  GtkWidget parent_instance;

  GtkWidget *caption;
  GtkLabel *name;
  GtkLabel *aside;
  HtFloodView *view;
  GtkWidget *key;

  int min_board;
};

G_DEFINE_FINAL_TYPE (HtFigure, ht_figure, GTK_TYPE_WIDGET)

HtFloodView *
ht_figure_get_view (HtFigure *self)
{
  g_return_val_if_fail (HT_IS_FIGURE (self), NULL);

  return self->view;
}

HtKey *
ht_figure_get_key (HtFigure *self)
{
  g_return_val_if_fail (HT_IS_FIGURE (self), NULL);

  return HT_KEY (self->key);
}

GtkWidget *
ht_figure_get_caption (HtFigure *self)
{
  g_return_val_if_fail (HT_IS_FIGURE (self), NULL);

  return self->caption;
}

void
ht_figure_set_caption (HtFigure *self, const char *name, const char *aside)
{
  g_return_if_fail (HT_IS_FIGURE (self));

  gtk_label_set_label (self->name, name);
  gtk_label_set_label (self->aside, aside);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->view), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  -1);
}

void
ht_figure_show_caption (HtFigure *self, gboolean shown)
{
  g_return_if_fail (HT_IS_FIGURE (self));

  gtk_widget_set_visible (self->caption, shown);
}

void
ht_figure_halve (HtFigure *self)
{
  g_return_if_fail (HT_IS_FIGURE (self));

  self->min_board = MIN_HALF_BOARD;
  g_object_set (self->caption, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 0, NULL);
  gtk_label_set_xalign (self->name, 0.5F);
}

/* With its gap. */
static int
measure_caption (HtFigure *self)
{
  int height;

  gtk_widget_measure (self->caption, GTK_ORIENTATION_VERTICAL, -1, NULL, &height, NULL, NULL);
  return gtk_widget_get_visible (self->caption) ? height + GAP : 0;
}

static void
ht_figure_measure (GtkWidget *widget,
                   GtkOrientation orientation,
                   int for_size,
                   int *minimum,
                   int *natural,
                   int *minimum_baseline,
                   int *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    gtk_widget_measure (HT_FIGURE (widget)->caption, orientation, -1, minimum, NULL, NULL, NULL);
  else
    *minimum =
        measure_caption (HT_FIGURE (widget))
        + ht_get_height (HT_FIGURE (widget)->key, for_size < 0 ? G_MAXINT16 : for_size)
        + MIN (
            HT_FIGURE (widget)->min_board,
            MIN_ROW * (int) ht_grid_view_get_geometry (HT_GRID_VIEW (HT_FIGURE (widget)->view)).rows
                + 2 * HT_BOARD_MARGIN);
  *natural = *minimum;
}

static GtkSizeRequestMode
ht_figure_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
ht_figure_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  HtFigure *self = HT_FIGURE (widget);
  int above = measure_caption (self);
  int below = ht_get_height (self->key, width);
  GtkAllocation board = { .width = width, .height = height - above - below };
  int caption;

  ht_grid_view_fit (HT_GRID_VIEW (self->view), &board.width, &board.height);
  board.x = (width - board.width) / 2;
  board.y = (height + above - below - board.height) / 2;
  gtk_widget_measure (GTK_WIDGET (self->view), GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL,
                      NULL);
  gtk_widget_size_allocate (GTK_WIDGET (self->view), &board, -1);
  gtk_widget_size_allocate (self->key, &(GtkAllocation){ 0, board.y + board.height, width, below },
                            -1);

  caption = MAX (board.width - 2 * HT_BOARD_MARGIN, MIN (MIN_CAPTION, width));
  if (above > 0)
    gtk_widget_size_allocate (
        self->caption,
        &(GtkAllocation){ (width - caption) / 2, board.y - above, caption, above - GAP }, -1);
}

static void
ht_figure_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), HT_TYPE_FIGURE);
  G_OBJECT_CLASS (ht_figure_parent_class)->dispose (object);
}

static void
ht_figure_class_init (HtFigureClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ht_figure_dispose;
  widget_class->get_request_mode = ht_figure_get_request_mode;
  widget_class->measure = ht_figure_measure;
  widget_class->size_allocate = ht_figure_size_allocate;
  g_type_ensure (HT_TYPE_FLOOD_VIEW);
  g_type_ensure (HT_TYPE_KEY);
  gtk_widget_class_set_template_from_resource (widget_class, "/huetide/view/par/ht-figure.ui");
  gtk_widget_class_bind_template_child (widget_class, HtFigure, caption);
  gtk_widget_class_bind_template_child (widget_class, HtFigure, name);
  gtk_widget_class_bind_template_child (widget_class, HtFigure, aside);
  gtk_widget_class_bind_template_child (widget_class, HtFigure, view);
  gtk_widget_class_bind_template_child (widget_class, HtFigure, key);
}

static void
ht_figure_init (HtFigure *self)
{
  self->min_board = MIN_BOARD;
  gtk_widget_init_template (GTK_WIDGET (self));
  ht_key_follow (HT_KEY (self->key), self->view);
}
