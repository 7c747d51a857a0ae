#include "formats/grid/ht-run.h"

/* A lone row with fewer cells may as well be a number, a date or a cheer. */
#define MIN_LONG_ROW 25

void
ht_run_clear (HtRun *self)
{
  g_clear_pointer (&self->samples, g_ptr_array_unref);
  ht_alphabet_clear (&self->symbols);
}

gboolean
ht_run_ends_with (const HtReading *reading, const HtRow *row)
{
  if (row->separator != '\0' || reading->layout == HT_LAYOUT_GRID)
    return row->width > HT_MAX_ROWS;
  return row->type > HT_ROW_SYMBOLS
             ? row->width == reading->line_width
             : row->width > HT_BOARD_MAX_SIDE || reading->line_width > 0
                   || (reading->layout == HT_LAYOUT_LINES && ht_row_get_square_side (row) > 3);
}

/* Titles may fit by chance, so the samples are the numbers and colors if those stand together.
 * Lines of words are samples only if most are such. */
static HtRowType
choose_samples (const GPtrArray *rows)
{
  guint n[HT_ROW_END] = { 0 }, n_strays = 0, n_between = 0;
  HtCellKinds kinds = 0;

  for (guint y = 0; y < rows->len; y++)
    {
      const HtRow *row = rows->pdata[y];

      n[row->type]++;
      n_strays += row->type == HT_ROW_SYMBOLS && n[HT_ROW_PLAIN] > 0;
      n_between = row->type == HT_ROW_PLAIN ? n_strays : n_between;
      kinds |= row->type < HT_ROW_TEXT ? row->kinds : 0;
    }
  if (2 * n[HT_ROW_TEXT] > MAX (rows->len, 2) && (kinds == 0 || (kinds & HT_CELL_COLOR) != 0))
    return HT_ROW_TEXT;
  return n[HT_ROW_PLAIN] >= MAX (2, n[HT_ROW_SYMBOLS]) && n_between == 0 ? HT_ROW_PLAIN
                                                                         : HT_ROW_WORD;
}

/* It passes comments, rules and empty rows; and empty lines, where each row has one below it. */
static HtRun
collect_rows (HtReading *reading, guint first)
{
  const HtRow *head = ht_reading_peek (reading, first);
  HtRun run = { first, first + 1, g_ptr_array_new (), .type = HT_ROW_END };
  guint n_together = 0;

  for (guint i = first; i < first + HT_MAX_LINES && run.samples->len <= HT_MAX_ROWS; i++)
    {
      const HtRow *row = ht_reading_peek (reading, i);

      if (row->type < HT_ROW_BARE && ht_row_fits (row, head)
          && (n_together > 0 || head->type != HT_ROW_WORD || (row->kinds & head->kinds) != 0))
        {
          run.end = i + 1;
          n_together++;
          if (row->type < HT_ROW_COMMENT)
            g_ptr_array_add (run.samples, reading->rows->pdata[i]);
          if (ht_run_ends_with (reading, row))
            break;
        }
      else if (row->type == HT_ROW_GAP && n_together < 2 && head->width < HT_BOARD_MAX_SIDE
               && !(head->type == HT_ROW_TEXT && g_ascii_isupper (*head->text)))
        n_together = 0;
      else if (row->type < HT_ROW_COMMENT || row->type > HT_ROW_BARE || run.samples->len == 0)
        break;
    }
  return run;
}

static HtRun
find_at (HtReading *reading, guint first)
{
  const HtRow *head = ht_reading_peek (reading, first);
  HtRun run = collect_rows (reading, first);
  HtRowType limit = choose_samples (run.samples);
  guint n_wordless = 0, n_cells;

  for (guint y = run.samples->len; y-- > 0;)
    {
      const HtRow *row = run.samples->pdata[y];

      if (row->type > limit || (row->type == HT_ROW_TEXT && (row->kinds & HT_CELL_NONE) != 0))
        g_ptr_array_remove_index (run.samples, y);
      else
        run.type = MIN (run.type, row->type);
      n_wordless += row->type <= MIN (limit, HT_ROW_SYMBOLS);
    }

  /* A board repeats its colors much more than a sentence repeats its words. */
  run.symbols = ht_rows_collect (run.samples, 0, run.samples->len, G_MAXUINT);
  n_cells = run.samples->len * head->width;
  run.is_board = run.samples->len > 1 ? n_wordless > 1 || 2 * run.symbols.size <= n_cells
                                      : n_cells > 0
                                            && (ht_run_ends_with (reading, head)
                                                || (n_wordless > 0 && n_cells >= MIN_LONG_ROW));
  if (!run.is_board && run.type == HT_ROW_TEXT
      && (head->separator == '\0' || run.samples->len < 2 || run.symbols.size == n_cells))
    run.type = HT_ROW_END;
  return run;
}

HtRun
ht_run_find (HtReading *reading)
{
  HtRun best = { .type = HT_ROW_END };

  for (guint n = 0, first = 0;
       n <= HT_MAX_AHEAD && !best.is_board && ht_reading_peek (reading, first)->type < HT_ROW_GAP;
       n++)
    {
      g_auto (HtRun) run = find_at (reading, first);

      first = run.end;
      if (run.is_board
          || (best.type > HT_ROW_SYMBOLS
              && run.type < best.type + (run.type != HT_ROW_END && run.samples->len > 1)))
        {
          ht_run_clear (&best);
          best = run;
          run.samples = NULL;
          run.symbols.set = NULL;
        }
      else if (best.type == HT_ROW_END)
        best.end = n < HT_MAX_AHEAD ? run.end : run.first;
      else if (run.type == HT_ROW_END && (best.type <= HT_ROW_SYMBOLS || best.samples->len > 1))
        break;
    }
  return best;
}
