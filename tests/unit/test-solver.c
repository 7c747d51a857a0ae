#include "support.h"

#include "formats/ht-parsing.h"
#include "solver/flood/ht-solver.h"

/* Breadth first through every position, with no pruning. */
static guint
brute_force (const HtBoard *board)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) queue = g_ptr_array_new_with_free_func (g_free);
  guint head = 0;

  g_ptr_array_add (queue, ht_board_copy (board));
  for (guint depth = 0;; depth++)
    for (guint end = queue->len; head < end; head++)
      {
        if (ht_board_is_uniform (queue->pdata[head]))
          return depth;
        for (guint color = 0; color < board->n_colors; color++)
          {
            g_autoptr (HtBoard) next = ht_board_copy (queue->pdata[head]);

            naive_play (next, color);
            if (g_hash_table_add (seen, ht_print_colors (next->cells, ht_board_get_size (next))))
              g_ptr_array_add (queue, g_steal_pointer (&next));
          }
      }
}

static void
check_floods (const HtBoard *board, const HtSolution *solution)
{
  g_autoptr (HtBoard) position = ht_board_copy (board);

  for (guint i = 0; i < solution->moves->len; i++)
    {
      g_assert_cmpuint (solution->moves->data[i], !=, ht_board_get_color (position));
      naive_play (position, solution->moves->data[i]);
    }
  g_assert_true (ht_board_is_uniform (position));
  g_assert_cmpuint (solution->lower_bound, <=, solution->moves->len);
}

static void
test_against_brute_force (void)
{
  HtRandom random = { 2 };

  for (guint round = 0; round < 2500; round++)
    {
      g_autoptr (HtBoard) board =
          (round < 1500 ? random_board : random_shaped_board) (&random, 6, 6);
      g_autoptr (HtSolution) solution = ht_solve (board, &(HtSolverLimits){ 0 });

      check_floods (board, solution);
      g_assert_true (ht_solution_is_proven (solution));
      g_assert_cmpuint (solution->moves->len, ==, brute_force (board));
    }
}

static void
test_limits_never_give_false_proofs (void)
{
  for (guint64 seed = 0; seed < 25; seed++)
    {
      g_autoptr (HtBoard) board =
          ht_board_new_random (&(HtBoardShape){ 14, 14, 6, seed % HT_N_STARTS }, seed);
      g_autoptr (HtSolution) exact = ht_solve (board, &(HtSolverLimits){ 0 });

      for (guint64 work = 1; work < 20000000; work *= 7)
        {
          g_autoptr (HtSolution) rough = ht_solve (board, &(HtSolverLimits){ .work = work });

          check_floods (board, rough);
          g_assert_cmpuint (rough->lower_bound, <=, exact->moves->len);
        }
    }
}

/* A limit, like a cancellation, may strike in the middle of any loop. */
static void
test_stops_anywhere (void)
{
  g_autoptr (HtBoard) board = ht_board_new_random (&(HtBoardShape){ 9, 9, 6 }, 1);
  g_autoptr (HtSolution) exact = ht_solve (board, &(HtSolverLimits){ 0 });
  gboolean proven = FALSE;

  for (guint64 work = 1; !proven; work += 3)
    {
      g_autoptr (HtSolution) rough = ht_solve (board, &(HtSolverLimits){ .work = work });

      check_floods (board, rough);
      g_assert_cmpuint (rough->lower_bound, <=, exact->moves->len);
      proven = ht_solution_is_proven (rough);
    }
}

static void
test_same_answer_without_avx2 (void)
{
  g_autoptr (HtBoard) board =
      ht_board_new_random (&(HtBoardShape){ 30, 30, 7, HT_START_CENTER }, 5);
  g_autoptr (HtSolution) fast = ht_solve (board, &(HtSolverLimits){ .work = 3000000 });
  g_autoptr (HtSolution) portable = NULL;

  g_setenv ("HUETIDE_SOLVER_PORTABLE", "1", TRUE);
  portable = ht_solve (board, &(HtSolverLimits){ .work = 3000000 });
  g_unsetenv ("HUETIDE_SOLVER_PORTABLE");
  g_assert_cmpmem (fast->moves->data, fast->moves->len, portable->moves->data,
                   portable->moves->len);
  g_assert_cmpuint (fast->lower_bound, ==, portable->lower_bound);
}

static void
test_little_memory_gives_no_false_proof (void)
{
  for (guint64 seed = 0; seed < 30; seed++)
    {
      g_autoptr (HtBoard) board =
          ht_board_new_random (&(HtBoardShape){ 14, 14, 8, seed % HT_N_STARTS }, seed);
      g_autoptr (HtSolution) exact = ht_solve (board, &(HtSolverLimits){ 0 });
      g_autoptr (HtSolution) cramped =
          ht_solve (board, &(HtSolverLimits){ .memory = 1 + seed * 20000 });

      check_floods (board, cramped);
      g_assert_cmpuint (cramped->lower_bound, <=, exact->moves->len);
    }
}

static gboolean
always (gpointer data)
{
  return TRUE;
}

static void
test_cancelled_still_solves (void)
{
  g_autoptr (HtBoard) board =
      ht_board_new_random (&(HtBoardShape){ 40, 40, 10, HT_START_TOP_LEFT }, 3);
  g_autoptr (HtSolution) solution = ht_solve (board, &(HtSolverLimits){ .is_cancelled = always });

  check_floods (board, solution);
  g_assert_false (ht_solution_is_proven (solution));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/solver/against-brute-force", test_against_brute_force);
  g_test_add_func ("/solver/limits-never-give-false-proofs", test_limits_never_give_false_proofs);
  g_test_add_func ("/solver/stops-anywhere", test_stops_anywhere);
  g_test_add_func ("/solver/cancelled-still-solves", test_cancelled_still_solves);
  g_test_add_func ("/solver/same-answer-without-avx2", test_same_answer_without_avx2);
  g_test_add_func ("/solver/little-memory-gives-no-false-proof",
                   test_little_memory_gives_no_false_proof);
  return g_test_run ();
}
