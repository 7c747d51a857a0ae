#include "support.h"

#include "rules/colors/ht-regions.h"
#include "solver/flood/ht-solver.h"
#include "solver/mosaic/ht-mosaic-solver.h"

#define MAX_SEARCHED 16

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

G_GNUC_UNUSED static HtBoard *
deal (guint side, guint n_colors, guint64 seed)
{
  HtBoard *board = ht_board_new_random (&(HtBoardShape){ side, side, n_colors }, seed);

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

static HtSolution *
solve_and_replay (const HtBoard *board, HtSolverLimits limits)
{
  HtSolution *solution = ht_mosaic_solve (board, &limits);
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
  return solution;
}

static void
test_against_plain_search (void)
{
  HtRandom random = new_random ();

  for (guint round = 0; round < scale (2000); round++)
    {
      g_autoptr (HtBoard) board = random_mosaic (&random, 6, 4, 1, 8);
      g_autoptr (HtSolution) solution = solve_and_replay (board, (HtSolverLimits){ 0 });

      g_assert_true (ht_solution_is_proven (solution));
      g_assert_cmpuint (solution->moves->len, ==, search_plainly (board));
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/mosaic-solver/against-plain-search", test_against_plain_search);
  return g_test_run ();
}
