/* CLIMBS from the board to one that is harder, and then TRIMS that to the least change that keeps
 * it so. Of a few such rounds, the one that changes least wins. */

#include "solver/make/ht-harden.h"

#include <math.h>

#include "solver/colors/ht-climb.h"
#include "solver/make/ht-retouch.h"
#include "solver/par/ht-par-solver.h"

#define PATIENCE 60
#define FIRST_TRIES 60000
#define LATER_TRIES 4000
#define TRIMMING_TRIES 600
#define N_ROUNDS 8

/* The parts of all work that one solution, or the ties of one board, may take. */
#define SOLVING_DIVISOR 32
#define TIES_DIVISOR 64

/* What varying and measuring a board costs. */
#define WORK_PER_TRY 200
#define WORK_PER_CELL 10
#define EMBLEM_WORK_PER_CELL 2000

typedef struct
{
  HtBoard *board;
  guint change;
} Found;

typedef struct
{
  const HtBoard *original;
  const HtRetouch *look;
  HtBudget *budget;
  int *progress;

  guint obvious, par;
  gboolean bold; /* there may be new pieces, and par may fall by one */
  Found *found;  /* in this round */
} Goal;

static HtSolution *
solve (const Goal *goal, const HtBoard *board)
{
  return ht_par_solve_within (board, goal->budget->limits->work / SOLVING_DIVISOR, goal->budget);
}

static HtLuck
play_obviously (const Goal *goal, const HtBoard *board, guint enough)
{
  return ht_par_play_obviously (board, (HtLengths){ enough, HT_ANY_LENGTH },
                                goal->budget->limits->work / TIES_DIVISOR, goal->budget);
}

static void
begin (HtBoard *board, gconstpointer data, HtRandom *random)
{
  const Goal *goal = data;

  memcpy (board->cells, goal->original->cells, ht_board_get_size (board));
}

static void
mutate (HtBoard *board, gconstpointer data, HtRandom *random)
{
  const Goal *goal = data;

  ht_retouch_vary (goal->look, board, goal->bold, random);
}

static void
count_work (const Goal *goal, const HtBoard *board)
{
  HtBudget *budget = goal->budget;

  ht_budget_spend (budget, WORK_PER_TRY + WORK_PER_CELL * ht_board_get_size (board));
  g_atomic_int_set (goal->progress, (int) MIN (HT_HARDEN_DONE * budget->work / budget->limits->work,
                                               HT_HARDEN_DONE));
}

/* By how many moves @board falls short of being harder. The cheap measures come first, since most
 * boards fail them. */
static double
measure_shortfall (const Goal *goal, const HtBoard *board)
{
  const HtLuck luck = play_obviously (goal, board, goal->obvious - 1);
  g_autoptr (HtSolution) solution = NULL;
  int gain;

  count_work (goal, board);
  if (!luck.settled || luck.moves < goal->obvious)
    return INFINITY;
  if (luck.moves == goal->obvious && !goal->bold)
    return 1;

  solution = solve (goal, board);
  if (solution->moves->len + goal->bold < goal->par && ht_solution_is_proven (solution))
    return INFINITY;
  gain = (int) (luck.moves - goal->obvious) - ((int) solution->moves->len - (int) goal->par);
  if (gain <= 0)
    return 1 - gain;
  ht_budget_spend (goal->budget, EMBLEM_WORK_PER_CELL * ht_board_get_size (board));
  return ht_retouch_has_new_emblem (goal->look, board) ? INFINITY : 0;
}

static double
judge (const HtBoard *board, gconstpointer data)
{
  const Goal *goal = data;

  count_work (goal, board);
  if (ht_board_equal (board, goal->original))
    return 1;
  return ht_retouch_measure_change (goal->look, board) == HT_RETOUCH_SPOILED
             ? INFINITY
             : measure_shortfall (goal, board);
}

static void
stay (HtBoard *board, gconstpointer goal, HtRandom *random)
{
}

static void
restore (HtBoard *board, gconstpointer data, HtRandom *random)
{
  const Goal *goal = data;

  ht_retouch_restore (goal->look, board, random);
  if (ht_random_below (random, 3) == 0 && !ht_board_is_uniform (board))
    ht_retouch_vary (goal->look, board, goal->bold, random);
}

/* No harder board is without change, so this climb ends by its tries, and notes its best. */
static double
judge_trimmed (const HtBoard *board, gconstpointer data)
{
  const Goal *goal = data;
  Found *found = goal->found;
  const guint change = ht_retouch_measure_change (goal->look, board);

  count_work (goal, board);
  if (ht_board_equal (board, found->board))
    return change;
  if (change == 0 || change >= found->change || measure_shortfall (goal, board) > 0)
    return INFINITY;
  memcpy (found->board->cells, board->cells, ht_board_get_size (board));
  found->change = change;
  return change;
}

static HtBoard *
search (Goal goal, HtRandom *random)
{
  HtClimb climb = { begin, mutate, judge, PATIENCE, FIRST_TRIES, goal.budget };
  const HtClimb trim = {
    stay, restore, judge_trimmed, TRIMMING_TRIES, TRIMMING_TRIES, goal.budget
  };
  Found best = { NULL, HT_RETOUCH_SPOILED }, found;

  goal.found = &found;
  for (guint round = 0; round < N_ROUNDS && best.change > 1; round++)
    {
      found.board = ht_climb (&climb, goal.original, &goal, random);
      if (found.board == NULL)
        break;
      found.change = ht_retouch_measure_change (goal.look, found.board);
      ht_climb (&trim, found.board, &goal, random);
      if (found.change < best.change)
        {
          const Found worse = best;

          best = found;
          found = worse;
        }
      g_clear_pointer (&found.board, ht_board_free);
      climb.max_tries = LATER_TRIES;
    }
  return best.board;
}

HtBoard *
ht_harden (const HtBoard *board,
           HtSymmetry symmetry,
           guint64 seed,
           const HtSolverLimits *limits,
           int *progress)
{
  HtBudget budget = ht_budget_start (limits);
  g_autoptr (HtRetouch) look = ht_retouch_new (board, symmetry);
  Goal goal = { board, look, &budget, progress };
  g_autoptr (HtSolution) solution = solve (&goal, board);
  HtRandom random = { seed };
  HtBoard *harder;

  goal.obvious = play_obviously (&goal, board, solution->lower_bound).moves;
  goal.par = MIN (solution->moves->len, goal.obvious);
  if (goal.obvious > HT_ANY_LENGTH)
    return NULL;
  harder = search (goal, &random);

  /* Stripes and rings leave one way to go, so a trap needs a new piece or a shortcut. */
  goal.bold = ht_solution_is_proven (solution);
  return harder == NULL && goal.bold ? search (goal, &random) : harder;
}
