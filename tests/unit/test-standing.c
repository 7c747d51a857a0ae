/* What Progress shows: the days played, the trend of the rating, and the thing to do next. */

#include "controller-fixture.h"
#include "model/progress/ht-days-played.h"
#include "model/progress/ht-standing.h"
#include "rules/flood/ht-daily.h"
#include "store-fixture.h"
#include "store/flood/train/ht-stored-training.h"

static void
test_the_most_pressing_step_comes_first (void)
{
  HtStanding standing = { .n_days = 1,
                          .is_provisional = TRUE,
                          .n_due = 1,
                          .has_weakest = TRUE,
                          .is_daily_open = TRUE,
                          .has_open_pack = TRUE };

  g_assert_cmpint (ht_standing_choose_step (&standing), ==, HT_NEXT_LESSON);
  standing.knows_first_lesson = TRUE;
  g_assert_cmpint (ht_standing_choose_step (&standing), ==, HT_NEXT_MISTAKES);
  standing.n_due = 0;
  g_assert_cmpint (ht_standing_choose_step (&standing), ==, HT_NEXT_THEME);
  standing.weakest = (HtThemeScore){ .tried = 30, .found = 19 };
  g_assert_cmpint (ht_standing_choose_step (&standing), ==, HT_NEXT_THEME);
  standing.weakest.found = 20;
  g_assert_cmpint (ht_standing_choose_step (&standing), ==, HT_NEXT_DAILY);
  standing.weakest = (HtThemeScore){ .tried = 2 };
  g_assert_cmpint (ht_standing_choose_step (&standing), ==, HT_NEXT_DAILY);
  standing.is_daily_open = FALSE;
  g_assert_cmpint (ht_standing_choose_step (&standing), ==, HT_NEXT_FIRST_RATING);
  standing.is_provisional = FALSE;
  g_assert_cmpint (ht_standing_choose_step (&standing), ==, HT_NEXT_PACK);
  standing.has_open_pack = FALSE;
  g_assert_cmpint (ht_standing_choose_step (&standing), ==, HT_NEXT_RATED);

  g_assert_cmpint (ht_standing_choose_step (&(HtStanding){ .n_days = 2 }), ==, HT_NEXT_RATED);
  g_assert_cmpint (ht_standing_choose_step (&(HtStanding){ .n_rated = 1 }), ==, HT_NEXT_RATED);
}

static void
assert_trend (const GArray *history, gint64 day, guint n_lately, int change)
{
  HtRatingTrend trend = ht_rating_trend_find (history, day * G_TIME_SPAN_DAY);

  g_assert_cmpuint (trend.n_lately, ==, n_lately);
  g_assert_cmpint (trend.change, ==, change);
  g_assert_cmpuint (trend.highest, ==, history->len > 0 ? 1200 : 0);
}

static void
test_the_trend_is_that_of_thirty_days (void)
{
  static const HtRatingPoint points[] = { { 100 * G_TIME_SPAN_DAY, 1200 },
                                          { 110 * G_TIME_SPAN_DAY, 1100 },
                                          { 120 * G_TIME_SPAN_DAY, 1150 } };
  g_autoptr (GArray) history = g_array_new (FALSE, FALSE, sizeof (HtRatingPoint));

  assert_trend (history, 130, 0, 0);
  g_array_append_vals (history, points, G_N_ELEMENTS (points));
  assert_trend (history, 130, 3, 1150 - HT_FIRST_RATING);
  assert_trend (history, 131, 2, -50);
  assert_trend (history, 141, 1, 50);
  assert_trend (history, 151, 0, 0);
}

/* A first move at the ISO 8601 @moment, or for NULL at a time that is not known. */
static void
begin_at (HtRecords *records, const char *moment)
{
  g_autoptr (GDateTime) time = moment != NULL ? g_date_time_new_from_iso8601 (moment, NULL) : NULL;
  g_autofree char *id = g_uuid_string_random ();

  ht_records_add_attempt (records, id, id,
                          time != NULL ? g_date_time_to_unix (time) * G_USEC_PER_SEC : 0);
}

static HtDaysPlayed *
new_days (Fixture *f)
{
  g_autoptr (GPtrArray) records = g_ptr_array_new ();

  g_ptr_array_add (records, ht_game_find_records (f->navigator, "flood"));
  g_ptr_array_add (records, ht_game_find_records (f->navigator, "snake"));
  return ht_days_played_new (records);
}

static void
assert_days (HtDaysPlayed *days, const char *today, guint n_days, guint longest_run)
{
  HtDaysSummary summary = ht_days_played_summarize (days, ht_day_parse (today));

  g_assert_cmpuint (summary.first, ==, n_days > 0 ? ht_day_parse ("2024-03-09") : 0);
  g_assert_cmpuint (summary.n_days, ==, n_days);
  g_assert_cmpuint (summary.longest_run, ==, longest_run);
}

/* Summer time begins on the second of these days. */
static void
test_days_are_local_and_of_all_games (Fixture *f, gconstpointer game)
{
  HtRecords *flood = ht_game_find_records (f->navigator, "flood");
  HtRecords *snake = ht_game_find_records (f->navigator, "snake");
  g_autoptr (HtDaysPlayed) days = NULL;

  begin_at (flood, NULL);
  begin_at (flood, "2024-03-09T23:59:59-05");
  begin_at (flood, "2024-03-11T00:00:00-04");
  begin_at (snake, "2024-03-10T00:00:00-05");
  begin_at (snake, "2024-03-10T23:59:59-04");
  begin_at (snake, "2024-03-13T12:00:00-04");
  days = new_days (f);

  g_assert_cmpuint (ht_days_played_get_amount (days, ht_day_parse ("2024-03-10")), ==, 2);
  assert_days (days, "2024-03-08", 0, 0);
  assert_days (days, "2024-03-10", 2, 2);
  assert_days (days, "2024-04-01", 4, 3);
}

static void
test_endings_and_tries_count (Fixture *f, gconstpointer game)
{
  g_autoptr (HtTraining) training = ht_stored_training_dup (f->store);
  g_autoptr (HtDaysPlayed) days = NULL;
  guint first;

  record (f->store, "table", 1, 3, 0);
  ht_training_add_try (training, (HtTrainingEntry){ .key = "key", .rating = 1000 });
  ht_records_add_help (get_flood_records (f->store), "board");
  days = new_days (f);

  /* Midnight may come between them. */
  first = ht_days_played_summarize (days, HT_LAST_DAY).first;
  g_assert_cmpuint (
      ht_days_played_get_amount (days, first) + ht_days_played_get_amount (days, first + 1), ==, 2);
}

static void
test_a_long_history_is_read_in_parts (Fixture *f, gconstpointer game)
{
  HtRecords *flood = ht_game_find_records (f->navigator, "flood");
  guint day = ht_day_parse ("2024-03-09");
  g_autoptr (HtDaysPlayed) days = NULL;

  for (guint i = 0; i < 2001; i++)
    begin_at (flood, "2024-03-09T12:00:00Z");
  begin_at (ht_game_find_records (f->navigator, "snake"), "2024-03-09T12:00:00Z");
  days = new_days (f);
  g_assert_false (ht_days_played_is_known (days));
  WAIT_UNTIL (ht_days_played_is_known (days));
  g_assert_cmpuint (ht_days_played_get_amount (days, day), ==, 2002);

  begin_at (flood, "2024-03-10T12:00:00Z");
  g_signal_emit_by_name (flood, "revised");
  assert_days (days, "2024-04-01", 1, 1);
  WAIT_UNTIL (ht_days_played_get_amount (days, day + 1) == 1);
  g_assert_cmpuint (ht_days_played_get_amount (days, day), ==, 2002);
}

int
main (int argc, char **argv)
{
  g_setenv ("TZ", "EST5EDT,M3.2.0,M11.1.0", TRUE);
  test_init (&argc, &argv);
  g_test_add_func ("/standing/the-most-pressing-step-comes-first",
                   test_the_most_pressing_step_comes_first);
  g_test_add_func ("/standing/the-trend-is-that-of-thirty-days",
                   test_the_trend_is_that_of_thirty_days);
  add_controller_test ("/standing/days-are-local-and-of-all-games", "drop",
                       test_days_are_local_and_of_all_games);
  add_controller_test ("/standing/endings-and-tries-count", "drop", test_endings_and_tries_count);
  add_controller_test ("/standing/a-long-history-is-read-in-parts", "drop",
                       test_a_long_history_is_read_in_parts);
  return g_test_run ();
}
