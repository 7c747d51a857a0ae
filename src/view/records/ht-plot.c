#include "view/records/ht-plot.h"

#include <math.h>

#include "view/board/ht-paint.h"
#include "view/board/ht-shapes.h"
#include "view/widgets/ht-growth.h"

#define MAX_STEPS 4
#define LEFT 40
#define PADDING 12
#define BOTTOM 24
#define TEXT_SIZE 11
#define HALF_A_DATE 36

double
ht_plot_get_x (const HtPlot *self, guint index, guint n)
{
  return self->left + (self->right - self->left) * (n > 1 ? (double) index / (n - 1) : 0.5);
}

double
ht_plot_get_y (const HtPlot *self, double value)
{
  return self->bottom - (self->bottom - self->top) * (value - self->low) / (self->high - self->low);
}

char *
ht_plot_dup_date (gint64 time)
{
  g_autoptr (GDateTime) date = g_date_time_new_from_unix_local (time / G_USEC_PER_SEC);

  return date != NULL ? g_date_time_format (date, "%x") : g_strdup ("");
}

/* The least of 1, 2, 5, 10, 20… that is enough. */
static double
choose_step (double low, double high)
{
  double step = 1;

  for (guint i = 0; ceil (high / step) - floor (low / step) > MAX_STEPS; i++)
    step *= i % 3 == 1 ? 2.5 : 2;
  return step;
}

static void
paint_dates (const HtPlot *self, cairo_t *cr, gint64 first, gint64 last)
{
  g_autofree char *from = ht_plot_dup_date (first);
  g_autofree char *to = ht_plot_dup_date (last);
  double y = self->bottom + (BOTTOM - 9) * self->zoom;
  double inset = (HALF_A_DATE - PADDING) * self->zoom;
  gboolean is_one = g_str_equal (from, to);

  ht_paint_text (cr, from, is_one ? ht_plot_get_x (self, 0, 1) : self->left + inset, y,
                 TEXT_SIZE * self->zoom);
  if (!is_one)
    ht_paint_text (cr, to, self->right - inset, y, TEXT_SIZE * self->zoom);
}

HtPlot
ht_plot_paint_axes (cairo_t *cr,
                    GtkWidget *widget,
                    double low,
                    double high,
                    gint64 first,
                    gint64 last)
{
  HtLook look = ht_theme_get_look ();
  double zoom = ht_growth_get (widget)->factor;
  double width = gtk_widget_get_width (widget);
  double step = choose_step (low, high);
  guint n_steps = (guint) fmax (ceil (high / step) - floor (low / step), 1);
  HtPlot plot = { .left = (LEFT + PADDING) * zoom,
                  .right = width - PADDING * zoom,
                  .top = PADDING * zoom,
                  .bottom = gtk_widget_get_height (widget) - BOTTOM * zoom,
                  .low = floor (low / step) * step,
                  .high = (floor (low / step) + n_steps) * step,
                  .zoom = zoom };

  for (guint i = 0; i <= n_steps; i++)
    {
      g_autofree char *label = g_strdup_printf ("%'.0f", plot.low + i * step);
      double y = round (ht_plot_get_y (&plot, plot.low + i * step));

      ht_paint_set_ink (cr, &look, 0.7);
      ht_paint_text (cr, label, LEFT * zoom / 2, y, TEXT_SIZE * zoom);
      ht_paint_set_ink (cr, &look, i == 0 ? 0.4 : 0.12);
      cairo_rectangle (cr, LEFT * zoom, y, width - LEFT * zoom, 1);
      cairo_fill (cr);
    }
  ht_paint_set_ink (cr, &look, 0.7);
  paint_dates (&plot, cr, first, last);
  return plot;
}

void
ht_plot_stroke (const HtPlot *self, cairo_t *cr)
{
  double x, y;

  cairo_get_current_point (cr, &x, &y);
  cairo_set_line_width (cr, 2.5 * self->zoom);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_stroke (cr);
  ht_shape_circle (cr, x, y, 4.5 * self->zoom);
  cairo_fill (cr);
}
