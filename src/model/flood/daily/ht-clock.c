#include "model/flood/daily/ht-clock.h"

#include "rules/flood/ht-daily.h"

typedef struct
{
  GSource source;
  gint64 set_at;
  gint64 due_at;
} Alarm;

static gboolean
prepare (GSource *source, int *timeout)
{
  const Alarm *alarm = (Alarm *) source;
  gint64 now = g_get_real_time ();

  *timeout = (int) CLAMP ((alarm->due_at - now) / G_TIME_SPAN_MILLISECOND + 1, 0, G_MAXINT);
  return now >= alarm->due_at || now < alarm->set_at;
}

static gboolean
dispatch (GSource *source, GSourceFunc function, gpointer data)
{
  return function (data);
}

guint
ht_alarm_add (GTimeSpan delay, GSourceFunc function, gpointer data)
{
  static GSourceFuncs funcs = { .prepare = prepare, .dispatch = dispatch };
  g_autoptr (GSource) source = g_source_new (&funcs, sizeof (Alarm));
  Alarm *alarm = (Alarm *) source;

  alarm->set_at = g_get_real_time ();
  alarm->due_at = alarm->set_at + delay;
  g_source_set_callback (source, function, data, NULL);
  return g_source_attach (source, NULL);
}

guint
ht_day_today (void)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();

  return ht_day_from_date (g_date_time_get_year (now), g_date_time_get_month (now),
                           g_date_time_get_day_of_month (now));
}

guint
ht_day_get_seconds_left (void)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();

  return ((24 - g_date_time_get_hour (now)) * 60 - g_date_time_get_minute (now)) * 60
         - g_date_time_get_second (now);
}
