/* Challenges that carry the sender's route, in Flood-It and Mosaic. */

#include "controller-fixture.h"
#include "controller/core/ht-game-controller-private.h"
#include "controller/par/ht-par-challenge.h"
#include "formats/ids/ht-link.h"
#include "model/par/ht-route.h"
#include "solver/par/ht-par-solver.h"
#include "support.h"
#include "view/par/ht-race-text.h"

#define DAILY "huetide:flood-2-b30-d20240101"

/* The tests paint the first cell, so these moves do the same in both games. */
#define CELLS "0123"
#define BEST "123"
#define DETOUR "1423"
#define LOSING "40401"

static HtBoard *
new_row (const char *game, const char *cells)
{
  HtBoard *board = ht_board_new (strlen (cells), 1, 5);

  for (guint cell = 0; cell < board->width; cell++)
    board->cells[cell] = cells[cell] - '0';
  if (g_str_equal (game, "mosaic"))
    ht_board_set_anywhere (board);
  return board;
}

static HtMoveLog *
new_log (const char *colors)
{
  HtMoveLog *log = ht_move_log_new ();

  for (; *colors != '\0'; colors++)
    ht_move_log_push (log, (HtMove){ .color = *colors - '0' });
  return log;
}

/* Without @colors, it is no challenge. */
static void
receive (Fixture *f, const char *game, const char *cells, const char *colors, gboolean helped)
{
  g_autoptr (HtBoard) board = new_row (game, cells);
  g_autoptr (HtMoveLog) log = new_log (colors);
  g_autofree char *link = ht_link_print_challenge (
      &(HtLinkContent){ board, NULL, log, helped, .limit = 5, .to_beat = log->played });

  import (f, link);
}

static void
play (Fixture *f, const char *colors)
{
  for (; *colors != '\0'; colors++)
    g_assert_true (ht_par_model_play (HT_PAR_MODEL (f->model), (HtMove){ .color = *colors - '0' }));
}

static HtParReview *
get_review (Fixture *f)
{
  return HT_PAR_REVIEW (ht_game_controller_get_private (f->controller)->review);
}

static HtRace *
get_race (Fixture *f)
{
  return ht_par_review_get_race (get_review (f));
}

static void
assert_route (const HtParGame *route, const char *expected)
{
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint i = 0; route != NULL && i < route->played; i++)
    g_string_append_c (found, (char) ('0' + route->moves->data[i]));
  g_assert_cmpstr (found->str, ==, expected);
}

static void
assert_verdict (Fixture *f, const char *expected)
{
  g_autofree char *found = NULL;

  g_assert_nonnull (get_race (f));
  WAIT_UNTIL (ht_race_get_verdict (get_race (f))->kind != HT_RACE_PENDING);
  found = ht_race_text_verdict (ht_race_get_verdict (get_race (f)));
  g_assert_cmpstr (found, ==, expected);
}

static HtPuzzle *
copy_link (Fixture *f, gboolean with_result)
{
  g_autofree char *link = ht_challenge_print (f->controller, with_result);

  return ht_link_parse (link, NULL);
}

static gboolean
is_hinted (Fixture *f)
{
  return ht_result_is_hinted (ht_ending_get_result (get_ending (f)));
}

static void
test_hidden_until_the_end (Fixture *f, gconstpointer game)
{
  g_autoptr (HtPuzzle) bare = NULL;

  receive (f, game, CELLS, DETOUR, TRUE);
  play (f, "1");
  activate (f, "restart");
  quit (f);
  start (f);
  assert_route (get_attempt (f)->route, DETOUR);
  assert_actions (f, "-compare -compare-anyway");

  play (f, BEST);
  g_assert_true (get_attempt (f)->source.friend_helped);
  bare = copy_link (f, FALSE);
  g_assert_true (bare->line == NULL && bare->to_beat == 0 && bare->helped == 0);

  activate (f, "compare-anyway");
  g_assert_nonnull (get_race (f));
  activate (f, "undo");
  g_assert_null (get_race (f));
  assert_actions (f, "-compare -compare-anyway");
}

static void
test_looking_is_help (Fixture *f, gconstpointer game)
{
  g_autoptr (HtPuzzle) first = NULL;
  g_autoptr (HtPuzzle) second = NULL;
  guint n_asked = 0;

  receive (f, game, CELLS, DETOUR, FALSE);
  g_signal_connect_swapped (f->model, "race-proposed", G_CALLBACK (count_call), &n_asked);
  play (f, BEST);
  activate (f, "compare");
  g_assert_true (n_asked == 1 && get_race (f) == NULL);
  activate (f, "restart");
  play (f, BEST);
  g_assert_false (is_hinted (f));

  activate (f, "compare-anyway");
  first = copy_link (f, TRUE);
  g_assert_true (first->helped == 0 && first->line->played == 3);
  activate (f, "restart");
  play (f, DETOUR);
  second = copy_link (f, TRUE);
  g_assert_true (second->helped == 1 && second->line->played == 4);
  activate (f, "compare");
  g_assert_cmpuint (n_asked, ==, 1);
  assert_verdict (f, "You both played the very same moves.");
}

static void
test_playback (Fixture *f, gconstpointer game)
{
  receive (f, game, CELLS, DETOUR, FALSE);
  play (f, BEST);
  activate (f, "compare-anyway");
  assert_verdict (f, "You got ahead at move 2, and stayed there.");
  g_assert_true (ht_par_review_is_playing (get_review (f)));
  activate (f, "watch");
  g_assert_true (get_race (f) != NULL && !ht_par_review_is_playing (get_review (f)));
  activate_with (f, "select-move", "9");
  g_assert_cmpuint (ht_review_get_step (HT_REVIEW (get_review (f))), ==, 4);
  ht_navigator_go_back (f->navigator);
  g_assert_false (ht_review_is_open (HT_REVIEW (get_review (f))));

  activate (f, "restart");
  play (f, "4123");
  activate (f, "compare");
  assert_verdict (f, "A tie, by different routes.");

  /* Moves past the limit are not compared. */
  activate (f, "restart");
  play (f, LOSING);
  activate (f, "play-on");
  assert_actions (f, "-compare");
  play (f, "23");
  activate (f, "compare");
  assert_route (ht_race_get_route (get_race (f), HT_RACER_PLAYER), LOSING);
  assert_verdict (f, "Your friend got ahead at move 1, and stayed there.");
}

static void
test_the_answer (Fixture *f, gconstpointer game)
{
  receive (f, game, CELLS, "", FALSE);
  play (f, DETOUR);
  ht_game_model_note_help (f->model);
  receive (f, game, CELLS, DETOUR, FALSE);
  g_assert_nonnull (strstr (f->said->str, "You have played the very moves of this link"));
  g_assert_true (ht_game_model_is_over (f->model) && get_attempt (f)->route == NULL);

  receive (f, game, CELLS, BEST, FALSE);
  assert_verdict (f, "Your friend got ahead at move 2, and stayed there.");
  receive (f, game, CELLS, "4123", FALSE);
  assert_verdict (f, "A tie, by different routes.");
  assert_route (get_attempt (f)->route, "4123");
}

static void
test_a_past_game_meets_it (Fixture *f, gconstpointer game)
{
  receive (f, game, CELLS, "", FALSE);
  play (f, DETOUR);
  activate (f, "restart");
  play (f, "41423");
  activate (f, "review");
  receive (f, game, "0102", "", FALSE);
  play (f, "1");

  receive (f, game, "4210", "3210", FALSE);
  g_assert_null (ht_game_controller_get_slot (f->controller));
  assert_route (ht_race_get_route (get_race (f), HT_RACER_PLAYER), DETOUR);
  assert_route (ht_race_get_route (get_race (f), HT_RACER_FRIEND), "4123");
  ht_navigator_go_back (f->navigator);
  ht_navigator_go_back (f->navigator);
  assert_route (get_attempt (f)->game, "1");
  g_assert_null (get_attempt (f)->route);
}

static void
test_a_begun_game_goes_on (Fixture *f, gconstpointer game)
{
  receive (f, game, CELLS, "", FALSE);
  play (f, "12");
  receive (f, game, "4210", "2310", FALSE);
  assert_route (get_attempt (f)->game, "12");
  assert_route (get_attempt (f)->route, DETOUR);
  assert_actions (f, "-compare");
}

static void
test_export (Fixture *f, gconstpointer game)
{
  HtStore *other;

  receive (f, game, CELLS, DETOUR, TRUE);
  play (f, BEST);
  other = new_store_in ("other", f->settings);
  carry_progress (f->store, other);
  quit (f);
  start_with (f, other);
  open_result (f, "show-past-game", 0);
  assert_route (get_attempt (f)->route, DETOUR);
  g_assert_true (get_attempt (f)->source.friend_helped);
  assert_actions (f, "compare");
}

static void
test_a_daily (Fixture *f, gconstpointer game)
{
  g_autoptr (HtMoveLog) par = NULL;
  g_autofree char *link = NULL;

  import (f, DAILY);
  par = ht_solution_dup_log (get_attempt (f)->par);
  link = ht_link_print_challenge (&(HtLinkContent){ get_attempt (f)->game->board, NULL, par, TRUE,
                                                    get_attempt (f)->source.day,
                                                    .to_beat = par->played });
  import (f, link);
  assert_stack (f, "home daily/2024-01-01");
  quit (f);
  start (f);
  g_assert_cmpuint (get_attempt (f)->route->played, ==, par->played);

  /* The route is of another friend than the number. */
  import (f, DAILY);
  quit (f);
  start (f);
  g_assert_true (get_attempt (f)->route == NULL && !get_attempt (f)->source.friend_helped);
}

static HtParGame *
wander (HtRandom *random, const HtBoard *board, guint n_random, guint limit)
{
  HtParGame *game = ht_par_game_new (ht_board_copy (board));
  g_autoptr (HtMoveLog) log = ht_move_log_new ();

  while (log->played < limit)
    {
      g_autoptr (HtBoard) position = ht_par_game_dup_position (game, game->played);
      g_autoptr (HtSolution) best = ht_par_solve (position, &(HtSolverLimits){ 0 });
      HtMove move = { board->anywhere ? ht_random_below (random, ht_board_get_size (board)) : 0,
                      ht_random_below (random, board->n_colors) };

      if (best->moves->len == 0)
        break;
      if (log->played >= n_random || !ht_move_is_legal (move, position, 0))
        move = ht_solution_get_move (best, 0);
      ht_move_log_push (log, move);
      ht_par_game_set_log (game, log);
    }
  return game;
}

static int
count_total (const HtParGame *route, guint step)
{
  g_autoptr (HtBoard) position = ht_par_game_dup_position (route, step);
  g_autoptr (HtSolution) rest = ht_par_solve (position, &(HtSolverLimits){ 0 });

  return (int) (MIN (step, route->played) + rest->moves->len);
}

static HtRace *
run_race (HtParGame *own, HtParGame *other, HtSolution *par)
{
  HtRace *race = ht_race_new (&(HtParAttempt){ own, par, .route = other });

  WAIT_UNTIL (ht_race_get_verdict (race)->kind != HT_RACE_PENDING);
  return race;
}

static void
assert_lead (const HtRaceVerdict *verdict, const HtParGame *own, const HtParGame *other)
{
  int sign = verdict->winner == HT_RACER_PLAYER ? 1 : -1;

  for (guint step = verdict->move - 1; step <= MAX (own->played, other->played); step++)
    g_assert_cmpint (sign * (count_total (other, step) - count_total (own, step)) > 0, ==,
                     step >= verdict->move);
  g_assert_cmpint (verdict->totals[HT_RACER_PLAYER], ==, count_total (own, verdict->move));
}

static void
test_the_lead_is_as_defined (gconstpointer game)
{
  HtRandom random = new_random ();

  for (guint n_leads = 0; n_leads < 20;)
    {
      g_autoptr (HtBoard) board = ht_board_new_random (&(HtBoardShape){ 4, 3, 4 },
                                                       nth_seed (ht_random_below (&random, 1000)));
      g_autoptr (HtParGame) own = NULL;
      g_autoptr (HtParGame) other = NULL;
      g_autoptr (HtSolution) par = NULL;
      g_autoptr (HtRace) race = NULL;

      if (g_str_equal (game, "mosaic"))
        ht_board_set_anywhere (board);
      par = ht_par_solve (board, &(HtSolverLimits){ 0 });
      other = wander (&random, board, ht_random_below (&random, 6), HT_MAX_MOVES);
      own = wander (&random, board, ht_random_below (&random, 6), other->played + 1);
      race = run_race (own, other, par);
      if (own->played == other->played)
        {
          g_assert_cmpint (ht_race_get_verdict (race)->kind, <=, HT_RACE_TIE);
          continue;
        }
      g_assert_cmpint (ht_race_get_verdict (race)->kind, ==, HT_RACE_AHEAD_AT);
      assert_lead (ht_race_get_verdict (race), own, other);
      n_leads++;
    }
}

static void
test_a_lower_limit_proves_no_lead (void)
{
  g_autoptr (HtBoard) board = new_row ("flood", CELLS);
  g_autoptr (HtMoveLog) detour = new_log (DETOUR);
  g_autoptr (HtParGame) other = ht_route_new_from_log (board, detour);
  g_autoptr (HtParGame) own = ht_par_game_copy (other);
  g_autoptr (HtSolution) par = ht_par_solve (board, &(HtSolverLimits){ 0 });
  g_autoptr (HtRace) race = NULL;

  own->limit = 3;
  race = run_race (own, other, par);
  g_assert_cmpint (ht_race_get_verdict (race)->kind, ==, HT_RACE_OUTLASTED);
}

/* The player wastes the first moves, and then follows the friend. So the lead begins at once, which
 * the solver cannot prove. */
static void
test_a_large_board_claims_less (void)
{
  g_autoptr (HtBoard) board = NULL;
  g_autoptr (HtSolution) par = NULL;
  g_autoptr (HtMoveLog) log = NULL;
  g_autoptr (HtParGame) own = NULL;
  g_autoptr (HtParGame) other = NULL;
  g_autoptr (HtRace) race = NULL;

  board = ht_board_new_random (&(HtBoardShape){ 40, 40, 8 }, nth_seed (0));
  board->n_colors += 2;
  par = ht_par_solve (board, &(HtSolverLimits){ .work = 1000 });
  log = ht_solution_dup_log (par);
  other = ht_route_new_from_log (board, log);
  for (guint i = 0; i < 6; i++, log->played++)
    g_array_prepend_vals (log->moves, &(HtMove){ .color = 8 + i % 2 }, 1);
  own = ht_route_new_from_log (board, log);
  race = run_race (own, other, par);
  g_assert_cmpint (ht_race_get_verdict (race)->kind, ==, HT_RACE_AHEAD_BY);
  g_assert_cmpuint (ht_race_get_verdict (race)->move, >, 1);
}

int
main (int argc, char **argv)
{
  static const char *const games[] = { "flood", "mosaic" };
  static const struct
  {
    const char *name;
    void (*test) (Fixture *f, gconstpointer game);
  } tests[] = {
    { "hidden-until-the-end", test_hidden_until_the_end },
    { "looking-is-help", test_looking_is_help },
    { "playback", test_playback },
    { "the-answer", test_the_answer },
    { "a-past-game-meets-it", test_a_past_game_meets_it },
    { "a-begun-game-goes-on", test_a_begun_game_goes_on },
    { "export", test_export },
  };

  test_init (&argc, &argv);
  for (guint game = 0; game < G_N_ELEMENTS (games); game++)
    {
      g_autofree char *lead = g_strdup_printf ("/challenges/%s/lead", games[game]);

      for (guint i = 0; i < G_N_ELEMENTS (tests); i++)
        {
          g_autofree char *path = g_strdup_printf ("/challenges/%s/%s", games[game], tests[i].name);

          add_controller_test (path, games[game], tests[i].test);
        }
      g_test_add_data_func (lead, games[game], test_the_lead_is_as_defined);
    }
  add_controller_test ("/challenges/a-daily", "flood", test_a_daily);
  g_test_add_func ("/challenges/a-lower-limit", test_a_lower_limit_proves_no_lead);
  if (g_getenv ("HUETIDE_LONG") != NULL)
    g_test_add_func ("/challenges/a-large-board", test_a_large_board_claims_less);
  return g_test_run ();
}
