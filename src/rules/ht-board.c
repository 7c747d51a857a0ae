#include "rules/ht-board.h"

#include "rules/ht-random.h"

#define KEY_LENGTH 20

HtBoard *
ht_board_new (guint width, guint height, guint n_colors)
{
  HtBoard *self = g_malloc0 (sizeof (HtBoard) + (gsize) width * height);

  self->width = width;
  self->height = height;
  self->n_colors = n_colors;
  return self;
}

static HtBoard *
cut_board (const HtBoardShape *shape)
{
  HtBoard *self = ht_board_new (shape->width, shape->height, shape->n_colors);

  self->topology = shape->topology;
  ht_outline_cut (shape->outline, &(HtGrid){ self->width, self->height, self->topology },
                  self->cells);
  return self;
}

HtBoard *
ht_board_new_random (const HtBoardShape *shape, guint64 seed)
{
  HtRandom random = { seed };
  HtBoard *self;

  g_return_val_if_fail (shape->width * shape->height > 1 && shape->n_colors > 1, NULL);

  self = cut_board (shape);
  self->start = ht_board_locate (self, shape->start);
  while (ht_board_is_uniform (self))
    for (guint cell = 0; cell < ht_board_get_size (self); cell++)
      if (self->cells[cell] != HT_HOLE)
        self->cells[cell] = ht_random_below (&random, shape->n_colors);
  return self;
}

HtBoard *
ht_board_copy (const HtBoard *self)
{
  return g_memdup2 (self, sizeof (HtBoard) + ht_board_get_size (self));
}

void
ht_board_free (HtBoard *self)
{
  g_free (self);
}

gboolean
ht_board_equal (const HtBoard *a, const HtBoard *b)
{
  return a->width == b->width && a->height == b->height && a->n_colors == b->n_colors
         && a->topology == b->topology && a->start == b->start && a->anywhere == b->anywhere
         && memcmp (a->cells, b->cells, ht_board_get_size (a)) == 0;
}

gboolean
ht_board_is_uniform (const HtBoard *self)
{
  for (guint cell = 0; cell < ht_board_get_size (self); cell++)
    if (self->cells[cell] != ht_board_get_color (self) && self->cells[cell] != HT_HOLE)
      return FALSE;
  return TRUE;
}

gboolean
ht_board_is_plain (const HtBoard *self)
{
  return self->topology == HT_TOPOLOGY_SQUARE && !self->anywhere
         && ht_board_count_cells (self) == ht_board_get_size (self);
}

guint
ht_board_count_cells (const HtBoard *self)
{
  guint n = 0;

  for (guint cell = 0; cell < ht_board_get_size (self); cell++)
    n += self->cells[cell] != HT_HOLE;
  return n;
}

guint64
ht_board_find_colors (const HtBoard *self)
{
  guint64 colors = 0;

  for (guint cell = 0; cell < ht_board_get_size (self); cell++)
    if (self->cells[cell] != HT_HOLE)
      colors |= G_GUINT64_CONSTANT (1) << self->cells[cell];
  return colors;
}

void
ht_board_set_anywhere (HtBoard *self)
{
  self->anywhere = TRUE;
  for (self->start = 0;
       self->start < ht_board_get_size (self) && self->cells[self->start] == HT_HOLE;)
    self->start++;
}

static gboolean
has_outline (const HtBoard *self, const HtBoardShape *shape)
{
  g_autoptr (HtBoard) cut = cut_board (shape);

  for (guint cell = 0; cell < ht_board_get_size (self); cell++)
    if (ht_board_has_cell (self, cell) != ht_board_has_cell (cut, cell))
      return FALSE;
  return TRUE;
}

gboolean
ht_board_find_shape (const HtBoard *self, HtBoardShape *shape)
{
  *shape = (HtBoardShape){ self->width, self->height, self->n_colors, .topology = self->topology };
  while (shape->outline < HT_N_OUTLINES && !has_outline (self, shape))
    shape->outline++;
  while (shape->start < HT_N_STARTS && ht_board_locate (self, shape->start) != self->start)
    shape->start++;
  return shape->outline < HT_N_OUTLINES && shape->start < HT_N_STARTS;
}

guint
ht_board_locate (const HtBoard *self, HtStart start)
{
  const HtGrid grid = ht_board_get_grid (self);
  int columns = (int) self->width, rows = (int) self->height;
  const HtCellPlace places[HT_N_STARTS] = {
    [HT_START_TOP_RIGHT] = { columns - 1, 0 },
    [HT_START_BOTTOM_LEFT] = { 0, rows - 1 },
    [HT_START_BOTTOM_RIGHT] = { columns - 1, rows - 1 },
    [HT_START_CENTER] = { columns / 2, rows / 2 },
  };
  guint nearest = ht_grid_get_cell (&grid, places[start]);
  int least = ht_board_has_cell (self, nearest) ? 0 : G_MAXINT;

  for (guint cell = 0; cell < ht_board_get_size (self) && least > 0; cell++)
    {
      HtCellPlace place = ht_grid_get_place (&grid, cell);
      int across = place.column - places[start].column, down = place.row - places[start].row;
      /* Rows of triangles are the root of three times as far apart as their columns. */
      int square = across * across + (self->topology == HT_TOPOLOGY_TRI ? 3 : 1) * down * down;

      if (ht_board_has_cell (self, cell) && square < least)
        {
          least = square;
          nearest = cell;
        }
    }
  return nearest;
}

char *
ht_board_dup_key (const HtBoard *self)
{
  g_autoptr (GString) text = g_string_new (NULL);
  char renamed[HT_BOARD_MAX_COLORS] = { 0 };
  char next = 'A';
  char *key;

  g_string_printf (text, "%u,%u,%u,", self->width, self->height, self->start);
  for (guint cell = 0; cell < ht_board_get_size (self); cell++)
    {
      guint color = self->cells[cell];

      if (color != HT_HOLE && renamed[color] == 0)
        renamed[color] = next++;
      g_string_append_c (text, color != HT_HOLE ? renamed[color] : '.');
    }
  if (self->topology != HT_TOPOLOGY_SQUARE)
    g_string_append_printf (text, ",%s", ht_topology_get_nick (self->topology));

  if (self->anywhere)
    g_string_append (text, ",any");

  key = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text->str, -1);
  key[KEY_LENGTH] = '\0';
  return key;
}

const char *
ht_start_get_nick (HtStart start)
{
  static const char *const nicks[HT_N_STARTS] = { "top-left", "top-right", "bottom-left",
                                                  "bottom-right", "center" };

  return nicks[start];
}
