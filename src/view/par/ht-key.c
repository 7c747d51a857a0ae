#include "config.h"

#include "view/par/ht-key.h"

#include <glib/gi18n.h>

#include "view/board/ht-color.h"
#include "view/ht-sentence.h"
#include "view/par/ht-key-marks.h"
#include "view/widgets/ht-children.h"

#define GAP 8

struct _HtKey
{
  GtkWidget parent_instance;

  GtkWidget *entries[HT_N_MARKS]; /* each has a sample and a label */
  HtMarks marks;
  const char *dots;
};

G_DEFINE_FINAL_TYPE (HtKey, ht_key, GTK_TYPE_WIDGET)

static char *
dup_words (HtKey *self, HtMark mark)
{
  static const char *const words[HT_N_MARKS] = {
    /* Translators: this and the others of its context stand beside a sample of a mark on the board.
       Keep them short. */
    [HT_MARK_FLOOD] = NC_ ("key", "Flood"),
    [HT_MARK_DOT] = NC_ ("key", "Marked cells"),
    [HT_MARK_WAY] = NC_ ("key", "Shortest way"),
    [HT_MARK_FADE] = NC_ ("key", "Other cells"),
    [HT_MARK_STRIPES] = NC_ ("key", "Gets the new color"),
    [HT_MARK_JOINED] = NC_ ("key", "Joins it"),
  };
  g_autofree char *color = NULL;

  if (mark == HT_MARK_DOT && self->dots != NULL)
    return g_strdup (self->dots);
  if (mark != HT_MARK_RING)
    return g_strdup (g_dpgettext2 (NULL, "key", words[mark]));
  color = ht_color_dup_word (self->marks.colors[mark]);
  /* Translators: beside a sample of the ring on the cells that a move gains. %s is its color. */
  return ht_sentence_printf (C_ ("key", "%s gains these"), color);
}

static void
show_marks (HtKey *self)
{
  for (HtMark mark = 0; mark < HT_N_MARKS; mark++)
    {
      GtkWidget *entry = self->entries[mark];
      g_autofree char *words =
          self->marks.colors[mark] != HT_NO_COLOR ? dup_words (self, mark) : NULL;

      gtk_widget_set_visible (entry, words != NULL);
      gtk_label_set_label (GTK_LABEL (gtk_widget_get_last_child (entry)), words);
      gtk_widget_queue_draw (gtk_widget_get_first_child (entry));
    }
}

static void
on_view_changed (HtKey *self, GParamSpec *pspec, HtFloodView *view)
{
  g_autoptr (HtBoard) position = NULL;
  g_autoptr (GByteArray) spots = NULL;
  guint aim, preview;

  if (pspec->owner_type != HT_TYPE_FLOOD_VIEW)
    return;
  g_object_get (view, "position", &position, "spots", &spots, "aim", &aim, "preview", &preview,
                NULL);
  if (position == NULL)
    return;
  self->marks = ht_marks_find (position, spots,
                               (HtMove){ .cell = aim, .color = MIN (preview, HT_PALETTE_SIZE) });
  show_marks (self);
}

void
ht_key_follow (HtKey *self, HtFloodView *view)
{
  g_return_if_fail (HT_IS_KEY (self) && HT_IS_FLOOD_VIEW (view));

  g_signal_connect_object (view, "notify", G_CALLBACK (on_view_changed), self, G_CONNECT_SWAPPED);
}

void
ht_key_name_dots (HtKey *self, const char *words)
{
  g_return_if_fail (HT_IS_KEY (self));

  self->dots = words;
  show_marks (self);
}

/* Fills in the @places of the entries, in centered rows from left to right, and returns their
 * height. A hidden one has no width. */
static int
arrange (HtKey *self, int width, GtkAllocation places[HT_N_MARKS])
{
  int y = 0;

  for (HtMark first = 0, end = 0; first < HT_N_MARKS; first = end)
    {
      int x = 0, height = 0;

      for (; end < HT_N_MARKS; end++)
        {
          int wanted;

          gtk_widget_measure (self->entries[end], GTK_ORIENTATION_HORIZONTAL, -1, NULL, &wanted,
                              NULL, NULL);
          if (x > 0 && wanted > 0 && x + wanted > width)
            break;
          places[end] = (GtkAllocation){ x, y, MIN (wanted, width) };
          height = MAX (height, ht_get_height (self->entries[end], -1));
          x += wanted > 0 ? places[end].width + GAP : 0;
        }
      for (HtMark mark = first; mark < end; mark++)
        {
          places[mark].x += (width - x + GAP) / 2;
          places[mark].height = height;
        }
      y += height;
    }
  return y;
}

static void
ht_key_measure (GtkWidget *widget,
                GtkOrientation orientation,
                int for_size,
                int *minimum,
                int *natural,
                int *minimum_baseline,
                int *natural_baseline)
{
  GtkAllocation places[HT_N_MARKS];

  *minimum = 0;
  if (orientation == GTK_ORIENTATION_VERTICAL)
    *minimum = arrange (HT_KEY (widget), for_size < 0 ? G_MAXINT16 : for_size, places);
  else
    for (HtMark mark = 0; mark < HT_N_MARKS; mark++)
      *minimum = MAX (*minimum, ht_get_min_width (HT_KEY (widget)->entries[mark]));
  *natural = *minimum;
}

static GtkSizeRequestMode
ht_key_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
ht_key_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  HtKey *self = HT_KEY (widget);
  GtkAllocation places[HT_N_MARKS];

  arrange (self, width, places);
  for (HtMark mark = 0; mark < HT_N_MARKS; mark++)
    {
      if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
        places[mark].x = width - places[mark].x - places[mark].width;
      if (gtk_widget_get_visible (self->entries[mark]))
        gtk_widget_size_allocate (self->entries[mark], &places[mark], -1);
    }
}

static void
draw_sample (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer mark)
{
  HtKey *self = HT_KEY (gtk_widget_get_ancestor (GTK_WIDGET (area), HT_TYPE_KEY));

  ht_mark_paint (cr, GTK_WIDGET (area), &self->marks, GPOINTER_TO_UINT (mark));
}

static void
ht_key_dispose (GObject *object)
{
  ht_remove_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (ht_key_parent_class)->dispose (object);
}

static void
ht_key_class_init (HtKeyClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ht_key_dispose;
  widget_class->get_request_mode = ht_key_get_request_mode;
  widget_class->measure = ht_key_measure;
  widget_class->size_allocate = ht_key_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "key");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
ht_key_init (HtKey *self)
{
  for (HtMark mark = 0; mark < HT_N_MARKS; mark++)
    {
      GtkWidget *entry = g_object_new (GTK_TYPE_BOX, "spacing", 2, "visible", FALSE, NULL);
      GtkWidget *sample =
          g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                        "css-name", "sample", "valign", GTK_ALIGN_CENTER, NULL);

      gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (sample), draw_sample,
                                      GUINT_TO_POINTER (mark), NULL);
      ht_theme_watch (sample);
      gtk_box_append (GTK_BOX (entry), sample);
      gtk_box_append (GTK_BOX (entry),
                      g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
      gtk_widget_set_parent (entry, GTK_WIDGET (self));
      self->entries[mark] = entry;
      self->marks.colors[mark] = HT_NO_COLOR;
    }
}
