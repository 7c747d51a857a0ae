#include "support.h"

#include "formats/ht-reader.h"
#include "formats/ids/ht-link.h"
#include "formats/text/ht-parsing.h"

#define DAMAGED "The link is damaged or cut short."
#define NEWER "The link needs a newer version of Huetide."
#define FLOOD "flood-4-w3-h2-n4-cklk-l5"
#define MOSAIC "huetide:mosaic-4-w7-h4-n4-k2-c1nctdadht9zx-5beb5a19"

static HtPuzzle *
read_text (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (HtReader) reader =
      ht_reader_new (ht_lines_new_for_bytes (bytes), &(HtReaderOptions){ .max_colors = 10 });

  return ht_reader_next (reader, error);
}

/* As docs/formats.md says it. */
static char *
seal (const char *fields)
{
  g_autofree char *sum = g_compute_checksum_for_string (G_CHECKSUM_SHA256, fields, -1);

  return g_strdup_printf ("huetide:%s-%.8s", fields, sum);
}

static char *
print (const HtPuzzle *puzzle)
{
  const HtFloodGame *game = puzzle->game;

  if (game == NULL)
    return ht_link_print_drop (&puzzle->setup, puzzle->seed);
  return (ht_puzzle_is_for_par (puzzle) ? ht_link_print_challenge : ht_link_print_duel) (
      &(HtLinkContent){ game->board, puzzle->title, puzzle->line, puzzle->helped, puzzle->day,
                        game->limit, puzzle->to_beat, puzzle->match, puzzle->series });
}

/* @expected is the link of what @text holds, or a pattern for the error. */
static void
expect (const char *text, const char *expected)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (HtPuzzle) puzzle = read_text (text, &error);
  g_autofree char *result = puzzle != NULL ? print (puzzle) : g_strdup (error->message);

  if (!g_pattern_match_simple (expected, result))
    g_test_fail_printf ("%s gave %s, not %s", text, result, expected);
}

/* Diamonds within diamonds, with the corners cut off. */
static HtBoard *
new_pattern (HtTopology topology)
{
  static const guint8 rings[] = { 9, 0, 4, 0, 7, 4, HT_HOLE };
  HtBoard *board = ht_board_new (25, 16, 10);

  board->topology = topology;
  for (int cell = 0; cell < 25 * 16; cell++)
    board->cells[cell] = rings[(ABS (cell % 25 - 12) + ABS (cell / 25 - 7)) / 3];
  ht_board_set_anywhere (board);
  return board;
}

/* People keep links, so these must be read for good. */
static void
test_vectors (void)
{
  static const char *const cases[][2] = {
    { "huetide:flood-1-3x2c4s0m5-46e", "huetide:flood-4-w3-h2-n4-cklk-l5-161017f3" },
    { "huetide:flood-3-b4-hex-5x3c3s7m6-39706b13",
      "huetide:flood-4-w5-h3-n3-k1-s7-c1sfpac7cg-l6-b4-5d7d894f" },
    { "huetide:flood-2-b21-d20261225", "huetide:flood-4-d20261225-b21-93a2a9ea" },
    { "huetide:duel-1-sharp-2-square-5x1c5s0m0-6k4",
      "huetide:duel-4-w5-h1-n5-ckjw-o3-f1-93b4d9a1" },
    { "huetide:drop-1-journey-f0000000000007ea", "huetide:drop-4-rf0000000000007ea-d3e6a029" },
    { "huetide:drop-2-clear-12x12c4-00000000000007ea", "huetide:drop-4-m2-z1-n4-r7ea-59d254e8" },
    { "huetide-board tri any\n..11222\n.311224\n.334411\n..34411", MOSAIC },
  };
  g_autoptr (HtBoard) pattern = new_pattern (HT_TOPOLOGY_TRI);
  g_autofree char *link = ht_link_print_board (pattern, 7, 6, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      expect (cases[i][0], cases[i][1]);
      expect (cases[i][1], cases[i][1]);
    }
  g_assert_cmpstr (link, ==,
                   "huetide:mosaic-4-w25-h16-n10-k2-c00p2o7jr6x4iwe3a9z10z68a0ppdd1ge0fuivatzbhnq"
                   "b456qiq1fjepzak8-l7-b6-0cb2caa8");
}

static void
test_round_trips (void)
{
  HtRandom random = new_random ();

  for (guint round = 0; round < 600; round++)
    {
      g_autoptr (HtBoard) board = round % 100 == 0
                                      ? random_board (&random, 100, HT_BOARD_MAX_COLORS)
                                      : random_shaped_board (&random, 12, 10);
      g_autofree char *link = NULL;
      g_autoptr (HtPuzzle) puzzle = NULL;

      if (ht_board_is_plain (board) && round % 3 == 1 && board->width > 1 && board->n_colors <= 10)
        board->topology = HT_TOPOLOGY_TRI;
      if (round % 2 == 1)
        ht_board_set_anywhere (board);
      link = ht_link_print_board (board, round, round % 7, NULL);
      puzzle = ht_link_parse (link, NULL);

      g_assert_cmpstr (puzzle->game_name, ==, board->anywhere ? "mosaic" : "flood");
      g_assert_true (ht_board_equal (puzzle->game->board, board));
      g_assert_true (puzzle->game->limit == round && puzzle->to_beat == round % 7);
    }
}

/* Its one odd cell is the least likely answer that there can be. */
static void
test_the_largest_region (void)
{
  g_autoptr (HtBoard) board = ht_board_new (HT_BOARD_MAX_SIDE, HT_BOARD_MAX_SIDE, 2);

  for (guint color = 0; color < 2; color++)
    {
      g_autofree char *link = NULL;
      g_autoptr (HtPuzzle) puzzle = NULL;

      board->cells[ht_board_get_size (board) - 1] = color;
      link = ht_link_print_board (board, 0, 0, NULL);
      puzzle = ht_link_parse (link, NULL);
      g_assert_true (ht_board_equal (puzzle->game->board, board));
    }
}

static void
test_they_fit_in_a_chat (void)
{
  /* Fields for 40 moves at two to a symbol, a game's id and the mark of help. */
  const guint room = (2 + 20) + (2 + 8) + 3;
  HtRandom random = new_random ();

  for (HtTopology topology = 0; topology < HT_N_TOPOLOGIES; topology++)
    {
      g_autoptr (HtBoard) pattern = new_pattern (topology);
      g_autofree char *link = ht_link_print_board (pattern, 7, 6, NULL);

      g_assert_cmpuint (strlen (link), <, 120);
    }
  for (guint round = 0; round < 100; round++)
    {
      g_autoptr (HtBoard) board = ht_arena_new_board (HT_ARENA_CLASSIC, &random);
      g_autofree char *link =
          ht_link_print_duel (&(HtLinkContent){ board, .match = { HT_OPPONENT_FLAWLESS, 1 } });

      g_assert_cmpuint (strlen (link) + room, <, 120);
    }
}

static void
test_they_survive_chats_and_mail (void)
{
  static const char *const around[][2] = {
    { "", "" },
    { "Try ", "." },
    { "Ann: ", ", in 5 moves" },
    { "> > ", "\n\nThanks" },
    { "<", ">" },
    { "“", "”" },
    { "**", "**" },
    { "`", "`" },
    { "[It](", ")!" },
    { "_", "_" },
    { "", " 21 moves" },
    { "", "\nok" },
  };
  static const char *const breaks[] = { "\n", "\r\n", " \n> ", "\n    " };
  g_autofree char *upper = g_ascii_strup (MOSAIC, -1);

  expect (upper, MOSAIC);
  expect ("[" MOSAIC "](" MOSAIC ")", MOSAIC);
  for (guint i = 0; i < G_N_ELEMENTS (around); i++)
    for (guint at = strlen ("huetide:m"); at <= strlen (MOSAIC); at++)
      {
        g_autofree char *text =
            g_strdup_printf ("%s%.*s%s%s%s", around[i][0], (int) at, MOSAIC,
                             at < strlen (MOSAIC) ? breaks[(i + at) % G_N_ELEMENTS (breaks)] : "",
                             &MOSAIC[at], around[i][1]);

        expect (text, MOSAIC);
      }
}

static void
test_any_slip_is_refused (void)
{
  static const char *const links[] = { MOSAIC, "huetide:flood-4-w3-h2-n4-cklk-l5-161017f3",
                                       "huetide:flood-4-d20261225-b21-93a2a9ea",
                                       "huetide:duel-4-w5-h1-n5-ckjw-o3-f1-93b4d9a1",
                                       "huetide:drop-4-m2-z1-n4-r7ea-59d254e8" };

  for (guint i = 0; i < G_N_ELEMENTS (links); i++)
    for (guint at = strlen ("huetide:"); links[i][at] != '\0'; at++)
      {
        g_autofree char *cut = g_strndup (links[i], at);
        g_autofree char *shorter = g_strconcat (cut, links[i] + at + 1, NULL);
        g_autofree char *mistyped = g_strdup (links[i]);

        g_assert_null (ht_link_parse (cut, NULL));
        g_assert_null (ht_link_parse (shorter, NULL));
        for (const char *symbol = HT_SYMBOLS "-"; *symbol != '\0'; symbol++)
          {
            mistyped[at] = *symbol;
            g_assert_true (*symbol == links[i][at] || ht_link_parse (mistyped, NULL) == NULL);
          }
      }
  expect ("huetide:" FLOOD "\nok", DAMAGED);
}

/* The reason must stand whatever follows the link. */
static void
test_whole_links_that_are_refused (void)
{
  static const char *const cases[][2] = {
    { "flood-5-anything", NEWER },
    { "chess-4-w8", NEWER },
    { FLOOD "-q0123", NEWER },
    { FLOOD "-o1", NEWER },
    { FLOOD "-k3", NEWER },
    { "duel-4-w3-h2-n4-cklk-o5", NEWER },
    { "drop-4-m3-r1", NEWER },
    { "mosaic-4-d20261225", NEWER },
    { FLOOD "-l6", DAMAGED },
    { FLOOD "-bx", DAMAGED },
    { "flood-4", DAMAGED },
    { "flood-4-d20260230", DAMAGED },
    { "drop-4-m1", DAMAGED },
    { "drop-4-r10000000000000000", DAMAGED },
    { FLOOD "-s6", "The start is not on a cell*" },
    { FLOOD "-b100001", "*100000*" },
    { "flood-4-w101-h1-n2-c0", "*101*100*" },
    { "flood-4-h1-n2-c0", "*0*" },
    { "mosaic-4-w2-h2-n11-c0", "*11*10*" },
    { "duel-4-w2-h2-n2-cz", "A duel needs*" },
  };
  g_autoptr (HtBoard) checkers = ht_board_new (17, 17, 2);
  g_autofree char *crowded = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *link = seal (cases[i][0]);
      g_autofree char *text = g_strconcat (link, i % 2 == 0 ? " 21" : "", "\nok", NULL);

      expect (text, cases[i][1]);
    }
  for (guint cell = 0; cell < ht_board_get_size (checkers); cell++)
    checkers->cells[cell] = cell % 2;
  ht_board_set_anywhere (checkers);
  crowded = ht_link_print_board (checkers, 0, 0, NULL);
  expect (crowded, "A Mosaic can have at most *289.");
}

static void
test_an_optional_field_is_passed_over (void)
{
  g_autofree char *extended = seal (FLOOD "-u91imor3f");
  g_autofree char *plain = seal (FLOOD);

  expect (extended, plain);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/links/vectors", test_vectors);
  g_test_add_func ("/links/round-trips", test_round_trips);
  g_test_add_func ("/links/the-largest-region", test_the_largest_region);
  g_test_add_func ("/links/they-fit-in-a-chat", test_they_fit_in_a_chat);
  g_test_add_func ("/links/they-survive-chats-and-mail", test_they_survive_chats_and_mail);
  g_test_add_func ("/links/any-slip-is-refused", test_any_slip_is_refused);
  g_test_add_func ("/links/whole-links-that-are-refused", test_whole_links_that_are_refused);
  g_test_add_func ("/links/an-optional-field-is-passed-over",
                   test_an_optional_field_is_passed_over);
  return g_test_run ();
}
