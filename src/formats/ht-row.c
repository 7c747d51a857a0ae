#include "formats/ht-row.h"

#include "formats/ht-cell-colors.h"
#include "rules/ht-board.h"

#define PADDING " \t\"'`"
#define BLANK PADDING ",;"
#define MAX_CELLS (HT_BOARD_MAX_SIDE * HT_BOARD_MAX_SIDE)

gboolean
ht_row_is_blank (const char *text)
{
  return text[strspn (text, BLANK)] == '\0';
}

/* Adds what lies between @start and @end, without spaces and quotes around it. */
static void
add_cell (HtRow *self, const char *start, const char *end)
{
  while (start < end && strchr (PADDING, *start) != NULL)
    start++;
  while (start < end && strchr (PADDING, end[-1]) != NULL)
    end--;
  if (self->n_cells++ < MAX_CELLS)
    g_ptr_array_add (self->cells, g_strndup (start, end - start));
}

static void
split (HtRow *self, const char *separators)
{
  for (const char *start = self->text;;)
    {
      const char *end = start + strcspn (start, separators);

      /* Spaces come in runs; other separators one for each cell. */
      if (end > start || *separators != ' ')
        add_cell (self, start, end);
      if (*end == '\0')
        return;
      start = end + 1;
    }
}

HtRow *
ht_row_new (const char *text, guint line)
{
  HtRow *self = g_new0 (HtRow, 1);
  const char *end = text + strlen (text);

  for (; text < end && strchr (BLANK, *text) != NULL; text++)
    self->indent += *text == ',' || *text == ';';
  while (text < end && strchr (BLANK, end[-1]) != NULL)
    end--;

  self->line = line;
  self->text = g_strndup (text, end - text);
  self->cells = g_ptr_array_new_with_free_func (g_free);
  self->separated = strpbrk (self->text, " \t,;") != NULL || ht_symbol_is_color_name (self->text);

  if (self->separated)
    split (self, strpbrk (self->text, ",;") != NULL  ? ",;"
                 : strchr (self->text, '\t') != NULL ? "\t"
                                                     : " ");
  else
    for (const char *p = self->text; *p != '\0'; p = g_utf8_next_char (p))
      add_cell (self, p, g_utf8_next_char (p));
  return self;
}

void
ht_row_free (HtRow *self)
{
  g_ptr_array_unref (self->cells);
  g_free (self->text);
  g_free (self);
}

guint
ht_row_get_square_side (const HtRow *self)
{
  guint side = 1;

  while (side * side < self->n_cells)
    side++;
  return !self->separated && side * side == self->n_cells ? side : 0;
}
