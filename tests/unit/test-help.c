/* When a win counts as helped, and how that shows. */

#include "controller-fixture.h"
#include "rules/flood/ht-daily.h"
#include "support.h"
#include "view/flood/daily/ht-daily-text.h"
#include "view/flood/ht-flood-text.h"
#include "view/par/ht-chat-text.h"

#define MONDAY "2024-01-01"
#define WEEK (7 * G_TIME_SPAN_DAY)

static HtResult *
get_result (Fixture *f)
{
  return ht_ending_get_result (get_ending (f));
}

static gboolean
was_hinted (Fixture *f)
{
  return ht_result_get_outcome (get_result (f))->hinted;
}

static gboolean
win_again (Fixture *f)
{
  activate (f, "restart");
  win (f);
  return was_hinted (f);
}

static gboolean
make_older (const GMatchInfo *match, GString *text, gpointer span)
{
  g_autofree char *time = g_match_info_fetch (match, 0);

  g_string_append_printf (text, "%" G_GINT64_FORMAT,
                          g_ascii_strtoll (time, NULL, 10) - *(const GTimeSpan *) span);
  return FALSE;
}

/* The program is closed for that long, which makes all of its history older. */
static void
let_pass (Fixture *f, GTimeSpan span)
{
  g_autoptr (GRegex) times = g_regex_new ("(?<='time': <int64 )\\d+", 0, 0, NULL);
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  quit (f);
  before = read_events ("progress.db");
  after = g_regex_replace_eval (times, before, -1, 0, 0, make_older, &span, NULL);
  g_assert_cmpstr (after, !=, before);
  replace_events (after);
  start (f);
}

static void
test_looking_is_no_help (Fixture *f, gconstpointer game)
{
  import (f, ROW);
  win (f);
  open_result (f, "show-past-game", 0);
  assert_actions (f, "review");
  ht_navigator_go_back (f->navigator);
  g_assert_false (win_again (f));

  open_result (f, "show-past-game", 0);
  activate (f, "review");
  go (f, "flood");
  g_assert_true (win_again (f));
}

static void
test_looking_at_a_duel_is_no_help (Fixture *f, gconstpointer game)
{
  import (f, "huetide:duel-1-person-1-square-5x1c5s0m0-6k4");
  activate_with (f, "play", "132");
  open_result (f, "show-past-game", 0);
  activate (f, "restart");
  activate_with (f, "play", "132");
  g_assert_false (was_hinted (f));
}

static void
test_help_lapses (Fixture *f, gconstpointer game)
{
  import (f, ROW);
  activate (f, "hint");
  win (f);
  let_pass (f, WEEK - G_TIME_SPAN_HOUR);
  g_assert_true (win_again (f));
  let_pass (f, G_TIME_SPAN_HOUR);
  g_assert_false (win_again (f));

  /* New help lasts a new week. */
  activate (f, "review");
  let_pass (f, WEEK - G_TIME_SPAN_HOUR);
  g_assert_true (win_again (f));
}

static void
test_waiting_does_not_clear_an_attempt (Fixture *f, gconstpointer game)
{
  import (f, ROW);
  activate_with (f, "play", "1");
  activate (f, "hint");
  let_pass (f, 5 * WEEK);
  activate_with (f, "play", "23");
  g_assert_true (was_hinted (f));
  g_assert_false (win_again (f));
}

/* The first release noted no attempts. */
static void
test_an_attempt_of_unknown_age (Fixture *f, gconstpointer game)
{
  g_autofree char *history = NULL;

  import (f, ROW);
  activate_with (f, "play", "1");
  activate (f, "hint");
  quit (f);
  history = read_events ("progress.db");
  g_assert_null (strstr (strchr (history, '\n'), "'attempt'"));
  replace_events (strchr (history, '\n') + 1);
  start (f);
  let_pass (f, 5 * WEEK);
  activate_with (f, "play", "23");
  g_assert_true (was_hinted (f));
}

static void
test_help_under_a_wrong_clock (Fixture *f, gconstpointer game)
{
  import (f, ROW);
  activate (f, "hint");
  win (f);
  let_pass (f, -G_TIME_SPAN_DAY);
  g_assert_true (win_again (f));
  let_pass (f, -500 * WEEK);
  g_assert_false (win_again (f));
}

static void
assert_words (Fixture *f, const char *verdict, const char *shared)
{
  g_autofree char *ending = ht_par_text_verdict (HT_PAR_MODEL (f->model), get_result (f));
  g_autofree char *chat =
      ht_chat_text_result (HT_PAR_MODEL (f->model), get_ending (f), NULL, "LINK");
  g_auto (GStrv) lines = g_strsplit (chat, "\n", -1);

  g_assert_cmpstr (ending, ==, verdict);
  g_assert_cmpstr (lines[1], ==, shared);
}

static void
test_the_words_differ (Fixture *f, gconstpointer game)
{
  import (f, ROW);
  win (f);
  assert_words (f, "Par: a perfect game", "👑 Flooded in 3 · Par 3");
  import (f, "3x1c5:012,4");
  activate (f, "hint");
  win (f);
  assert_words (f, "Par reached\u00a0· With\u00a0hints", "♕💡 Flooded in 2 · Par 2 · With hints");
}

/* The high score is the first ending of the attempt, and help came only afterwards. */
static void
test_an_earlier_ending_keeps_its_mark (Fixture *f, gconstpointer game)
{
  g_autoptr (HtResult) first = NULL;
  const HtOutcome *outcome;

  import (f, ROW);
  win (f);
  first = g_object_ref (get_result (f));
  activate (f, "undo");
  activate (f, "hint");
  activate_with (f, "play", "43");
  g_assert_true (was_hinted (f));

  outcome = ht_result_get_outcome (first);
  activate_on (f, "show-past-game", g_variant_new ("(sx)", outcome->id, outcome->time));
  assert_words (f, "Par: a perfect game", "👑 Flooded in 3 · Par 3");
}

static void
assert_monday (Fixture *f, const char *expected)
{
  g_autoptr (HtDailyLog) log = ht_daily_log_ref_for (get_records (f));
  g_autoptr (HtDay) day = g_list_model_get_item (G_LIST_MODEL (log), ht_day_parse (MONDAY));
  g_autofree char *words = ht_daily_text_state (day);

  g_assert_cmpstr (words, ==, expected);
}

static void
test_the_calendar_shows_the_best (Fixture *f, gconstpointer game)
{
  const HtParAttempt *attempt;
  guint start;

  go (f, "daily/" MONDAY);
  attempt = get_attempt (f);
  start = ht_board_get_color (attempt->game->board);
  activate_on (f, "play",
               g_variant_new_uint32 (attempt->par->moves->data[0] != 4 && start != 4 ? 4 : 3));
  for (guint i = 0; i < attempt->par->moves->len; i++)
    activate_on (f, "play", g_variant_new_uint32 (attempt->par->moves->data[i]));
  assert_monday (f, "3 stars");

  activate (f, "review");
  win_again (f);
  assert_monday (f, "A crown · With hints");
  let_pass (f, WEEK);
  assert_monday (f, "A crown · With hints");
  win_again (f);
  assert_monday (f, "A crown");

  activate (f, "review");
  g_assert_true (win_again (f));
  let_pass (f, WEEK);
  assert_monday (f, "A crown");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  add_controller_test ("/help/looking-is-no-help", "flood", test_looking_is_no_help);
  add_controller_test ("/help/looking-at-a-duel-is-no-help", "duel",
                       test_looking_at_a_duel_is_no_help);
  add_controller_test ("/help/lapses", "flood", test_help_lapses);
  add_controller_test ("/help/waiting-does-not-clear-an-attempt", "flood",
                       test_waiting_does_not_clear_an_attempt);
  add_controller_test ("/help/an-attempt-of-unknown-age", "flood", test_an_attempt_of_unknown_age);
  add_controller_test ("/help/under-a-wrong-clock", "flood", test_help_under_a_wrong_clock);
  add_controller_test ("/help/the-words-differ", "flood", test_the_words_differ);
  add_controller_test ("/help/an-earlier-ending-keeps-its-mark", "flood",
                       test_an_earlier_ending_keeps_its_mark);
  add_controller_test ("/help/the-calendar-shows-the-best", "flood",
                       test_the_calendar_shows_the_best);
  return g_test_run ();
}
