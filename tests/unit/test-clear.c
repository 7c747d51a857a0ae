/* Color Drop's mode Clear: its rules, deals and search. */

#include "support.h"

#include "formats/text/ht-parsing.h"
#include "rules/drop/ht-drop.h"
#include "solver/drop/ht-clear-advisor.h"
#include "solver/drop/ht-clear-search.h"

#define N_SETUPS 9

/* Same Game on columns of digits, each from the bottom. It shares no code with the rules. */
typedef struct
{
  int side;
  char columns[HT_DROP_MAX_SIDE + 1][HT_DROP_MAX_SIDE + 1];
  guint points;
} Naive;

static HtDropSetup
get_setup (guint index)
{
  return (HtDropSetup){ HT_DROP_CLEAR, index % 3, 3 + index / 3 % 3 };
}

static Naive
naive_read (const HtDropGrid *grid)
{
  Naive self = { (int) grid->side };

  for (int x = 0; x < self.side; x++)
    for (int y = 0; y < self.side; y++)
      {
        guint8 color = grid->cells[(self.side - 1 - y) * self.side + x];

        self.columns[x][y] = (char) (color == HT_DROP_HOLE ? 0 : '0' + color);
      }
  return self;
}

static gboolean
naive_is_marked (const Naive *self, int x, int y)
{
  return x >= 0 && y >= 0 && self->columns[x][y] == '*';
}

/* Returns FALSE, and does nothing, if @cell is in no group. */
static gboolean
naive_remove (Naive *self, guint cell)
{
  Naive marked = *self;
  char *chosen = &marked.columns[cell % self->side][self->side - 1 - cell / self->side];
  char color = *chosen;
  guint size = 1;

  *chosen = '*';
  for (guint before = 0; color != 0 && before != size;)
    {
      before = size;
      for (int x = 0; x < self->side; x++)
        for (int y = 0; y < self->side; y++)
          if (marked.columns[x][y] == color
              && (naive_is_marked (&marked, x - 1, y) || naive_is_marked (&marked, x + 1, y)
                  || naive_is_marked (&marked, x, y - 1) || naive_is_marked (&marked, x, y + 1)))
            {
              marked.columns[x][y] = '*';
              size++;
            }
    }
  if (size < 2)
    return FALSE;

  memset (self->columns, 0, sizeof self->columns);
  for (int from = 0, to = 0; from < self->side; from++)
    {
      int height = 0;

      for (const char *block = marked.columns[from]; *block != 0; block++)
        if (*block != '*')
          self->columns[to][height++] = *block;
      to += height > 0;
    }
  self->points += (size - 2) * (size - 2) + (self->columns[0][0] == 0 ? 1000 : 0);
  return TRUE;
}

static void
assert_clears (const HtDropGrid *grid, const HtClearLine *line)
{
  Naive naive = naive_read (grid);

  for (guint i = 0; i < line->length; i++)
    g_assert_true (naive_remove (&naive, line->cells[i]));
  g_assert_cmpstr (naive.columns[0], ==, "");
}

static guint
choose (const HtDrop *game, HtRandom *random)
{
  for (;;)
    {
      guint cell = ht_random_below (random, ht_drop_grid_get_size (&game->grid));

      if (ht_drop_can_play (game, cell))
        return cell;
    }
}

static void
test_against_naive (void)
{
  HtRandom random = new_random ();
  guint n_won = 0;

  /* About one game in 17 is won, and a win must be among those that are checked. */
  for (guint round = 0; round < 10 * N_SETUPS || n_won == 0; round++)
    {
      HtDropSetup setup = get_setup (round);
      HtDrop game = ht_drop_start (&setup, nth_seed (round));
      Naive naive = naive_read (&game.grid);

      g_assert_cmpuint (round, <, 500);
      for (;;)
        {
          gboolean open = FALSE;
          guint chosen;
          Naive actual;

          for (guint cell = 0; cell < ht_drop_grid_get_size (&game.grid); cell++)
            {
              Naive trial = naive;
              gboolean legal = naive_remove (&trial, cell);

              g_assert_cmpint (ht_drop_can_play (&game, cell), ==, legal);
              open |= legal;
            }
          g_assert_cmpint (ht_drop_is_over (&game), ==, !open);
          if (!open)
            break;

          chosen = choose (&game, &random);
          ht_drop_play (&game, chosen);
          naive_remove (&naive, chosen);
          g_assert_cmpuint (game.total, ==, naive.points);
          g_assert_cmpint (game.won, ==, naive.columns[0][0] == 0);
          actual = naive_read (&game.grid);
          g_assert_cmpmem (actual.columns, sizeof actual.columns, naive.columns,
                           sizeof naive.columns);
        }
      n_won += game.won;
    }
  g_assert_cmpuint (n_won, <, 2 * N_SETUPS);
}

static void
test_every_deal_has_a_proof (void)
{
  for (guint round = 0; round < 100 * N_SETUPS; round++)
    {
      HtDropSetup setup = get_setup (round);
      HtClearLine proof;
      HtDropGrid grid = ht_clear_deal (&setup, nth_seed (round), &proof);

      for (guint cell = 0; cell < ht_drop_grid_get_size (&grid); cell++)
        g_assert_cmpuint (grid.cells[cell], <, setup.n_colors);
      assert_clears (&grid, &proof);
    }
}

static void
test_deals_are_pinned (void)
{
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_MD5);
  HtDrop game = ht_drop_start (&(HtDropSetup){ HT_DROP_CLEAR, 0, 4 }, 2026);
  g_autofree char *cells = ht_print_colors (game.grid.cells, 64);

  g_assert_cmpstr (cells, ==, "3122132102100111133100031132002013132022231010122000321221123331");
  for (guint round = 0; round < 20 * N_SETUPS; round++)
    {
      HtDropSetup setup = get_setup (round);

      game = ht_drop_start (&setup, round);
      g_checksum_update (sum, game.grid.cells, ht_drop_grid_get_size (&game.grid));
    }
  g_assert_cmpstr (g_checksum_get_string (sum), ==, "e86968d5bcb81f19a99812ebfa7fc8bd");
}

/* Tries every order of play. */
static gboolean
naive_can_clear (const HtDropGrid *grid)
{
  g_autoptr (GArray) stack = g_array_new (FALSE, FALSE, sizeof (Naive));
  Naive board = naive_read (grid);

  for (g_array_append_val (stack, board); stack->len > 0;)
    {
      board = g_array_index (stack, Naive, stack->len - 1);
      g_array_set_size (stack, stack->len - 1);
      if (board.columns[0][0] == 0)
        return TRUE;
      for (guint cell = 0; cell < ht_drop_grid_get_size (grid); cell++)
        {
          Naive after = board;

          if (naive_remove (&after, cell))
            g_array_append_val (stack, after);
        }
    }
  return FALSE;
}

static void
test_search_against_brute_force (void)
{
  const HtSolverLimits limits = { .work = HT_CLEAR_HINT_WORK };
  HtRandom random = new_random ();
  guint n_found = 0;

  for (guint round = 0; round < 200; round++)
    {
      HtDropGrid grid = ht_drop_grid_empty (4, FALSE);
      HtBudget budget = ht_budget_start (&limits);
      HtClearLine line = { 0 };
      gboolean found;

      for (guint cell = 0; cell < 16; cell++)
        grid.cells[cell] = ht_random_below (&random, 3);
      found = ht_clear_search (&grid, &budget, limits.work, &line);
      g_assert_cmpint (found, ==, naive_can_clear (&grid));
      if (found)
        assert_clears (&grid, &line);
      n_found += found;
    }
  g_assert_true (n_found > 20 && n_found < 180);
}

/* With little work, as with much, the way that it gives is one. */
static void
test_advice_is_sound (void)
{
  HtRandom random = new_random ();
  guint n_hints = 0;
  guint n_stuck = 0;

  /* Both kinds of advice must be among those that are checked. */
  for (guint round = 0; round < 8 * N_SETUPS || MIN (n_hints, n_stuck) <= N_SETUPS; round++)
    {
      const HtSolverLimits limits = { .work = round % 4 == 0 ? 1 : HT_CLEAR_HINT_WORK / 50 };
      HtDropSetup setup = get_setup (round);
      HtDrop game = ht_drop_start (&setup, nth_seed (round));
      HtClearLine played = { 0 };
      HtClearLine way;
      HtDropGrid dealt = ht_clear_deal (&setup, nth_seed (round), &way);
      guint good;

      g_assert_cmpuint (round, <, 24 * N_SETUPS);
      for (; played.length < round % (8 * N_SETUPS) && !ht_drop_is_over (&game); played.length++)
        {
          played.cells[played.length] = choose (&game, &random);
          ht_drop_play (&game, played.cells[played.length]);
        }
      good = ht_clear_advise (&dealt, &played, &limits, &way);
      g_assert_cmpuint (good, <=, played.length);
      g_assert_cmpmem (way.cells, good, played.cells, good);
      assert_clears (&dealt, &way);
      n_hints += good == played.length;
      n_stuck += good > 0 && good < played.length;

      /* Whoever follows the hint needs no search for the next. */
      played = way;
      played.length = MIN (good + 1, way.length);
      g_assert_cmpuint (ht_clear_advise (&dealt, &played, &(HtSolverLimits){ .work = 1 }, &way), ==,
                        played.length);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/clear/against-naive", test_against_naive);
  g_test_add_func ("/clear/every-deal-has-a-proof", test_every_deal_has_a_proof);
  g_test_add_func ("/clear/deals-are-pinned", test_deals_are_pinned);
  g_test_add_func ("/clear/search-against-brute-force", test_search_against_brute_force);
  g_test_add_func ("/clear/advice-is-sound", test_advice_is_sound);
  return g_test_run ();
}
