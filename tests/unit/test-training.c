/* Drills, and what the store keeps of them: the rating, the themes and the mistakes that return. */

#include "flood-fixture.h"

#include "model/flood/train/ht-drill.h"
#include "model/flood/train/ht-mistake-finder.h"
#include "solver/flood/ht-hardness.h"
#include "store/flood/rush/ht-rush-codec.h"
#include "store/flood/train/ht-stored-training.h"

/* Green first, which costs a move. */
#define FORK "3x3c3:012211221,9"
#define SLIP "212"

static const HtDrillStep *
await (HtDrill *drill)
{
  WAIT_UNTIL (ht_drill_get_step (drill)->stage != HT_DRILL_WAITING);
  return ht_drill_get_step (drill);
}

static HtDrill *
open_rated (HtStore *store)
{
  g_autoptr (HtTraining) training = ht_stored_training_dup (store);
  HtDrill *drill = ht_drill_new_rated (training, HT_MISTAKE_UNEXPLAINED, HT_STRETCH_NORMAL);

  await (drill);
  return drill;
}

/* The last that is right, as the solver's own would be the first. */
static guint
find_move (const HtBoard *position, gboolean right)
{
  for (guint8 color = position->n_colors; color-- > 0;)
    {
      g_autoptr (HtBoard) after = ht_flood_replay (position, &color, 1);

      if (ht_flood_is_move (position, color)
          && (ht_find_par (after) < ht_find_par (position)) == right)
        return color;
    }
  g_assert_not_reached ();
}

static void
move (HtDrill *drill, gboolean right)
{
  ht_drill_play (drill, find_move (await (drill)->position, right));
}

static void
solve (HtDrill *drill)
{
  while (await (drill)->stage == HT_DRILL_PLAYING)
    move (drill, TRUE);
  g_assert_cmpint (await (drill)->stage, ==, HT_DRILL_SOLVED);
}

/* A plus for each puzzle to solve, and a minus for each to miss. */
static void
train (HtStore *store, const char *plan)
{
  g_autoptr (HtDrill) drill = open_rated (store);

  for (; *plan != '\0'; plan++)
    {
      if (*plan == '+')
        solve (drill);
      else
        move (drill, FALSE);
      ht_drill_next (drill);
    }
}

static char *
describe (HtStore *store)
{
  g_autoptr (HtTraining) training = ht_stored_training_dup (store);

  WAIT_UNTIL (!ht_training_is_reading (training));
  return g_strdup_printf ("%u tried, %u due, rating %u", ht_training_get_history (training)->len,
                          ht_training_count_due (training), ht_training_get_rating (training));
}

static void
assert_standing (HtStore *store, const char *beginning)
{
  g_autofree char *standing = describe (store);

  standing[MIN (strlen (standing), strlen (beginning))] = '\0';
  g_assert_cmpstr (standing, ==, beginning);
}

static void
test_only_the_first_attempt_counts (Fixture *f, gconstpointer unused)
{
  g_autoptr (HtDrill) drill = open_rated (f->store);
  const HtDrillStep *step = await (drill);
  g_autoptr (HtBoard) first = ht_board_copy (step->position);
  g_autofree char *failed = NULL;

  /* It cannot be skipped. */
  ht_drill_next (drill);
  g_assert_cmpint (step->stage, ==, HT_DRILL_PLAYING);

  move (drill, FALSE);
  g_assert_cmpint (step->stage, ==, HT_DRILL_WRONG);
  g_assert_cmpint (step->insight->cost, ==, HT_COST_PROVEN);
  g_assert_cmpint (step->change, <, 0);
  g_assert_true (ht_board_equal (step->position, first));
  assert_standing (f->store, "1 tried, 1 due");
  failed = describe (f->store);

  ht_drill_go_on (drill);
  solve (drill);
  assert_standing (f->store, failed);

  ht_drill_next (drill);
  g_assert_false (ht_board_equal (await (drill)->position, first));
  solve (drill);
  g_assert_cmpint (step->change, >, 0);
  assert_standing (f->store, "2 tried, 1 due");
}

static void
test_help_is_not_rated (Fixture *f, gconstpointer unused)
{
  g_autoptr (HtDrill) drill = open_rated (f->store);
  g_autofree char *key = NULL;

  ht_drill_hint (drill);
  ht_drill_play (drill, await (drill)->insight->color);
  solve (drill);
  assert_standing (f->store, "0 tried, 1 due, rating 1100");

  /* A hint in Flood-It, for the link of a later position. */
  ht_drill_next (drill);
  move (drill, TRUE);
  key = ht_board_dup_key (await (drill)->position);
  g_clear_object (&drill);
  ht_records_add_help (f->records, key);
  drill = open_rated (f->store);
  solve (drill);
  assert_standing (f->store, "0 tried, 2 due, rating 1100");
}

static void
test_leaving_escapes_nothing (Fixture *f, gconstpointer unused)
{
  g_autoptr (HtDrill) drill = NULL;
  g_autoptr (HtTraining) training = NULL;
  g_autoptr (HtBoard) position = NULL;
  g_autofree char *standing = NULL;

  deal_id (f, FORK);
  train (f->store, "+");
  drill = open_rated (f->store);
  move (drill, TRUE);
  position = ht_board_copy (await (drill)->position);
  g_clear_object (&drill);

  /* Neither another theme nor another stretch replaces it. */
  training = ht_stored_training_dup (f->store);
  drill = ht_drill_new_rated (training, HT_MISTAKE_TOO_EARLY, HT_STRETCH_HARDER);
  solve (drill);
  g_clear_object (&drill);
  g_clear_object (&training);
  reopen (f);

  drill = open_rated (f->store);
  g_assert_true (ht_board_equal (await (drill)->position, position));
  g_assert_cmpuint (await (drill)->played, ==, 1);
  ht_drill_set_stretch (drill, HT_STRETCH_EASIER);
  g_assert_true (ht_board_equal (await (drill)->position, position));
  move (drill, FALSE);
  g_assert_cmpint (await (drill)->outcome, ==, HT_TRY_FAILED);
  standing = describe (f->store);
  g_clear_object (&drill);
  reopen (f);
  assert_standing (f->store, "3 tried, 1 due");
  assert_standing (f->store, standing);
}

static void
test_themes (Fixture *f, gconstpointer unused)
{
  g_autoptr (HtTraining) training = ht_stored_training_dup (f->store);
  HtTopic weakest;

  g_assert_false (ht_training_find_weakest (training, &weakest));
  for (HtTopic theme = HT_FIRST_THEME; theme <= HT_LAST_THEME; theme++)
    {
      g_autoptr (HtDrill) drill =
          ht_drill_new_rated (training, ht_topic_get_mistake (theme), HT_STRETCH_NORMAL);

      /* The theme is in the first move. */
      move (drill, theme != HT_TOPIC_WAIT);
      move (drill, FALSE);
      g_assert_cmpuint (ht_training_get_theme_score (training, theme).tried, ==, 1);
      g_assert_cmpuint (ht_training_get_theme_score (training, theme).found, ==,
                        theme != HT_TOPIC_WAIT);
    }
  g_assert_true (ht_training_find_weakest (training, &weakest));
  g_assert_cmpint (weakest, ==, HT_TOPIC_WAIT);
}

static void
test_gaps_grow (void)
{
  static const struct
  {
    HtTryOutcome outcome;
    int days;
  } returns[] = { { HT_TRY_MISSED, 1 }, { HT_TRY_SOLVED, 3 }, { HT_TRY_HELPED, 7 } };
  g_autoptr (GHashTable) pile = ht_mistake_pile_new ();
  HtTrainingEntry entry = { .id = 1, .time = 1000 * G_TIME_SPAN_DAY, .key = "a", .source = "" };
  const HtOwnMistake *mistake;
  g_autoptr (GPtrArray) open = NULL;

  ht_mistake_pile_add (&entry, pile);
  mistake = g_hash_table_lookup (pile, "a");
  g_assert_cmpint (ht_own_mistake_get_rest (mistake, entry.time), ==, 0);
  for (guint i = 0; i < G_N_ELEMENTS (returns); i++)
    {
      entry.outcome = returns[i].outcome;
      /* The second is that of another computer. */
      ht_mistake_pile_add_return (&entry, pile);
      ht_mistake_pile_add_return (&entry, pile);
      entry.time += returns[i].days * G_TIME_SPAN_DAY;
      g_assert_cmpint (ht_own_mistake_get_rest (mistake, entry.time - G_TIME_SPAN_DAY / 2), >, 0);
      g_assert_cmpint (ht_own_mistake_get_rest (mistake, entry.time), ==, 0);
    }
  g_assert_cmpint (ht_own_mistake_get_rest (mistake, 0), ==, 0);
  g_assert_cmpuint (mistake->n_solved, ==, 1);
  entry.outcome = HT_TRY_SOLVED;
  ht_mistake_pile_add_return (&entry, pile);
  open = ht_mistake_pile_list (pile);
  g_assert_cmpuint (open->len, ==, 0);
}

static void
test_a_missed_puzzle_returns (Fixture *f, gconstpointer unused)
{
  g_autoptr (HtDrill) rated = open_rated (f->store);
  g_autoptr (HtDrill) revisit = ht_drill_new_revisit (ht_drill_get_training (rated));
  const HtExercise *missed = await (rated)->exercise;
  guint rating;

  g_assert_cmpint (await (revisit)->stage, ==, HT_DRILL_EMPTY);
  move (rated, FALSE);
  rating = ht_training_get_rating (ht_drill_get_training (rated));
  WAIT_UNTIL (await (revisit)->stage == HT_DRILL_PLAYING);
  g_assert_cmpuint (await (revisit)->n_asked, ==, missed->par);
  g_assert_false (ht_board_equal (await (revisit)->position, missed->position));

  solve (revisit);
  ht_drill_next (revisit);
  g_assert_cmpint (await (revisit)->stage, ==, HT_DRILL_EMPTY);
  assert_standing (f->store, "1 tried, 0 due");
  g_assert_cmpuint (ht_training_get_rating (ht_drill_get_training (rated)), ==, rating);
  g_assert_cmpuint (ht_training_count_mistakes (ht_drill_get_training (rated)), ==, 1);
  g_assert_cmpint (ht_training_get_rest (ht_drill_get_training (rated)), >, G_TIME_SPAN_DAY / 2);
}

static void
test_a_far_mistake_asks_for_one_move (Fixture *f, gconstpointer unused)
{
  g_autoptr (HtTraining) training = ht_stored_training_dup (f->store);
  g_autoptr (HtParGame) game = parse_id ("14x1c3:01212121212121,20");
  g_autoptr (HtBoard) uniform = ht_board_new (3, 3, 3);
  g_autoptr (HtDrill) drill = NULL;

  ht_training_add_mistake (training, &(HtExercise){ game->board });
  ht_training_add_mistake (training, &(HtExercise){ uniform });
  drill = ht_drill_new_revisit (training);
  g_assert_cmpuint (await (drill)->exercise->par, ==, 13);
  move (drill, TRUE);
  g_assert_cmpint (await (drill)->stage, ==, HT_DRILL_SOLVED);
}

static void
find_mistakes (HtStore *store)
{
  g_autoptr (HtTraining) training = ht_stored_training_dup (store);
  g_autoptr (HtMistakeFinder) finder = ht_mistake_finder_new (training);

  WAIT_UNTIL (!ht_mistake_finder_is_busy (finder));
}

static void
test_games_give_mistakes (Fixture *f, gconstpointer unused)
{
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  deal_id (f, FORK);
  play (f, "21");
  find_mistakes (f->store);
  assert_standing (f->store, "0 tried, 0 due");

  /* A quit may come before the search does. */
  play (f, "2");
  reopen (f);
  find_mistakes (f->store);
  assert_standing (f->store, "0 tried, 1 due");

  /* It would be a hint while the board is played again. */
  ht_game_model_undo (f->model);
  assert_standing (f->store, "0 tried, 0 due");
  ht_game_model_restart (f->model);
  play (f, "2");
  assert_standing (f->store, "0 tried, 0 due");
  ht_recorder_will_replace (f->recorder);
  deal_id (f, "2x1c2:01,2");
  assert_standing (f->store, "0 tried, 0 due");
  ht_recorder_bring_back (f->recorder);
  play (f, "12");
  g_assert_false (ht_result_is_hinted (ht_ending_get_result (f->ending)));
  find_mistakes (f->store);
  assert_standing (f->store, "0 tried, 1 due");

  ht_store_write (f->store);
  before = read_events ("progress.db");
  find_mistakes (f->store);
  ht_store_write (f->store);
  after = read_events ("progress.db");
  g_assert_cmpstr (after, ==, before);
}

static void
test_a_theme_without_a_miss_is_not_weakest (Fixture *f, gconstpointer unused)
{
  g_autoptr (HtTraining) training = ht_stored_training_dup (f->store);
  g_autoptr (HtDrill) drill = NULL;
  HtTopic weakest;

  deal_id (f, FORK);
  play (f, SLIP);
  find_mistakes (f->store);
  g_assert_true (ht_training_find_weakest (training, &weakest));
  drill = ht_drill_new_rated (training, ht_topic_get_mistake (weakest), HT_STRETCH_NORMAL);
  solve (drill);
  g_assert_false (ht_training_find_weakest (training, &weakest));
}

static void
test_the_finder_follows_play (Fixture *f, gconstpointer unused)
{
  g_autoptr (HtTraining) training = ht_stored_training_dup (f->store);
  g_autoptr (HtMistakeFinder) finder = ht_mistake_finder_new (training);

  WAIT_UNTIL (!ht_mistake_finder_is_busy (finder));
  deal_id (f, FORK);
  play (f, SLIP);
  WAIT_UNTIL (!ht_mistake_finder_is_busy (finder));
  g_assert_cmpuint (ht_training_count_due (training), ==, 1);
}

static void
test_merging (void)
{
  g_autoptr (GSettings) settings = new_settings (), other_settings = new_settings ();
  HtStore *a = new_store_in ("a", settings), *b = new_store_in ("b", other_settings);
  g_autoptr (HtTraining) watching = ht_stored_training_dup (b);
  g_autofree char *merged = NULL;

  /* Both begin with the same puzzle, which counts once. */
  train (a, "++-");
  train (b, "-+");
  carry_progress (a, b);
  assert_standing (b, "4 tried, 2 due");
  merged = describe (b);
  carry_progress (b, a);
  assert_standing (a, merged);
  g_assert_cmpuint (carry_progress (a, b).events, ==, 0);
  assert_standing (b, merged);

  g_clear_object (&watching);
  close_store (a);
  close_store (b);
}

static void
test_a_long_log (Fixture *f, gconstpointer unused)
{
  g_autoptr (HtTraining) training = ht_stored_training_dup (f->store);
  g_autoptr (HtDrill) drill = NULL;
  g_autofree char *standing = NULL;

  for (guint i = 0; i < 600; i++)
    {
      g_autofree char *key = g_strdup_printf ("%u", i);

      ht_training_add_try (training,
                           (HtTrainingEntry){ .key = key,
                                              .rating = 1400,
                                              .outcome = i < 500 ? HT_TRY_MISSED : HT_TRY_SOLVED });
      if (i % 50 == 0)
        ht_store_write (f->store);
    }
  standing = describe (f->store);
  g_clear_object (&training);
  training = ht_stored_training_dup (f->store);
  g_assert_true (ht_training_is_reading (training));
  drill = open_rated (f->store);
  g_assert_cmpuint (await (drill)->exercise->rating, >, 1100);
  assert_standing (f->store, standing);
}

static void
test_the_sample_opens (Fixture *f, gconstpointer unused)
{
  g_autoptr (HtTraining) training = ht_stored_training_dup (f->store);
  g_autoptr (HtDrill) drill = ht_drill_new_revisit (training);
  g_autoptr (HtResult) run = NULL;

  install_sample ("v5-training");
  transfer_progress (f->store, TRUE, "exported.progress", NULL);
  assert_standing (f->store, "6 tried, 6 due, rating 1193");
  WAIT_UNTIL (await (drill)->stage == HT_DRILL_PLAYING);
  solve (drill);
  run = ht_records_dup_first (ht_store_get_records (f->store, &ht_rush_codec), HT_RESULTS_LATEST,
                              NULL);
  g_assert_cmpstr (ht_result_get_outcome (run)->table, ==, "timed");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  add_flood_test ("/training/only-the-first-attempt-counts", test_only_the_first_attempt_counts);
  add_flood_test ("/training/help-is-not-rated", test_help_is_not_rated);
  add_flood_test ("/training/leaving-escapes-nothing", test_leaving_escapes_nothing);
  add_flood_test ("/training/themes", test_themes);
  g_test_add_func ("/training/gaps-grow", test_gaps_grow);
  add_flood_test ("/training/a-missed-puzzle-returns", test_a_missed_puzzle_returns);
  add_flood_test ("/training/a-far-mistake-asks-for-one-move",
                  test_a_far_mistake_asks_for_one_move);
  add_flood_test ("/training/games-give-mistakes", test_games_give_mistakes);
  add_flood_test ("/training/a-theme-without-a-miss-is-not-weakest",
                  test_a_theme_without_a_miss_is_not_weakest);
  add_flood_test ("/training/the-finder-follows-play", test_the_finder_follows_play);
  g_test_add_func ("/training/merging", test_merging);
  add_flood_test ("/training/a-long-log", test_a_long_log);
  add_flood_test ("/training/the-sample-opens", test_the_sample_opens);
  return g_test_run ();
}
