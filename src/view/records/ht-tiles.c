#include "config.h"

#include "view/records/ht-tiles.h"

#include <glib/gi18n.h>

#include "view/widgets/ht-children.h"

#define TILES_PER_ROW 3
#define GAP 6

struct _HtTiles
{
  GtkBox parent_instance;

  guint n_tiles;
};

G_DEFINE_FINAL_TYPE (HtTiles, ht_tiles, GTK_TYPE_BOX)

void
ht_tiles_clear (HtTiles *self)
{
  g_return_if_fail (HT_IS_TILES (self));

  self->n_tiles = 0;
  ht_remove_children (GTK_WIDGET (self));
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

static void
add_line (GtkWidget *tile, const char *text, const char *style)
{
  gtk_box_append (GTK_BOX (tile),
                  g_object_new (GTK_TYPE_LABEL, "label", text, "justify", GTK_JUSTIFY_CENTER,
                                "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "css-classes",
                                (const char *[]){ style, NULL }, NULL));
}

/* Takes @figure. */
static GtkWidget *
add_tile (HtTiles *self, const char *caption, char *figure)
{
  GtkWidget *tile = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  if (self->n_tiles++ % TILES_PER_ROW == 0)
    gtk_box_append (GTK_BOX (self),
                    g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", GAP, NULL));
  gtk_widget_add_css_class (tile, "note");
  add_line (tile, figure, "title-2");
  add_line (tile, caption, "caption");
  gtk_box_append (GTK_BOX (gtk_widget_get_last_child (GTK_WIDGET (self))), tile);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  g_free (figure);
  return tile;
}

void
ht_tiles_add_text (HtTiles *self, const char *caption, const char *figure)
{
  g_return_if_fail (HT_IS_TILES (self));

  add_tile (self, caption, g_strdup (figure));
}

void
ht_tiles_add_count (HtTiles *self, const char *caption, guint count)
{
  g_return_if_fail (HT_IS_TILES (self));

  add_tile (self, caption, g_strdup_printf ("%'u", count));
}

void
ht_tiles_add_streak (HtTiles *self, const char *caption, guint streak, guint longest)
{
  /* Translators: the longest that a streak of wins or of days has been. */
  g_autofree char *record = g_strdup_printf (_ ("Longest: %'u"), longest);

  g_return_if_fail (HT_IS_TILES (self));

  add_line (add_tile (self, caption, g_strdup_printf ("%'u", streak)), record, "caption");
}

void
ht_tiles_add_best_and_average (HtTiles *self, HtStatistics *statistics)
{
  const HtTotals *totals = ht_statistics_get_table_totals (statistics);
  double average = (double) totals->sum / MAX (totals->played, 1);

  ht_tiles_add_count (self, C_ ("statistics", "Best"), totals->highest);
  add_tile (self, C_ ("statistics", "Average"),
            g_strdup_printf ("%'.*f", average < 100 ? 1 : 0, average));
  ht_tiles_add_count (self, _ ("Games played"), totals->played);
}

static void
ht_tiles_class_init (HtTilesClass *klass)
{
}

static void
ht_tiles_init (HtTiles *self)
{
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", GAP, NULL);
}
