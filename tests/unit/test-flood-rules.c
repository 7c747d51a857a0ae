#include "support.h"

#include "formats/text/ht-parsing.h"
#include "rules/colors/ht-flood.h"
#include "rules/colors/ht-level.h"

static void
test_random_vectors (void)
{
  HtRandom random = { 0 };
  g_autoptr (HtBoard) board =
      ht_board_new_random (&(HtBoardShape){ 5, 4, 6, HT_START_CENTER }, 2026);
  g_autofree char *cells = ht_print_colors (board->cells, 20);

  /* The published first outputs of SplitMix64 for seed 0. */
  g_assert_cmphex (ht_random_next (&random), ==, 0xe220a8397b1dcdaf);
  g_assert_cmphex (ht_random_next (&random), ==, 0x6e789e6aa1b965f4);
  g_assert_cmpstr (cells, ==, "15203301221421511331");
  g_assert_cmpuint (board->start, ==, 12);
}

static void
check_fill (const HtBoard *before, const HtBoard *after, guint color)
{
  const guint8 mark = 99;
  g_autoptr (HtFill) fill = ht_fill_new (before, color);
  g_autoptr (HtBoard) old_area = ht_board_copy (before);
  g_autoptr (HtBoard) new_area = ht_board_copy (after);
  guint n_marked = 0;

  naive_play (old_area, mark);
  naive_play (new_area, mark);
  for (guint cell = 0; cell < ht_board_get_size (after); cell++)
    n_marked += new_area->cells[cell] == mark;
  g_assert_cmpuint (fill->n_cells, ==, n_marked);

  for (guint i = 0; i < fill->n_cells; i++)
    {
      g_assert_cmpuint (new_area->cells[fill->cells[i].cell], ==, mark);
      g_assert_cmpint (fill->cells[i].gained, ==, old_area->cells[fill->cells[i].cell] != mark);
      g_assert_cmpuint (fill->cells[i].distance - fill->cells[i - (i > 0)].distance, <=, 1);
    }
}

static void
test_against_naive (void)
{
  HtRandom random = new_random ();

  for (guint round = 0; round < 800; round++)
    {
      g_autoptr (HtParGame) game =
          ht_par_game_new ((round < 400 ? random_board : random_shaped_board) (&random, 12, 10));
      g_autoptr (HtBoard) naive = ht_board_copy (game->board);

      while (!ht_board_is_uniform (naive))
        {
          guint color = ht_random_below (&random, naive->n_colors);
          g_autoptr (HtBoard) before = ht_par_game_dup_position (game, game->played);

          g_assert_true (ht_board_equal (before, naive));
          g_assert_cmpint (ht_flood_is_move (before, color), ==,
                           color != naive->cells[naive->start]);
          if (!ht_flood_is_move (before, color))
            continue;
          ht_par_game_push (game, color);
          naive_play (naive, color);
          check_fill (before, naive, color);
        }
      g_assert_true (ht_flood_is_solution (game->board, game->moves->data, game->played));
    }
}

static gboolean
can_finish (const HtBoard *board, guint n_moves)
{
  /* Every line of moves, as a number with a digit for each. */
  for (guint line = 0; line < 1U << 2 * n_moves; line++)
    {
      g_autoptr (HtBoard) position = ht_board_copy (board);

      for (guint i = 0; i < n_moves; i++)
        naive_play (position, (line >> 2 * i & 3) % board->n_colors);
      if (ht_board_is_uniform (position))
        return TRUE;
    }
  return FALSE;
}

/* It is the number of colors that are left wherever so few moves will do, and else unknown. */
static void
test_last_moves (void)
{
  HtRandom random = new_random ();

  for (guint round = 0; round < 400; round++)
    {
      g_autoptr (HtBoard) board = random_shaped_board (&random, 4, 4);
      g_autofree guint *distances = ht_flood_measure_distances (board);
      guint colors = 0, cells = 0, fewest;

      for (guint cell = 0; cell < ht_board_get_size (board); cell++)
        if (distances[cell] > 0)
          {
            colors |= 1U << board->cells[cell];
            cells++;
          }
      fewest = __builtin_popcount (colors);
      g_assert_cmpuint (ht_flood_count_left (board), ==, cells);
      g_assert_cmpuint (ht_flood_count_last_moves (board), ==,
                        can_finish (board, fewest) ? fewest : 0);
    }
}

static void
test_largest_area (void)
{
  g_autoptr (HtBoard) board = ht_board_new (100, 100, 2);
  g_autoptr (HtFill) fill = ht_fill_new (board, 1);

  g_assert_cmpuint (fill->n_cells, ==, 10000);
  g_assert_cmpuint (fill->cells[9999].distance, ==, 198);
}

static void
test_never_dealt_solved (void)
{
  for (guint64 seed = 0; seed < 500; seed++)
    {
      g_autoptr (HtBoard) board =
          ht_board_new_random (&(HtBoardShape){ 2, 2, 2, HT_START_TOP_LEFT }, seed);

      g_assert_false (ht_board_is_uniform (board));
    }
}

static void
test_starts (void)
{
  g_autoptr (HtBoard) board = ht_board_new (6, 4, 2);
  const guint expected[HT_N_STARTS] = { 0, 5, 18, 23, 15 };

  for (HtStart start = 0; start < HT_N_STARTS; start++)
    g_assert_cmpuint (ht_board_locate (board, start), ==, expected[start]);
}

static void
test_levels (void)
{
  const guint limits[HT_N_LEVELS] = { HT_NO_LIMIT, 33, 29, 26, 24, 22 };

  for (HtLevel level = 0; level < HT_N_LEVELS; level++)
    g_assert_cmpuint (ht_level_get_limit (level, 22), ==, limits[level]);
  g_assert_cmpint (ht_rate_win (19, 20), ==, HT_RATING_CROWN);
  g_assert_cmpint (ht_rate_win (20, 20), ==, HT_RATING_CROWN);
  g_assert_cmpint (ht_rate_win (22, 20), ==, HT_RATING_THREE_STARS);
  g_assert_cmpint (ht_rate_win (23, 20), ==, HT_RATING_TWO_STARS);
  g_assert_cmpint (ht_rate_win (26, 20), ==, HT_RATING_TWO_STARS);
  g_assert_cmpint (ht_rate_win (27, 20), ==, HT_RATING_ONE_STAR);
}

static void
test_key_ignores_color_names (void)
{
  g_autoptr (HtParGame) a = parse_id ("2:0112");
  g_autoptr (HtParGame) b = parse_id ("2:5330");
  g_autoptr (HtParGame) c = parse_id ("2:0121");
  g_autofree char *key_a = ht_board_dup_key (a->board);
  g_autofree char *key_b = ht_board_dup_key (b->board);
  g_autofree char *key_c = ht_board_dup_key (c->board);

  g_assert_cmpstr (key_a, ==, "8302c93a7452f12edcac");
  g_assert_cmpstr (key_a, ==, key_b);
  g_assert_cmpstr (key_a, !=, key_c);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/flood/random-vectors", test_random_vectors);
  g_test_add_func ("/flood/against-naive", test_against_naive);
  g_test_add_func ("/flood/last-moves", test_last_moves);
  g_test_add_func ("/flood/largest-area", test_largest_area);
  g_test_add_func ("/flood/never-dealt-solved", test_never_dealt_solved);
  g_test_add_func ("/flood/starts", test_starts);
  g_test_add_func ("/flood/levels", test_levels);
  g_test_add_func ("/flood/key-ignores-color-names", test_key_ignores_color_names);
  return g_test_run ();
}
