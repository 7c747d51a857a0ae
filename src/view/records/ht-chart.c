#include "view/records/ht-chart.h"

#include <math.h>

#include "model/records/ht-statistics.h"
#include "view/board/ht-paint.h"
#include "view/board/ht-shapes.h"
#include "view/ht-compat.h"

#define MAX_DOTS 400
#define N_STEPS 4
#define LEFT 40
#define PADDING 12
#define BOTTOM 24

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

/* The least of 1, 2, 5, 10, 20… that takes the axis up to every sample. */
static double
choose_step (const GArray *samples)
{
  double highest = 0;
  double step = 1;

  for (guint i = 0; i < samples->len; i++)
    highest = fmax (highest, g_array_index (samples, HtSample, i).value);
  for (guint i = 0; step * N_STEPS < highest; i++)
    step *= i % 3 == 1 ? 2.5 : 2;
  return step;
}

static void
paint_date (cairo_t *cr, const HtSample *sample, double x, double y)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (sample->time / G_USEC_PER_SEC);
  g_autofree char *date = time != NULL ? g_date_time_format (time, "%x") : NULL;

  if (date != NULL)
    ht_paint_text (cr, date, x, y, 11);
}

static void
paint (GtkDrawingArea *area, cairo_t *cr, int width, int height, const GArray *samples)
{
  const HtSample *all = &g_array_index (samples, HtSample, 0);
  GdkRGBA accent = ht_compat_get_color (GTK_WIDGET (area));
  HtLook look = ht_theme_get_look ();
  double step = choose_step (samples);
  double y_scale = (height - BOTTOM - PADDING) / (step * N_STEPS);
  double x_scale = (double) (width - LEFT - 2 * PADDING) / MAX (samples->len - 1, 1);
  double left = samples->len > 1 ? LEFT + PADDING : (LEFT + width) / 2.0;
  double base = height - BOTTOM;
  guint stride = samples->len / MAX_DOTS + 1;

  for (guint i = 0; i <= N_STEPS; i++)
    {
      g_autofree char *label = g_strdup_printf ("%'.0f", i * step);
      double y = round (base - i * step * y_scale);

      ht_paint_set_ink (cr, &look, 0.7);
      ht_paint_text (cr, label, LEFT / 2.0, y, 11);
      ht_paint_set_ink (cr, &look, i == 0 ? 0.4 : 0.12);
      cairo_rectangle (cr, LEFT, y, width - LEFT, 1);
      cairo_fill (cr);
    }

  ht_paint_set_ink (cr, &look, 0.7);
  paint_date (cr, &all[0], samples->len > 1 ? LEFT + 36 : left, height - 9);
  if (samples->len > 1)
    paint_date (cr, &all[samples->len - 1], width - 36, height - 9);

  ht_paint_set_ink (cr, &look, 0.35);
  for (guint i = 0; i < samples->len; i += stride)
    ht_shape_circle (cr, left + i * x_scale, base - all[i].value * y_scale,
                     samples->len > 60 ? 1.5 : 3);
  cairo_fill (cr);

  gdk_cairo_set_source_rgba (cr, &accent);
  for (guint i = (samples->len - 1) % stride; i < samples->len; i += stride)
    cairo_line_to (cr, left + i * x_scale, base - all[i].average * y_scale);
  cairo_set_line_width (cr, 2.5);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);
  ht_shape_circle (cr, left + (samples->len - 1) * x_scale,
                   base - all[samples->len - 1].average * y_scale, 4.5);
  cairo_fill (cr);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const GArray *samples = HT_CHART (area)->samples;

  if (samples != NULL && samples->len > 0)
    paint (area, cr, width, height, samples);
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
