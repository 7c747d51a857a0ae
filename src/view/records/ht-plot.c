#include "view/records/ht-plot.h"

#include <math.h>

#include "view/board/ht-paint.h"
#include "view/board/ht-shapes.h"
#include "view/widgets/ht-growth.h"

#define MAX_STEPS 5
#define PADDING 8
#define TEXT_SCALE 0.78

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
choose_step (double range)
{
  double step = 1;

  for (guint i = 0; step * MAX_STEPS < range; i++)
    step *= i % 3 == 1 ? 2.5 : 2;
  return step;
}

static PangoLayout *
create_layout (GtkWidget *widget, const char *text)
{
  PangoLayout *layout = gtk_widget_create_pango_layout (widget, text);
  g_autoptr (PangoAttrList) small = pango_attr_list_new ();

  pango_attr_list_insert (small, pango_attr_scale_new (TEXT_SCALE));
  pango_layout_set_attributes (layout, small);
  return layout;
}

/* The share @align of its width is left of @x, and its middle is at @y. */
static void
paint_text (cairo_t *cr, PangoLayout *layout, const char *text, double x, double y, double align)
{
  int width, height;

  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_size (layout, &width, &height);
  cairo_move_to (cr, round (x - align * width), round (y - height / 2.0));
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

static void
paint_dates (const HtPlot *self, cairo_t *cr, PangoLayout *layout, const gint64 times[2], double y)
{
  g_autofree char *from = ht_plot_dup_date (times[0]);
  g_autofree char *to = ht_plot_dup_date (times[1]);
  double padding = PADDING * self->zoom;

  if (g_str_equal (from, to))
    {
      paint_text (cr, layout, from, ht_plot_get_x (self, 0, 1), y, 0.5);
      return;
    }
  paint_text (cr, layout, from, self->left - padding, y, 0);
  paint_text (cr, layout, to, self->right + padding, y, 1);
}

HtPlot
ht_plot_paint_axes (cairo_t *cr,
                    GtkWidget *widget,
                    double low,
                    double high,
                    gint64 first,
                    gint64 last)
{
  g_autofree char *widest = g_strdup_printf ("%'.0f", high);
  g_autoptr (PangoLayout) layout = create_layout (widget, widest);
  HtLook look = ht_theme_get_look ();
  HtPlot plot = { .low = low,
                  .high = fmax (high, low + 1),
                  .zoom = ht_growth_get (widget)->factor };
  double step = choose_step (high - low), padding = PADDING * plot.zoom;
  int text_width, text_height;

  pango_layout_get_pixel_size (layout, &text_width, &text_height);
  plot.left = text_width + 2.5 * padding;
  plot.right = gtk_widget_get_width (widget) - padding;
  plot.top = padding;
  plot.bottom = gtk_widget_get_height (widget) - text_height - padding;

  for (int i = (int) ceil (low / step); i * step <= plot.high; i++)
    {
      g_autofree char *label = g_strdup_printf ("%'.0f", i * step);
      double y = round (ht_plot_get_y (&plot, i * step));

      ht_paint_set_ink (cr, &look, 0.7);
      paint_text (cr, layout, label, plot.left - 2 * padding, y, 1);
      ht_paint_set_ink (cr, &look, i == 0 ? 0.4 : 0.12);
      cairo_rectangle (cr, plot.left - padding, y, plot.right - plot.left + 2 * padding, 1);
      cairo_fill (cr);
    }
  ht_paint_set_ink (cr, &look, 0.7);
  paint_dates (&plot, cr, layout, (gint64[]){ first, last },
               plot.bottom + padding + text_height / 2.0);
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
