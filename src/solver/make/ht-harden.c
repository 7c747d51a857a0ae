/* Climbs from the board to one that is harder, and then looks a few times for one that is so with
 * less change. */

#include "solver/make/ht-harden.h"

#include <math.h>

#include "solver/colors/ht-climb.h"
#include "solver/make/ht-look.h"
#include "solver/par/ht-par-solver.h"

#define PATIENCE 60
#define FIRST_TRIES 40000
#define LATER_TRIES 2000

/* The parts of all work that one solution, or the ties of one board, may take. */
#define SOLVING_DIVISOR 32
#define TIES_DIVISOR 64

/* What varying and measuring a board costs. */
#define WORK_PER_TRY 200
#define WORK_PER_CELL 10
#define EMBLEM_WORK_PER_CELL 2000

typedef struct
{
  const HtBoard *original;
  const HtLook *look;
  HtBudget *budget;
  int *progress;

  guint obvious, par;
  gboolean par_may_fall;
  guint max_change;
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

  ht_look_vary (goal->look, board, random);
}

static void
count_work (const Goal *goal, const HtBoard *board)
{
  HtBudget *budget = goal->budget;

  ht_budget_spend (budget, WORK_PER_TRY + WORK_PER_CELL * ht_board_get_size (board));
  g_atomic_int_set (goal->progress, (int) MIN (HT_HARDEN_DONE * budget->work / budget->limits->work,
                                               HT_HARDEN_DONE));
}

/* The cheap measures come first, since most boards fail them. */
static double
judge (const HtBoard *board, gconstpointer data)
{
  const Goal *goal = data;
  g_autoptr (HtSolution) solution = NULL;
  HtLuck luck;
  int gain;

  count_work (goal, board);
  if (ht_look_measure_change (goal->look, board) > goal->max_change)
    return INFINITY;
  if (ht_board_equal (board, goal->original))
    return 1;

  luck = play_obviously (goal, board, goal->obvious - 1);
  if (!luck.settled || luck.moves < goal->obvious)
    return INFINITY;
  if (luck.moves == goal->obvious && !goal->par_may_fall)
    return 1;

  ht_budget_spend (goal->budget, WORK_PER_TRY + WORK_PER_CELL * ht_board_get_size (board));
  solution = solve (goal, board);
  if (solution->moves->len + goal->par_may_fall < goal->par && ht_solution_is_proven (solution))
    return INFINITY;
  gain = (int) (luck.moves - goal->obvious) - ((int) solution->moves->len - (int) goal->par);
  if (gain <= 0)
    return 1 - gain;
  ht_budget_spend (goal->budget, EMBLEM_WORK_PER_CELL * ht_board_get_size (board));
  return ht_look_has_new_emblem (goal->look, board) ? INFINITY : 0;
}

static HtBoard *
search (Goal *goal, HtRandom *random)
{
  HtClimb climb = { begin, mutate, judge, PATIENCE, FIRST_TRIES, goal->budget };
  HtBoard *best = NULL, *found;

  goal->max_change = HT_LOOK_SPOILED - 1;
  while (goal->max_change > 0 && (found = ht_climb (&climb, goal->original, goal, random)) != NULL)
    {
      g_clear_pointer (&best, ht_board_free);
      best = found;
      goal->max_change = ht_look_measure_change (goal->look, best) - 1;
      climb.max_tries = LATER_TRIES;
    }
  return best;
}

HtBoard *
ht_harden (const HtBoard *board,
           HtSymmetry symmetry,
           guint64 seed,
           const HtSolverLimits *limits,
           int *progress)
{
  HtBudget budget = ht_budget_start (limits);
  g_autoptr (HtLook) look = ht_look_new (board, symmetry);
  Goal goal = { board, look, &budget, progress };
  g_autoptr (HtSolution) solution = solve (&goal, board);
  HtRandom random = { seed };
  HtBoard *harder;

  goal.obvious = play_obviously (&goal, board, solution->lower_bound).moves;
  goal.par = MIN (solution->moves->len, goal.obvious);
  if (goal.obvious > HT_ANY_LENGTH)
    return NULL;
  harder = search (&goal, &random);

  /* In stripes and rings there is one way to go, and a trap is a shortcut that is easy to miss. */
  goal.par_may_fall = ht_solution_is_proven (solution);
  return harder == NULL && goal.par_may_fall ? search (&goal, &random) : harder;
}
