#include "config.h"

#include "view/flood/daily/ht-daily-calendar.h"

#include <glib/gi18n.h>

#include "rules/flood/ht-daily.h"
#include "view/a11y/ht-speech.h"
#include "view/flood/daily/ht-daily-text.h"
#include "view/flood/daily/ht-day-mark.h"
#include "view/widgets/ht-children.h"

struct _HtDailyCalendar
{
  HtDialog parent_instance;

  GtkLabel *streak;
  GtkLabel *month;
  GtkWidget *next_button;
  GtkGrid *days;

  HtDailyLog *log;
  guint today;
  GDate first; /* of the month on show */
};

G_DEFINE_FINAL_TYPE (HtDailyCalendar, ht_daily_calendar, HT_TYPE_DIALOG)

static GtkWidget *
create_day (HtDailyCalendar *self, guint day)
{
  g_autofree char *number = ht_daily_text_date (day, "%-Oe");
  g_autofree char *date = ht_daily_text_date (day, "%x");
  g_autofree char *target = ht_day_print (day);
  g_autofree char *result = ht_daily_text_state (self->log, day);
  GtkWidget *mark = ht_day_mark_new (self->log, day, 39, 15);
  GtkWidget *lines = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                   GTK_ALIGN_CENTER, NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "child", lines, "sensitive", day <= self->today, NULL);

  gtk_box_append (GTK_BOX (lines), gtk_label_new (number));
  if (mark != NULL)
    gtk_box_append (GTK_BOX (lines), mark);
  gtk_widget_add_css_class (button, "day");
  if (mark == NULL)
    gtk_widget_add_css_class (button, "flat");
  if (day == self->today)
    gtk_widget_add_css_class (button, "today");
  if (day <= self->today)
    g_object_set (button, "action-target", g_variant_new_string (target), "action-name",
                  "win.daily-of", NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, date, -1);
  ht_speech_describe (button, result);
  return button;
}

static void
show_month (HtDailyCalendar *self)
{
  guint first = g_date_get_julian (&self->first);
  guint n_days =
      g_date_get_days_in_month (g_date_get_month (&self->first), g_date_get_year (&self->first));
  guint lead = first - ht_week_get_first_day (first);
  /* Translators: the heading of a calendar, as a strftime format. %OB is the month, %Y the year. */
  /* xgettext:no-c-format */
  g_autofree char *heading = ht_daily_text_date (first, C_ ("calendar", "%OB %Y"));

  ht_remove_children (GTK_WIDGET (self->days));
  for (guint column = 0; column < 7; column++)
    {
      g_autofree char *weekday = ht_daily_text_date (first - lead + column, "%a");
      GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", weekday, "ellipsize",
                                       PANGO_ELLIPSIZE_END, "margin-bottom", 4, NULL);

      gtk_widget_add_css_class (label, "caption-heading");
      gtk_grid_attach (self->days, label, (int) column, 0, 1, 1);
    }
  for (guint i = 0; i < n_days; i++)
    gtk_grid_attach (self->days, create_day (self, first + i), (int) ((lead + i) % 7),
                     (int) ((lead + i) / 7 + 1), 1, 1);

  gtk_label_set_label (self->month, heading);
  gtk_widget_set_sensitive (self->next_button, first + n_days <= self->today);
}

static void
on_previous (HtDailyCalendar *self)
{
  g_date_subtract_months (&self->first, 1);
  show_month (self);
}

static void
on_next (HtDailyCalendar *self)
{
  g_date_add_months (&self->first, 1);
  show_month (self);
}

static GtkWidget *
find_today (HtDailyCalendar *self)
{
  GtkWidget *day = gtk_widget_get_last_child (GTK_WIDGET (self->days));

  while (!gtk_widget_has_css_class (day, "today"))
    day = gtk_widget_get_prev_sibling (day);
  return day;
}

/* The days are made anew, so the focus goes to the one that is in its place. */
static void
refresh (HtDailyCalendar *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;
  g_autofree char *streak = ht_daily_text_streak (self->log);
  int column = 0, row = 0;

  if (focus != NULL && gtk_widget_get_parent (focus) == GTK_WIDGET (self->days))
    gtk_grid_query_child (self->days, focus, &column, &row, NULL, NULL);
  show_month (self);
  if (row > 0 && gtk_grid_get_child_at (self->days, column, row) != NULL)
    gtk_widget_grab_focus (gtk_grid_get_child_at (self->days, column, row));
  gtk_label_set_label (self->streak,
                       streak != NULL ? streak : _ ("Win today’s puzzle to start a streak"));
}

static void
follow_log (HtDailyCalendar *self)
{
  if (self->today != ht_daily_log_get_today (self->log))
    {
      self->today = ht_daily_log_get_today (self->log);
      g_date_set_julian (&self->first, self->today);
      g_date_set_day (&self->first, 1);
    }
  refresh (self);
}

static void
ht_daily_calendar_finalize (GObject *object)
{
  g_object_unref (HT_DAILY_CALENDAR (object)->log);
  G_OBJECT_CLASS (ht_daily_calendar_parent_class)->finalize (object);
}

static void
ht_daily_calendar_class_init (HtDailyCalendarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ht_daily_calendar_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/huetide/view/flood/daily/ht-daily-calendar.ui");
  gtk_widget_class_bind_template_child (widget_class, HtDailyCalendar, streak);
  gtk_widget_class_bind_template_child (widget_class, HtDailyCalendar, month);
  gtk_widget_class_bind_template_child (widget_class, HtDailyCalendar, next_button);
  gtk_widget_class_bind_template_child (widget_class, HtDailyCalendar, days);
  gtk_widget_class_bind_template_callback (widget_class, on_previous);
  gtk_widget_class_bind_template_callback (widget_class, on_next);
}

static void
ht_daily_calendar_init (HtDailyCalendar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

HtDialog *
ht_daily_calendar_new (HtDailyLog *log)
{
  HtDailyCalendar *self;

  g_return_val_if_fail (HT_IS_DAILY_LOG (log), NULL);

  self = g_object_new (HT_TYPE_DAILY_CALENDAR, NULL);
  self->log = g_object_ref (log);
  follow_log (self);
  g_signal_connect_object (log, "changed", G_CALLBACK (follow_log), self, G_CONNECT_SWAPPED);

  /* The dialog opens with the focus on today. */
  gtk_widget_set_focus_child (GTK_WIDGET (self->days), find_today (self));
  gtk_widget_set_focus_child (gtk_widget_get_parent (GTK_WIDGET (self->days)),
                              GTK_WIDGET (self->days));
  return HT_DIALOG (self);
}
