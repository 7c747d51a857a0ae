#include "config.h"

#include "view/flood/ht-daily-calendar.h"

#include <glib/gi18n.h>
#include <langinfo.h>

#include "model/flood/ht-daily-log.h"
#include "rules/flood/ht-daily.h"
#include "view/widgets/ht-stars.h"

#define N_WEEKS 6

/* A timer stands still while the computer sleeps, and the clock can be set. */
#define MAX_SECONDS_UNCHECKED 30

struct _HtDailyCalendar
{
  HtDialog parent_instance;

  GtkLabel *streak;
  GtkLabel *month;
  GtkWidget *next_button;
  GtkGrid *days;

  HtRecords *records;
  HtDailyLog *log;
  guint today;
  guint timer;
  GDate first; /* of the month on show */
};

G_DEFINE_FINAL_TYPE (HtDailyCalendar, ht_daily_calendar, HT_TYPE_DIALOG)

/* From 0 for Sunday, as the remainder of a Julian day is. The locale counts it from a date of its
 * choice, which is a Sunday or the Monday 1997-12-01. */
static guint
get_first_weekday (void)
{
#ifdef HAVE_FIRST_WEEKDAY
  union
  {
    const char *text;
    guint date;
  } origin = { nl_langinfo (_NL_TIME_WEEK_1STDAY) };

  return ((origin.date == 19971201) + (guchar) *nl_langinfo (_NL_TIME_FIRST_WEEKDAY) + 6) % 7;
#else
  /* Monday, as in ISO 8601. */
  return 1;
#endif
}

static char *
format_day (guint day, const char *format)
{
  g_autoptr (GDateTime) time = ht_day_to_date_time (day);

  return g_date_time_format (time, format);
}

static GtkWidget *
create_day (HtDailyCalendar *self, guint day)
{
  g_autofree char *number = format_day (day, "%-Oe");
  g_autofree char *date = format_day (day, "%x");
  g_autofree char *target = ht_day_print (day);
  HtRating rating;
  gboolean played = ht_daily_log_lookup (self->log, day, &rating);
  g_autofree char *result = rating != HT_RATING_NONE
                                ? ht_stars_describe (rating)
                                : g_strdup (played ? _ ("Not won yet") : _ ("Not played"));
  GtkWidget *lines = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                   GTK_ALIGN_CENTER, NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "child", lines, "sensitive", day <= self->today, NULL);

  gtk_box_append (GTK_BOX (lines), gtk_label_new (number));
  if (played)
    {
      HtStars *stars = g_object_new (HT_TYPE_STARS, "content-width", 39, "content-height", 15,
                                     "halign", GTK_ALIGN_CENTER, NULL);

      ht_stars_set_rating (stars, rating);
      gtk_box_append (GTK_BOX (lines), GTK_WIDGET (stars));
    }

  gtk_widget_add_css_class (button, "day");
  if (!played)
    gtk_widget_add_css_class (button, "flat");
  if (day == self->today)
    gtk_widget_add_css_class (button, "today");
  if (day <= self->today)
    g_object_set (button, "action-target", g_variant_new_string (target), "action-name",
                  "win.daily-of", NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, date,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, result, -1);
  return button;
}

static void
show_month (HtDailyCalendar *self)
{
  guint first = g_date_get_julian (&self->first);
  guint n_days =
      g_date_get_days_in_month (g_date_get_month (&self->first), g_date_get_year (&self->first));
  guint lead = (first + 7 - get_first_weekday ()) % 7;
  /* Translators: the heading of a calendar, as a strftime format. %OB is the month, %Y the year. */
  /* xgettext:no-c-format */
  g_autofree char *heading = format_day (first, C_ ("calendar", "%OB %Y"));

  for (int row = 0; row <= N_WEEKS; row++)
    gtk_grid_remove_row (self->days, 0);
  for (guint column = 0; column < 7; column++)
    {
      g_autofree char *weekday = format_day (first - lead + column, "%a");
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
  guint streak = ht_daily_log_get_streak (self->log, self->today);
  g_autofree char *text =
      g_strdup_printf (ngettext ("Streak: %u day", "Streak: %u days", streak), streak);
  int column = 0, row = 0;

  if (focus != NULL && gtk_widget_get_parent (focus) == GTK_WIDGET (self->days))
    gtk_grid_query_child (self->days, focus, &column, &row, NULL, NULL);
  show_month (self);
  if (row > 0 && gtk_grid_get_child_at (self->days, column, row) != NULL)
    gtk_widget_grab_focus (gtk_grid_get_child_at (self->days, column, row));
  if (ht_records_is_loaded (self->records))
    gtk_label_set_label (self->streak,
                         streak > 0 ? text : _ ("Win today’s puzzle to start a streak"));
}

static void
show_today (HtDailyCalendar *self, guint today)
{
  self->today = today;
  g_date_set_julian (&self->first, today);
  g_date_set_day (&self->first, 1);
  refresh (self);
}

static void
follow_date (gpointer data)
{
  HtDailyCalendar *self = data;
  guint seconds = MIN (ht_day_get_seconds_left (), MAX_SECONDS_UNCHECKED);
  guint today = ht_day_today ();

  if (today != self->today)
    show_today (self, today);
  self->timer = g_timeout_add_once (1000 * seconds, follow_date, self);
}

static void
on_records_changed (HtDailyCalendar *self)
{
  ht_daily_log_free (self->log);
  self->log = ht_daily_log_new (self->records);
  refresh (self);
}

static void
ht_daily_calendar_dispose (GObject *object)
{
  g_clear_handle_id (&HT_DAILY_CALENDAR (object)->timer, g_source_remove);
  G_OBJECT_CLASS (ht_daily_calendar_parent_class)->dispose (object);
}

static void
ht_daily_calendar_finalize (GObject *object)
{
  ht_daily_log_free (HT_DAILY_CALENDAR (object)->log);
  g_object_unref (HT_DAILY_CALENDAR (object)->records);
  G_OBJECT_CLASS (ht_daily_calendar_parent_class)->finalize (object);
}

static void
ht_daily_calendar_class_init (HtDailyCalendarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ht_daily_calendar_dispose;
  G_OBJECT_CLASS (klass)->finalize = ht_daily_calendar_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/huetide/view/flood/ht-daily-calendar.ui");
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
ht_daily_calendar_new (HtRecords *records)
{
  HtDailyCalendar *self;

  g_return_val_if_fail (HT_IS_RECORDS (records), NULL);

  self = g_object_new (HT_TYPE_DAILY_CALENDAR, NULL);
  self->records = g_object_ref (records);
  self->log = ht_daily_log_new (records);
  follow_date (self);
  g_signal_connect_object (records, "items-changed", G_CALLBACK (on_records_changed), self,
                           G_CONNECT_SWAPPED);

  /* The dialog opens with the focus on today. */
  gtk_widget_set_focus_child (GTK_WIDGET (self->days), find_today (self));
  gtk_widget_set_focus_child (gtk_widget_get_parent (GTK_WIDGET (self->days)),
                              GTK_WIDGET (self->days));
  return HT_DIALOG (self);
}
