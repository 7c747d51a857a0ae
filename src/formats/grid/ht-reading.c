#include "config.h"

#include "formats/grid/ht-reading.h"

#include <glib/gi18n.h>

#include "formats/text/ht-parsing.h"
#include "formats/text/ht-pattern.h"

HtRow *
ht_reading_get_row (const HtReading *self, guint index)
{
  return index < self->rows->len ? self->rows->pdata[index] : NULL;
}

guint
ht_reading_get_end (const HtReading *self, guint index)
{
  while (index < self->rows->len)
    if (ht_reading_get_row (self, index++)->is_last)
      break;
  return index;
}

void
ht_reading_drop (HtReading *self, guint n)
{
  if (ht_reading_get_row (self, n - 1)->is_last)
    {
      self->line_board = 0;
      self->after_header = FALSE;
    }
  g_ptr_array_remove_range (self->rows, 0, n);
}

gboolean
ht_reading_skip (HtReading *self, guint n, GError **error)
{
  for (guint i = 0; i < n; i++)
    {
      const HtRow *row = ht_reading_get_row (self, i);

      if (HT_MATCHES ("\\d{25}|\\d:\\d{6}", row->text))
        {
          self->line = row->line;
          return ht_fail_unknown (error, row->text);
        }
      if (self->skipped == NULL)
        {
          self->skipped = g_strdup (row->text);
          self->skipped_line = row->line;
        }
    }
  ht_reading_drop (self, n);
  return TRUE;
}

void
ht_reading_remove (HtReading *self, guint index)
{
  if (index > 0)
    ht_reading_get_row (self, index - 1)->is_last |= ht_reading_get_row (self, index)->is_last;
  g_ptr_array_remove_index (self->rows, index);
}

gboolean
ht_reading_is_label (HtReading *self, const HtRow *row, const char *text, GError **error)
{
  if (self->layout == HT_LAYOUT_AUTO)
    {
      g_autofree char *excerpt = ht_excerpt (text);

      self->line = row->line;
      g_set_error (error, HT_FORMAT_ERROR, HT_FORMAT_ERROR_LABEL,
                   /* Translators: a label is a heading, a header or a remark beside the board. */
                   _ ("“%s” could be cells or a label."), excerpt);
    }
  return self->layout == HT_LAYOUT_LABELED;
}

gboolean
ht_reading_is_one_board (HtReading *self, const char *question, GError **error)
{
  if (self->layout == HT_LAYOUT_AUTO)
    g_set_error_literal (error, HT_FORMAT_ERROR, HT_FORMAT_ERROR_AMBIGUOUS, question);
  return self->layout == HT_LAYOUT_GRID || self->layout == HT_LAYOUT_LABELED;
}
