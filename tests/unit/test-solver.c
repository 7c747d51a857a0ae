#include "support.h"

#include "formats/text/ht-parsing.h"
#include "solver/flood/ht-dominance.h"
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
  HtRandom random = new_random ();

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
  for (guint seed = 0; seed < 25; seed++)
    {
      g_autoptr (HtBoard) board =
          ht_board_new_random (&(HtBoardShape){ 14, 14, 6, seed % HT_N_STARTS }, nth_seed (seed));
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
  g_autoptr (HtBoard) board = ht_board_new_random (&(HtBoardShape){ 9, 9, 6 }, nth_seed (0));
  g_autoptr (HtSolution) exact = ht_solve (board, &(HtSolverLimits){ 0 });
  gboolean proven = FALSE;

  for (guint64 work = 1; !proven; work += 31)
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
      ht_board_new_random (&(HtBoardShape){ 30, 30, 7, HT_START_CENTER }, nth_seed (0));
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
          ht_board_new_random (&(HtBoardShape){ 14, 14, 8, seed % HT_N_STARTS }, nth_seed (seed));
      g_autoptr (HtSolution) exact = ht_solve (board, &(HtSolverLimits){ 0 });
      g_autoptr (HtSolution) cramped =
          ht_solve (board, &(HtSolverLimits){ .memory = 1 + seed * 20000 });

      check_floods (board, cramped);
      g_assert_cmpuint (cramped->lower_bound, <=, exact->moves->len);
    }
}

/* The children of the widest layer do not fit at once, so some are dropped on the way. */
static void
test_proves_in_tight_memory (void)
{
  g_autoptr (HtBoard) board = ht_board_new_random (&(HtBoardShape){ 26, 26, 6 }, 9);
  g_autoptr (HtSolution) solution = ht_solve (board, &(HtSolverLimits){ .memory = 1700 << 10 });

  check_floods (board, solution);
  g_assert_true (ht_solution_is_proven (solution));
  g_assert_cmpuint (solution->moves->len, ==, 34);
}

typedef struct
{
  guint n_threads;
  guint n_asked;
  guint n_polls;
} Watch;

static guint
count_threads (gpointer data)
{
  Watch *watch = data;

  watch->n_asked++;
  return watch->n_threads;
}

static gboolean
count_poll (gpointer data)
{
  Watch *watch = data;

  watch->n_polls++;
  return FALSE;
}

/* Returns whether the search grew wide enough to ask for threads. */
static gboolean
compare_with_threads (const HtBoard *board, guint64 work)
{
  g_autoptr (HtSolution) alone = ht_solve (board, &(HtSolverLimits){ .work = work });
  Watch watch = { 2 };

  for (; watch.n_threads < 12; watch.n_threads *= 5)
    {
      g_autoptr (HtSolution) shared = ht_solve (
          board, &(HtSolverLimits){ .work = work, .count_threads = count_threads, .data = &watch });

      g_assert_cmpmem (shared->moves->data, shared->moves->len, alone->moves->data,
                       alone->moves->len);
      g_assert_cmpuint (shared->lower_bound, ==, alone->lower_bound);
    }
  return watch.n_asked > 0;
}

static void
test_same_answer_with_any_threads (void)
{
  const HtBoardShape shapes[] = { { 22, 22, 6 }, { 30, 30, 8, HT_START_CENTER } };

  for (guint round = 0, n_shared = 0; n_shared < 4; round++)
    {
      g_autoptr (HtBoard) board = ht_board_new_random (&shapes[n_shared / 2], nth_seed (round));

      g_assert_cmpuint (round, <, 30);
      n_shared += compare_with_threads (board, n_shared % 2 == 0 ? 8000000 : 24000000);
    }
}

static guint64
do_job (gpointer data, guint job, HtHand *hand)
{
  guint8 *times = data;

  times[job]++;
  g_thread_yield ();
  return job;
}

static void
test_pool_does_and_counts_each_job_once (void)
{
  const HtSolverLimits limits = { .work = (guint64) 50 * 4950,
                                  .count_threads = count_threads,
                                  .data = &(Watch){ 4 } };
  HtBudget budget = ht_budget_start (&limits);
  g_autoptr (HtWorkerPool) pool = ht_worker_pool_new (&budget);
  guint8 times[100] = { 0 };

  for (guint round = 0; round < 50; round++)
    g_assert_true (ht_worker_pool_run (pool, 100, do_job, times));
  for (guint job = 0; job < 100; job++)
    g_assert_cmpuint (times[job], ==, 50);
  g_assert_cmpuint (budget.work, ==, limits.work);
  g_assert_false (ht_worker_pool_run (pool, 100, do_job, times));
}

static gboolean
is_subset (const HtLayer *layer, guint a, guint b)
{
  for (guint word = 0; word < layer->n_words; word++)
    if ((ht_layer_get (layer, a)->set[word] & ~ht_layer_get (layer, b)->set[word]) != 0)
      return FALSE;
  return TRUE;
}

/* Random sets, and copies of earlier ones with up to two regions changed. */
static void
fill_layer (HtLayer *layer, guint length, guint n_regions, HtRandom *random)
{
  ht_layer_reserve (layer, length);
  for (; layer->length < length; layer->length++)
    {
      HtState *state = ht_layer_get (layer, layer->length);
      gboolean copy = layer->length % 8 != 0;

      memset (state, 0, ht_state_get_size (layer->n_words));
      if (copy)
        memcpy (state, ht_layer_get (layer, ht_random_below (random, layer->length)),
                ht_state_get_size (layer->n_words));
      for (guint i = copy ? ht_random_below (random, 3) : n_regions; i > 0; i--)
        {
          guint r = ht_random_below (random, n_regions);

          state->set[r / 64] ^= (guint64) 1 << r % 64;
        }
      state->link.parent = layer->length;
    }
}

static void
test_dominance_against_all_pairs (void)
{
  g_autoptr (HtBoard) board = ht_board_new_random (&(HtBoardShape){ 15, 15, 6 }, 1);
  g_autoptr (HtGraph) graph = ht_graph_new (board);
  const HtSolverLimits limits = { 0 };
  HtBudget budget = ht_budget_start (&limits);
  g_autoptr (HtWorkerPool) pool = ht_worker_pool_new (&budget);
  HtRandom random = new_random ();

  for (guint length = 2; length < 3000; length = 3 * length / 2 + 1)
    {
      HtLayer layer = { graph->n_words };
      g_autoptr (GArray) expected = g_array_new (FALSE, FALSE, sizeof (guint));

      fill_layer (&layer, length, graph->n_regions, &random);
      for (guint a = 0; a < length; a++)
        {
          gboolean dominated = FALSE;

          for (guint b = 0; b < length && !dominated; b++)
            dominated = is_subset (&layer, a, b) && (b < a || !is_subset (&layer, b, a));
          if (!dominated)
            g_array_append_val (expected, a);
        }

      ht_drop_dominated (graph, &layer, pool);
      g_assert_cmpuint (layer.length, ==, expected->len);
      for (guint i = 0; i < layer.length; i++)
        g_assert_cmpuint (ht_layer_get (&layer, i)->link.parent, ==,
                          g_array_index (expected, guint, i));
      ht_layer_clear (&layer);
    }
}

/* A board takes 178 moves, give or take 4. Rating states by how many regions they lack takes over
 * 200. */
static void
test_large_board_gets_a_short_solution (void)
{
  guint n_moves = 0;

  for (guint i = 0; i < 2; i++)
    {
      g_autoptr (HtBoard) board =
          ht_board_new_random (&(HtBoardShape){ 100, 100, 10 }, nth_seed (i));
      g_autoptr (HtSolution) solution = ht_solve (board, &(HtSolverLimits){ .work = 50000000 });

      check_floods (board, solution);
      n_moves += solution->moves->len;
    }
  g_assert_cmpuint (n_moves / 2, <=, 190);
}

/* The polls stand for the work. */
static void
test_goes_on_only_for_a_proof (void)
{
  g_autoptr (HtBoard) hopeless = ht_board_new_random (&(HtBoardShape){ 40, 40, 10 }, nth_seed (0));
  g_autoptr (HtBoard) hard = ht_board_new_random (&(HtBoardShape){ 26, 26, 6 }, 9);
  Watch watch = { 0 };
  const HtSolverLimits limits = {
    .work = 100000000, .work_without_proof = 3000000, .is_cancelled = count_poll, .data = &watch
  };
  g_autoptr (HtSolution) rough = ht_solve (hopeless, &limits);
  guint n_rough_polls = watch.n_polls;
  g_autoptr (HtSolution) exact = ht_solve (hard, &limits);

  check_floods (hopeless, rough);
  g_assert_true (ht_solution_is_proven (exact));
  g_assert_cmpuint (2 * n_rough_polls, <, watch.n_polls - n_rough_polls);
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
  g_test_add_func ("/solver/proves-in-tight-memory", test_proves_in_tight_memory);
  g_test_add_func ("/solver/same-answer-with-any-threads", test_same_answer_with_any_threads);
  g_test_add_func ("/solver/pool-does-and-counts-each-job-once",
                   test_pool_does_and_counts_each_job_once);
  g_test_add_func ("/solver/dominance-against-all-pairs", test_dominance_against_all_pairs);
  g_test_add_func ("/solver/large-board-gets-a-short-solution",
                   test_large_board_gets_a_short_solution);
  g_test_add_func ("/solver/goes-on-only-for-a-proof", test_goes_on_only_for_a_proof);
  return g_test_run ();
}
