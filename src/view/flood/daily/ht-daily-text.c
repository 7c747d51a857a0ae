#include "config.h"

#include "view/flood/daily/ht-daily-text.h"

#include <glib/gi18n.h>
#include <langinfo.h>

#include "rules/flood/ht-daily.h"
#include "view/widgets/ht-stars.h"

char *
ht_daily_text_date (guint day, const char *format)
{
  g_autoptr (GDateTime) time = ht_day_to_date_time (day);

  return g_date_time_format (time, format);
}

char *
ht_daily_text_state (const HtDay *day)
{
  static const char *const words[] = {
    [HT_DAY_UNPLAYED] = N_ ("Not played"),
    [HT_DAY_IN_PROGRESS] = N_ ("In progress"),
    [HT_DAY_LOST] = N_ ("Not won yet"),
  };
  HtResult *win = day->win;

  return win != NULL ? ht_stars_describe (ht_result_get_rating (win), ht_result_is_hinted (win))
                     : g_strdup (gettext (words[day->state]));
}

char *
ht_daily_text_streak (HtDailyLog *log)
{
  guint streak = ht_daily_log_get_streak (log, ht_daily_log_get_today (log));

  return streak > 0
             ? g_strdup_printf (ngettext ("Streak: %u day", "Streak: %u days", streak), streak)
             : NULL;
}

char *
ht_daily_text_next (HtDailyLog *log)
{
  guint minutes = ht_daily_log_get_minutes_left (log);
  guint hours = minutes / 60;

  if (ht_daily_log_get_state (log, ht_daily_log_get_today (log)) == HT_DAY_UNPLAYED)
    return g_strdup (_ ("Today’s puzzle is waiting"));
  if (hours > 0)
    return g_strdup_printf (ngettext ("Next puzzle in %u hour", "Next puzzle in %u hours", hours),
                            hours);
  return g_strdup_printf (
      ngettext ("Next puzzle in %u minute", "Next puzzle in %u minutes", minutes), minutes);
}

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

guint
ht_week_get_first_day (guint day)
{
  return day - (day + 7 - get_first_weekday ()) % 7;
}
