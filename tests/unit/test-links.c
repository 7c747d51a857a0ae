#include "support.h"

#include "formats/ht-reader.h"
#include "formats/ids/ht-link.h"
#include "formats/text/ht-parsing.h"
#include "rules/duel/ht-duel.h"
#include "rules/flood/ht-daily.h"

#define DAMAGED "The link is damaged or cut short."
#define NEWER "The link needs a newer version of Huetide."
#define FLOOD "flood-4-w3-h2-n4-cklk-l5"
#define UNTRUE "The moves in the link do not give the result that it claims."
#define DUEL "duel-4-w5-h1-n5-ckjw"
/* The colors 0 to 3 in a row, and the moves 1, 2 and 3: 2 + 4 × (3 + 4 × 4) is 78. */
#define ROW "flood-4-w4-h1-n4-ckjv"
#define ROUTE "62"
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
  const HtParGame *game = puzzle->game;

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
assert_same_moves (const HtMoveLog *a, const HtMoveLog *b)
{
  g_assert_cmpuint (a->played, ==, b->played);
  for (guint i = 0; i < a->played; i++)
    g_assert_true (ht_move_equal (ht_move_log_get (a, i), ht_move_log_get (b, i)));
}

/* To its end. If it is @drawn_out, each move gains the least, and does not end it if it can. */
static HtMoveLog *
play_duel (const HtBoard *board, HtRandom *random, gboolean drawn_out)
{
  g_autoptr (HtDuel) position = ht_duel_new (board);
  HtMoveLog *line = ht_move_log_new ();

  while (!position->over)
    {
      guint least = G_MAXUINT, choice = 0;

      for (guint color = 0; color < board->n_colors; color++)
        if (ht_duel_find_ban (position, color) == HT_BAN_NONE)
          {
            g_autoptr (HtDuel) next = ht_duel_copy (position);
            guint cost = drawn_out ? ht_duel_play (next, color) : 0;

            cost = (cost + 100 * next->over) * 100 + ht_random_below (random, 100);
            choice = cost < least ? color : choice;
            least = MIN (least, cost);
          }
      ht_duel_play (position, choice);
      ht_move_log_push (line, (HtMove){ .color = choice });
    }
  return line;
}

/* Each move joins the first cell to one of another color. */
static HtMoveLog *
find_route (const HtBoard *board)
{
  g_autoptr (HtParGame) game = ht_par_game_new (ht_board_copy (board));
  HtMoveLog *line = ht_move_log_new ();

  for (;;)
    {
      g_autoptr (HtBoard) position = ht_par_game_dup_position (game, line->played);

      if (ht_board_is_uniform (position))
        return line;
      ht_move_log_push (line, (HtMove){ board->anywhere ? board->start : 0,
                                        (ht_board_get_color (position) + 1) % board->n_colors });
      ht_par_game_set_log (game, line);
    }
}

static void
test_routes (void)
{
  HtRandom random = new_random ();

  for (guint round = 0; round < 60; round++)
    {
      guint day = round % 10 == 0 ? 740000 + round : 0;
      g_autoptr (HtBoard) board =
          day != 0 ? ht_daily_new_board (day) : random_shaped_board (&random, 8, 10);
      g_autoptr (HtMoveLog) line = NULL;

      if (round % 2 == 1)
        ht_board_set_anywhere (board);
      line = find_route (board);
      for (guint lie = 0; lie < 2 && line->played > 0; lie++)
        {
          g_autofree char *link = ht_link_print_challenge (
              &(HtLinkContent){ board, NULL, line, 1, day, .to_beat = line->played + lie });
          g_autoptr (HtPuzzle) puzzle = ht_link_parse (link, NULL);

          g_assert_true (puzzle->helped == 1 && puzzle->game->moves->len == 0);
          if (lie == 0)
            assert_same_moves (puzzle->line, line);
          else
            g_assert_null (puzzle->line);
        }
    }
}

/* People keep these too. */
static void
test_vectors_with_moves (void)
{
  static const char *const cases[][2] = {
    { ROW "-b3-p" ROUTE "-a1", "0:1 0:2 0:3 " },
    { "mosaic-4-w3-h1-n2-cku-b1-p3", "1:0 " },
    { "duel-4-w5-h1-n5-ckjw-f1-izz-g3-x1-y2-p3-a2", "0:1 0:3 0:2 " },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *link = seal (cases[i][0]);
      g_autoptr (HtPuzzle) puzzle = ht_link_parse (link, NULL);
      g_autoptr (GString) moves = g_string_new (NULL);

      for (guint move = 0; move < puzzle->line->played; move++)
        g_string_append_printf (moves, "%u:%u ", ht_move_log_get (puzzle->line, move).cell,
                                ht_move_log_get (puzzle->line, move).color);
      g_assert_cmpstr (moves->str, ==, cases[i][1]);
      expect (link, link);
    }
}

static void
test_they_fit_in_a_chat (void)
{
  HtRandom random = new_random ();
  gsize longest = 0;

  for (HtTopology topology = 0; topology < HT_N_TOPOLOGIES; topology++)
    {
      g_autoptr (HtBoard) pattern = new_pattern (topology);
      g_autofree char *link = ht_link_print_board (pattern, 7, 6, NULL);

      g_assert_cmpuint (strlen (link), <, 120);
    }
  for (guint round = 0; round < (g_getenv ("HUETIDE_LONG") != NULL ? 100000 : 300); round++)
    {
      g_autoptr (HtBoard) board = ht_arena_new_board (HT_ARENA_CLASSIC, &random);
      g_autoptr (HtMoveLog) line = play_duel (board, &random, round % 2 == 0);
      g_autofree char *link =
          ht_link_print_duel (&(HtLinkContent){ board, NULL, line, 3, .match = { .side = 1 },
                                                .series = { HT_SERIES_IDS - 1, 99, { 50, 49 } } });
      g_autoptr (HtPuzzle) puzzle = ht_link_parse (link, NULL);

      assert_same_moves (puzzle->line, line);
      longest = MAX (longest, strlen (link));
    }
  g_test_message ("The longest duel has %" G_GSIZE_FORMAT " characters", longest);
  g_assert_cmpuint (longest, <, 120);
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
    { ROW "-b2-p" ROUTE, UNTRUE },
    { ROW "-p" ROUTE, UNTRUE },
    { ROW "-l2-b3-p" ROUTE, UNTRUE },
    { ROW "-b2-pe", UNTRUE },
    { ROW "-b1-p1", UNTRUE },
    { "flood-4-d20261225-b3-p" ROUTE, UNTRUE },
    { ROW "-b3-p", DAMAGED },
    { ROW "-a2", NEWER },
    { ROW "-i1", NEWER },
    { DUEL "-p4", "The link has more moves than the duel can have." },
    { DUEL "-a4", NEWER },
    { DUEL "-i0", DAMAGED },
    { DUEL "-izzzzzzzzzzzzzz", DAMAGED },
    { DUEL "-o1-i1", DAMAGED },
    { DUEL "-g1", DAMAGED },
    { DUEL "-i1-g1-x1-y1", DAMAGED },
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
  g_test_add_func ("/links/routes", test_routes);
  g_test_add_func ("/links/vectors-with-moves", test_vectors_with_moves);
  g_test_add_func ("/links/whole-links-that-are-refused", test_whole_links_that_are_refused);
  g_test_add_func ("/links/an-optional-field-is-passed-over",
                   test_an_optional_field_is_passed_over);
  return g_test_run ();
}
