#include "config.h"

#include "view/records/ht-statistics-view.h"

#include <glib/gi18n.h>

#include "view/records/ht-chart.h"
#include "view/records/ht-table-chooser.h"

struct _HtStatisticsView
{
  AdwBin parent_instance;

  GtkWidget *spinner;
  GtkWidget *empty;
  GtkWidget *figures;
  HtTiles *tiles;
  GtkWidget *habit;
  GtkLabel *habit_heading;
  GtkLabel *advice;
  HtTableChooser *chooser;
  HtTiles *table_tiles;
  GtkLabel *measure;
  GtkWidget *plot;
  HtChart *chart;
  GtkLabel *trend;
  GtkLabel *measure_note;

  HtStatistics *statistics;
  char *first_table;
  const HtScoreWording *wording;
};

G_DEFINE_FINAL_TYPE (HtStatisticsView, ht_statistics_view, ADW_TYPE_BIN)

static char *
describe_trend (const GArray *samples)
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
on_chosen (HtStatisticsView *self, const char *table)
{
  ht_statistics_choose_table (self->statistics, table);
}

static void
show_table (HtStatisticsView *self)
{
  GArray *samples = ht_statistics_get_samples (self->statistics);
  g_autofree char *trend = describe_trend (samples);

  gtk_label_set_label (
      self->measure, self->wording->name_measure != NULL
                         ? self->wording->name_measure (ht_statistics_get_table (self->statistics))
                         : gettext (self->wording->measure));
  ht_tiles_clear (self->table_tiles);
  if (self->wording->add_table_tiles != NULL)
    self->wording->add_table_tiles (self->table_tiles, self->statistics);
  g_object_set (self->chart, "samples", samples, NULL);
  gtk_label_set_label (self->trend, trend);
  gtk_widget_set_visible (self->plot, samples->len > 0);
}

static void
show_advice (HtStatisticsView *self)
{
  HtRecords *records = ht_statistics_get_records (self->statistics);
  g_autofree char *advice = self->wording->advise != NULL ? self->wording->advise (records) : NULL;
  g_auto (GStrv) parts = advice != NULL ? g_strsplit (advice, "\n", 2) : NULL;

  gtk_widget_set_visible (self->habit, parts != NULL);
  if (parts == NULL)
    return;
  gtk_label_set_label (self->habit_heading, parts[0]);
  gtk_label_set_label (self->advice, parts[1]);
}

static void
show_totals (HtStatisticsView *self)
{
  g_autofree const char **tables = ht_statistics_list_tables (self->statistics);

  ht_tiles_clear (self->tiles);
  if (self->wording->add_tiles != NULL)
    self->wording->add_tiles (self->tiles, self->statistics);
  show_advice (self);
  gtk_widget_set_visible (self->spinner, FALSE);
  gtk_widget_set_visible (self->empty, tables[0] == NULL);
  gtk_widget_set_visible (self->figures, tables[0] != NULL);
  ht_table_chooser_set_tables (self->chooser, tables, self->first_table, self->wording);
}

static void
ht_statistics_view_finalize (GObject *object)
{
  g_object_unref (HT_STATISTICS_VIEW (object)->statistics);
  g_free (HT_STATISTICS_VIEW (object)->first_table);
  G_OBJECT_CLASS (ht_statistics_view_parent_class)->finalize (object);
}

static void
ht_statistics_view_class_init (HtStatisticsViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ht_statistics_view_finalize;
  g_type_ensure (HT_TYPE_CHART);
  g_type_ensure (HT_TYPE_TABLE_CHOOSER);
  g_type_ensure (HT_TYPE_TILES);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/huetide/view/records/ht-statistics-view.ui");
  gtk_widget_class_bind_template_child (widget_class, HtStatisticsView, spinner);
  gtk_widget_class_bind_template_child (widget_class, HtStatisticsView, empty);
  gtk_widget_class_bind_template_child (widget_class, HtStatisticsView, figures);
  gtk_widget_class_bind_template_child (widget_class, HtStatisticsView, tiles);
  gtk_widget_class_bind_template_child (widget_class, HtStatisticsView, habit);
  gtk_widget_class_bind_template_child (widget_class, HtStatisticsView, habit_heading);
  gtk_widget_class_bind_template_child (widget_class, HtStatisticsView, advice);
  gtk_widget_class_bind_template_child (widget_class, HtStatisticsView, chooser);
  gtk_widget_class_bind_template_child (widget_class, HtStatisticsView, table_tiles);
  gtk_widget_class_bind_template_child (widget_class, HtStatisticsView, measure);
  gtk_widget_class_bind_template_child (widget_class, HtStatisticsView, plot);
  gtk_widget_class_bind_template_child (widget_class, HtStatisticsView, chart);
  gtk_widget_class_bind_template_child (widget_class, HtStatisticsView, trend);
  gtk_widget_class_bind_template_child (widget_class, HtStatisticsView, measure_note);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
}

static void
ht_statistics_view_init (HtStatisticsView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
ht_statistics_view_new (HtRecords *records, const char *table, const HtScoreWording *wording)
{
  HtStatisticsView *self;

  g_return_val_if_fail (HT_IS_RECORDS (records) && wording != NULL, NULL);

  self = g_object_new (HT_TYPE_STATISTICS_VIEW, NULL);
  self->statistics = ht_statistics_new (records);
  self->first_table = g_strdup (table);
  self->wording = wording;
  if (wording->measure_note != NULL)
    g_object_set (self->measure_note, "label", gettext (wording->measure_note), "visible", TRUE,
                  NULL);
  g_signal_connect_object (self->statistics, "counted", G_CALLBACK (show_totals), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->statistics, "table-counted", G_CALLBACK (show_table), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (records, "tally-added", G_CALLBACK (show_advice), self,
                           G_CONNECT_SWAPPED);
  if (!ht_statistics_is_counting (self->statistics))
    show_totals (self);
  return GTK_WIDGET (self);
}
