#include "support.h"

#include "rules/colors/ht-regions.h"
#include "solver/flood/ht-solver.h"
#include "solver/mosaic/ht-mosaic-solver.h"
#include "solver/mosaic/ht-plan.h"

#define MAX_SEARCHED 16
#define MAX_BRANCHES 4
#define MAX_ROW 28
#define NO_LIMITS ((HtSolverLimits){ 0 })

static guint
scale (guint n_rounds)
{
  return g_getenv ("HUETIDE_LONG") != NULL ? 40 * n_rounds : n_rounds;
}

/* Half of them have holes. */
static HtBoard *
random_mosaic (HtRandom *random, guint max_side, guint max_colors, guint fewest, guint most)
{
  for (;;)
    {
      g_autoptr (HtBoard) board = random_shaped_board (random, max_side, max_colors);
      const guint n_regions = ht_regions_count (board);

      ht_board_set_anywhere (board);
      if (n_regions >= fewest && n_regions <= most)
        return g_steal_pointer (&board);
    }
}

static HtBoard *
deal (guint width, guint height, guint n_colors, guint number)
{
  HtBoard *board =
      ht_board_new_random (&(HtBoardShape){ width, height, n_colors }, nth_seed (number));

  ht_board_set_anywhere (board);
  return board;
}

/* For the plain search, a position has four bits for the color of each region that was dealt. */
static guint
get_color (guint64 position, guint region)
{
  return position >> 4 * region & 15;
}

/* A 1 in the place of each region that is now one with @region. */
static guint64
find_area (guint64 position, const guint *touching, guint region)
{
  guint64 area = 0;

  for (guint todo = 1U << region; todo != 0;)
    {
      const guint next = g_bit_nth_lsf (todo, -1);

      todo &= todo - 1;
      if (get_color (position, next) == get_color (position, region) && get_color (area, next) == 0)
        {
          area |= (guint64) 1 << 4 * next;
          todo |= touching[next];
        }
    }
  return area;
}

/* Breadth first through every position, with every move. */
static guint
search_plainly (const HtBoard *board)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (guint64));
  guint n_regions;
  g_autofree guint16 *labels = ht_regions_label (board, &n_regions);
  guint touching[MAX_SEARCHED] = { 0 };
  guint64 first = 0, all = 0;

  for (guint a = 0; a < ht_board_get_size (board); a++)
    for (guint b = 0; b < ht_board_get_size (board) && board->cells[a] != HT_HOLE; b++)
      {
        first |= (guint64) board->cells[a] << 4 * labels[a];
        all |= (guint64) 1 << 4 * labels[a];
        if (board->cells[b] != HT_HOLE && naive_touch (board, a, b))
          touching[labels[a]] |= 1U << labels[b];
      }
  if (n_regions == 1)
    return 0;

  g_array_append_val (queue, first);
  for (guint depth = 1, head = 0;; depth++)
    for (const guint end = queue->len; head < end; head++)
      for (guint64 position = g_array_index (queue, guint64, head), left = all; left != 0;)
        {
          const guint64 area = find_area (position, touching, __builtin_ctzll (left) / 4);

          left &= ~area;
          for (guint color = 0; color < board->n_colors; color++)
            {
              const guint64 next = (position & ~(15 * area)) | color * area;

              if (next == color * all)
                return depth;
              if (!g_hash_table_contains (seen, &next))
                {
                  g_hash_table_add (seen, g_memdup2 (&next, sizeof next));
                  g_array_append_val (queue, next);
                }
            }
        }
}

static void
replay (const HtBoard *board, const HtSolution *solution)
{
  g_autoptr (HtBoard) position = ht_board_copy (board);

  for (guint i = 0; i < solution->moves->len; i++)
    {
      const HtMove move = ht_solution_get_move (solution, i);

      g_assert_true (ht_mosaic_is_move (position, move));
      g_assert_true (ht_board_find_colors (board) >> move.color & 1);
      position->start = move.cell;
      naive_play (position, move.color);
    }
  g_assert_true (ht_board_is_uniform (position));
  g_assert_cmpuint (solution->lower_bound, <=, solution->moves->len);
}

static HtSolution *
solve_and_replay (const HtBoard *board, HtSolverLimits limits)
{
  HtSolution *solution = ht_mosaic_solve (board, &limits);

  replay (board, solution);
  return solution;
}

static void
check_plainly (const HtBoard *board)
{
  g_autoptr (HtSolution) solution = solve_and_replay (board, NO_LIMITS);

  g_assert_true (ht_solution_is_proven (solution));
  g_assert_cmpuint (solution->moves->len, ==, search_plainly (board));
}

static void
test_against_plain_search (void)
{
  HtRandom random = new_random ();

  for (guint round = 0; round < scale (3000); round++)
    {
      g_autoptr (HtBoard) board = random_mosaic (&random, 5, 4, 1, round % 40 == 0 ? 10 : 7);

      check_plainly (board);
    }
}

/* Those are rare among small boards, so they are picked out. */
static void
test_two_places_against_plain_search (void)
{
  HtRandom random = new_random ();

  for (guint n_found = 0; n_found < scale (20);)
    {
      g_autoptr (HtBoard) board = random_mosaic (&random, 12, 4, 5, 9);
      g_autoptr (HtSolution) solution = solve_and_replay (board, NO_LIMITS);

      if (solution->moves->len < ht_mosaic_solve_in_one_place (board))
        {
          check_plainly (board);
          n_found++;
        }
    }
}

static void
test_one_place_is_the_best_start (void)
{
  HtRandom random = new_random ();

  for (guint round = 0; round < scale (40); round++)
    {
      g_autoptr (HtBoard) board = random_mosaic (&random, 7, 6, 1, 30);
      const guint length = ht_mosaic_solve_in_one_place (board);
      guint best = G_MAXUINT;

      board->anywhere = FALSE;
      for (board->start = 0; board->start < ht_board_get_size (board); board->start++)
        if (ht_board_has_cell (board, board->start))
          {
            g_autoptr (HtSolution) solution = ht_solve (board, &NO_LIMITS);

            best = MIN (best, solution->moves->len);
          }
      g_assert_cmpuint (length, ==, best);
    }
}

/* A row is solved by the best way to split each of its stretches. Its solutions have many branches.
 */
static guint
solve_row (const HtBoard *row)
{
  guint8 costs[MAX_ROW][MAX_ROW][HT_PALETTE_SIZE] = { 0 };
  guint best = 0;

  for (guint last = 0; last < row->width; last++)
    for (guint first = last + 1; first-- > 0;)
      {
        guint8 *cost = costs[first][last];

        best = MAX_ROW;
        for (guint color = 0; color < row->n_colors; color++)
          {
            cost[color] = first < last ? MAX_ROW : row->cells[first] != color;
            for (guint cut = first; cut < last; cut++)
              cost[color] =
                  MIN (cost[color], costs[first][cut][color] + costs[cut + 1][last][color]);
            best = MIN (best, cost[color]);
          }
        for (guint color = 0; color < row->n_colors; color++)
          cost[color] = MIN (cost[color], best + 1);
      }
  return best;
}

static void
test_rows (void)
{
  for (guint round = 0; round < scale (60); round++)
    {
      g_autoptr (HtBoard) row = deal (MAX_ROW - round % 20, 1, 3 + round % 7, round);
      g_autoptr (HtSolution) solution = solve_and_replay (row, NO_LIMITS);

      g_assert_true (ht_solution_is_proven (solution));
      g_assert_cmpuint (solution->moves->len, ==, solve_row (row));
    }
}

typedef struct
{
  HtRegionSet flooded;
  guint color;
  guint tops[MAX_BRANCHES]; /* its steps that have no parent yet */
  guint n_tops;
} Branch;

static void
add_step (GArray *plan, Branch *branch, const HtRegionGraph *graph, HtPlanStep step)
{
  while (branch->n_tops > 0)
    g_array_index (plan, HtPlanStep, branch->tops[--branch->n_tops]).parent = plan->len;
  branch->tops[branch->n_tops++] = plan->len;
  branch->color = step.color;
  branch->flooded |=
      ht_region_set_gather (branch->flooded, graph->near) & graph->of_color[step.color];
  g_array_append_val (plan, step);
}

/* Its branches take no heed of each other, and join late. */
static GArray *
plan_at_random (const HtRegionGraph *graph, HtRandom *random)
{
  GArray *plan = g_array_new (FALSE, FALSE, sizeof (HtPlanStep));
  Branch branches[MAX_BRANCHES];

  for (guint i = 0; i < MAX_BRANCHES; i++)
    {
      const guint region = ht_random_below (random, graph->n_regions);

      branches[i] = (Branch){ ht_region_set_of (region) };
      add_step (plan, &branches[i], graph,
                (HtPlanStep){ HT_NO_STEP, graph->colors[region], TRUE, region });
    }
  for (guint n = MAX_BRANCHES; n > 1 || ht_region_set_any (graph->all & ~branches[0].flooded);)
    {
      Branch *branch = &branches[ht_random_below (random, n)];
      Branch *last = &branches[n - 1];

      add_step (plan, branch, graph,
                (HtPlanStep){ HT_NO_STEP, ht_random_below (random, graph->n_colors) });
      if (branch == last || branch->color != last->color
          || !ht_region_set_any (ht_region_set_gather (branch->flooded, graph->near)
                                 & last->flooded))
        continue;
      branch->flooded |= last->flooded;
      while (last->n_tops > 0)
        branch->tops[branch->n_tops++] = last->tops[--last->n_tops];
      n--;
    }
  return plan;
}

static void
test_any_plan_can_be_played (void)
{
  HtRandom random = new_random ();

  for (guint round = 0; round < scale (200); round++)
    {
      g_autoptr (HtBoard) board = random_mosaic (&random, 7, 4, 5, 30);
      g_autofree HtRegionGraph *graph = ht_region_graph_new (board);
      g_autoptr (GArray) plan = plan_at_random (graph, &random);
      g_autoptr (GArray) moves = ht_plan_play (plan, graph);
      g_autoptr (HtSolution) solution =
          ht_solution_new_with_cells ((const HtMove *) moves->data, moves->len, 0);

      replay (board, solution);
      g_assert_cmpuint (moves->len, <=, plan->len - MAX_BRANCHES);
    }
}

/* A limit may strike in the middle of any loop. */
static void
test_limits_never_give_false_proofs (void)
{
  for (guint round = 0; round < scale (4); round++)
    {
      g_autoptr (HtBoard) board = round % 2 == 0 ? deal (7, 7, 5, round) : deal (16, 2, 4, round);
      g_autoptr (HtSolution) exact = solve_and_replay (board, NO_LIMITS);

      for (guint limit = 1; limit < 2000000; limit += limit / 2 + 1000)
        {
          g_autoptr (HtSolution) hasty =
              solve_and_replay (board, (HtSolverLimits){ .work = limit });
          g_autoptr (HtSolution) cramped =
              solve_and_replay (board, (HtSolverLimits){ .memory = limit });

          g_assert_cmpuint (hasty->lower_bound, <=, exact->moves->len);
          g_assert_cmpuint (cramped->lower_bound, <=, exact->moves->len);
        }
    }
}

/* It has the most regions, and is far beyond a proof. */
static HtBoard *
deal_largest (guint n_colors)
{
  HtBoard *board = deal (16, 16, n_colors, 0);

  for (guint cell = 0; cell < ht_board_get_size (board); cell++)
    board->cells[cell] = board->cells[cell] / 2 * 2 + (cell + cell / 16) % 2;
  g_assert_cmpuint (ht_regions_count (board), ==, HT_MOSAIC_MAX_REGIONS);
  return board;
}

static gboolean
cancel_at_zero (gpointer data)
{
  guint *n_polls_left = data;

  g_assert_cmpuint (*n_polls_left, >, 0);
  return --*n_polls_left == 0;
}

/* Without its limit, none of these would end. */
static void
test_each_limit_ends_the_search (void)
{
  g_autoptr (HtBoard) board = deal_largest (HT_BOARD_MAX_COLORS);
  guint n_polls[] = { 1, 20 };
  const HtSolverLimits limits[] = {
    { .work = 1000000 },
    { .time = 10000 },
    { .memory = 200000 },
    { .work = G_MAXUINT64 / 2, .work_without_proof = 1000000 },
    { .is_cancelled = cancel_at_zero, .data = &n_polls[0] },
    { .is_cancelled = cancel_at_zero, .data = &n_polls[1] },
  };

  for (guint i = 0; i < G_N_ELEMENTS (limits); i++)
    {
      g_autoptr (HtSolution) solution = solve_and_replay (board, limits[i]);

      g_assert_false (ht_solution_is_proven (solution));
    }
}

static void
test_goes_on_for_a_proof (void)
{
  g_autoptr (HtBoard) board = ht_board_new_random (&(HtBoardShape){ 10, 10, 6 }, 2);
  g_autoptr (HtSolution) stopped = NULL;
  g_autoptr (HtSolution) proven = NULL;

  ht_board_set_anywhere (board);
  stopped = solve_and_replay (board, (HtSolverLimits){ .work = 2000000 });
  proven = solve_and_replay (board,
                             (HtSolverLimits){ .work = 6000000000, .work_without_proof = 2000000 });
  g_assert_false (ht_solution_is_proven (stopped));
  g_assert_true (ht_solution_is_proven (proven));
}

static void
test_work_buys_the_same_answer_without_avx2 (void)
{
  g_autoptr (HtBoard) board = deal_largest (6);
  g_autoptr (HtSolution) rough = solve_and_replay (board, (HtSolverLimits){ .work = 1 });
  g_autoptr (HtSolution) fast = solve_and_replay (board, (HtSolverLimits){ .work = 10000000 });
  g_autoptr (HtSolution) portable = NULL;

  g_setenv ("HUETIDE_SOLVER_PORTABLE", "1", TRUE);
  portable = solve_and_replay (board, (HtSolverLimits){ .work = 10000000 });
  g_unsetenv ("HUETIDE_SOLVER_PORTABLE");
  g_assert_cmpuint (fast->lower_bound, >, rough->lower_bound);
  g_assert_cmpuint (fast->lower_bound, ==, portable->lower_bound);
  g_assert_cmpmem (fast->moves->data, fast->moves->len, portable->moves->data,
                   portable->moves->len);
  g_assert_cmpmem (fast->cells->data, 2 * fast->cells->len, portable->cells->data,
                   2 * portable->cells->len);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/mosaic-solver/against-plain-search", test_against_plain_search);
  g_test_add_func ("/mosaic-solver/two-places-against-plain-search",
                   test_two_places_against_plain_search);
  g_test_add_func ("/mosaic-solver/one-place-is-the-best-start", test_one_place_is_the_best_start);
  g_test_add_func ("/mosaic-solver/rows", test_rows);
  g_test_add_func ("/mosaic-solver/any-plan-can-be-played", test_any_plan_can_be_played);
  g_test_add_func ("/mosaic-solver/limits-never-give-false-proofs",
                   test_limits_never_give_false_proofs);
  g_test_add_func ("/mosaic-solver/each-limit-ends-the-search", test_each_limit_ends_the_search);
  g_test_add_func ("/mosaic-solver/goes-on-for-a-proof", test_goes_on_for_a_proof);
  g_test_add_func ("/mosaic-solver/work-buys-the-same-answer-without-avx2",
                   test_work_buys_the_same_answer_without_avx2);
  return g_test_run ();
}
