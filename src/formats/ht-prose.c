#include "formats/ht-prose.h"

#include "formats/ht-cell-colors.h"

typedef struct
{
  GHashTable *symbols;
  guint n_cells;
  gboolean plain;    /* every cell is a number or the name of a color */
  gboolean has_word; /* some other cell is longer than a character */
} Survey;

static void
survey_clear (Survey *survey)
{
  g_hash_table_unref (survey->symbols);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Survey, survey_clear)

static Survey
survey_rows (const GPtrArray *rows, guint first, guint end)
{
  Survey survey = { g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL), 0, TRUE, FALSE };
  guint number;

  for (guint i = first; i < end; i++)
    {
      const GPtrArray *cells = ((const HtRow *) rows->pdata[i])->cells;

      for (guint j = 0; j < cells->len; j++, survey.n_cells++)
        {
          if (!g_hash_table_add (survey.symbols, ht_symbol_fold (cells->pdata[j]))
              || ht_symbol_to_number (cells->pdata[j], &number)
              || ht_symbol_is_color_name (cells->pdata[j]))
            continue;
          survey.plain = FALSE;
          survey.has_word |= g_utf8_strlen (cells->pdata[j], -1) > 1;
        }
    }
  return survey;
}

gboolean
ht_prose_has_cells (const HtRow *row)
{
  return g_regex_match_simple ("[0-9]{9}|[0-9]:[0-9]{4}", row->text, 0, 0);
}

gboolean
ht_prose_is_title (const GPtrArray *rows)
{
  const HtRow *first = rows->pdata[0];
  const HtRow *last = rows->pdata[rows->len - 1];
  g_auto (Survey) head = survey_rows (rows, 0, 1);
  /* The lower half, as more titles may follow this one. */
  g_auto (Survey) body =
      survey_rows (rows, MAX (rows->len / 2, rows->len - MIN (rows->len, 8)), rows->len);
  guint n_foreign = 0;

  if (rows->len < 2 || head.plain || ht_prose_has_cells (first))
    return FALSE;

  for (guint i = 0; i < first->cells->len; i++)
    {
      g_autofree char *folded = ht_symbol_fold (first->cells->pdata[i]);

      n_foreign += !g_hash_table_contains (body.symbols, folded);
    }
  if (head.has_word && !body.has_word && first->n_cells != last->n_cells)
    return TRUE;
  if (2 * n_foreign < first->n_cells)
    return FALSE;
  if (first->n_cells != last->n_cells || first->separated != last->separated)
    return TRUE;

  /* It would fit as a row, so it must be of another kind: words, or a heading for each column. */
  return body.plain
         && ((head.has_word
              && (n_foreign == first->n_cells || strpbrk (first->text, ",;\t") == NULL))
             || (n_foreign == first->n_cells
                 && g_hash_table_size (head.symbols) >= MAX (3, n_foreign - 1)));
}

gboolean
ht_prose_is_text (const GPtrArray *rows)
{
  const HtRow *first = rows->pdata[0];
  g_auto (Survey) all = survey_rows (rows, 0, rows->len);
  guint n_symbols = g_hash_table_size (all.symbols);

  if (all.plain)
    return FALSE;
  /* A board repeats its colors much more than a sentence repeats its words. */
  if (all.has_word)
    return 2 * n_symbols > all.n_cells;
  if (rows->len > 1 || first->separated || first->n_cells >= 100)
    return FALSE;

  if (!g_regex_match_simple ("^[[:alnum:]]+$", first->text, 0, 0))
    return g_regex_match_simple ("[[:alnum:]]", first->text, 0, 0);
  return 3 * n_symbols > all.n_cells
         && !g_regex_match_simple ("^([0-9a-j]+|[rygbpo]+)$", first->text, G_REGEX_CASELESS, 0);
}
