/* What chats, mail and fingers do to a link. */

#include "support.h"

#include "formats/ht-pack-file.h"
#include "formats/ids/ht-link.h"
#include "rules/duel/ht-duel.h"

#define MOSAIC "huetide:mosaic-4-w7-h4-n4-k2-c1nctdadht9zx-5beb5a19"
#define DAILY "huetide:flood-4-d20261225-b21-93a2a9ea"
#define DROP "huetide:drop-4-m2-z1-n4-r7ea-59d254e8"
#define RIVAL "Line *: This link has other moves than the one that was opened."

/* Each side takes the lowest color that it may, but from move @fork on the highest. */
static char *
print_duel (guint64 id, guint round, guint n_moves, guint fork)
{
  g_autoptr (HtBoard) board = ht_arena_new_board (HT_ARENA_CLASSIC, &(HtRandom){ round });
  g_autoptr (HtDuel) position = ht_duel_new (board);
  g_autoptr (HtMoveLog) line = ht_move_log_new ();

  while (line->played < n_moves)
    {
      guint allowed = ht_duel_find_moves (position);
      guint color = line->played < fork ? g_bit_nth_lsf (allowed, -1) : g_bit_nth_msf (allowed, -1);

      ht_move_log_push (line, (HtMove){ .color = color });
      ht_duel_play (position, color);
    }
  return ht_link_print_duel (&(HtLinkContent){ board, NULL, line, 1, .series = { id, round } });
}

static char *
print_long_duel (void)
{
  return print_duel (HT_SERIES_IDS / 3, 1, 16, 5);
}

static char *
print (const HtPuzzle *puzzle)
{
  if (puzzle->game == NULL)
    return ht_link_print_drop (&puzzle->setup, puzzle->seed);
  return (ht_puzzle_is_for_par (puzzle) ? ht_link_print_challenge : ht_link_print_duel) (&(
      HtLinkContent){ puzzle->game->board, puzzle->title, puzzle->line, puzzle->helped, puzzle->day,
                      puzzle->game->limit, puzzle->to_beat, puzzle->match, puzzle->series });
}

/* The game opens @link and no other, with the one @fault or none. */
static void
expect (const char *text, const char *link, const char *fault)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autoptr (GError) error = NULL;
  g_autoptr (HtPackFile) file = ht_pack_file_read (bytes, HT_LAYOUT_AUTO, &error);
  g_autofree char *opened = file != NULL ? print (((HtPackEntry *) file->entries->pdata[0])->puzzle)
                                         : g_strdup (error->message);
  const char *said =
      file != NULL && file->faults->len > 0 ? ((GError *) file->faults->pdata[0])->message : "";

  if (file == NULL || !g_str_equal (opened, link) || file->entries->len > 1 || file->faults->len > 1
      || !g_pattern_match_simple (fault != NULL ? fault : "", said))
    g_error ("%s\ngave %s, and said “%s”", text, opened, said);
}

/* With all the colors that the solver takes, and going on after the error as a pack does. */
static void
expect_refusal (const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autoptr (HtReader) reader = ht_reader_new (
      ht_lines_new_for_bytes (bytes), &(HtReaderOptions){ .max_colors = HT_BOARD_MAX_COLORS });
  guint n_errors = 0;

  for (gboolean more = TRUE; more;)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (HtPuzzle) puzzle = ht_reader_next (reader, &error);

      if (puzzle != NULL)
        g_error ("%s\nwas read as %s", text, print (puzzle));
      n_errors += error != NULL;
      more = error != NULL && ht_reader_go_on (reader);
    }
  g_assert_cmpuint (n_errors, >, 0);
}

static char *
wrap (const char *text, guint column, const char *line_break)
{
  GString *wrapped = g_string_new (NULL);

  for (guint i = 0; text[i] != '\0'; i++)
    g_string_append_printf (wrapped, "%s%c", i > 0 && i % column == 0 ? line_break : "", text[i]);
  return g_string_free (wrapped, FALSE);
}

static const char *const breaks[] = { "\n",     "\r\n", " \n> ", "\n>> ", "\n> > ",
                                      "\n    ", "\n| ", "=\r\n", "=20\n", "\\\n" };

static void
test_a_break_anywhere (void)
{
  static const char *const around[][2] = {
    { "", "" },
    { "Try ", "." },
    { "Ann: ", ", in 5 moves" },
    { "> > ", "\n\nThanks" },
    { "<", ">" },
    { "“", "”" },
    { "(", ")" },
    { "**", "**" },
    { "`", "`" },
    { "```\n", "\n```" },
    { "[It](", ")!" },
    { "_", "_" },
    { "||", "||" },
    { "", " 21 moves" },
    { "", "\nok" },
    { "[12:30] Ann: ", " - your turn" },
    { "你好", "。" },
  };
  g_autofree char *link = print_long_duel ();

  for (guint i = 0; i < G_N_ELEMENTS (around); i++)
    /* Only words before it push the end of a line into the scheme. */
    for (guint at = i == 1 ? 1 : strlen ("huetide:"); at <= strlen (link); at++)
      {
        g_autofree char *text =
            g_strdup_printf ("%s%.*s%s%s%s", around[i][0], (int) at, link,
                             at < strlen (link) ? breaks[(i + at) % G_N_ELEMENTS (breaks)] : "",
                             &link[at], around[i][1]);

        expect (text, link, NULL);
      }
}

static void
test_wrapping_at_any_column (void)
{
  g_autofree char *duel = print_long_duel ();
  const char *const links[] = { duel, MOSAIC, DAILY, DROP };

  for (guint i = 0; i < G_N_ELEMENTS (breaks); i++)
    for (guint column = 12; column < 120; column++)
      {
        const char *link = links[column % 8 < 4 ? 0 : column % 4];
        g_autofree char *text = g_strconcat ("Here is my move for you: ", link, ".", NULL);
        g_autofree char *wrapped =
            wrap (column % 2 == i % 2 && column >= 26 ? text : link, column, breaks[i]);

        expect (wrapped, link, NULL);
      }
}

static void
test_what_editors_change (void)
{
  static const char *const changes[][2] = {
    { "-", "\\-" },     { ":", "\\:" },           { ":", "://" },     { ":", ": " },
    { "-", "\u2011" },  { "-", "\u2013" },        { "-", "- " },      { "-", "-\u200b" },
    { "e", "e\u00ad" }, { "d", "\u2060d\u200d" }, { "h", "\u200eh" }, { "-c", " > -c" },
  };
  g_autofree char *link = print_long_duel ();
  g_autofree char *upper = g_ascii_strup (link, -1);
  g_autofree char *twice = g_strdup_printf ("[%s](%s)", link, link);

  expect (upper, link, NULL);
  expect (twice, link, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      g_autoptr (GString) text = g_string_new (link);

      g_string_replace (text, changes[i][0], changes[i][1], 0);
      expect (text->str, link, NULL);
      expect (g_string_append (g_string_prepend (text, "See "), " now.")->str, link, NULL);
    }
}

static void
expect_slip_refused (const char *link, guint at, guint n_dropped, const char *added)
{
  g_autofree char *slip =
      g_strdup_printf ("%.*s%s%s", (int) at, link, added, link + at + n_dropped);
  g_autofree char *wrapped = wrap (slip, 25, "\n");

  if (g_str_equal (slip, link))
    return;
  expect_refusal (slip);
  /* A sign that is doubled at the end of the link can be parted from it. */
  if (strlen (link) % 25 != 0)
    expect_refusal (wrapped);
}

static void
test_any_slip_is_refused (void)
{
  g_autofree char *duel = print_long_duel ();
  const char *const links[] = { duel, MOSAIC, DAILY, DROP };
  gboolean is_long = g_getenv ("HUETIDE_LONG") != NULL;

  for (guint i = 0; i < G_N_ELEMENTS (links); i++)
    for (guint at = 0; links[i][at] != '\0'; at++)
      {
        const char *link = links[i];

        if (at > 0)
          expect_slip_refused (link, at, strlen (link) - at, "");
        expect_slip_refused (link, at, 1, "");
        if (at > 0)
          expect_slip_refused (link, at, 0, (char[]){ link[at], '\0' });
        if (link[at + 1] != '\0')
          expect_slip_refused (link, at, 2, (char[]){ link[at + 1], link[at], '\0' });
        for (int sign = ' '; sign <= '~'; sign++)
          if (!g_ascii_isupper (sign) && (is_long || (sign + at) % (i == 0 ? 3 : 11) == 0))
            expect_slip_refused (link, at, 1, (char[]){ (char) sign, '\0' });
      }
}

static void
expect_of_reply (const char *newest, const char *older, const char *oldest, const char *fault)
{
  g_autofree char *wrapped = wrap (older, 40, "\n> ");
  g_autofree char *above = g_strdup_printf (
      "Hi Bob,\n\n%s\n\nCheers\nAnn\n\n-- \nAnn Lee\n+1 555 0100\nSent from my phone\n\nOn Sun, 3 Jan 2027 at 10:12, Bob <bob@example.org> wrote:\n> Your move:\n> %s\n>\n> Bob\n>\n>> %s\n",
      newest, wrapped, oldest);
  g_autofree char *below = g_strdup_printf (">> %s\n> %s\n\n%s", oldest, wrapped, newest);

  expect (above, newest, fault);
  expect (below, newest, fault);
}

static void
test_a_reply_means_its_newest_link (void)
{
  g_autofree char *first = print_duel (7, 0, 0, 0);
  g_autofree char *second = print_duel (7, 0, 4, 99);
  g_autofree char *third = print_duel (7, 0, 5, 99);
  g_autofree char *fork = print_duel (7, 0, 9, 0);
  g_autofree char *rematch = print_duel (7, 1, 1, 99);
  g_autofree char *stranger = print_duel (8, 0, 9, 99);
  g_autofree char *chat = g_strdup_printf ("Ann: %s\nBob: %s Ann: %s", first, third, second);
  g_autofree char *signed_chat = g_strconcat ("gg\nwp\n", third, NULL);
  g_autofree char *forked_chat = g_strjoin ("\n", third, fork, NULL);

  expect_of_reply (third, second, first, NULL);
  expect_of_reply (third, third, second, NULL);
  expect_of_reply (rematch, third, fork, NULL);
  expect_of_reply (third, fork, first, RIVAL);
  expect_of_reply (third, stranger, first, "Line *: Only one game can be opened at a time.");
  expect_of_reply (DROP, DROP, DROP, NULL);
  expect (chat, third, NULL);
  expect (signed_chat, third, "Line 1: Only one game*");
  expect (forked_chat, fork, RIVAL);
}

static void
test_an_answer_quotes_its_challenge (void)
{
  g_autoptr (HtPuzzle) puzzle = ht_link_parse (MOSAIC, NULL);
  g_autofree char *challenge = ht_link_print_board (puzzle->game->board, 0, 5, NULL);
  g_autofree char *answer = ht_link_print_board (puzzle->game->board, 0, 6, NULL);
  g_autofree char *chat = g_strjoin ("\n", MOSAIC, challenge, answer, NULL);

  expect_of_reply (answer, challenge, MOSAIC, NULL);
  expect (chat, challenge, RIVAL);
}

static void
test_short_lines_of_a_chat (void)
{
  static const char *const chats[] = { "lol\nyou\nwin\n%", "12:01\n12:02\n%\nbye",
                                       "ok ok\nno no\n%", "%\nlol\nyou\nwin",
                                       "Ann\n12:01\n%\nBob\n12:02\nok" };
  g_autoptr (HtPuzzle) puzzle = ht_link_parse (MOSAIC, NULL);
  g_autofree char *challenge = ht_link_print_board (puzzle->game->board, 0, 5, NULL);
  g_autofree char *duel = print_long_duel ();

  for (guint i = 0; i < 2 * G_N_ELEMENTS (chats); i++)
    {
      g_autoptr (GString) chat = g_string_new (chats[i / 2]);
      const char *link = i % 2 == 0 ? duel : challenge;

      g_string_replace (chat, "%", link, 1);
      expect (chat->str, link, NULL);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/mailed-links/a-break-anywhere", test_a_break_anywhere);
  g_test_add_func ("/mailed-links/wrapping-at-any-column", test_wrapping_at_any_column);
  g_test_add_func ("/mailed-links/what-editors-change", test_what_editors_change);
  g_test_add_func ("/mailed-links/any-slip-is-refused", test_any_slip_is_refused);
  g_test_add_func ("/mailed-links/a-reply-means-its-newest-link",
                   test_a_reply_means_its_newest_link);
  g_test_add_func ("/mailed-links/an-answer-quotes-its-challenge",
                   test_an_answer_quotes_its_challenge);
  g_test_add_func ("/mailed-links/short-lines-of-a-chat", test_short_lines_of_a_chat);
  return g_test_run ();
}
