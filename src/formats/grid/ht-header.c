#include "formats/grid/ht-header.h"

#include "formats/grid/ht-cell-colors.h"
#include "formats/grid/ht-grid-format.h"
#include "formats/text/ht-parsing.h"

#define MAX_NUMBERS 3
#define MAX_DIGITS 4
/* A line after three numbers that has more cells than this is meant as all of them. */
#define MAX_ROW_AFTER_NUMBERS 8

typedef struct
{
  guint n_lines;
  guint height, width, n_colors;
  guint start;
  gboolean is_flat; /* all cells are on one line */
} Header;

/* Returns how many numbers the row at @index is, or 0. */
static guint
read_numbers (const HtReading *reading, guint index, guint numbers[MAX_NUMBERS])
{
  const HtRow *row = ht_reading_get_row (reading, index);

  if (row == NULL || row->origin != HT_ROW_LINE || row->kinds != HT_CELL_NUMBER)
    return 0;
  if (!row->separated)
    return row->n_cells <= MAX_DIGITS && (row->n_cells == 1 || *row->text != '0')
           && ht_symbol_to_number (row->text, &numbers[0]);
  for (guint i = 0; i < row->n_cells; i++)
    if (i == MAX_NUMBERS || !ht_symbol_to_number (ht_row_get_cell (row, i), &numbers[i]))
      return 0;
  return row->n_cells;
}

static gboolean
read_size (const HtReading *reading, guint index, Header *header)
{
  guint numbers[MAX_NUMBERS] = { 0 };
  guint n = read_numbers (reading, index, numbers);

  *header = (Header){ 1, numbers[0], numbers[n > 1], numbers[2] };
  return n > 0 && header->height > (n == 1) && header->width > 0;
}

static gboolean
read_start (const HtReading *reading, guint index, Header *header)
{
  guint numbers[MAX_NUMBERS] = { 0 };

  if (read_numbers (reading, index, numbers) != 2 || numbers[0] >= header->height
      || numbers[1] >= header->width)
    return FALSE;
  header->n_lines = 2;
  header->start = numbers[0] * header->width + numbers[1];
  return TRUE;
}

/* How many rows from @index on have @width cells, in one paragraph. */
static guint
count_rows (const HtReading *reading, guint index, guint64 width)
{
  guint end = ht_reading_get_end (reading, index);
  guint n = 0;

  while (index + n < end && ht_reading_get_row (reading, index + n)->n_cells == width
         && ht_reading_get_row (reading, index + n)->separated
                == ht_reading_get_row (reading, index)->separated)
    n++;
  return n;
}

/* Whether there are just @height rows of @width at @index, before any prose or the next header. */
static gboolean
has_rows (const HtReading *reading, guint index, guint height, guint64 width)
{
  guint n = count_rows (reading, index, width);
  Header next;

  if (n <= height)
    return n == height && (ht_reading_get_row (reading, index)->kinds & HT_CELL_NONE) == 0;
  if (ht_reading_get_row (reading, index + height)->is_wordy
      || ht_reading_get_row (reading, index + height)->is_rule)
    return !ht_reading_get_row (reading, index + height - 1)->is_wordy;
  return read_size (reading, index + height, &next) && next.height > 1
         && count_rows (reading, index + height + 1, next.width) >= next.height;
}

static gboolean
describes (const HtReading *reading, guint index, Header *header)
{
  Header started;

  if (!read_size (reading, index, header))
    return FALSE;
  started = *header;
  if (read_start (reading, index + 1, &started)
      && count_rows (reading, index + 1, header->width) != header->height
      && has_rows (reading, index + 2, header->height, header->width))
    {
      *header = started;
      return TRUE;
    }
  if (has_rows (reading, index + 1, header->height, header->width))
    return TRUE;

  /* Some write the width first. */
  if (has_rows (reading, index + 1, header->width, header->height))
    {
      *header = (Header){ 1, started.width, started.height, started.n_colors };
      return TRUE;
    }
  header->is_flat = TRUE;
  return ht_reading_get_row (reading, index)->separated
         && has_rows (reading, index + 1, 1, (guint64) header->width * header->height);
}

gboolean
ht_header_could_span (const HtReading *reading, guint index)
{
  Header header;

  return read_size (reading, index, &header) && header.height > 1
         && (read_start (reading, index + 1, &header)
             || ht_reading_get_row (reading, index)->n_cells == 1);
}

/* A header that is as wide as the board would do as its first row too. */
static gboolean
is_header (HtReading *reading, const Header *header, GError **error)
{
  const HtRow *first = ht_reading_get_row (reading, 0);
  g_autoptr (GHashTable) symbols = ht_symbols_new ();
  guint highest = 0;
  HtCellKinds kinds = 0;

  if (reading->after_header
      || (header->height > 1 && ht_reading_get_row (reading, header->n_lines - 1)->is_last)
      || first->n_cells != ht_reading_get_row (reading, header->n_lines)->n_cells
      || !ht_reading_get_row (reading, header->n_lines)->separated)
    return TRUE;
  if (header->is_flat)
    return FALSE;

  for (guint y = 0; y < header->height; y++)
    {
      const HtRow *row = ht_reading_get_row (reading, header->n_lines + y);

      kinds |= row->kinds;
      ht_row_collect (row, symbols);
      for (guint x = 0, number; x < row->n_cells; x++)
        if (ht_symbol_to_number (ht_row_get_cell (row, x), &number))
          highest = MAX (highest, number);
    }

  if ((kinds & HT_CELL_NUMBER) == 0)
    return TRUE;
  if (header->height == 1
      || (first->n_cells == MAX_NUMBERS && header->n_colors < g_hash_table_size (symbols)))
    return FALSE;
  return (header->height > highest + 1 && header->n_colors <= highest + 1)
         || ht_reading_is_label (reading, first, first->text, error);
}

/* Says what is wrong below a line that is plainly meant as a header. */
static gboolean
fail_if_header (HtReading *reading, GError **error)
{
  const HtRow *first = ht_reading_get_row (reading, 0);
  const HtRow *second = ht_reading_get_row (reading, 1);
  Header header;
  guint n_rows;

  if (!read_size (reading, 0, &header) || !first->separated || first->is_last || second == NULL
      || second->is_wordy || second->is_rule || second->n_cells == first->n_cells)
    return FALSE;
  n_rows = count_rows (reading, 1, second->n_cells);
  if (second->n_cells != header.width && (n_rows > 1 || second->n_cells <= MAX_ROW_AFTER_NUMBERS))
    return FALSE;
  if (!ht_check_size (header.width, header.height, error))
    return TRUE;

  ht_reading_drop (reading, 1);
  if (second->n_cells == header.width
      && n_rows < MIN (header.height, ht_reading_get_end (reading, 0)))
    {
      if (!ht_grid_check_rows (reading, n_rows + 1, error))
        return TRUE;
      /* Only the separators differ. */
      n_rows = ht_reading_get_end (reading, 0);
    }
  ht_check_cell_count (header.width, header.height, (gsize) n_rows * second->n_cells, error);
  return TRUE;
}

gboolean
ht_header_take (HtReading *reading, HtPuzzle **puzzle, gboolean *has_start, GError **error)
{
  guint line = ht_reading_get_row (reading, 0)->line;
  guint numbers[MAX_NUMBERS];
  Header header;

  if (!describes (reading, 0, &header))
    {
      /* The count of boards comes first; the fewest moves, or a contest's 0, come last. */
      if (read_numbers (reading, 0, numbers) != 1
          || !(reading->after_header
               || (describes (reading, 1, &header) && numbers[0] > 0
                   && count_rows (reading, 0, ht_reading_get_row (reading, 0)->n_cells) <= 2)
               || (numbers[0] == 0 && reading->beside_board && reading->rows->len == 1)))
        return fail_if_header (reading, error);
      ht_reading_drop (reading, 1);
      return TRUE;
    }
  if (!is_header (reading, &header, error))
    return *error != NULL;
  if (!ht_check_size (header.width, header.height, error))
    return TRUE;

  ht_reading_drop (reading, header.n_lines);
  reading->after_header = TRUE;
  *puzzle = header.is_flat ? ht_grid_take_flat (reading, header.width, header.height, error)
                           : ht_grid_take (reading, header.height, error);
  if (*puzzle == NULL)
    return TRUE;
  (*puzzle)->game->board->start = header.start;
  *has_start = header.n_lines > 1;
  reading->line = line;
  return TRUE;
}
