#include "support.h"

#include "formats/ht-reader.h"
#include "formats/ids/ht-tatham.h"
#include "formats/text/ht-parsing.h"

#define SAVE_HEAD                                                                                  \
  "SAVEFILE:1:x\nVERSION :1:1\nGAME    :5:Flood\nPARAMS  :7:9x9c6m5\nCPARAMS :7:3x2c4m1\nDESC    :8:012123,5\n"

/* Each puzzle as "WxH/COLORS@START CELLS LIMIT PLAYED:MOVES", then any error as "LINE! MESSAGE". */
static char *
describe (const char *text, gsize length, HtLayout layout)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, length);
  g_autoptr (HtReader) reader = ht_reader_new (
      ht_lines_new_for_bytes (bytes), &(HtReaderOptions){ .layout = layout, .max_colors = 10 });
  g_autoptr (GError) error = NULL;
  GString *result = g_string_new (NULL);

  for (;;)
    {
      g_autoptr (HtPuzzle) puzzle = ht_reader_next (reader, &error);
      const HtParGame *game = puzzle != NULL ? puzzle->game : NULL;
      g_autofree char *cells =
          game != NULL ? ht_print_colors (game->board->cells, ht_board_get_size (game->board))
                       : NULL;
      g_autofree char *moves =
          game != NULL ? ht_print_colors (game->moves->data, game->moves->len) : NULL;

      if (game == NULL)
        break;
      g_string_append_printf (result, "%ux%u/%u@%u %s %u %u:%s;", game->board->width,
                              game->board->height, game->board->n_colors, game->board->start, cells,
                              game->limit, game->played, moves);
    }
  if (error != NULL)
    g_string_append_printf (result, "%u! %s", ht_reader_get_error_line (reader), error->message);
  return g_string_free (result, FALSE);
}

static void
expect_bytes (const char *text, gsize length, const char *pattern)
{
  g_autofree char *result = describe (text, length, HT_LAYOUT_AUTO);
  g_autofree char *escaped = g_strescape (text, NULL);

  if (!g_pattern_match_simple (pattern, result))
    {
      g_test_message ("%.200s gave %.200s, not %s", escaped, result, pattern);
      g_test_fail ();
    }
}

static void
expect (const char *text, const char *pattern)
{
  expect_bytes (text, strlen (text), pattern);
}

/* Also as editors and mail programs would save it. */
static void
expect_however_saved (const char *text, const char *pattern)
{
  static const char *const line_ends[] = { "\n", "\r\n", "\r", " \t\n\u00a0" };
  static const char *const heads[] = { "",
                                       "\ufeff",
                                       "\n\n",
                                       "# A comment\n",
                                       "My puzzle\n",
                                       "Puzzle 1\n\n",
                                       ",,,\n",
                                       "```\n",
                                       "Gr\xfcn\xa0und Blau\n",
                                       "Brett für Jürgen;;\nvom 25.12.2026;;\n;;\n" };

  for (guint i = 0; i < G_N_ELEMENTS (line_ends) * G_N_ELEMENTS (heads); i++)
    {
      g_autoptr (GString) variant = g_string_new (heads[i / G_N_ELEMENTS (line_ends)]);

      g_string_append (variant, text);
      g_string_append (variant, i % 3 == 0 ? "" : i % 3 == 1 ? "\n" : "\n;;\n\n");
      g_string_replace (variant, "\n", line_ends[i % G_N_ELEMENTS (line_ends)], 0);
      expect (variant->str, pattern);
    }
}

static void
test_ids (void)
{
  static const char *const spellings[] = {
    "3x2:012123,5",
    "3X2C4M9:012123,5",
    "3x2:012\n123,\n5",
    "\"3x2:012123,5\"",
    "`3x2:012123,5`",
    "“3x2:012123,5”",
    "> 3x2:0121\n> 23,5",
    "3x2:012123;5;;",
    "3x2:012123\t5",
    "huetide:flood-1-3x2c4s0m5-46e",
    "HUETIDE:FLOOD-1-3X2C4S0M5-46E",
    "<huetide:///flood-1-3x2c4s0\nm5-46e/>",
  };

  for (guint i = 0; i < G_N_ELEMENTS (spellings); i++)
    expect_however_saved (spellings[i], "3x2/4@0 012123 5 0:;");
  expect ("2:0190,\n2c6:0110,0\n1:0", "2x2/10@0 0190 0 0:;2x2/6@0 0110 0 0:;1x1/2@0 0 0 0:;");
  expect_however_saved (";ColorFill;3;2;4;-4; 123\n234 ;1;432;", "3x2/4@5 012123 0 1:21;");
  expect ("ColorFill,3,2,4.0,−1,123234,0,1\nColorFill\t3\t2\t４\t-1\t123234\t0\t1",
          "3x2/4@0 *;3x2/4@0 *;");
  expect (";colorfill;3;2;4;-5;123234;0;3;\n;ColorFill;3;2;4;1;123234;0;2;",
          "3x2/4@4 *;3x2/4@1 *;");
}

static void
test_tatham_saves (void)
{
  expect_however_saved (SAVE_HEAD
                        "NSTATES :1:4\nSTATEPOS:1:3\nMOVE    :2:M1\nMOVE    :2:M2\nMOVE    :2:M3",
                        "3x2/4@0 012123 5 2:123;");
  expect (SAVE_HEAD
          "NSTATES :1:6\nSTATEPOS:1:5\nMOVE:2:M3\nRESTART:1:x\nSOLVE:2:S1\nMOVE:2:M1\nRESTART:1:x",
          "3x2/4@0 012123 5 1:1;");
  expect (SAVE_HEAD "NSTATES :1:2\nSTATEPOS:1:2\nMOVE    :2:M0", "9! Move 1 repeats*");
  expect (SAVE_HEAD "NSTATES :1:3\nSTATEPOS:1:2\nMOVE    :2:M1", "9! *cut short*");
  expect (SAVE_HEAD "NSTATES :1:2\nSTATEPOS:1:2\nMOVE    :3:M1", "9! *damaged*");
  expect (SAVE_HEAD "NSTATES :6:100002\n", "7! *limit of 100000*");
  expect ("SAVEFILE:1:x\nGAME    :5:Mines\n", "2! *“Mines”*");
}

static void
test_grids (void)
{
  static const char *const spellings[] = {
    "123\n234",
    "012\n123",
    "1 2  3\n2 3 4",
    "1\t2\t3\t\n2\t3\t4\t",
    "1, 2, 3\n2, 3, 4",
    "\"1\";\"2\";\"3\";;\n\"2\";\"3\";\"4\";;",
    ",1,2,3\n,2,3,4",
    "1\u00a02\u00a03\n2 3 4",
    "1.0,02,3E+00\n2,3,4",
    "abc\nBCD",
    "Red yellow GREEN\nYellow green blue",
    "🟥🟨🟩\n🟨🟩🟦",
    "A,B,C\n1,2,3\n2,3,4",
    "sep=;\n1;2;3\n2;3;4",
    "2 3 4\n1 2 3 2 3 4\n3",
    "# Thesis\n2 3 4\n1 2 3 2 3 4",
  };

  for (guint i = 0; i < G_N_ELEMENTS (spellings); i++)
    expect_however_saved (spellings[i], "3x2/4@0 012123 0 0:;");

  expect ("cream x\nblue 1", "2x2/10@0 9130 0 0:;");
  expect ("9 10\n1 2", "2x2/10@0 8901 0 0:;");
  expect ("aaa\nbcb\ncbc", "3x3/3@0 000121212 0 0:;");
  expect ("red\nblue", "1x2/4@0 03 0 0:;");
  expect ("12\n21\n\n1221", "2x2/2@0 0110 0 0:;4! “1221” could be*");
  expect_however_saved ("1221", "2x2/2@0 0110 0 0:;");
}

static void
test_ids_in_prose (void)
{
  static const char *const texts[] = {
    "Hi\n\nhuetide:flood-1-3x2c4s0m5-46e\n\n2026",
    "Ann: try huetide:flood-1-3x2c4s0m5-46e, it is fun",
    "[huetide:flood-1-3x2c4s0m5-46e](huetide:flood-1-3x2c4s0m5-46e)",
    "Huetide: nice\nhuetide:\nflood-1-3x2c4s0m5-4\n6e Good luck!",
    "#huetide huetide:flood-1-3x2c4s0m5-46e",
    "10:15\nWe won 3:1. Now (3x2m1c4:012123,5).",
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    expect (texts[i], "3x2/4@0 012123 5 0:;");
  expect ("2:0110 or 2:0011\n12\n11", "2x2/2@0 0110 *;2x2/2@0 0011 *;2x2/2@0 0100 *;");
  expect ("huetide:flood-1-3x2c6s0m5-4\nHi", "1! The link is damaged*");
  expect ("huetide:flood-1-3x2c6s0m5-4 21 moves", "1! The link is damaged*");
  expect ("6x6:600-9", "1! “-” is not one of*");
  expect (";ColorFill;3;1;6;-1;631;1;321;", "3x1/6@0 520 0 1:20;");
  expect (";ColorFill;3;1;6;-1;631;1;631;", "3x1/6@0 520 0 1:20;");
}

static void
test_headers_and_brackets (void)
{
  expect ("2 3\n1 2\n1 2 3\n2 3 4", "3x2/4@5 012123 0 0:;");
  expect ("2\n\n2\n12\n21\n2\n11\n21\n0", "2x2/2@0 0110 0 0:;2x2/2@0 0010 0 0:;");
  expect ("[[[1,2],[2,1]],[[1,1],[2,1]]]", "2x2/2@0 0110 0 0:;2x2/2@0 0010 0 0:;");
  expect ("1,0;2,0\n2,0;1,0", "2x2/2@0 0110 0 0:;");
  expect ("[[\n][", "2x2/2@0 0010 0 0:;");
  expect ("3 4\n1 2 1 2\n2 1 2 1", "1! *needs 12 cells, but this one has 8.");
  expect ("[[1,2],\n[2,1]", "2! *cut short*");
  expect ("1 2 3\n...\n2 3 1\n3 1 1", "2! *could be*");
  expect ("1 2;;;2 1", "1! *");
  expect ("[1, 2, 2, 1]", "1! *where the rows of the board end.");
  expect ("[[[255,0,0],[0,0,255]],[[0,0,255],[255,0,0]]]", "1! *not a puzzle*");
  expect ("{\"board\": [[1,2],[2,1]], \"start\": [1,1]}", "1! *a start cell*");
  expect ("{\"moves\": [[1,2],[2,1]]}", "1! *named “board”*");
  expect ("[[[[[[[[[[[[[[[[[1, 2]]]]]]]]]]]]]]]]]", "1! *limit of 16.");
  expect ("red blue\nblue red.", "2! “red.” cannot be a cell.");
}

static void
test_two_readings (void)
{
  static const struct
  {
    const char *text;
    HtLayout other;
    const char *as_grid, *as_other;
  } cases[] = {
    { "3 3 3\n1 2 3\n2 3 1\n3 1 2", HT_LAYOUT_LABELED, "3x4/*;", "3x3/*;" },
    { "0,1,2,3,4\n1,1,0,2,3\n4,2,0,0,1", HT_LAYOUT_LABELED, "5x3/*;", "5x2/*;" },
    { "Colors: 1 2 3\n1 2 3\n2 3 1", HT_LAYOUT_LABELED, "3x3/*;", "3x2/*;" },
    { "4,1,2,1\n5,2,1,1\n6,1,1,2", HT_LAYOUT_LABELED, "4x3/*;", "3x3/*;" },
    { "1 / 2\n2 / 1", HT_LAYOUT_LABELED, "3x2/*;", "2x2/*;" },
    { "Hi, Ann, look, here, + x . +\n. + 1 .\n. 1 . 1", HT_LAYOUT_LABELED, "4x3/*;", "4x2/*;" },
    { "Grid\nRGBY\nGGBR", HT_LAYOUT_LABELED, "4x3/*;", "4x2/*;" },
    { "red,blue\nblue,red\n,\nred,red\nblue,red", HT_LAYOUT_LINES, "2x4/*;", "2x2/*;2x2/*;" },
    { "1212\n2121\n,,,\n1122\n2211", HT_LAYOUT_LINES, "4x4/*;", "4x2/*;4x2/*;" },
    { "1211\n\n2111", HT_LAYOUT_LINES, "4x2/*;", "2x2/*;2x2/*;" },
    { "BRRB\n\nRGYG", HT_LAYOUT_LINES, "4x2/*;", "2x2/*;2x2/*;" },
    { "1 2\n2 1\n---\n2 2\n1 1", HT_LAYOUT_LINES, "2x4/*;", "2x2/*;2x2/*;" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const char *text = cases[i].text;
      g_autofree char *grid = describe (text, strlen (text), HT_LAYOUT_GRID);
      g_autofree char *other = describe (text, strlen (text), cases[i].other);

      expect (text,
              cases[i].other == HT_LAYOUT_LINES ? "?! *one board or several." : "1! *or a label.");
      if (!g_pattern_match_simple (cases[i].as_grid, grid)
          || !g_pattern_match_simple (cases[i].as_other, other))
        g_test_fail_printf ("case %u gave %s and %s", i, grid, other);
    }
}

static void
test_characters (void)
{
  expect ("① 2\n² ２", "2x2/3@0 ?1?1 0 0:;");
  expect ("1\ufe0f\u20e32\u20e3\n2\ufe0f\u20e31\u20e3", "2x2/2@0 0110 0 0:;");
  expect ("🇩🇪🇪🇸\n🇪🇸🇩🇪", "2x2/2@0 0110 0 0:;");
  expect ("🏻🏿\n🏿🏻", "2x2/2@0 0110 0 0:;");
  expect ("\u00e9 \u00e9\ne\u0301 a", "2x2/2@0 1110 0 0:;");
}

static char *
repeat_line (guint length, guint n_lines)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < (length + 1) * n_lines; i++)
    g_string_append_c (text, "12\n"[i % (length + 1) == length ? 2 : i % 2]);
  return g_string_free (text, FALSE);
}

static void
test_lines (void)
{
  static const struct
  {
    guint length, n_lines;
    HtLayout layout;
    const char *pattern;
  } cases[] = {
    { 100, 1, HT_LAYOUT_AUTO, "10x10/*" },
    { 100, 2, HT_LAYOUT_AUTO, "1! Lines of 100*" },
    { 100, 100, HT_LAYOUT_AUTO, "1! Lines of 100*" },
    { 100, 101, HT_LAYOUT_AUTO, "10x10/*;10x10/*;" },
    { 100, 300, HT_LAYOUT_AUTO, "10x10/*;10x10/*;" },
    { 100, 100, HT_LAYOUT_GRID, "100x100/*;" },
    { 100, 2, HT_LAYOUT_LINES, "10x10/*;10x10/*;" },
    { 121, 2, HT_LAYOUT_AUTO, "11x11/*;11x11/*;" },
    { 9, 2, HT_LAYOUT_AUTO, "9x2/*;" },
    { 9, 2, HT_LAYOUT_LINES, "3x3/*;3x3/*;" },
    { 120, 1, HT_LAYOUT_AUTO, "1! *no square*" },
    { 101 * 101, 1, HT_LAYOUT_AUTO, "1! *from 1 to 100*" },
    { 5, 101, HT_LAYOUT_AUTO, "1! *at least 101 *from 1 to 100*" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = repeat_line (cases[i].length, cases[i].n_lines);
      g_autofree char *result = describe (text, strlen (text), cases[i].layout);

      if (!g_pattern_match_simple (cases[i].pattern, result))
        g_test_fail_printf ("case %u gave %.80s", i, result);
    }
}

static void
test_refusals (void)
{
  g_autofree char *board = repeat_line (121, 1);
  g_autofree char *truncated = g_strconcat (board, "12121\n", NULL);

  expect (truncated, "11x11/*;2! *no square*");
  expect ("", "0! There is no puzzle*");
  expect ("Dear Ann, how are you?", "1! “Dear Ann, how are you?” is not a puzzle*");
  expect ("12y12:0123", "1! *");
  expect ("3y2:012123,5\n2:0110", "1! *not a puzzle*");
  expect ("#N/A,2\n1,2\n2,1", "1! “#N/A” cannot be a cell.");
  expect ("121\n12\n212", "2! This row has 2 cells, but the others have 3.");
  expect ("12\n121\n212", "1! This row has 2 cells*");
  expect ("1,2,1\n2,,1", "2! Cell 2 of the row is empty.");
  expect ("1,2,\n,2,1", "2! Cell 1 of the row is empty.");
  expect (",2,3\n3,2,1\n2,2,1", "1! Cell 1 of the row is empty.");
  expect ("a c b d e f\ng i h j k l", "1! The board has 12 colors, but the limit is 10.");
  expect ("2:01b0", "1! The board has 12 colors*");
  expect ("3 3\n1 2 3\n123\n3 2 1", "3x3/*;");
  expect ("5 3\n1 2 3\n123\n3 2 1", "*! *needs 15 cells, but this one has 9.");
  expect ("2:01&0,3", "1! “&” is not one of*");
  expect ("2c3:0130", "1! “3” is not one of*");
  expect ("2:011", "1! *needs 4 cells, but this one has 3.");
  expect ("2:0110,x", "1! Expected a number*");
  expect ("101x1:0", "1! *from 1 to 100*");
  expect ("12x12c6m5#12345", "1! *Game → Specific*");
  expect ("huetide:flood-1-3x2c4s0m5-46", "1! The link is damaged*");
  expect (";ColorFill;2;1;2;2;12;0;1;", "1! The start “2”*");
  expect (";ColorFill;2;1;2;-1;12;2;12;", "1! *at move 2, but lists only 1.");
  expect (";ColorFill;2;1;2;-1;12;0;121;", "1! Move 2 comes after*");
}

static void
test_only_utf8_is_read (void)
{
  static const char *const encodings[] = { "UTF-16", "UTF-16LE", "UTF-16BE", "GBK" };

  for (guint i = 0; i < G_N_ELEMENTS (encodings); i++)
    {
      gsize length;
      g_autofree char *text =
          g_convert ("红蓝\n蓝红\n", -1, encodings[i], "UTF-8", NULL, &length, NULL);

      expect_bytes (text, length, "?! *Save the puzzle as UTF-8.");
    }
  expect ("1\xa0"
          "2\n2 1",
          "1! *as UTF-8.");
  expect ("a\351b\nbaa\nabb", "1! *as UTF-8.");
  expect ("gr\xfcn rot\nrot rot\nrot blau\nblau rot", "1! *");
  expect ("🟥🟦\n🟦🟥\n\xf0\x9f", "3! *as UTF-8.");
  expect ("2:01\xe9"
          "0",
          "1! *as UTF-8.");
  expect ("\xc9t\xe9\n121\n212", "3x2/2@0 010101 0 0:;");
}

static void
test_other_rules_are_refused_by_name (void)
{
  expect ("4 3 5 N\n0 1 1 2\n2 0 1 2\n1 2 0 0", "1! *“N” in a header*");
  expect ("2 3 wrap\n121\n212", "1! *“wrap” in a header*");
  expect ("2 3 2 1\n1 2 1\n2 1 2", "1! *“1” in a header*");
  expect ("3x2 torus\n121\n212", "1! *“torus” in a header*");
  expect ("start: 2 2\n121\n212", "1! *“start” in a header*");
  expect ("wrap: true\n\n121\n212", "1! *“wrap” in a header*");
  expect ("{\"board\": [[1,2],[2,1]], \"wrap\": true}", "1! *“wrap” in a header*");
  expect ("huetide-board square 1 1 wrap\n12\n21", "1! *“wrap” in a header*");
  expect ("{\"wrap\": false, \"board\": [[1,2],[2,1]]}", "2x2/2@0 0110 0 0:;");
  expect ("3 4 1 2\n1 1 2 2\n2 1 2 1\n1 2 2 1", "4x4/*;");
}

static void
test_titles_and_empty_rows (void)
{
  expect ("Hi\n1212\n2121\nPage 2\n1122\n2211", "4! *one board or several.");
  expect ("# Level 1\n123\n231\n# Level 2\n321\n132", "5! *one board or several.");
  expect ("123\n231\n# Half way\n321\n132", "3x4/*;");
  expect ("1121\n2xoo", "2! “2xoo” could be*");
  expect ("@%-++\n***", "2! “*” could be*");
  expect ("2024\n\n1231\n2312", "1! “2024” could be*");
  expect ("1.\n123\n231\n\n2.\n321\n132", "3x2/*;3x2/*;");
  expect ("2 3 # size\n123\n231", "3x2/*;");
  expect ("2 3 4\n5 1 4\n4 5 5", "1! “2 3 4” could be*");
  expect ("Rot,Grün,Blau\nBlau,Rot,Gelb\nGelb,Lila,Rot", "3x3/*;");
  expect ("[[\"123\", \"231\"], [\"113\", \"221\"]]", "3x2/*;3x2/*;");
  expect (":red_square::sun:\n:sun::red_square:", "2x2/2@0 0110 0 0:;");
  expect ("#ff0000,#00ff00\n#00ff00,#0000ff\n#0000ff,#ff", "3! *");
  expect ("Level1\n121212\n212121\nLevel2\n112211\n221122\nsolved", "6x2/*;6x2/*;");
  expect ("red,blue\nblue,red\n\nred,red\nblue,red", "2x2/*;2x2/*;");
  expect ("red\tblue\nblue\tred\n\t\nred\tred\nblue\tred", "3! *one board or several.");
  expect ("12\n21\n\t\n11\n21", "2x2/*;2x2/*;");
  expect ("huetide-board square 1 1\n1,2\n2,1\n,\n1,1", "5! The row above is empty.");
  expect (".#.\n#..\n.##", "3x3/2@0 101011100 0 0:;");
  expect ("4 3 2\n1 1 2\n1 2 2", "1! “4 3 2” could be*");
}

static void
test_quoted_input_is_plain (void)
{
  g_autofree char *excerpt = ht_excerpt ("\033[2J\u202e\xff\n and a great deal more after that");

  g_assert_cmpstr (excerpt, ==, "�[2J��  and a great deal…");
}

static void
test_round_trips (void)
{
  HtRandom random = new_random ();

  for (guint round = 0; round < 300; round++)
    {
      g_autoptr (HtBoard) board = random_board (&random, round % 50 == 0 ? 100 : 9, 10);
      g_autofree char *id = ht_tatham_id_print (board, round + 1);
      g_autoptr (HtParGame) game = parse_id (id);
      g_autoptr (HtBoard) shaped = random_shaped_board (&random, 9, 10);

      g_assert_true (ht_board_is_plain (shaped) || !ht_tatham_id_can_hold (shaped));
      g_assert_cmpmem (game->board->cells, ht_board_get_size (game->board), board->cells,
                       ht_board_get_size (board));
    }
}

static void
test_a_long_line_opens_in_the_game (void)
{
  g_autofree char *remark = g_strnfill (2 << 20, 'x');
  g_autofree char *text = g_strdup_printf ("# %s\n12\n21\n", remark);

  expect (text, "2x2*");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/formats/ids", test_ids);
  g_test_add_func ("/formats/tatham-saves", test_tatham_saves);
  g_test_add_func ("/formats/grids", test_grids);
  g_test_add_func ("/formats/ids-in-prose", test_ids_in_prose);
  g_test_add_func ("/formats/headers-and-brackets", test_headers_and_brackets);
  g_test_add_func ("/formats/two-readings", test_two_readings);
  g_test_add_func ("/formats/characters", test_characters);
  g_test_add_func ("/formats/lines", test_lines);
  g_test_add_func ("/formats/refusals", test_refusals);
  g_test_add_func ("/formats/only-utf8-is-read", test_only_utf8_is_read);
  g_test_add_func ("/formats/other-rules-are-refused-by-name",
                   test_other_rules_are_refused_by_name);
  g_test_add_func ("/formats/titles-and-empty-rows", test_titles_and_empty_rows);
  g_test_add_func ("/formats/quoted-input-is-plain", test_quoted_input_is_plain);
  g_test_add_func ("/formats/round-trips", test_round_trips);
  g_test_add_func ("/formats/a-long-line-opens-in-the-game", test_a_long_line_opens_in_the_game);
  return g_test_run ();
}
