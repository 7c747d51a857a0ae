/* Color Drop's mode Clear through its actions: saves, scores, ratings and the coach. */

#include "controller-fixture.h"
#include "support.h"

#include "model/drop/ht-drop-coach.h"
#include "model/drop/ht-drop-result.h"
#include "rules/drop/ht-clear-deal.h"

static const HtDropSetup small = { HT_DROP_CLEAR, 0, 5 };

static const HtDrop *
get_game (Fixture *f)
{
  return ht_drop_model_get_position (HT_DROP_MODEL (f->model));
}

static guint
count_played (Fixture *f)
{
  return ht_game_model_get_log (f->model)->played;
}

static HtResult *
get_result (Fixture *f)
{
  return ht_ending_get_result (get_ending (f));
}

/* Plays the proof of the deal, from where the game is on it. */
static void
play_proof (Fixture *f, guint n_plays)
{
  HtClearLine proof;

  ht_clear_deal (&get_game (f)->setup, get_game (f)->seed, &proof);
  while (n_plays-- > 0 && count_played (f) < proof.length)
    activate_on (f, "drop", g_variant_new_uint32 (proof.cells[count_played (f)]));
}

/* Plays blindly to the end, which now and then empties the board. */
static gboolean
try_to_lose (HtDropModel *model)
{
  for (guint cell = 0; !ht_game_model_is_over (HT_GAME_MODEL (model)); cell++)
    ht_drop_model_play (model, cell % HT_DROP_MAX_SIZE);
  return !ht_drop_model_get_position (model)->won;
}

static void
test_each_choice_is_kept (Fixture *f, gconstpointer name)
{
  GSettings *settings = ht_game_controller_get_settings (f->controller);
  HtDrop before;

  g_settings_set_string (settings, "mode", "clear");
  g_settings_set_string (settings, "size", "large");
  g_settings_set_uint (settings, "colors", 4);
  activate (f, "deal");
  play_proof (f, 3);
  before = *get_game (f);
  activate (f, "undo");
  quit (f);
  start (f);
  activate (f, "redo");
  g_assert_cmpmem (get_game (f)->grid.cells, 225, before.grid.cells, 225);
  g_assert_cmpuint (get_game (f)->total, ==, before.total);
  play_proof (f, G_MAXUINT);
  g_assert_cmpstr (ht_result_get_outcome (get_result (f))->table, ==, "clear-15x15c4");

  ht_drop_model_start (HT_DROP_MODEL (f->model), &small, 1);
  g_assert_null (ht_ending_get_best (get_ending (f)));
  g_assert_true (try_to_lose (HT_DROP_MODEL (f->model)));
  quit (f);
  start (f);
  g_assert_cmpuint (ht_drop_result_get_figures (get_result (f))->blocks, ==,
                    ht_drop_grid_count_blocks (&get_game (f)->grid));
}

static void
test_ratings (Fixture *f, gconstpointer name)
{
  ht_drop_model_start (HT_DROP_MODEL (f->model), &small, 1);
  play_proof (f, G_MAXUINT);
  g_assert_cmpint (ht_result_get_rating (get_result (f)), ==, HT_RATING_CROWN);
  assert_actions (f, "-hint -rewind");

  activate (f, "restart");
  play_proof (f, G_MAXUINT);
  g_assert_cmpint (ht_result_get_rating (get_result (f)), ==, HT_RATING_THREE_STARS);

  activate (f, "restart");
  play_proof (f, 1);
  activate (f, "undo");
  play_proof (f, G_MAXUINT);
  g_assert_cmpint (ht_result_get_rating (get_result (f)), ==, HT_RATING_TWO_STARS);

  activate (f, "restart");
  activate (f, "hint");
  play_proof (f, G_MAXUINT);
  g_assert_cmpint (ht_result_get_rating (get_result (f)), ==, HT_RATING_ONE_STAR);
}

static void
test_bad_attempts_are_refused (void)
{
  g_autoptr (HtDropModel) model = ht_drop_model_new ();
  g_autoptr (HtMoveLog) log = ht_move_log_new ();
  HtDrop game = ht_drop_start (&small, 1);
  guint8 single = 0;

  g_assert_true (ht_drop_model_restore (model, &(HtDropAttempt){ small, 1 }, log, NULL));
  g_assert_false (
      ht_drop_model_restore (model, &(HtDropAttempt){ { HT_DROP_CLEAR, 3, 3 }, 1 }, log, NULL));
  g_assert_false (
      ht_drop_model_restore (model, &(HtDropAttempt){ { HT_DROP_CLEAR, 0, 0 }, 1 }, log, NULL));
  while (ht_drop_can_play (&game, single))
    single++;
  g_assert_false (ht_drop_model_play (model, single));
  g_assert_false (ht_drop_model_play (model, 64));
  ht_move_log_push (log, (HtMove){ .cell = single });
  g_assert_false (ht_drop_model_restore (model, &(HtDropAttempt){ small, 1 }, log, NULL));
}

typedef struct
{
  int cell, n_back;
} Heard;

static void
note (HtDropCoach *coach, Heard *heard)
{
  HtDropAdvice advice = ht_drop_coach_get_advice (coach);

  if (advice.n_back > 0)
    heard->n_back = (int) advice.n_back;
  else
    heard->cell = (int) advice.cell;
}

/* On one coach, so that a way from an earlier deal would show. */
static void
test_the_way_back_leads_to_a_win (void)
{
  g_autoptr (HtDropModel) model = ht_drop_model_new ();
  g_autoptr (HtDropCoach) coach = ht_drop_coach_new (model);
  Heard heard;

  g_signal_connect (coach, "advised", G_CALLBACK (note), &heard);
  for (guint round = 0, n_lost = 0; n_lost < 4; round++)
    {
      g_assert_cmpuint (round, <, 50);
      heard.cell = heard.n_back = -1;
      ht_drop_model_start (model, &small, nth_seed (round));
      g_assert_false (ht_coach_can_rewind (HT_COACH (coach)));
      if (!try_to_lose (model))
        continue;
      /* Half of the games go back from the ending, and half from a hint. */
      if (++n_lost % 2 == 0)
        {
          ht_game_model_undo (HT_GAME_MODEL (model));
          g_assert_false (ht_coach_can_rewind (HT_COACH (coach)));
          ht_coach_hint (HT_COACH (coach));
          WAIT_UNTIL (heard.n_back > 0);
          g_assert_cmpint (heard.cell, ==, -1);
        }
      ht_coach_rewind (HT_COACH (coach));
      WAIT_UNTIL (heard.cell >= 0);
      g_assert_false (ht_coach_can_rewind (HT_COACH (coach)));
      if (heard.n_back > 0)
        g_assert_cmpuint (ht_game_model_get_log (HT_GAME_MODEL (model))->played, ==,
                          ht_game_model_get_log (HT_GAME_MODEL (model))->moves->len - 1
                              - heard.n_back);

      while (ht_drop_model_play (model, heard.cell)
             && !ht_game_model_is_over (HT_GAME_MODEL (model)))
        {
          heard.cell = -1;
          ht_coach_hint (HT_COACH (coach));
          WAIT_UNTIL (heard.cell >= 0);
        }
      g_assert_true (ht_drop_model_get_position (model)->won);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  add_controller_test ("/clear-play/each-choice-is-kept", "drop", test_each_choice_is_kept);
  add_controller_test ("/clear-play/ratings", "drop", test_ratings);
  g_test_add_func ("/clear-play/bad-attempts-are-refused", test_bad_attempts_are_refused);
  g_test_add_func ("/clear-play/the-way-back-leads-to-a-win", test_the_way_back_leads_to_a_win);
  return g_test_run ();
}
