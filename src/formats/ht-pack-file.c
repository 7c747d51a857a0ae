#include "formats/ht-pack-file.h"

#include "formats/grid/ht-shaped.h"
#include "formats/text/ht-parsing.h"

#define PAR "# par "

static void
entry_free (gpointer data)
{
  HtPackEntry *entry = data;

  g_clear_pointer (&entry->board, ht_board_free);
  g_string_free (entry->comments, TRUE);
  g_free (entry);
}

/* Up to the next board. Returns FALSE if there is none. */
static gboolean
read_comments (HtLines *lines, HtPackEntry *entry)
{
  const char *line;

  for (; (line = ht_lines_peek (lines)) != NULL && strchr ("#\t", *line) != NULL;
       ht_lines_skip_to (lines, NULL))
    if (g_str_has_prefix (line, PAR))
      entry->par = ht_to_number (line + strlen (PAR));
    else if (*line != '\0' || entry->comments->len > 0)
      g_string_append_printf (entry->comments, "%s\n", line);
  return line != NULL;
}

GPtrArray *
ht_pack_file_parse (GBytes *text, GError **error)
{
  g_autoptr (HtLines) lines = ht_lines_new_for_bytes (text);
  g_autoptr (GPtrArray) entries = g_ptr_array_new_with_free_func (entry_free);

  for (;;)
    {
      HtPackEntry *entry = g_new0 (HtPackEntry, 1);
      g_autoptr (HtPuzzle) puzzle = NULL;
      guint line;

      entry->comments = g_string_new (NULL);
      g_ptr_array_add (entries, entry);
      if (!read_comments (lines, entry))
        break;
      puzzle = ht_shaped_read (lines, &line, error);
      if (puzzle == NULL)
        {
          g_prefix_error (error, "%u: ", line);
          return NULL;
        }
      entry->board = ht_board_copy (puzzle->game->board);
    }

  g_ptr_array_remove_index (entries, entries->len - 1);
  if (entries->len > 0 && ht_lines_get_error (lines) == NULL)
    return g_steal_pointer (&entries);
  ht_fail_cut_short (error);
  return NULL;
}
