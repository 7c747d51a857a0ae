/* What the solver achieves, and at what cost, when the game deals and then in the background; and
 * how soon it stops. */

#include <sys/resource.h>

#include "model/par/ht-solve-task.h"
#include "solver/flood/ht-solver.h"

/* The solver is tuned on lower ones. */
#define FIRST_SEED 1000

static void
on_solved (gpointer solution, gpointer data)
{
  HtSolveJob *job = data;

  *(HtSolution **) solution = g_steal_pointer (&job->solution);
}

static void
measure (HtEffort effort, HtBoardShape shape, guint n_boards)
{
  GTimeSpan total = 0;
  GTimeSpan longest = 0;
  guint n_proven = 0;
  guint n_moves = 0;
  struct rusage usage;

  for (guint64 seed = FIRST_SEED; seed < FIRST_SEED + n_boards; seed++)
    {
      g_autoptr (HtBoard) board = ht_board_new_random (&shape, seed);
      g_autoptr (HtSolution) solution = NULL;
      GCancellable *solving = NULL;
      GTimeSpan time = -g_get_monotonic_time ();

      ht_solve_async (&solving, board, effort, on_solved, &solution);
      while (solution == NULL)
        g_main_context_iteration (NULL, TRUE);
      time += g_get_monotonic_time ();
      total += time;
      longest = MAX (longest, time);
      n_moves += solution->moves->len;
      n_proven += ht_solution_is_proven (solution);
    }
  getrusage (RUSAGE_SELF, &usage);
  g_print ("%u x %u, %u colors: %.2f moves, mean %.1f ms, longest %.1f ms, %u of %u proven, "
           "%ld MiB so far\n",
           shape.width, shape.height, shape.n_colors, (double) n_moves / n_boards,
           (double) total / 1000 / n_boards, (double) longest / 1000, n_proven, n_boards,
           usage.ru_maxrss / 1024);
}

typedef struct
{
  gint64 last;
  GTimeSpan longest;
} Polls;

static gboolean
note_poll (gpointer data)
{
  Polls *polls = data;
  gint64 now = g_get_monotonic_time ();

  polls->longest = MAX (polls->longest, now - polls->last);
  polls->last = now;
  return FALSE;
}

/* A cancellation waits for the next poll, and then for the memory to be freed. */
static void
measure_cancelling (HtBoardShape shape)
{
  g_autoptr (HtBoard) board = ht_board_new_random (&shape, 1);
  Polls polls = { g_get_monotonic_time (), 0 };
  GTimeSpan between;

  ht_solution_free (ht_solve (board, &(HtSolverLimits){ .time = 20 * G_TIME_SPAN_SECOND,
                                                        .memory = 1 << 30,
                                                        .is_cancelled = note_poll,
                                                        .data = &polls }));
  between = polls.longest;
  g_print ("%u x %u, %u colors: at most %.1f ms between polls, %.1f ms to return\n", shape.width,
           shape.height, shape.n_colors, (double) between / 1000,
           (double) (g_get_monotonic_time () - polls.last) / 1000);
}

int
main (void)
{
  measure (HT_EFFORT_QUICK, (HtBoardShape){ 15, 15, 6 }, 1000);
  measure (HT_EFFORT_QUICK, (HtBoardShape){ 18, 18, 6 }, 300);
  measure (HT_EFFORT_QUICK, (HtBoardShape){ 24, 24, 6 }, 100);
  measure (HT_EFFORT_QUICK, (HtBoardShape){ 30, 30, 6 }, 30);
  measure (HT_EFFORT_QUICK, (HtBoardShape){ 20, 20, 10 }, 30);
  measure (HT_EFFORT_QUICK, (HtBoardShape){ 50, 50, 6 }, 10);
  measure (HT_EFFORT_QUICK, (HtBoardShape){ 100, 100, 10 }, 10);

  g_print ("In the background\n");
  measure (HT_EFFORT_THOROUGH, (HtBoardShape){ 100, 100, 10 }, 10);
  measure (HT_EFFORT_THOROUGH, (HtBoardShape){ 50, 50, 6 }, 10);
  measure (HT_EFFORT_THOROUGH, (HtBoardShape){ 20, 20, 10 }, 30);
  measure (HT_EFFORT_THOROUGH, (HtBoardShape){ 30, 30, 6 }, 30);

  measure_cancelling ((HtBoardShape){ 30, 30, 10 });
  measure_cancelling ((HtBoardShape){ 100, 100, 10 });
  return 0;
}
