/* Most positions are no puzzle, so this follows the solutions of random boards until one is. */

#include "solver/flood/train/ht-exercise.h"

#include <math.h>

#include "rules/colors/ht-flood.h"
#include "solver/flood/ht-hardness.h"

/* The made-up player by whom puzzles are rated. */
#define MODEL_RATING 1000
#define MODEL_FORESIGHT 0.7

/* How far from the wanted rating a puzzle may be at first. That grows with each board, and faster
 * where a theme has no such puzzle. */
#define TOLERANCE 30
#define HASTE 5

/* Where any theme will do, one is drawn and looked for on so many boards. Otherwise the commonest
 * would crowd out the rest. */
#define CHOOSY_BOARDS 150

/* After each so many, the puzzle may be a move shorter; and if a theme is hard to find, longer. */
#define BOARDS_PER_LENGTH 50

#define RATING_PER_MOVE 135
#define RATING_PER_ROW 280
#define FEW_COLORS_BELOW 1200

/* Nearer to the end, nothing but an unfinished color can be wrong. */
#define MOVES_FOR_ANY_TRAP 4

typedef struct
{
  guint rating;
  guint tolerance;
  guint traps; /* a bit for each that will do */
  guint fewest, most;
} Order;

static const HtMistakeKind themes[] = { HT_MISTAKE_SMALL_REACH, HT_MISTAKE_TOO_EARLY,
                                        HT_MISTAKE_UNFINISHED, HT_MISTAKE_FARTHEST };

/* That of an opponent whom the model beats as often as it solves @position. */
static guint
rate (const HtBoard *position)
{
  const double odds = 1 / ht_hardness_find_chance (position, MODEL_FORESIGHT) - 1;

  return (guint) lround (MAX (MODEL_RATING + 400 * log10 (odds), HT_EASIEST_EXERCISE));
}

/* The model does not mind a crowded board, but a beginner does. */
static HtBoard *
deal_board (const Order *order, HtRandom *random)
{
  const guint side =
      5 + (order->rating - HT_EASIEST_EXERCISE) / RATING_PER_ROW + ht_random_below (random, 2);
  const guint n_colors = (order->rating < FEW_COLORS_BELOW ? 3 : 4) + ht_random_below (random, 3);
  const HtStart start = ht_random_below (random, HT_N_STARTS);
  const HtTopology topology =
      ht_random_below (random, 5) == 0 ? HT_TOPOLOGY_HEX : HT_TOPOLOGY_SQUARE;

  return ht_board_new_random (&(HtBoardShape){ side, side, n_colors, start, topology },
                              ht_random_next (random));
}

/* Why taking the most cells is wrong, however a tie is broken; or HT_MISTAKE_UNEXPLAINED. */
static HtMistakeKind
find_trap (const HtBoard *position, const HtSolution *solution)
{
  const guint greediest = ht_flood_find_greediest (position);
  g_autoptr (HtChoices) choices = NULL;

  if ((greediest >> solution->moves->data[0] & 1) != 0)
    return HT_MISTAKE_UNEXPLAINED;
  choices = ht_choices_solve (position, solution, &(HtSolverLimits){ 0 });
  if ((greediest & choices->best) != 0)
    return HT_MISTAKE_UNEXPLAINED;
  return ht_find_mistake (position, choices->lines[g_bit_nth_lsf (greediest, -1)], choices,
                          choices->best)
      .kind;
}

static HtExercise *
try_position (HtBoard *position, const HtSolution *solution, const Order *order)
{
  HtExercise found = { position, solution->moves->len, 0, find_trap (position, solution) };

  if ((order->traps >> found.trap & 1) == 0 || ht_exercise_yields_to_cycling (&found))
    return NULL;
  found.rating = rate (position);
  return ABS ((int) found.rating - (int) order->rating) <= (int) order->tolerance
             ? ht_exercise_copy (&found)
             : NULL;
}

static HtExercise *
try_board (const HtBoard *board, const Order *order)
{
  g_autoptr (HtSolution) solution = ht_solve (board, &(HtSolverLimits){ 0 });
  g_autoptr (HtBoard) position = ht_board_copy (board);
  HtExercise *found = NULL;

  while (found == NULL && solution->moves->len > order->fewest)
    {
      g_autoptr (HtBoard) before = position;

      position = ht_flood_replay (before, solution->moves->data, 1);
      ht_solution_drop_first (solution);
      if (solution->moves->len <= order->most)
        found = try_position (position, solution, order);
    }
  return found;
}

static Order
place_order (guint rating, guint traps, HtRandom *random)
{
  const guint usual = HT_MIN_EXERCISE_MOVES + (rating - HT_EASIEST_EXERCISE) / RATING_PER_MOVE;
  const guint drawn = usual + ht_random_below (random, 3);
  const guint least =
      (traps >> HT_MISTAKE_UNFINISHED & 1) != 0 ? HT_MIN_EXERCISE_MOVES : MOVES_FOR_ANY_TRAP;
  const guint n_moves = CLAMP (drawn, least, HT_MAX_EXERCISE_MOVES);

  return (Order){ rating, TOLERANCE, traps, MAX (n_moves - 1, HT_MIN_EXERCISE_MOVES), n_moves };
}

/* It asks for less as it goes. Returns NULL after @max_boards. */
static HtExercise *
search (Order order, guint max_boards, HtRandom *random, const HtSolverLimits *limits)
{
  for (guint n_boards = 1; n_boards <= max_boards; n_boards++)
    {
      g_autoptr (HtBoard) board = deal_board (&order, random);
      HtExercise *found = try_board (board, &order);

      if (found != NULL || (limits->is_cancelled != NULL && limits->is_cancelled (limits->data)))
        return found;
      order.tolerance += n_boards < 2 * CHOOSY_BOARDS ? 1 : HASTE;
      if (n_boards % BOARDS_PER_LENGTH == 0)
        {
          order.fewest = MAX (order.fewest - 1, HT_MIN_EXERCISE_MOVES);
          order.most = MIN (order.most + (n_boards > CHOOSY_BOARDS), HT_MAX_EXERCISE_MOVES);
        }
    }
  return NULL;
}

HtExercise *
ht_exercise_deal (guint rating, HtMistakeKind trap, guint64 seed, const HtSolverLimits *limits)
{
  HtRandom random = { seed };
  const guint wanted = CLAMP (rating, HT_EASIEST_EXERCISE, HT_HARDEST_EXERCISE);
  const HtMistakeKind drawn = themes[ht_random_below (&random, G_N_ELEMENTS (themes))];
  HtExercise *found;
  guint all = 0;

  if (trap != HT_MISTAKE_UNEXPLAINED)
    return search (place_order (wanted, 1U << trap, &random), G_MAXUINT, &random, limits);

  for (guint i = 0; i < G_N_ELEMENTS (themes); i++)
    all |= 1U << themes[i];
  found = search (place_order (wanted, 1U << drawn, &random), CHOOSY_BOARDS, &random, limits);
  return found != NULL ? found
                       : search (place_order (wanted, all, &random), G_MAXUINT, &random, limits);
}
