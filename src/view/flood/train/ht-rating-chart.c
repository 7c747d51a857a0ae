#include "config.h"

#include "view/flood/train/ht-rating-chart.h"

#include <glib/gi18n.h>
#include <math.h>

#include "view/board/ht-shapes.h"
#include "view/board/ht-theme.h"
#include "view/ht-compat.h"
#include "view/records/ht-plot.h"
#include "view/widgets/ht-growth.h"

#define N_LATEST 60
#define MAX_POINTS 90
#define N_SPOKEN 6

/* So that a small change looks small. */
#define LEAST_RANGE 60

struct _HtRatingChart
{
  GtkDrawingArea parent_instance;

  HtRatingSpan span;
  HtRatingPoint points[MAX_POINTS]; /* the first is from before the span */
  guint n_points;                   /* none until the training is read */
};

G_DEFINE_FINAL_TYPE (HtRatingChart, ht_rating_chart, GTK_TYPE_DRAWING_AREA)

/* Of the points @from one to @last. */
static HtRatingPoint
average (const HtRatingPoint *from, const HtRatingPoint *last)
{
  guint64 sum = last->rating, n = 1;

  for (; from < last; from++, n++)
    sum += from->rating;
  return (HtRatingPoint){ last->time, sum / n };
}

/* Where there are too many, a point stands for several puzzles. The last is always exact. */
static void
choose_points (HtRatingChart *self, const GArray *history, guint n)
{
  const HtRatingPoint *all;
  guint n_parts = MIN (n, MAX_POINTS - 1);

  self->points[0] = (HtRatingPoint){ 0, HT_FIRST_RATING };
  self->n_points = 1 + n_parts;
  if (n == 0)
    return;

  all = &g_array_index (history, HtRatingPoint, history->len - n);
  self->points[0].time = all[0].time;
  if (n < history->len)
    self->points[0].rating = all[-1].rating;
  for (guint64 i = 0; i < n_parts; i++)
    self->points[1 + i] = average (all + i * n / n_parts, all + (i + 1) * n / n_parts - 1);
  self->points[n_parts] = all[n - 1];
}

/* A few of the points, each with its date, unless a later one has the same. */
static void
append_dated (HtRatingChart *self, GString *text)
{
  for (guint i = 1; i <= N_SPOKEN; i++)
    {
      const HtRatingPoint *point = &self->points[i * (self->n_points - 1) / N_SPOKEN];
      const HtRatingPoint *next =
          &self->points[MIN (i + 1, N_SPOKEN) * (self->n_points - 1) / N_SPOKEN];
      g_autofree char *date = ht_plot_dup_date (point->time);
      g_autofree char *next_date = ht_plot_dup_date (next->time);

      if (i == N_SPOKEN || !g_str_equal (date, next_date))
        g_string_append_printf (text, "\n%s: %'u", date, point->rating);
    }
}

static char *
describe (HtRatingChart *self, guint n)
{
  g_autofree char *from = g_strdup_printf ("%'u", self->points[0].rating);
  g_autofree char *to = g_strdup_printf ("%'u", self->points[self->n_points - 1].rating);
  GString *text;

  if (n == 0)
    return g_strdup (_ ("No rated puzzles yet"));
  text = g_string_new (NULL);
  g_string_printf (text,
                   /* Translators: a chart, for screen readers. Each %s is a rating. */
                   ngettext ("In %u puzzle, from %s to %s", "In %u puzzles, from %s to %s", n), n,
                   from, to);
  if (self->span == HT_RATING_SPAN_ALL)
    append_dated (self, text);
  return g_string_free (text, FALSE);
}

static void
follow (HtRatingChart *self, HtTraining *training)
{
  const GArray *history = ht_training_get_history (training);
  guint n = self->span == HT_RATING_SPAN_LATEST ? MIN (history->len, N_LATEST) : history->len;
  g_autofree char *text = NULL;

  choose_points (self, history, n);
  text = describe (self, n);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static HtPlot
lay_out (HtRatingChart *self, cairo_t *cr, int width, int height)
{
  double zoom = ht_growth_get (GTK_WIDGET (self))->factor * (height < 60 ? 0.8 : 1);
  double low = G_MAXUINT, high = 0, slack;

  for (guint i = 0; i < self->n_points; i++)
    {
      low = fmin (low, self->points[i].rating);
      high = fmax (high, self->points[i].rating);
    }
  slack = fmax (LEAST_RANGE - (high - low), 0) / 2;
  high += slack;
  low -= slack;
  /* The fill shows below the lowest point too. */
  low -= (high - low) * 0.15;
  if (self->span == HT_RATING_SPAN_ALL && self->n_points > 1)
    return ht_plot_paint_axes (cr, GTK_WIDGET (self), low, high, self->points[0].time,
                               self->points[self->n_points - 1].time);
  return (HtPlot){ .left = 2 * zoom,
                   .right = width - 5 * zoom,
                   .top = fmax (5 * zoom, height * 0.1),
                   .bottom = height,
                   .low = low,
                   .high = high,
                   .zoom = zoom };
}

/* Fills what lies below the path, and keeps the path. */
static void
fill_below (const HtPlot *plot, cairo_t *cr, const GdkRGBA *color)
{
  cairo_pattern_t *fade = cairo_pattern_create_linear (0, plot->top, 0, plot->bottom);
  cairo_path_t *line = cairo_copy_path (cr);

  cairo_pattern_add_color_stop_rgba (fade, 0, color->red, color->green, color->blue, 0.3);
  cairo_pattern_add_color_stop_rgba (fade, 1, color->red, color->green, color->blue, 0.03);
  cairo_line_to (cr, plot->right, plot->bottom);
  cairo_line_to (cr, plot->left, plot->bottom);
  cairo_set_source (cr, fade);
  cairo_fill (cr);
  cairo_append_path (cr, line);
  cairo_path_destroy (line);
  cairo_pattern_destroy (fade);
}

/* Before the first puzzle there is only a start, and level ground ahead of it. */
static void
paint_start (const HtPlot *plot, cairo_t *cr, const GdkRGBA *color)
{
  double y = ht_plot_get_y (plot, HT_FIRST_RATING);
  double halo = fmin (y, 14 * plot->zoom);
  double gap = 9 * plot->zoom;

  cairo_move_to (cr, plot->left, y);
  cairo_line_to (cr, plot->right, y);
  fill_below (plot, cr, color);
  cairo_new_path (cr);

  cairo_set_source_rgba (cr, color->red, color->green, color->blue, 0.2);
  ht_shape_circle (cr, halo, y, halo);
  cairo_fill (cr);
  gdk_cairo_set_source_rgba (cr, color);
  ht_shape_circle (cr, halo, y, 5.5 * plot->zoom);
  for (guint i = 0; 2 * halo + (i + 0.6) * gap < plot->right; i++)
    ht_shape_circle (cr, 2 * halo + (i + 0.6) * gap, y, 1.5 * plot->zoom);
  cairo_fill (cr);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  HtRatingChart *self = HT_RATING_CHART (area);
  GdkRGBA color = ht_compat_get_color (GTK_WIDGET (area));
  HtPlot plot;

  if (self->n_points == 0)
    return;
  plot = lay_out (self, cr, width, height);
  if (self->n_points == 1)
    {
      paint_start (&plot, cr, &color);
      return;
    }

  for (guint i = 0; i < self->n_points; i++)
    cairo_line_to (cr, ht_plot_get_x (&plot, i, self->n_points),
                   ht_plot_get_y (&plot, self->points[i].rating));
  fill_below (&plot, cr, &color);
  gdk_cairo_set_source_rgba (cr, &color);
  ht_plot_stroke (&plot, cr);
}

static void
ht_rating_chart_class_init (HtRatingChartClass *klass)
{
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
ht_rating_chart_init (HtRatingChart *self)
{
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "meter");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  /* Translators: how strong the player is, as in chess. */
                                  _ ("Rating"), -1);
  ht_theme_watch (GTK_WIDGET (self));
}

GtkWidget *
ht_rating_chart_new (HtTraining *training, HtRatingSpan span)
{
  HtRatingChart *self;

  g_return_val_if_fail (HT_IS_TRAINING (training), NULL);

  self = g_object_new (HT_TYPE_RATING_CHART, "hexpand", TRUE, NULL);
  self->span = span;
  g_signal_connect_object (training, "changed", G_CALLBACK (follow), self, G_CONNECT_SWAPPED);
  if (!ht_training_is_reading (training))
    follow (self, training);
  return GTK_WIDGET (self);
}
