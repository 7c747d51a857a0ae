#include "rules/flood/ht-daily.h"

#include "rules/ht-random.h"

/* "Huetide!" */
#define SALT G_GUINT64_CONSTANT (0x4875657469646521)

#define DAYS_TO_RECOGNIZE 366

/* From Monday, which day 1 is. */
static const struct
{
  HtBoardShape shape;
  HtLevel level;
} week[7] = {
  { { 10, 10, 5, HT_START_TOP_LEFT }, HT_LEVEL_EASY },
  { { 12, 12, 6, HT_START_TOP_LEFT }, HT_LEVEL_NORMAL },
  { { 15, 15, 6, HT_START_TOP_LEFT }, HT_LEVEL_NORMAL },
  { { 15, 15, 6, HT_START_CENTER }, HT_LEVEL_NORMAL },
  { { 12, 12, 8, HT_START_TOP_LEFT }, HT_LEVEL_NORMAL },
  { { 15, 15, 6, HT_START_TOP_LEFT }, HT_LEVEL_HARD },
  { { 18, 18, 6, HT_START_TOP_LEFT }, HT_LEVEL_HARD },
};

guint
ht_day_from_date (int year, int month, int day)
{
  GDate date;

  if (!g_date_valid_dmy (day, month, year))
    return 0;
  g_date_clear (&date, 1);
  g_date_set_dmy (&date, day, month, year);
  return g_date_get_julian (&date);
}

guint
ht_day_parse (const char *text)
{
  g_autofree char *noon = g_strconcat (text, "T12:00:00Z", NULL);
  g_autoptr (GDateTime) time = g_date_time_new_from_iso8601 (noon, NULL);

  return time != NULL ? ht_day_from_date (g_date_time_get_year (time), g_date_time_get_month (time),
                                          g_date_time_get_day_of_month (time))
                      : 0;
}

GDateTime *
ht_day_to_date_time (guint day)
{
  g_autoptr (GDateTime) first = g_date_time_new_utc (1, 1, 1, 12, 0, 0);

  return g_date_time_add_days (first, (int) CLAMP (day, 1, HT_LAST_DAY) - 1);
}

char *
ht_day_print (guint day)
{
  g_autoptr (GDateTime) time = ht_day_to_date_time (day);

  /* "%F" would not pad the year. */
  return g_strdup_printf ("%04d-%02d-%02d", g_date_time_get_year (time),
                          g_date_time_get_month (time), g_date_time_get_day_of_month (time));
}

char *
ht_daily_slot_print (guint day)
{
  g_autofree char *date = ht_day_print (day);

  return g_strconcat (HT_DAILY_PLACE "/", date, NULL);
}

guint
ht_daily_slot_parse (const char *slot)
{
  guint day = g_str_has_prefix (slot, HT_DAILY_PLACE "/")
                  ? ht_day_parse (slot + strlen (HT_DAILY_PLACE "/"))
                  : 0;
  g_autofree char *again = ht_daily_slot_print (day);

  return g_str_equal (slot, again) ? day : 0;
}

HtBoard *
ht_daily_new_board (guint day)
{
  HtRandom random = { SALT + day };

  return ht_board_new_random (&week[(day + 6) % 7].shape, ht_random_next (&random));
}

HtLevel
ht_daily_get_level (guint day)
{
  return week[(day + 6) % 7].level;
}

guint
ht_daily_find_day (const HtBoard *board, guint last)
{
  for (guint day = last; day + DAYS_TO_RECOGNIZE > last; day--)
    {
      g_autoptr (HtBoard) daily = ht_daily_new_board (day);

      if (ht_board_equal (daily, board))
        return day;
    }
  return 0;
}
