/* Every puzzle format. Whatever is read must be playable, and must survive being written again. */

#include "formats/ht-pack-file.h"
#include "formats/ids/ht-link.h"
#include "formats/ids/ht-tatham.h"
#include "fuzz.h"
#include "rules/colors/ht-flood.h"
#include "rules/duel/ht-duel.h"

static char *
print_link (const HtPuzzle *puzzle)
{
  return (ht_puzzle_is_for_par (puzzle) ? ht_link_print_challenge : ht_link_print_duel) (
      &(HtLinkContent){ puzzle->game->board, puzzle->title, puzzle->line, puzzle->helped, 0,
                        puzzle->game->limit, puzzle->to_beat, puzzle->match, puzzle->series });
}

static void
check_moves (const HtPuzzle *puzzle, const HtPuzzle *again)
{
  const HtMoveLog *line = puzzle->line;
  g_autoptr (GByteArray) colors = line != NULL ? ht_move_log_dup_colors (line) : NULL;
  g_autoptr (HtDuel) position =
      line != NULL && !ht_puzzle_is_for_par (puzzle)
          ? ht_duel_replay (puzzle->game->board, colors->data, colors->len)
          : NULL;

  g_assert_true (again->helped == puzzle->helped && again->series.id == puzzle->series.id
                 && again->series.round == puzzle->series.round);
  g_assert_true ((again->line == NULL) == (line == NULL));
  if (line == NULL)
    return;
  g_assert_true (line->played > 0 && again->line->played == line->played);
  g_assert_true (position != NULL || line->played == puzzle->to_beat);
  for (guint i = 0; i < line->played; i++)
    g_assert_true (ht_move_equal (ht_move_log_get (line, i), ht_move_log_get (again->line, i)));
}

static void
check_game (const HtPuzzle *puzzle)
{
  const HtParGame *game = puzzle->game;
  g_autofree char *link = print_link (puzzle);
  g_autoptr (HtPuzzle) from_link = ht_link_parse (link, NULL);
  g_autofree char *id =
      ht_board_is_plain (game->board) ? ht_tatham_id_print (game->board, 1) : NULL;
  g_autoptr (HtParGame) from_id = id != NULL ? ht_tatham_id_parse (id, NULL) : NULL;

  g_assert_cmpuint (game->played, <=, game->moves->len);
  g_assert_cmpuint (ht_flood_count_legal (game->board, game->moves->data, game->moves->len), ==,
                    game->moves->len);
  g_assert_true (ht_board_equal (from_link->game->board, game->board)
                 && from_link->game->limit == game->limit);
  g_assert_cmpstr (from_link->title, ==, puzzle->title);
  check_moves (puzzle, from_link);
  for (guint cell = 0; cell < ht_board_get_size (game->board); cell++)
    {
      g_assert_true (!ht_board_has_cell (game->board, cell)
                     || puzzle->symbols[game->board->cells[cell]] != NULL);
      g_assert_true (id == NULL || from_id->board->cells[cell] == game->board->cells[cell]);
    }
}

/* No mutation would get a link's check right, so each line gets one. Returns those that are links.
 */
static GBytes *
check_as_fields (const guint8 *data, gsize size)
{
  g_autofree char *text = g_strndup ((const char *) data, size);
  g_auto (GStrv) lines = g_strsplit (text != NULL ? text : "", "\n", -1);
  GString *links = g_string_new (NULL);

  for (char **line = lines; *line != NULL; line++)
    {
      g_autofree char *sum = g_compute_checksum_for_string (G_CHECKSUM_SHA256, *line, -1);
      g_autofree char *link = g_strdup_printf ("huetide:%s-%.8s", *line, sum);
      g_autoptr (HtPuzzle) puzzle = g_str_is_ascii (link) ? ht_link_parse (link, NULL) : NULL;

      if (puzzle != NULL && puzzle->game != NULL)
        check_game (puzzle);
      if (puzzle != NULL)
        g_string_append_printf (links, "%s%s\n", *sum < '8' ? "> " : "", link);
    }
  return g_string_free_to_bytes (links);
}

static void
check_message (const GError *error)
{
  g_assert_true (error == NULL
                 || (g_utf8_validate (error->message, -1, NULL)
                     && strpbrk (error->message, "\033\n") == NULL));
}

/* Each board is written again below the titles that it came with. */
static void
check_as_pack (GBytes *text, HtLayout layout)
{
  g_autoptr (HtPackFile) file = ht_pack_file_read (text, layout, NULL);

  for (guint i = 0; file != NULL && i < file->faults->len; i++)
    check_message (file->faults->pdata[i]);
  for (guint i = 0; file != NULL && i < file->entries->len; i++)
    {
      const HtPackEntry *entry = file->entries->pdata[i];
      const char *title = entry->puzzle->title;
      g_autofree char *printed = NULL;
      g_autoptr (GBytes) bytes = NULL;
      g_autoptr (HtPackFile) again = NULL;

      if (entry->board == NULL)
        continue;
      check_game (entry->puzzle);
      printed = ht_pack_file_print (file->title, &entry->board, &title, 1);
      bytes = g_bytes_new_static (printed, strlen (printed));
      again = ht_pack_file_read (bytes, HT_LAYOUT_AUTO, NULL);
      g_assert_cmpstr (again->title, ==, file->title);
      g_assert_cmpstr (((const HtPackEntry *) again->entries->pdata[0])->puzzle->title, ==, title);
    }
}

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  g_autoptr (GBytes) text = g_bytes_new_static (data, size);
  const HtReaderOptions options = { size % 7 < HT_N_LAYOUTS ? size % 7 : HT_LAYOUT_AUTO,
                                    size % HT_N_STARTS, size % 2 == 0 ? 10 : HT_BOARD_MAX_COLORS,
                                    size % 4 == 0 };
  g_autoptr (HtReader) reader = ht_reader_new (ht_lines_new_for_bytes (text), &options);
  g_autoptr (GBytes) thread = check_as_fields (data, size);
  g_autoptr (GError) error = NULL;

  for (HtPuzzle *puzzle; (puzzle = ht_reader_next (reader, &error)) != NULL;
       ht_puzzle_free (puzzle))
    if (puzzle->game != NULL)
      check_game (puzzle);
    else
      g_assert_true (ht_drop_setup_is_valid (&puzzle->setup));
  check_as_pack (thread, HT_LAYOUT_AUTO);
  check_as_pack (text, options.layout);
  check_message (error);
  return 0;
}
