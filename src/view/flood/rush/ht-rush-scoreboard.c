#include "config.h"

#include "view/flood/rush/ht-rush-scoreboard.h"

#include <glib/gi18n.h>

#include "view/board/ht-paint.h"
#include "view/flood/rush/ht-rush-text.h"
#include "view/ht-compat.h"

#define URGENT_SECONDS 15

struct _HtRushScoreboard
{
  GtkBox parent_instance;

  GtkWidget *first;
  GtkLabel *figure;
  GtkLabel *caption;
  GtkLabel *solved;
  GtkWidget *marks;

  guint mistakes;
};

G_DEFINE_FINAL_TYPE (HtRushScoreboard, ht_rush_scoreboard, GTK_TYPE_BOX)

static void
trace_heart (cairo_t *cr, double radius)
{
  cairo_arc (cr, -radius / 2, -radius / 3, radius / 2, 0.75 * G_PI, 0);
  cairo_arc (cr, radius / 2, -radius / 3, radius / 2, G_PI, 0.25 * G_PI);
  cairo_line_to (cr, 0, radius * 0.87);
}

/* A heart for each mistake that is left, and a cross for each that was made. */
static void
draw_marks (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const HtRushScoreboard *self = data;
  const HtLook look = ht_theme_get_look ();
  const GdkRGBA red = ht_compat_get_color (GTK_WIDGET (area));
  double step = MIN (height, width / (double) HT_RUSH_MISTAKES);
  double arm = step * 0.22;

  cairo_translate (cr, width / 2.0, height / 2.0);
  if (gtk_widget_get_direction (GTK_WIDGET (area)) == GTK_TEXT_DIR_RTL)
    cairo_scale (cr, -1, 1);
  cairo_translate (cr, -step * (HT_RUSH_MISTAKES - 1) / 2, 0);
  cairo_set_line_width (cr, step / 8);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);

  for (guint i = 0; i < HT_RUSH_MISTAKES; i++, cairo_translate (cr, step, 0))
    if (i < HT_RUSH_MISTAKES - self->mistakes)
      {
        trace_heart (cr, step * 0.4);
        gdk_cairo_set_source_rgba (cr, &red);
        cairo_fill (cr);
      }
    else
      {
        cairo_move_to (cr, -arm, -arm);
        cairo_line_to (cr, arm, arm);
        cairo_move_to (cr, arm, -arm);
        cairo_line_to (cr, -arm, arm);
        ht_paint_set_ink (cr, &look, look.high_contrast ? 1 : 0.6);
        cairo_stroke (cr);
      }
}

void
ht_rush_scoreboard_show (HtRushScoreboard *self, const HtRushRun *run, guint best)
{
  gboolean timed = run->mode == HT_RUSH_TIMED;
  g_autofree char *figure = timed ? ht_rush_text_clock (run) : g_strdup_printf ("%u", best);
  g_autofree char *solved = g_strdup_printf ("%u", run->solved);
  g_autofree char *left = ht_rush_text_mistakes_left (run);

  g_return_if_fail (HT_IS_RUSH_SCOREBOARD (self));

  gtk_label_set_label (self->figure, figure);
  gtk_label_set_label (self->caption, timed ? _ ("Time left") : C_ ("statistics", "Best"));
  gtk_widget_set_visible (self->first, timed || best > 0);
  if (ht_rush_run_get_seconds_left (run) <= URGENT_SECONDS)
    gtk_widget_add_css_class (self->first, "urgent");
  else
    gtk_widget_remove_css_class (self->first, "urgent");
  gtk_label_set_label (self->solved, solved);

  self->mistakes = run->mistakes;
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->marks), GTK_ACCESSIBLE_PROPERTY_LABEL, left,
                                  -1);
  gtk_widget_queue_draw (self->marks);
}

static void
ht_rush_scoreboard_class_init (HtRushScoreboardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/huetide/view/flood/rush/ht-rush-scoreboard.ui");
  gtk_widget_class_bind_template_child (widget_class, HtRushScoreboard, first);
  gtk_widget_class_bind_template_child (widget_class, HtRushScoreboard, figure);
  gtk_widget_class_bind_template_child (widget_class, HtRushScoreboard, caption);
  gtk_widget_class_bind_template_child (widget_class, HtRushScoreboard, solved);
  gtk_widget_class_bind_template_child (widget_class, HtRushScoreboard, marks);
}

static void
ht_rush_scoreboard_init (HtRushScoreboard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->marks), draw_marks, self, NULL);
  ht_theme_watch (self->marks);
}
