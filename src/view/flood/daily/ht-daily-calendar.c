#include "config.h"

#include "view/flood/daily/ht-daily-calendar.h"

#include <glib/gi18n.h>

#include "rules/flood/ht-daily.h"
#include "view/a11y/ht-speech.h"
#include "view/flood/daily/ht-daily-text.h"
#include "view/flood/daily/ht-day-mark.h"
#include "view/widgets/ht-grid-frame.h"
#include "view/widgets/ht-list.h"

struct _HtDailyCalendar
{
  HtDialog parent_instance;

  GtkLabel *streak;
  GtkLabel *month;
  GtkWidget *next_button;
  GtkBox *weekdays;
  GtkWidget *days;

  HtDailyLog *log;
  GtkSliceListModel *slice; /* from the start of the first week; the view owns it */
  GtkWidget *today_button;  /* weak */
  guint today;
  GDate first; /* of the month on show */
};

G_DEFINE_FINAL_TYPE (HtDailyCalendar, ht_daily_calendar, HT_TYPE_DIALOG)

static GtkWidget *
create_button (HtDailyCalendar *self, const HtDay *item)
{
  guint day = item->number;
  g_autofree char *number = ht_daily_text_date (day, "%-Oe");
  g_autofree char *date = ht_daily_text_date (day, "%x");
  g_autofree char *target = ht_daily_slot_print (day);
  g_autofree char *result = ht_daily_text_state (item);
  GtkWidget *mark = ht_day_mark_new (item, 39, 15);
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
    g_object_set (button, "action-target", g_variant_new_string (target), "action-name", "win.go",
                  NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, date, -1);
  ht_speech_describe (button, result);
  return button;
}

static GtkWidget *
create_day (gpointer item, guint position, gpointer data)
{
  HtDailyCalendar *self = data;
  const HtDay *day = item;
  GtkWidget *button;

  if (day->number < g_date_get_julian (&self->first))
    return NULL;

  button = create_button (self, day);
  if (day->number == self->today)
    g_set_weak_pointer (&self->today_button, button);
  return button;
}

static void
show_month (HtDailyCalendar *self)
{
  guint first = g_date_get_julian (&self->first);
  guint end =
      first
      + g_date_get_days_in_month (g_date_get_month (&self->first), g_date_get_year (&self->first));
  /* Translators: the heading of a calendar, as a strftime format. %OB is the month, %Y the year. */
  /* xgettext:no-c-format */
  g_autofree char *heading = ht_daily_text_date (first, C_ ("calendar", "%OB %Y"));

  gtk_slice_list_model_set_size (self->slice, 0);
  gtk_slice_list_model_set_offset (self->slice, ht_week_get_first_day (first));
  gtk_slice_list_model_set_size (self->slice, end - ht_week_get_first_day (first));
  gtk_label_set_label (self->month, heading);
  gtk_widget_set_sensitive (self->next_button, end <= self->today);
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

static gboolean
ht_daily_calendar_grab_focus (GtkWidget *widget)
{
  HtDailyCalendar *self = HT_DAILY_CALENDAR (widget);

  return self->today_button != NULL ? gtk_widget_grab_focus (self->today_button)
                                    : gtk_widget_child_focus (self->days, GTK_DIR_TAB_FORWARD);
}

/* The days are made anew, and take the focus with them. */
static void
follow_log (HtDailyCalendar *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  g_autofree char *streak = ht_daily_text_streak (self->log);

  if (self->today != ht_daily_log_get_today (self->log))
    {
      self->today = ht_daily_log_get_today (self->log);
      g_date_set_julian (&self->first, self->today);
      g_date_set_day (&self->first, 1);
      show_month (self);
    }
  gtk_label_set_label (self->streak,
                       streak != NULL ? streak : _ ("Win today’s puzzle to start a streak"));
  if (root != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
add_weekdays (HtDailyCalendar *self)
{
  for (guint i = 0; i < 7; i++)
    {
      g_autofree char *name = ht_daily_text_date (ht_week_get_first_day (self->today) + i, "%a");
      GtkWidget *label =
          g_object_new (GTK_TYPE_LABEL, "label", name, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

      gtk_widget_add_css_class (label, "caption-heading");
      gtk_box_append (self->weekdays, label);
    }
}

static void
ht_daily_calendar_finalize (GObject *object)
{
  g_clear_weak_pointer (&HT_DAILY_CALENDAR (object)->today_button);
  g_object_unref (HT_DAILY_CALENDAR (object)->log);
  G_OBJECT_CLASS (ht_daily_calendar_parent_class)->finalize (object);
}

static void
ht_daily_calendar_class_init (HtDailyCalendarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ht_daily_calendar_finalize;
  widget_class->grab_focus = ht_daily_calendar_grab_focus;
  HT_DIALOG_CLASS (klass)->directs_focus = TRUE;
  g_type_ensure (HT_TYPE_GRID_FRAME);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/huetide/view/flood/daily/ht-daily-calendar.ui");
  gtk_widget_class_bind_template_child (widget_class, HtDailyCalendar, streak);
  gtk_widget_class_bind_template_child (widget_class, HtDailyCalendar, month);
  gtk_widget_class_bind_template_child (widget_class, HtDailyCalendar, next_button);
  gtk_widget_class_bind_template_child (widget_class, HtDailyCalendar, weekdays);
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
  self->slice = gtk_slice_list_model_new (G_LIST_MODEL (g_object_ref (log)), 0, 0);
  ht_list_bind (self->days, G_LIST_MODEL (self->slice), create_day, self);
  follow_log (self);
  add_weekdays (self);
  g_signal_connect_object (log, "items-changed", G_CALLBACK (follow_log), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  return HT_DIALOG (self);
}
