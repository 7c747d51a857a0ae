/* Links as 0.1.0 and 0.2.0 wrote them. People keep them, so nothing here may ever change. */

#include "support.h"

#include "formats/grid/ht-shaped.h"
#include "formats/ids/ht-link.h"
#include "rules/flood/ht-daily.h"

#define LINE(match) "huetide:duel-1-" match "-square-5x1c5s0m0-6k4"

static void
test_boards (void)
{
  static const struct
  {
    const char *link;
    const char *board;
    guint limit, to_beat;
  } cases[] = {
    { "huetide:flood-1-3x2c4s0m5-46e", "square 1 1\n123\n234\n", 5, 0 },
    { "HUETIDE:FLOOD-1-4X1C3S3M0-L0", "square 1 4\n1231\n", 0, 0 },
    { "huetide:flood-1-3x1c10s1m7-095", "square 1 2\n106\n", 7, 0 },
    { "huetide:flood-2-b3-3x2c4s0m5-46e", "square 1 1\n123\n234\n", 5, 3 },
    { "huetide:flood-3-b0-square-2x2c2s0m0-l0", "square 1 1\n12\n.1\n", 0, 0 },
    { "huetide:flood-3-b4-hex-5x3c3s7m6-39706b13", "hex 2 3\n.123.\n21132\n.321.\n", 6, 4 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (HtPuzzle) puzzle = ht_link_parse (cases[i].link, NULL);
      g_autofree char *board = ht_shaped_print (puzzle->game->board);

      g_assert_cmpstr (puzzle->game_name, ==, "flood");
      g_assert_cmpstr (strchr (board, ' ') + 1, ==, cases[i].board);
      g_assert_cmpuint (puzzle->game->limit, ==, cases[i].limit);
      g_assert_cmpuint (puzzle->to_beat, ==, cases[i].to_beat);
    }
}

static void
test_a_daily (void)
{
  g_autoptr (HtPuzzle) puzzle = ht_link_parse ("huetide:flood-2-b21-d20261225", NULL);
  g_autoptr (HtBoard) board = ht_daily_new_board (ht_day_parse ("2026-12-25"));

  g_assert_cmpuint (puzzle->day, ==, ht_day_parse ("2026-12-25"));
  g_assert_cmpuint (puzzle->to_beat, ==, 21);
  g_assert_true (ht_board_equal (puzzle->game->board, board));
}

static void
test_duels (void)
{
  static const char *const links[] = {
    LINE ("person-1"), LINE ("drowsy-2"), LINE ("steady-1"), LINE ("sharp-2"), LINE ("flawless-1"),
  };

  for (guint i = 0; i < G_N_ELEMENTS (links); i++)
    {
      g_autoptr (HtPuzzle) puzzle = ht_link_parse (links[i], NULL);
      g_autofree char *board = ht_shaped_print (puzzle->game->board);

      g_assert_cmpstr (puzzle->game_name, ==, "duel");
      g_assert_true (puzzle->match.opponent == i && puzzle->match.side == i % 2);
      g_assert_cmpstr (board, ==, "huetide-board square 1 1\n12345\n");
    }
}

static void
test_drops (void)
{
  static const char *const cases[][2] = {
    { "huetide:drop-1-journey-f0000000000007ea", "journey" },
    { "huetide:drop-1-classic-f0000000000007ea", "classic" },
    { "huetide:drop-2-clear-12x12c4-f0000000000007ea", "clear-12x12c4" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (HtPuzzle) puzzle = ht_link_parse (cases[i][0], NULL);
      g_autofree char *nick = ht_drop_setup_dup_nick (&puzzle->setup);

      g_assert_cmpstr (puzzle->game_name, ==, "drop");
      g_assert_cmpstr (nick, ==, cases[i][1]);
      g_assert_cmphex (puzzle->seed, ==, 0xf0000000000007ea);
    }
}

static void
test_damage (void)
{
  static const char *const links[] = {
    "huetide:flood-1-3x2c4s0m5-46",
    "huetide:flood-2-b9-d2026122",
    "huetide:flood-2-b9-d20260230",
    "huetide:flood-3-b0-hex-5x3c3s0m0-39706b13",
    "huetide:flood-3-b0-d20240101",
    LINE ("nobody-1"),
    LINE ("person-0"),
    LINE ("person-3"),
    LINE ("person"),
    "huetide:duel-1-",
    "huetide:duel-1-person-1-square-5x1c5s0m0-6k0",
    "huetide:drop-1-classic-00000000000007e",
    "huetide:drop-2-clear-00000000000007ea",
    "huetide:drop-2-clear-9x9c3-00000000000007ea",
    "huetide:drop-2-clear-8x8c6-00000000000007ea",
    "huetide:mosaic-1-3x2c4s0m5-46e",
  };

  for (guint i = 0; i < G_N_ELEMENTS (links); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (ht_link_parse (links[i], &error));
      g_assert_nonnull (error);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/old-links/boards", test_boards);
  g_test_add_func ("/old-links/a-daily", test_a_daily);
  g_test_add_func ("/old-links/duels", test_duels);
  g_test_add_func ("/old-links/drops", test_drops);
  g_test_add_func ("/old-links/damage", test_damage);
  return g_test_run ();
}
