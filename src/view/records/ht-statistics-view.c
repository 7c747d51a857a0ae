#include "config.h"

#include "view/records/ht-statistics-view.h"

#include <glib/gi18n.h>

#include "model/records/ht-statistics.h"
#include "view/records/ht-chart.h"
#include "view/widgets/ht-rows.h"

static GtkWidget *
create_figure (guint number, const char *name)
{
  g_autofree char *text = g_strdup_printf ("%'u", number);
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);

  gtk_widget_add_css_class (box, "note");
  gtk_box_append (GTK_BOX (box), ht_paragraph_new (text, "title-2"));
  gtk_box_append (GTK_BOX (box), ht_paragraph_new (name, "caption"));
  return box;
}

static GtkWidget *
create_figures (const HtStatistics *statistics)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "column-spacing", 8,
                                "row-spacing", 8, "margin-bottom", 8, NULL);

  gtk_grid_attach (grid, create_figure (statistics->played, _ ("Games played")), 0, 0, 1, 1);
  gtk_grid_attach (grid, create_figure (statistics->won, _ ("Games won")), 1, 0, 1, 1);
  gtk_grid_attach (grid, create_figure (statistics->streak, _ ("Wins in a row")), 0, 1, 1, 1);
  gtk_grid_attach (grid, create_figure (statistics->best_streak, _ ("Longest streak")), 1, 1, 1, 1);
  return GTK_WIDGET (grid);
}

static char *
describe_trend (const GArray *samples)
{
  guint n = MIN (samples->len, HT_ROLLING_WINDOW);
  double now = g_array_index (samples, HtSample, samples->len - 1).average;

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

GtkWidget *
ht_statistics_view_new (HtGameModel *model, const HtScoreWording *wording)
{
  g_autoptr (HtStatistics) statistics = ht_statistics_new (model);
  GtkBox *box;

  if (statistics->played == 0)
    {
      GtkWidget *empty = g_object_new (ADW_TYPE_STATUS_PAGE, "icon-name", "huetide-chart-symbolic",
                                       "title", _ ("No Finished Games Yet"), "description",
                                       _ ("Finish a game to start following your progress"), NULL);

      gtk_widget_add_css_class (empty, "compact");
      return empty;
    }

  box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));
  gtk_box_append (box, create_figures (statistics));
  gtk_box_append (box, ht_paragraph_new (gettext (wording->measure), "heading"));
  if (statistics->samples->len > 0)
    {
      g_autofree char *trend = describe_trend (statistics->samples);

      gtk_box_append (box, ht_chart_new (statistics->samples, trend));
      gtk_box_append (box, ht_paragraph_new (trend, NULL));
    }
  else
    {
      gtk_box_append (box, ht_paragraph_new (_ ("No game counts for the chart yet"), "note"));
    }
  gtk_box_append (box, ht_paragraph_new (gettext (wording->measure_note), "dim-label"));
  return GTK_WIDGET (box);
}
