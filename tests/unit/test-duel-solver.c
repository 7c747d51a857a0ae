/* The duel's rules and its solver, against a duel written as simply as it can be. */

#include "solver/duel/ht-duel-solver.h"
#include "support.h"

#define MAX_CELLS 64

static const HtSolverLimits no_limits;

typedef struct
{
  const HtBoard *board;
  guint8 owners[MAX_CELLS];
  guint colors[2];
  guint turn;
} Naive;

/* Over the free cells of @color, or of any for HT_HOLE. Returns how many @side took. */
static guint
naive_grow (Naive *self, guint side, guint color) /* NOLINT(misc-no-recursion) */
{
  guint size = ht_board_get_size (self->board);

  for (guint a = 0; a < size; a++)
    if (self->owners[a] == HT_NOBODY && self->board->cells[a] != HT_HOLE
        && (color == HT_HOLE || self->board->cells[a] == color))
      for (guint b = 0; b < size; b++)
        if (self->owners[b] == side && naive_touch (self->board, a, b))
          {
            self->owners[a] = side;
            return 1 + naive_grow (self, side, color);
          }
  return 0;
}

static Naive
naive_start (const HtBoard *board, const guint origins[2])
{
  Naive self = { board, .colors = { board->cells[origins[0]], board->cells[origins[1]] } };

  memset (self.owners, HT_NOBODY, sizeof self.owners);
  for (guint side = 0; side < 2; side++)
    {
      self.owners[origins[side]] = side;
      naive_grow (&self, side, self.colors[side]);
    }
  return self;
}

static gboolean
naive_is_over (const Naive *self, int *lead)
{
  Naive mine = *self, theirs = *self;
  gboolean over = TRUE;

  naive_grow (&mine, self->turn, HT_HOLE);
  naive_grow (&theirs, 1 - self->turn, HT_HOLE);
  *lead = 0;
  for (guint cell = 0; cell < MAX_CELLS; cell++)
    {
      over &= mine.owners[cell] != self->turn || theirs.owners[cell] != 1 - self->turn;
      *lead += (mine.owners[cell] == self->turn) - (theirs.owners[cell] == 1 - self->turn);
    }
  return over;
}

static guint
naive_move (Naive *self, guint color)
{
  self->colors[self->turn] = color;
  self->turn = 1 - self->turn;
  return naive_grow (self, 1 - self->turn, color);
}

static guint64
naive_find_moves (const Naive *self)
{
  guint64 allowed = 0, gaining = 0;

  for (guint color = 0; color < self->board->n_colors; color++)
    if (color != self->colors[0] && color != self->colors[1])
      {
        Naive next = *self;

        allowed |= 1ULL << color;
        gaining |= (guint64) (naive_move (&next, color) > 0) << color;
      }
  return gaining != 0 ? gaining : allowed;
}

static int
naive_solve (const Naive *self) /* NOLINT(misc-no-recursion) */
{
  guint64 moves = naive_find_moves (self);
  int best;

  if (naive_is_over (self, &best))
    return best;
  best = -MAX_CELLS;
  for (guint color = 0; color < self->board->n_colors; color++)
    if ((moves >> color & 1) != 0)
      {
        Naive next = *self;
        int lead;

        naive_move (&next, color);
        lead = -naive_solve (&next);
        best = MAX (best, lead);
      }
  return best;
}

static HtBoard *
random_duel_board (HtRandom *random, guint max_side)
{
  for (;;)
    {
      g_autoptr (HtBoard) board = random_shaped_board (random, max_side, 6);

      if (ht_duel_can_use (board))
        return g_steal_pointer (&board);
    }
}

static guint
random_move (const HtDuel *position, HtRandom *random)
{
  for (;;)
    {
      guint color = ht_random_below (random, position->board->n_colors);

      if (ht_duel_find_ban (position, color) == HT_BAN_NONE)
        return color;
    }
}

static void
test_rules (void)
{
  HtRandom random = new_random ();

  for (guint i = 0; i < 300; i++)
    {
      g_autoptr (HtBoard) board = random_duel_board (&random, 7);
      g_autoptr (HtDuel) position = ht_duel_new (board);
      Naive naive = naive_start (board, position->origins);
      int lead;

      if (ht_board_is_plain (board))
        {
          g_assert_cmpuint (position->origins[0], ==, ht_board_get_size (board) - board->width);
          g_assert_cmpuint (position->origins[1], ==, board->width - 1);
        }
      while (!naive_is_over (&naive, &lead))
        {
          guint color;

          g_assert_false (position->over);
          g_assert_cmpmem (position->owners, ht_board_get_size (board), naive.owners,
                           ht_board_get_size (board));
          g_assert_cmphex (ht_duel_find_moves (position), ==, naive_find_moves (&naive));
          color = random_move (position, &random);
          g_assert_cmpuint (ht_duel_play (position, color), ==, naive_move (&naive, color));
        }
      g_assert_true (position->over);
      g_assert_cmpint (ht_duel_get_lead (position, naive.turn), ==, lead);

      ht_board_set_anywhere (board);
      g_assert_false (ht_duel_can_use (board));
    }
}

static void
test_searches_match_minimax (void)
{
  HtRandom random = new_random ();

  for (guint i = 0; i < 400; i++)
    {
      g_autoptr (HtBoard) board = random_duel_board (&random, 5);
      g_autoptr (HtDuel) position = ht_duel_new (board);
      Naive naive = naive_start (board, position->origins);
      HtBudget budget = ht_budget_start (&no_limits);
      const HtDuelAppraisal appraisals[] = {
        ht_duel_solve (position, &no_limits),
        ht_look_ahead (position, HT_SIGHT_LAND, G_MAXUINT, &budget),
      };
      int lead = naive_solve (&naive);

      for (guint j = 0; j < G_N_ELEMENTS (appraisals); j++)
        {
          Naive next = naive;

          g_assert_true (appraisals[j].exact);
          g_assert_cmpint (appraisals[j].lead, ==, lead);
          if (position->over)
            continue;
          g_assert_cmpint (ht_duel_find_ban (position, appraisals[j].color), ==, HT_BAN_NONE);
          naive_move (&next, appraisals[j].color);
          g_assert_cmpint (-naive_solve (&next), ==, lead);
        }
    }
}

static void
assert_no_equal_neighbors (const HtBoard *board)
{
  for (guint a = 0; a < ht_board_get_size (board); a++)
    for (guint b = 0; b < a; b++)
      g_assert_false (board->cells[a] == board->cells[b] && naive_touch (board, a, b));
}

/* Best play on both sides must really end as promised. */
static void
test_classic_deals_are_fair (void)
{
  static const struct
  {
    HtMatch match;
    int lead;
  } cases[] = { { { HT_OPPONENT_PERSON, 0 }, 0 },
                { { HT_OPPONENT_DROWSY, 0 }, 2 },
                { { HT_OPPONENT_FLAWLESS, 1 }, 2 } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (HtBoard) board =
          ht_duel_deal (HT_ARENA_CLASSIC, cases[i].match, nth_seed (i), &no_limits);
      g_autoptr (HtDuel) position = ht_duel_new (board);

      g_assert_cmpuint (ht_board_get_size (board), ==, 56);
      assert_no_equal_neighbors (board);
      while (!position->over)
        ht_duel_play (position, ht_duel_choose (position, HT_OPPONENT_FLAWLESS, &no_limits));
      g_assert_cmpint (ht_duel_get_lead (position, cases[i].match.side), ==, cases[i].lead);
    }
}

/* A half turn, with the colors swapped in pairs. */
static void
test_other_deals_are_symmetric (void)
{
  for (HtArena arena = HT_ARENA_LARGE; arena < HT_N_ARENAS; arena++)
    for (guint seed = 0; seed < 5; seed++)
      {
        g_autoptr (HtBoard) board =
            ht_duel_deal (arena, (HtMatch){ 0 }, nth_seed (seed), &no_limits);
        guint last = ht_board_get_size (board) - 1;

        assert_no_equal_neighbors (board);
        for (guint a = 0; a <= last; a++)
          {
            g_assert_cmpuint (board->cells[a], ==, board->cells[last - a] ^ 1U);
            for (guint b = 0; b < a; b++)
              g_assert_cmpint (naive_touch (board, a, b), ==,
                               naive_touch (board, last - a, last - b));
          }
      }
}

static void
test_openings_offer_two_gains (void)
{
  HtRandom random = new_random ();

  for (guint i = 0; i < 100; i++)
    {
      g_autoptr (HtBoard) board = ht_arena_new_board (HT_ARENA_CLASSIC, &random);

      g_assert_cmpuint (board->cells[40], !=, board->cells[49]);
      g_assert_cmpuint (board->cells[40], !=, board->cells[7]);
      g_assert_cmpuint (board->cells[49], !=, board->cells[7]);
    }
}

static void
test_limits_leave_a_move (void)
{
  const HtSolverLimits limits = { .time = 1 };

  for (HtArena arena = 0; arena < HT_N_ARENAS; arena++)
    {
      g_autoptr (HtBoard) board = ht_arena_new_board (arena, &(HtRandom){ 3 });
      g_autoptr (HtDuel) position = ht_duel_new (board);

      g_assert_false (ht_duel_solve (position, &limits).exact);
      for (HtOpponent opponent = HT_OPPONENT_DROWSY; opponent <= HT_OPPONENT_FLAWLESS; opponent++)
        g_assert_cmpint (ht_duel_find_ban (position, ht_duel_choose (position, opponent, &limits)),
                         ==, HT_BAN_NONE);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/duel/rules", test_rules);
  g_test_add_func ("/duel/searches-match-minimax", test_searches_match_minimax);
  g_test_add_func ("/duel/classic-deals-are-fair", test_classic_deals_are_fair);
  g_test_add_func ("/duel/other-deals-are-symmetric", test_other_deals_are_symmetric);
  g_test_add_func ("/duel/openings-offer-two-gains", test_openings_offer_two_gains);
  g_test_add_func ("/duel/limits-leave-a-move", test_limits_leave_a_move);
  return g_test_run ();
}
