/* The puzzles of Train, and the rating. test-training.c has what is kept of them. */

#include "support.h"

#include <math.h>

#include "rules/flood/train/ht-skill.h"
#include "solver/flood/ht-hardness.h"
#include "solver/flood/train/ht-costly-moves.h"

static const HtSolverLimits none = { 0 };

/* The example in Glickman's paper, which rounds on its way. */
static void
test_worked_example (void)
{
  static const HtGlickoGame games[] = { { 1400, 30, 1 }, { 1550, 100, 0 }, { 1700, 300, 0 } };
  const HtGlicko after = ht_glicko_update ((HtGlicko){ 1500, 200, 0.06 }, games, 3, 0.5);

  g_assert_cmpfloat_with_epsilon (after.rating, 1464.06, 0.01);
  g_assert_cmpfloat_with_epsilon (after.deviation, 151.52, 0.01);
  g_assert_cmpfloat_with_epsilon (after.volatility, 0.05999, 0.00001);
}

static void
test_rating_stays_sane (void)
{
  HtRandom random = new_random ();
  HtGlicko player = ht_skill_start ();

  g_assert_true (ht_skill_is_provisional (player));
  for (guint i = 0; i < 30; i++)
    player = ht_skill_update (player, ht_skill_aim (player, HT_STRETCH_NORMAL), i % 3 != 0);
  g_assert_false (ht_skill_is_provisional (player));
  g_assert_cmpuint (ht_skill_aim (player, HT_STRETCH_EASIER), <,
                    ht_skill_aim (player, HT_STRETCH_NORMAL));
  g_assert_cmpuint (ht_skill_aim (player, HT_STRETCH_HARDER), >, (guint) player.rating);

  /* Whatever a file may hold. */
  for (guint i = 0; i < 20000; i++)
    {
      const gboolean solved =
          i / 2000 % 3 == 0 ? i / 6000 % 2 == 1 : ht_random_below (&random, 2) == 1;
      const HtGlicko after =
          ht_skill_update (player, (guint) ht_random_next (&random) >> i % 32, solved);

      g_assert_true (isfinite (after.deviation) && after.rating >= 400 && after.rating <= 3000);
      g_assert_true (solved ? after.rating >= player.rating : after.rating <= player.rating);
      player = after;
    }
}

static gboolean
can_finish (const HtBoard *position, guint n_moves) /* NOLINT(misc-no-recursion): a few deep */
{
  if (ht_board_is_uniform (position) || n_moves == 0)
    return ht_board_is_uniform (position);
  for (guint color = 0; color < position->n_colors; color++)
    {
      g_autoptr (HtBoard) after = ht_board_copy (position);

      naive_play (after, color);
      if (ht_flood_count_gain (position, color) > 0 && can_finish (after, n_moves - 1))
        return TRUE;
    }
  return FALSE;
}

static gboolean
cycles (const HtExercise *exercise, guint color)
{
  g_autoptr (HtBoard) position = ht_board_copy (exercise->position);

  for (guint n = 0; n < exercise->par; color = (color + 1) % position->n_colors)
    {
      n += color != ht_board_get_color (position);
      naive_play (position, color);
    }
  return ht_board_is_uniform (position);
}

static void
check_exercise (const HtExercise *exercise)
{
  const guint greediest = ht_flood_find_greediest (exercise->position);

  g_assert_cmpuint (exercise->par, >=, 2);
  g_assert_cmpuint (exercise->par, <=, 10);
  g_assert_cmpuint (ht_find_par (exercise->position), ==, exercise->par);
  if (exercise->par <= 5)
    g_assert_true (can_finish (exercise->position, exercise->par)
                   && !can_finish (exercise->position, exercise->par - 1));
  for (guint color = 0; color < exercise->position->n_colors; color++)
    {
      g_autoptr (HtBoard) after = ht_flood_replay (exercise->position, &(guint8){ color }, 1);

      g_assert_true ((greediest >> color & 1) == 0 || ht_find_par (after) == exercise->par);
      g_assert_false (cycles (exercise, color));
    }
}

static void
test_deals (void)
{
  static const HtMistakeKind traps[] = { HT_MISTAKE_UNEXPLAINED, HT_MISTAKE_SMALL_REACH,
                                         HT_MISTAKE_TOO_EARLY, HT_MISTAKE_UNFINISHED,
                                         HT_MISTAKE_FARTHEST };
  const guint n = g_getenv ("HUETIDE_LONG") != NULL ? 2000 : 20;

  for (guint i = 0; i < n; i++)
    {
      const HtMistakeKind trap = traps[i % G_N_ELEMENTS (traps)];
      const guint rating = 600 + 1400 * i / n;
      g_autoptr (HtExercise) exercise = ht_exercise_deal (rating, trap, nth_seed (i), &none);

      check_exercise (exercise);
      g_assert_true (trap == HT_MISTAKE_UNEXPLAINED ? exercise->trap != trap
                                                    : exercise->trap == trap);
      if (trap == HT_MISTAKE_UNEXPLAINED)
        g_assert_cmpuint (ABS ((int) exercise->rating - (int) MAX (rating, 750)), <, 300);
    }
}

static void
test_a_seed_gives_one_puzzle (void)
{
  g_autoptr (HtExercise) a = ht_exercise_deal (1200, HT_MISTAKE_UNEXPLAINED, nth_seed (0), &none);
  g_autoptr (HtExercise) b = ht_exercise_deal (1200, HT_MISTAKE_UNEXPLAINED, nth_seed (0), &none);

  g_assert_true (ht_board_equal (a->position, b->position));
}

/* Yellow gains four cells and must come first; Green would gain three, and be needed again. */
static void
test_foresight (void)
{
  g_autoptr (HtParGame) game = parse_id ("3x3c3:012211221,9");

  g_assert_cmpuint (ht_find_par (game->board), ==, 2);
  g_assert_cmpfloat_with_epsilon (ht_hardness_find_chance (game->board, 0), 4.0 / 7, 1e-9);
  g_assert_cmpfloat_with_epsilon (ht_hardness_find_chance (game->board, 0.5), 0.5 + 2.0 / 7, 1e-9);
}

static void
test_disguises (void)
{
  HtRandom random = new_random ();

  for (guint i = 0; i < 150; i++)
    {
      g_autoptr (HtBoard) board = random_shaped_board (&random, 6, 5);
      g_autoptr (HtExercise) plain = ht_exercise_new (board, ht_find_par (board), 0, 0);
      g_autoptr (HtExercise) other = ht_exercise_disguise (plain, ht_random_next (&random));

      g_assert_cmpuint (ht_find_par (other->position), ==, plain->par);
      g_assert_cmpuint (ht_flood_count_left (other->position), ==, ht_flood_count_left (board));
      g_assert_true (board->n_colors < 2
                     || ht_board_get_color (other->position) != ht_board_get_color (board));
    }
  for (HtTopology topology = 0; topology < HT_N_TOPOLOGIES; topology++)
    for (guint size = 0; size < 4; size++)
      {
        g_autoptr (HtBoard) board = ht_board_new_random (
            &(HtBoardShape){ 6 + size % 2, 6 + size / 2, 4, .topology = topology },
            nth_seed (size));
        g_autoptr (HtExercise) plain = ht_exercise_new (board, ht_find_par (board), 0, 0);
        g_autoptr (HtExercise) other = ht_exercise_disguise (plain, nth_seed (size));
        g_autofree char *key = ht_board_dup_key (board);
        g_autofree char *other_key = ht_board_dup_key (other->position);

        g_assert_cmpuint (ht_find_par (other->position), ==, plain->par);
        g_assert_cmpstr (key, !=, other_key);
      }
}

static gboolean
is_question (const HtBoard *position, guint8 played)
{
  const guint par = ht_find_par (position);
  gboolean has_trap = FALSE, is_costly = FALSE;

  for (guint color = 0; color < position->n_colors; color++)
    {
      g_autoptr (HtBoard) after = ht_flood_replay (position, &(guint8){ color }, 1);

      has_trap |= ht_find_par (after) == par && ht_flood_count_gain (position, color) > 0;
      is_costly |= ht_find_par (after) == par && color == played;
    }
  return has_trap && is_costly;
}

static void
test_costly_moves (void)
{
  HtRandom random = new_random ();

  for (guint i = 0; i < 20; i++)
    {
      g_autoptr (HtParGame) game =
          ht_par_game_new (ht_board_new_random (&(HtBoardShape){ 7, 7, 5 }, nth_seed (i)));
      g_autoptr (GPtrArray) found = NULL;
      guint n_expected = 0;

      for (guint8 color = ht_board_get_color (game->board); game->played < 3 + i % 5;)
        ht_par_game_push (game, color = (color + 1 + ht_random_below (&random, 4)) % 5);
      found = ht_find_costly_moves (game, &none);
      for (guint move = game->played; move-- > 0 && n_expected < HT_MISTAKES_PER_GAME;)
        {
          g_autoptr (HtBoard) position = ht_par_game_dup_position (game, move);

          if (!is_question (position, game->moves->data[move]))
            continue;
          g_assert_cmpuint (found->len, >, n_expected);
          g_assert_true (
              ht_board_equal (((HtExercise *) found->pdata[n_expected++])->position, position));
        }
      g_assert_cmpuint (found->len, ==, n_expected);
    }
}

static void
test_unproven_moves_are_no_mistakes (void)
{
  g_autoptr (HtParGame) game =
      ht_par_game_new (ht_board_new_random (&(HtBoardShape){ 40, 40, 8 }, nth_seed (0)));
  g_autoptr (GPtrArray) found = NULL;

  for (guint i = 1; i < 8; i++)
    ht_par_game_push (game, (ht_board_get_color (game->board) + i) % 8);
  found = ht_find_costly_moves (game, &(HtSolverLimits){ .work = 100000 });
  g_assert_cmpuint (found->len, ==, 0);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/train/worked-example", test_worked_example);
  g_test_add_func ("/train/rating-stays-sane", test_rating_stays_sane);
  g_test_add_func ("/train/deals", test_deals);
  g_test_add_func ("/train/a-seed-gives-one-puzzle", test_a_seed_gives_one_puzzle);
  g_test_add_func ("/train/foresight", test_foresight);
  g_test_add_func ("/train/disguises", test_disguises);
  g_test_add_func ("/train/costly-moves", test_costly_moves);
  g_test_add_func ("/train/unproven-moves-are-no-mistakes", test_unproven_moves_are_no_mistakes);
  return g_test_run ();
}
