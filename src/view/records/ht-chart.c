#include "view/records/ht-chart.h"

#include <math.h>

#include "model/records/ht-statistics.h"
#include "view/board/ht-paint.h"
#include "view/board/ht-shapes.h"
#include "view/ht-compat.h"
#include "view/records/ht-plot.h"

#define MAX_DOTS 400

struct _HtChart
{
  GtkDrawingArea parent_instance;

  GArray *samples;
};

G_DEFINE_FINAL_TYPE (HtChart, ht_chart, GTK_TYPE_DRAWING_AREA)

enum
{
  PROP_SAMPLES = 1,
  PROP_DESCRIPTION,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

static double
find_highest (const GArray *samples)
{
  double highest = 0;

  for (guint i = 0; i < samples->len; i++)
    highest = fmax (highest, g_array_index (samples, HtSample, i).value);
  return highest;
}

static void
paint (GtkWidget *widget, cairo_t *cr, const GArray *samples)
{
  const HtSample *all = &g_array_index (samples, HtSample, 0);
  guint n = samples->len;
  guint stride = n / MAX_DOTS + 1;
  GdkRGBA accent = ht_compat_get_color (widget);
  HtLook look = ht_theme_get_look ();
  HtPlot plot =
      ht_plot_paint_axes (cr, widget, 0, find_highest (samples), all[0].time, all[n - 1].time);

  ht_paint_set_ink (cr, &look, 0.35);
  for (guint i = 0; i < n; i += stride)
    ht_shape_circle (cr, ht_plot_get_x (&plot, i, n), ht_plot_get_y (&plot, all[i].value),
                     n > 60 ? 1.5 : 3);
  cairo_fill (cr);

  gdk_cairo_set_source_rgba (cr, &accent);
  for (guint i = (n - 1) % stride; i < n; i += stride)
    cairo_line_to (cr, ht_plot_get_x (&plot, i, n), ht_plot_get_y (&plot, all[i].average));
  ht_plot_stroke (&plot, cr);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const GArray *samples = HT_CHART (area)->samples;

  if (samples != NULL && samples->len > 0)
    paint (GTK_WIDGET (area), cr, samples);
}

static void
set_samples (HtChart *self, const GValue *value)
{
  g_clear_pointer (&self->samples, g_array_unref);
  self->samples = g_value_dup_boxed (value);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
ht_chart_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  HtChart *self = HT_CHART (object);

  switch (id)
    {
    case PROP_SAMPLES:
      set_samples (self, value);
      break;
    case PROP_DESCRIPTION:
      gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                      g_value_get_string (value), -1);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_chart_finalize (GObject *object)
{
  g_clear_pointer (&HT_CHART (object)->samples, g_array_unref);
  G_OBJECT_CLASS (ht_chart_parent_class)->finalize (object);
}

static void
ht_chart_class_init (HtChartClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = ht_chart_set_property;
  object_class->finalize = ht_chart_finalize;

  props[PROP_SAMPLES] = g_param_spec_boxed ("samples", NULL, NULL, G_TYPE_ARRAY,
                                            G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS);
  props[PROP_DESCRIPTION] = g_param_spec_string ("description", NULL, NULL, NULL,
                                                 G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, props);

  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
ht_chart_init (HtChart *self)
{
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  ht_theme_watch (GTK_WIDGET (self));
}
