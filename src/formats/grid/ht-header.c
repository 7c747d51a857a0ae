#include "formats/grid/ht-header.h"

#include "formats/text/ht-parsing.h"
#include "formats/text/ht-pattern.h"

#define MAX_NUMBERS 3

typedef struct
{
  const HtRow *row;
  guint n_numbers; /* with which it begins */
  guint height, width, n_colors;
  guint first, n_rows; /* of the cells */
  gboolean is_loose;   /* it describes them with its width first, or up to another header */
  gboolean has_start;
  guint start;
} Header;

static Header
read_numbers (HtReading *reading, guint index)
{
  const HtRow *row = ht_reading_peek (reading, index);
  guint numbers[MAX_NUMBERS] = { 0 }, n = 0, number;

  if (row->type > HT_ROW_TEXT || row->origin != HT_FROM_LINE || row->width > HT_BOARD_MAX_SIDE)
    return (Header){ row };
  if (row->separator == '\0')
    n = HT_MATCHES ("^(?:0|[1-9]\\d{0,3})$", row->text) && ht_cell_to_number (row->text, numbers);
  else
    while (n < MIN (row->width, MAX_NUMBERS) && ht_cell_to_number (row->cells->pdata[n], &number))
      numbers[n++] = number;
  return n == 1 && row->separator != '\0'
             ? (Header){ row }
             : (Header){ row, n, numbers[0], numbers[n > 1], numbers[2], index + 1 };
}

/* Words that fit are a remark, unless the first row has some. */
static guint
count_rows (HtReading *reading, guint first, guint64 width)
{
  const HtRow *row = ht_reading_peek (reading, first);
  HtRowType limit = row->kinds == HT_CELL_NUMBER                             ? HT_ROW_SYMBOLS
                    : row->separator != '\0' && ht_cell_has_word (row->text) ? HT_ROW_TEXT
                                                                             : HT_ROW_WORD;
  guint n = 0, most = width > HT_BOARD_MAX_SIDE ? 1 : HT_BOARD_MAX_SIDE + 1;

  while (n < most && (row = ht_reading_peek (reading, first + n))->type <= limit
         && row->width == width
         && (row->type == HT_ROW_PLAIN || ht_row_fits (row, ht_reading_peek (reading, first))))
    n++;
  return n;
}

/* Whether there are just @height rows of @width at @first, before any prose or the next header. */
static gboolean
has_rows (HtReading *reading, Header *header, guint first, guint height, guint64 width)
{
  guint n = count_rows (reading, first, width);
  Header next;

  if (n < height || height == 0 || (ht_reading_peek (reading, first)->kinds & HT_CELL_NONE) != 0)
    return FALSE;
  next = width > HT_BOARD_MAX_SIDE ? *header : read_numbers (reading, first + height);
  if (n > height ? next.height < 2 || count_rows (reading, next.first, next.width) < next.height
                 : next.row->type >= HT_ROW_COMMENT && next.row->type <= HT_ROW_BARE
                       && count_rows (reading, first + n + 1, width) > 0)
    return FALSE;
  header->first = first;
  header->n_rows = height;
  header->is_loose = n > height;
  return TRUE;
}

static gboolean
describes (HtReading *reading, Header *header)
{
  Header start = read_numbers (reading, header->first);
  guint first = header->first, height = header->height, width = header->width;

  if (header->n_numbers == 0 || (header->n_numbers == 1 && height < 2))
    return FALSE;
  if (has_rows (reading, header, first, height, width))
    return TRUE;
  header->start = start.height * width + start.width;
  header->has_start =
      MIN (height, width) > 1 && start.n_numbers == 2 && start.row->width == 2
      && start.height < height && start.width < width
      && has_rows (reading, header, ht_reading_pass_gaps (reading, start.first), height, width);
  if (header->has_start || !has_rows (reading, header, first, width, height))
    return header->has_start
           || (header->n_numbers > 1 && header->row->width < (guint64) width * height
               && has_rows (reading, header, first, 1, (guint64) width * height));
  *header = (Header){ header->row, header->n_numbers, width, height, header->n_colors, first, width,
                      TRUE };
  return TRUE;
}

/* For one that would do as the first row too. It @is_exact if the rows are as many as it says. */
static gboolean
is_header (HtReading *reading, const Header *header, gboolean is_exact)
{
  const HtRow *row = header->row;
  g_auto (HtAlphabet) cells =
      ht_rows_collect (reading->rows, header->first, header->first + header->n_rows, G_MAXUINT);
  gboolean is_new = ht_alphabet_count_known (&cells, row->cells) < row->width;

  if (row->width > header->n_numbers)
    return (row->kinds & ~cells.kinds) != 0 && reading->layout != HT_LAYOUT_GRID;
  if (header->n_rows < 2 || (row->width == 3 && header->n_colors < cells.size)
      || (!is_exact && header->height <= MAX (cells.highest + 1, header->n_rows)))
    return FALSE;
  return (is_exact && is_new
          && ((cells.kinds & HT_CELL_NUMBER) == 0
              || ((row->width == 2 || header->n_colors == cells.size
                   || header->n_colors == cells.highest + ht_alphabet_has (&cells, "0"))
                  && (!header->is_loose || header->height > cells.highest + 1))))
         || ht_reading_is_label (reading, row->line, row->text);
}

/* The count of boards comes first; the fewest moves, or a contest's 0, come last. */
static gboolean
only_counts (HtReading *reading, const Header *header)
{
  Header next = read_numbers (reading, header->first);

  return header->n_numbers == 1
         && (next.row->type >= HT_ROW_WORD
                 ? reading->had_header || (header->height == 0 && reading->n_read > 0)
                 : describes (reading, &next));
}

/* For one that does not describe what follows: the width is right, or one line has many cells. */
static gboolean
is_meant (HtReading *reading, Header *header, const HtRow *below)
{
  header->n_rows = count_rows (reading, header->first, below->width);
  return below->type <= HT_ROW_SYMBOLS && below->line == header->row->line + 1 && header->height > 0
         && (header->n_numbers == 1 ? reading->had_header : header->row->width == header->n_numbers)
         && (below->width == header->width || (header->n_rows == 1 && below->width > 8));
}

gboolean
ht_header_take (HtReading *reading, guint index, HtPuzzle **puzzle)
{
  Header header = read_numbers (reading, index);
  g_autoptr (GPtrArray) rows = g_ptr_array_new ();
  const HtRow *row = header.row, *below;
  gboolean has_flag = row->separator != '\0' && row->width > header.n_numbers, is_exact;

  if (header.n_numbers == 0)
    return FALSE;
  header.first = has_flag ? index + 1 : ht_reading_pass_gaps (reading, index + 1);
  is_exact = describes (reading, &header);
  if (!is_exact && only_counts (reading, &header))
    return ht_reading_skip (reading, index + 1);
  below = ht_reading_peek (reading, header.first);
  /* A spreadsheet begins a header where the rows begin, so this is a row with an empty cell. */
  if (row->indent > below->indent && row->indent + row->width == below->indent + below->width)
    return FALSE;
  if (!(is_exact || is_meant (reading, &header, below))
      || (ht_row_fits (row, below) && !(reading->had_header && is_exact && index == 0)
          && !is_header (reading, &header, is_exact)))
    return reading->error != NULL;

  /* A damaged row among them is the better thing to name. */
  header.n_rows +=
      header.n_rows < header.height && below->width == header.width
      && ht_reading_peek (reading, header.first + header.n_rows)->type <= HT_ROW_SYMBOLS;
  for (guint y = 0; y < header.n_rows; y++)
    g_ptr_array_add (rows, reading->rows->pdata[header.first + y]);
  if (!ht_reading_check_prose (reading, index) || !ht_reading_check (reading, rows))
    return TRUE;
  reading->line = row->line;
  if (has_flag)
    ht_fail_header (&reading->error, row->cells->pdata[header.n_numbers]);
  else if (ht_check_size (header.width, header.height, &reading->error)
           && ht_check_cell_count (header.width, header.height, (gsize) rows->len * below->width,
                                   &reading->error))
    *puzzle = ht_reading_make (reading, rows, header.width);
  if (*puzzle != NULL && header.has_start)
    {
      (*puzzle)->game->board->start = header.start;
      (*puzzle)->game->board->anywhere = FALSE;
    }
  reading->had_header = TRUE;
  ht_reading_drop (reading, header.first + header.n_rows);
  return TRUE;
}
