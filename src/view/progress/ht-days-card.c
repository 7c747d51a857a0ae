#include "config.h"

#include "view/progress/ht-days-card.h"

#include <glib/gi18n.h>
#include <math.h>

#include "model/flood/daily/ht-clock.h"
#include "rules/flood/ht-daily.h"
#include "view/board/ht-paint.h"
#include "view/board/ht-shapes.h"
#include "view/flood/daily/ht-daily-text.h"
#include "view/ht-compat.h"
#include "view/ht-sentence.h"
#include "view/widgets/ht-growth.h"

#define N_SPOKEN_MONTHS 12

/* A busier day has a larger square, and not only a stronger one. */
static const struct
{
  guint from; /* this amount of play */
  double size;
  double alpha;
} levels[] = { { 1, 0.52, 0.6 }, { 6, 0.68, 0.8 }, { 16, 0.84, 1 } };

typedef struct
{
  HtDaysPlayed *days;
  guint today;
  guint first; /* the day at the top left */
  guint n_weeks;
  double top;
  double pitch[2];
} Calendar;

static guint
get_day_of_month (guint day)
{
  GDate date = { 0 };

  g_date_set_julian (&date, day);
  return g_date_get_day (&date);
}

/* A short history has the weeks to come beside it, and not those before the player came. */
static Calendar
lay_out (HtDaysPlayed *days, int width, int height, double top)
{
  guint today = ht_day_today ();
  guint began = ht_days_played_summarize (days, today).first;
  double pitch = (height - top) / 7;
  guint n_weeks = (guint) fmax (round (width / pitch), 1);
  guint first = MAX (ht_week_get_first_day (today) - 7 * (n_weeks - 1),
                     ht_week_get_first_day (began != 0 ? began : today));

  return (Calendar){ days, today, first, n_weeks, top, { (double) width / n_weeks, pitch } };
}

static void
add_square (const Calendar *calendar, cairo_t *cr, guint day, double share)
{
  guint week = (day - calendar->first) / 7, weekday = (day - calendar->first) % 7;
  double size = share * fmin (calendar->pitch[0], calendar->pitch[1]);

  ht_shape_rounded (cr, (week + 0.5) * calendar->pitch[0] - size / 2,
                    calendar->top + (weekday + 0.5) * calendar->pitch[1] - size / 2, size, size,
                    size * HT_CORNER_SHARE);
}

static void
paint_months (const Calendar *calendar, cairo_t *cr, PangoLayout *layout)
{
  for (guint week = 0; week + 1 < calendar->n_weeks; week++)
    {
      guint day = calendar->first + 7 * week + 6;
      g_autofree char *month = NULL;

      /* The first month is named too, if there is room before the next. */
      if (get_day_of_month (day) > (week == 0 ? 14 : 7))
        continue;
      month = ht_daily_text_date (day, "%Ob");
      pango_layout_set_text (layout, month, -1);
      cairo_move_to (cr, (week + 0.08) * calendar->pitch[0], 0);
      pango_cairo_show_layout (cr, layout);
    }
}

static void
paint_played (const Calendar *calendar, cairo_t *cr, const GdkRGBA *color)
{
  for (guint level = 0; level < G_N_ELEMENTS (levels); level++)
    {
      guint below = level + 1 < G_N_ELEMENTS (levels) ? levels[level + 1].from : G_MAXUINT;

      for (guint day = calendar->first; day <= calendar->today; day++)
        {
          guint amount = ht_days_played_get_amount (calendar->days, day);

          if (amount >= levels[level].from && amount < below)
            add_square (calendar, cr, day, levels[level].size);
        }
      cairo_set_source_rgba (cr, color->red, color->green, color->blue, levels[level].alpha);
      cairo_fill (cr);
    }
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer days)
{
  double zoom = ht_growth_get (GTK_WIDGET (area))->factor;
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (area), "0");
  Calendar calendar =
      lay_out (days, width, height, 1.2 * pango_layout_get_baseline (layout) / PANGO_SCALE + 2);
  GdkRGBA color = ht_compat_get_color (GTK_WIDGET (area));
  HtLook look = ht_theme_get_look ();

  if (!ht_days_played_is_known (days))
    return;
  ht_paint_set_ink (cr, &look, 0.7);
  paint_months (&calendar, cr, layout);

  for (guint day = calendar.first; day < calendar.first + 7 * calendar.n_weeks; day++)
    add_square (&calendar, cr, day, 0.84);
  ht_paint_set_ink (cr, &look, look.high_contrast ? 0.16 : 0.06);
  cairo_fill (cr);
  paint_played (&calendar, cr, &color);

  add_square (&calendar, cr, calendar.today, 0.9);
  ht_paint_set_ink (cr, &look, 0.8);
  cairo_set_line_width (cr, 1.5 * zoom);
  cairo_stroke (cr);
}

static char *
word_days (guint n)
{
  return g_strdup_printf (ngettext ("%'u day", "%'u days", n), n);
}

/* Each of the last months in which the player played, the newest first. */
static void
show_months (gpointer calendar, gpointer days)
{
  g_autoptr (GString) text = g_string_new (_ ("Days Played"));
  guint last = ht_day_today ();

  for (guint i = 0; i < N_SPOKEN_MONTHS; i++, last -= get_day_of_month (last))
    {
      /* xgettext:no-c-format */
      g_autofree char *month = ht_daily_text_date (last, C_ ("calendar", "%OB %Y"));
      g_autofree char *count = NULL;
      guint n = 0;

      for (guint day = last - get_day_of_month (last) + 1; day <= last; day++)
        n += ht_days_played_get_amount (days, day) > 0;
      count = word_days (n);
      if (n > 0)
        g_string_append_printf (text, "\n%s: %s", month, count);
    }
  gtk_accessible_update_property (calendar, GTK_ACCESSIBLE_PROPERTY_LABEL, text->str, -1);
  gtk_widget_queue_draw (calendar);
}

static void
show_summary (gpointer card, gpointer days)
{
  HtDaysSummary summary = ht_days_played_summarize (days, ht_day_today ());
  guint run = summary.longest_run;
  g_autofree char *figure = summary.n_days > 0 ? word_days (summary.n_days) : NULL;
  g_autofree char *note = ht_sentences_join (
      /* Translators: days in a row with any game. It is not the streak of the daily puzzle. */
      run > 1 ? g_strdup_printf (ngettext ("Longest run: %'u day, counting all games.",
                                           "Longest run: %'u days, counting all games.", run),
                                 run)
              : NULL,
      g_strdup (_ ("The more you play in a day, the more its square fills.")));

  ht_progress_card_show (card, figure, note);
}

HtProgressCard *
ht_days_card_new (HtDaysPlayed *days, HtDailyLog *daily)
{
  HtProgressCard *card = ht_progress_card_new (_ ("Days Played"));
  GtkWidget *calendar =
      g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, "focusable",
                    TRUE, "hexpand", TRUE, "vexpand", TRUE, "css-classes",
                    (const char *[]){ "chart", "meter", "caption", NULL }, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (calendar), draw, g_object_ref (days),
                                  g_object_unref);
  ht_theme_watch (calendar);
  g_signal_connect_object (daily, "notify::today", G_CALLBACK (gtk_widget_queue_draw), calendar,
                           G_CONNECT_SWAPPED);
  ht_progress_follow (calendar, days, "changed", show_months);
  ht_progress_follow (card, days, "changed", show_summary);
  ht_progress_card_add (card, calendar);
  return card;
}
