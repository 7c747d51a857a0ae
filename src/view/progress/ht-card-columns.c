#include "view/progress/ht-card-columns.h"

#include "view/widgets/ht-children.h"

struct _HtCardColumns
{
  GtkWidget parent_instance;

  int most;
  int n_chars;
  int gap;
  int limit; /* or 0 */
};

G_DEFINE_FINAL_TYPE (HtCardColumns, ht_card_columns, GTK_TYPE_WIDGET)

typedef struct
{
  int height;
  gboolean expands;
  GtkWidget *end; /* the first of the next row */
} Row;

static int
measure_widest (HtCardColumns *self)
{
  int widest = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      int width = ht_get_min_width (child);

      widest = MAX (widest, width);
    }
  return widest;
}

static int
measure_chars (HtCardColumns *self, int n_chars)
{
  PangoFontMetrics *font =
      pango_context_get_metrics (gtk_widget_get_pango_context (GTK_WIDGET (self)), NULL, NULL);
  int width = pango_font_metrics_get_approximate_digit_width (font);

  pango_font_metrics_unref (font);
  return PANGO_PIXELS (n_chars * width);
}

static int
limit_width (HtCardColumns *self, int width)
{
  int limit = self->limit > 0 ? measure_chars (self, self->limit) : width;

  return MIN (width, limit);
}

/* Of one of @n columns in @width, which is -1 where there is no limit. */
static int
get_column_width (HtCardColumns *self, int width, int n)
{
  return width < 0 ? -1 : (width - (n - 1) * self->gap) / n;
}

static int
count_columns (HtCardColumns *self, int width)
{
  int text = measure_chars (self, self->n_chars);
  int widest = measure_widest (self);
  int n = self->most;

  while (n > 1 && width >= 0 && get_column_width (self, width, n) < MAX (text, widest))
    n /= 2;
  return n;
}

static Row
measure_row (GtkWidget *first, int n, int column_width)
{
  Row row = { .end = first };

  for (int i = 0; i < n && row.end != NULL; i++, row.end = gtk_widget_get_next_sibling (row.end))
    {
      int height;

      gtk_widget_measure (row.end, GTK_ORIENTATION_VERTICAL, column_width, &height, NULL, NULL,
                          NULL);
      row.height = MAX (row.height, height);
      row.expands |= gtk_widget_compute_expand (row.end, GTK_ORIENTATION_VERTICAL);
    }
  return row;
}

static int
measure_height (HtCardColumns *self, int width, int *n_expanding)
{
  Row row = { .end = gtk_widget_get_first_child (GTK_WIDGET (self)) };
  int n = count_columns (self, width), height = 0;

  for (*n_expanding = 0; row.end != NULL; *n_expanding += row.expands)
    {
      row = measure_row (row.end, n, get_column_width (self, width, n));
      height += row.height;
    }
  return height;
}

static void
ht_card_columns_measure (GtkWidget *widget,
                         GtkOrientation orientation,
                         int for_size,
                         int *minimum,
                         int *natural,
                         int *minimum_baseline,
                         int *natural_baseline)
{
  HtCardColumns *self = HT_CARD_COLUMNS (widget);
  int n_expanding;

  *minimum = orientation == GTK_ORIENTATION_HORIZONTAL
                 ? measure_widest (self)
                 : measure_height (self, limit_width (self, for_size), &n_expanding);
  *natural = *minimum;
}

static GtkSizeRequestMode
ht_card_columns_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
ht_card_columns_size_allocate (GtkWidget *widget, int room, int height, int baseline)
{
  HtCardColumns *self = HT_CARD_COLUMNS (widget);
  int width = limit_width (self, room);
  gboolean is_mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  int n = count_columns (self, width), n_expanding;
  int spare = height - measure_height (self, width, &n_expanding);
  GtkAllocation place = { .width = get_column_width (self, width, n) };

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       place.y += place.height)
    {
      Row row = measure_row (child, n, place.width);

      place.height = row.height + (row.expands ? MAX (spare, 0) / MAX (n_expanding, 1) : 0);
      for (int x = 0; child != row.end; x += place.width + self->gap)
        {
          place.x = (room - width) / 2 + (is_mirrored ? width - x - place.width : x);
          gtk_widget_size_allocate (child, &place, -1);
          child = gtk_widget_get_next_sibling (child);
        }
    }
}

static void
ht_card_columns_dispose (GObject *object)
{
  ht_remove_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (ht_card_columns_parent_class)->dispose (object);
}

static void
ht_card_columns_class_init (HtCardColumnsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ht_card_columns_dispose;
  widget_class->get_request_mode = ht_card_columns_get_request_mode;
  widget_class->measure = ht_card_columns_measure;
  widget_class->size_allocate = ht_card_columns_size_allocate;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
ht_card_columns_init (HtCardColumns *self)
{
  self->most = 1;
}

void
ht_card_columns_set_shape (HtCardColumns *self, int most, int n_chars, int gap)
{
  g_return_if_fail (HT_IS_CARD_COLUMNS (self) && most > 0);

  self->most = most;
  self->n_chars = n_chars;
  self->gap = gap;
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

void
ht_card_columns_set_limit (HtCardColumns *self, int n_chars)
{
  g_return_if_fail (HT_IS_CARD_COLUMNS (self));

  self->limit = n_chars;
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

void
ht_card_columns_append (HtCardColumns *self, GtkWidget *child)
{
  g_return_if_fail (HT_IS_CARD_COLUMNS (self) && GTK_IS_WIDGET (child));

  gtk_widget_set_parent (child, GTK_WIDGET (self));
}
