#include "config.h"

#include "view/records/ht-statistics-view.h"

#include <glib/gi18n.h>

#include "view/records/ht-chart.h"

struct _HtStatisticsView
{
  AdwBin parent_instance;

  GtkLabel *measure;
  GtkLabel *measure_note;

  HtStatistics *model;
};

G_DEFINE_FINAL_TYPE (HtStatisticsView, ht_statistics_view, ADW_TYPE_BIN)

enum
{
  PROP_MODEL = 1,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

static char *
format_count (HtStatisticsView *self, guint count)
{
  return g_strdup_printf ("%'u", count);
}

static gboolean
is_positive (HtStatisticsView *self, guint count)
{
  return count > 0;
}

static gboolean
has_samples (HtStatisticsView *self, const GArray *samples)
{
  return samples->len > 0;
}

static char *
describe_trend (HtStatisticsView *self, const GArray *samples)
{
  guint n = MIN (samples->len, HT_ROLLING_WINDOW);
  double now;

  if (n == 0)
    return g_strdup ("");
  now = g_array_index (samples, HtSample, samples->len - 1).average;
  if (n == 1)
    /* Translators: %.0f is its figure, such as its points. */
    return g_strdup_printf (_ ("Only one game so far: %.0f"), now);
  if (samples->len < 2 * HT_ROLLING_WINDOW)
    return g_strdup_printf (
        ngettext ("Average of the last %u game: %.1f", "Average of the last %u games: %.1f", n), n,
        now);
  return g_strdup_printf (ngettext ("Average of the last %u game: %.1f. At first it was %.1f.",
                                    "Average of the last %u games: %.1f. At first it was %.1f.", n),
                          n, now, g_array_index (samples, HtSample, HT_ROLLING_WINDOW - 1).average);
}

static void
ht_statistics_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  HtStatisticsView *self = HT_STATISTICS_VIEW (object);

  switch (id)
    {
    case PROP_MODEL:
      g_value_set_object (value, self->model);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_statistics_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  HtStatisticsView *self = HT_STATISTICS_VIEW (object);

  switch (id)
    {
    case PROP_MODEL:
      self->model = g_value_dup_object (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_statistics_view_finalize (GObject *object)
{
  g_object_unref (HT_STATISTICS_VIEW (object)->model);
  G_OBJECT_CLASS (ht_statistics_view_parent_class)->finalize (object);
}

static void
ht_statistics_view_class_init (HtStatisticsViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = ht_statistics_view_get_property;
  object_class->set_property = ht_statistics_view_set_property;
  object_class->finalize = ht_statistics_view_finalize;

  props[PROP_MODEL] =
      g_param_spec_object ("model", NULL, NULL, HT_TYPE_STATISTICS, HT_PARAM_CONSTRUCT);
  g_object_class_install_properties (object_class, N_PROPS, props);

  g_type_ensure (HT_TYPE_CHART);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/huetide/view/records/ht-statistics-view.ui");
  gtk_widget_class_bind_template_child (widget_class, HtStatisticsView, measure);
  gtk_widget_class_bind_template_child (widget_class, HtStatisticsView, measure_note);
  gtk_widget_class_bind_template_callback (widget_class, format_count);
  gtk_widget_class_bind_template_callback (widget_class, is_positive);
  gtk_widget_class_bind_template_callback (widget_class, has_samples);
  gtk_widget_class_bind_template_callback (widget_class, describe_trend);
}

static void
ht_statistics_view_init (HtStatisticsView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
ht_statistics_view_new (HtStatistics *model, const HtScoreWording *wording)
{
  HtStatisticsView *self;

  g_return_val_if_fail (HT_IS_STATISTICS (model) && wording != NULL, NULL);

  self = g_object_new (HT_TYPE_STATISTICS_VIEW, "model", model, NULL);
  gtk_label_set_label (self->measure, gettext (wording->measure));
  gtk_label_set_label (self->measure_note, gettext (wording->measure_note));
  return GTK_WIDGET (self);
}
