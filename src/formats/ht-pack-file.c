#include "config.h"

#include "formats/ht-pack-file.h"

#include <glib/gi18n.h>

#include "formats/grid/ht-shaped.h"
#include "formats/ht-thread.h"
#include "formats/text/ht-pattern.h"
#include "rules/ht-title.h"

#define PAR "# par "
#define PACK "pack"
#define TITLE "title"
#define LABEL(word) "(?:\\xef\\xbb\\xbf|\\xc2\\xa0|[ \\t>])*+#(?:\\xc2\\xa0|[ \\t])*+" word " *+:"

/* The reader passes over comments, so a second pass follows it and collects them. */
typedef struct
{
  HtPackFile *file;
  HtLines *lines;
  gboolean is_one_line;
  gboolean begins_in_doubt;
} Parser;

static void
entry_free (HtPackEntry *entry)
{
  g_clear_pointer (&entry->puzzle, ht_puzzle_free);
  g_string_free (entry->comments, TRUE);
  g_free (entry);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HtPackEntry, entry_free)

void
ht_pack_file_free (HtPackFile *self)
{
  g_free (self->title);
  g_ptr_array_unref (self->entries);
  g_ptr_array_unref (self->faults);
  g_free (self);
}

/* @text is what follows the label in @line, or @line itself if that has none. */
static void
take_title (char **title, const char *line, const char *text)
{
  g_autofree char *clean = text != line ? ht_title_clean (text) : NULL;

  if (clean == NULL || *clean == '\0')
    return;
  g_free (*title);
  *title = g_steal_pointer (&clean);
}

static void
read_titles (Parser *self, char **title)
{
  const char *line = ht_lines_get_raw (self->lines);

  take_title (title, line, HT_SKIP (LABEL (TITLE), line));
  if (self->file->title == NULL)
    take_title (&self->file->title, line, HT_SKIP (LABEL (PACK), line));
}

/* Those since the last puzzle, up to line @end. */
static HtPackEntry *
read_comments (Parser *self, guint end, char **title)
{
  HtPackEntry *entry = g_new0 (HtPackEntry, 1);

  entry->comments = g_string_new (NULL);
  for (const char *line;
       (line = ht_lines_peek (self->lines)) != NULL && ht_lines_get_number (self->lines) < end;
       ht_lines_skip_to (self->lines, NULL))
    {
      if (strchr (line, '#') != NULL && strchr (line, ':') != NULL)
        read_titles (self, title);
      if (g_str_has_prefix (line, PAR))
        entry->par = ht_to_number (line + strlen (PAR));
      else if (*line == '#' || (*line == '\0' && entry->comments->len > 0))
        g_string_append_printf (entry->comments, "%s\n", line);
    }
  return entry;
}

static void
add_fault (Parser *self, guint line, const GError *fault)
{
  g_ptr_array_add (self->file->faults, line == 0 || (line == 1 && self->is_one_line)
                                           ? g_error_copy (fault)
                                           : g_error_new (fault->domain, fault->code,
                                                          /* Translators: %s is a whole sentence. */
                                                          _ ("Line %u: %s"), line, fault->message));
}

static gboolean
has_two_readings (const GError *fault)
{
  return g_error_matches (fault, HT_FORMAT_ERROR, HT_FORMAT_ERROR_LABEL)
         || g_error_matches (fault, HT_FORMAT_ERROR, HT_FORMAT_ERROR_AMBIGUOUS);
}

static guint
count_quotes (const char *line)
{
  guint n = 0;

  for (; line != NULL && *line != '\0' && strchr ("> \t|", *line) != NULL; line++)
    n += *line == '>' || *line == '|';
  return n;
}

/* Returns FALSE if nothing can follow. */
static gboolean
read_entry (Parser *self, HtReader *reader)
{
  g_autoptr (GError) fault = NULL;
  g_autoptr (HtPuzzle) puzzle = ht_reader_next (reader, &fault);
  guint line = puzzle != NULL ? puzzle->first_line : ht_reader_get_error_line (reader);
  gboolean is_first = self->file->entries->len + self->file->faults->len == 0;
  g_autofree char *title = NULL;
  g_autoptr (HtPackEntry) entry = read_comments (self, line, &title);

  if (fault != NULL)
    add_fault (self, line, fault);
  if (is_first && has_two_readings (fault))
    self->begins_in_doubt = TRUE;
  if (puzzle == NULL)
    return fault != NULL && ht_reader_go_on (reader);

  if (puzzle->title == NULL)
    puzzle->title = g_steal_pointer (&title);
  if (ht_puzzle_is_for_par (puzzle))
    entry->board = puzzle->game->board;
  entry->depth = count_quotes (ht_lines_peek (self->lines));
  entry->puzzle = g_steal_pointer (&puzzle);
  g_ptr_array_add (self->file->entries, g_steal_pointer (&entry));
  return TRUE;
}

static HtPost
get_post (const GPtrArray *entries, guint index)
{
  const HtPackEntry *entry = entries->pdata[index];

  return (HtPost){ entry->puzzle, entry->depth };
}

/* Of several games, that whose link is quoted least. A duel by link comes before all, since a
 * signature beside it may look like a board. */
static guint
find_lead (const GPtrArray *entries)
{
  guint lead = 0;

  for (guint i = 1; i < entries->len; i++)
    {
      HtPost post = get_post (entries, i), best = get_post (entries, lead);
      gboolean has_id = post.puzzle->series.id != 0;

      if (has_id != (best.puzzle->series.id != 0) ? has_id : post.depth < best.depth)
        lead = i;
    }
  return lead;
}

/* Other boards are a pack, unless they are one challenge and its answers. */
static gboolean
is_thread (const GPtrArray *entries)
{
  const HtPuzzle *first = get_post (entries, find_lead (entries)).puzzle;
  gboolean has_result = !ht_puzzle_is_for_par (first);

  for (guint i = 0; i < entries->len && first->series.id == 0; i++)
    {
      const HtPuzzle *puzzle = get_post (entries, i).puzzle;

      if ((ht_puzzle_is_for_par (first) || ht_puzzle_is_for_par (puzzle))
          && !ht_thread_is_shared (first, puzzle))
        return FALSE;
      has_result |= puzzle->to_beat > 0;
    }
  return has_result;
}

/* Beside a link that carries a game, they are lines of the chat. */
static void
drop_doubts (GPtrArray *faults)
{
  for (guint i = faults->len; i-- > 0;)
    if (has_two_readings (faults->pdata[i]))
      g_ptr_array_remove_index (faults, i);
}

static void
keep_newest (Parser *self)
{
  GPtrArray *entries = self->file->entries;
  g_autoptr (GError) rival = NULL;
  g_autoptr (GError) stranger = NULL;
  guint newest = find_lead (entries);
  gpointer kept;

  drop_doubts (self->file->faults);
  ht_fail (&rival, "%s", _ ("This link has other moves than the one that was opened."));
  ht_fail (&stranger, "%s", _ ("Only one game can be opened at a time."));
  for (guint i = 0; i < entries->len; i++)
    if (ht_thread_is_shared (get_post (entries, i).puzzle, get_post (entries, newest).puzzle)
        && ht_thread_is_newer (get_post (entries, i), get_post (entries, newest)))
      newest = i;
  for (guint i = 0; i < entries->len; i++)
    {
      HtPost post = get_post (entries, i);

      if (!ht_thread_is_shared (post.puzzle, get_post (entries, newest).puzzle))
        add_fault (self, post.puzzle->first_line, stranger);
      else if (ht_thread_has_rival (get_post (entries, newest), post))
        add_fault (self, post.puzzle->first_line, rival);
    }
  kept = g_ptr_array_steal_index (entries, newest);
  g_ptr_array_set_size (entries, 0);
  g_ptr_array_add (entries, kept);
}

static void
leave_out_other_games (Parser *self)
{
  GPtrArray *entries = self->file->entries;
  g_autoptr (GError) fault = NULL;

  ht_fail (&fault, "%s", _ ("This link is to a game other than Flood-It or Mosaic."));
  for (guint i = 0; i < entries->len;)
    {
      const HtPackEntry *entry = entries->pdata[i];

      if (entry->board != NULL)
        i++;
      else
        {
          add_fault (self, entry->puzzle->first_line, fault);
          g_ptr_array_remove_index (entries, i);
        }
    }
}

static gboolean
is_one_line (GBytes *text)
{
  gsize size;
  const char *data = g_bytes_get_data (text, &size);

  return size < 2 || memchr (data, '\n', size - 1) == NULL;
}

HtPackFile *
ht_pack_file_read (GBytes *text, HtLayout layout, GError **error)
{
  g_autoptr (HtReader) reader =
      ht_reader_new (ht_lines_new_for_bytes (text),
                     &(HtReaderOptions){ .layout = layout, .max_colors = HT_PALETTE_SIZE });
  g_autoptr (HtLines) lines = ht_lines_new_for_bytes (text);
  g_autoptr (HtPackFile) file = g_new0 (HtPackFile, 1);
  Parser parser = { file, lines, is_one_line (text) };

  file->entries = g_ptr_array_new_with_free_func ((GDestroyNotify) entry_free);
  file->faults = g_ptr_array_new_with_free_func ((GDestroyNotify) g_error_free);
  while (read_entry (&parser, reader)
         && file->entries->len + file->faults->len <= HT_PACK_MAX_BOARDS)
    continue;

  if (file->entries->len == 0 || (parser.begins_in_doubt && !is_thread (file->entries)))
    g_propagate_error (error, g_error_copy (file->faults->pdata[0]));
  else if (file->entries->len + file->faults->len > HT_PACK_MAX_BOARDS)
    g_set_error (error, HT_FORMAT_ERROR, HT_FORMAT_ERROR_TOO_LARGE,
                 _ ("It has more boards than the limit of %'u."), HT_PACK_MAX_BOARDS);
  else
    {
      if (is_thread (file->entries))
        keep_newest (&parser);
      else
        leave_out_other_games (&parser);
      return g_steal_pointer (&file);
    }
  return NULL;
}

GPtrArray *
ht_pack_file_parse (GBytes *text, GError **error)
{
  g_autoptr (HtPackFile) file = ht_pack_file_read (text, HT_LAYOUT_AUTO, error);

  if (file == NULL)
    return NULL;
  if (file->faults->len > 0)
    g_propagate_error (error, g_error_copy (file->faults->pdata[0]));
  else if (((const HtPackEntry *) file->entries->pdata[0])->board == NULL)
    ht_puzzle_fail_link (error);
  else
    return g_ptr_array_ref (file->entries);
  return NULL;
}

static void
append_title (GString *text, const char *label, const char *title)
{
  g_autofree char *clean = ht_title_clean (title);

  if (*clean != '\0')
    g_string_append_printf (text, "# %s: %s\n", label, clean);
}

char *
ht_pack_file_print (const char *title,
                    const HtBoard *const *boards,
                    const char *const *titles,
                    guint n)
{
  GString *text = g_string_new (NULL);

  append_title (text, PACK, title);
  for (guint i = 0; i < n; i++)
    {
      g_autofree char *board = ht_shaped_print (boards[i]);

      if (text->len > 0)
        g_string_append_c (text, '\n');
      append_title (text, TITLE, titles != NULL ? titles[i] : NULL);
      g_string_append (text, board);
    }
  return g_string_free (text, FALSE);
}
