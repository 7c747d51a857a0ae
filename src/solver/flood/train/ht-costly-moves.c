#include "solver/flood/train/ht-costly-moves.h"

/* How far from its end a game is looked at. */
#define MAX_LOOK_BACK 200

static gboolean
is_question (const HtBoard *position, const HtChoices *choices)
{
  for (int color = -1; (color = g_bit_nth_lsf (choices->worse, color)) >= 0;)
    if (ht_flood_count_gain (position, color) > 0)
      return TRUE;
  return FALSE;
}

static void
add_mistake (GPtrArray *mistakes,
             const HtBoard *position,
             const HtSolution *solution,
             guint played,
             const HtSolverLimits *limits)
{
  g_autoptr (HtChoices) choices = ht_choices_solve (position, solution, limits);

  if ((choices->worse >> played & 1) != 0 && is_question (position, choices))
    g_ptr_array_add (
        mistakes,
        ht_exercise_new (
            position, solution->moves->len, 0,
            ht_find_mistake (position, choices->lines[played], choices, choices->best).kind));
}

GPtrArray *
ht_find_costly_moves (const HtParGame *game, const HtSolverLimits *limits)
{
  GPtrArray *mistakes = g_ptr_array_new_with_free_func ((GDestroyNotify) ht_exercise_free);
  guint to_go_after = 0;

  for (guint back = 0;
       back <= MIN (game->played, MAX_LOOK_BACK) && mistakes->len < HT_MISTAKES_PER_GAME; back++)
    {
      g_autoptr (HtBoard) position = ht_par_game_dup_position (game, game->played - back);
      g_autoptr (HtSolution) solution = ht_solve (position, limits);

      /* Earlier positions are harder still. */
      if (!ht_solution_is_proven (solution))
        break;
      if (back > 0 && solution->moves->len <= to_go_after)
        add_mistake (mistakes, position, solution, game->moves->data[game->played - back], limits);
      to_go_after = solution->moves->len;
    }
  return mistakes;
}
