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

HtBoard *
ht_board_new_random (const HtBoardShape *shape, guint64 seed)
{
  HtRandom random = { seed };
  HtBoard *self;

  g_return_val_if_fail (shape->width * shape->height > 1 && shape->n_colors > 1, NULL);

  self = ht_board_new (shape->width, shape->height, shape->n_colors);
  self->start = ht_board_locate (self, shape->start);
  while (ht_board_is_uniform (self))
    for (guint cell = 0; cell < ht_board_get_size (self); cell++)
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
         && a->start == b->start && memcmp (a->cells, b->cells, ht_board_get_size (a)) == 0;
}

gboolean
ht_board_is_uniform (const HtBoard *self)
{
  for (guint cell = 1; cell < ht_board_get_size (self); cell++)
    if (self->cells[cell] != self->cells[0])
      return FALSE;
  return TRUE;
}

guint
ht_board_get_neighbors (const HtBoard *self, guint cell, guint neighbors[4])
{
  guint column = cell % self->width;
  guint n = 0;

  if (cell >= self->width)
    neighbors[n++] = cell - self->width;
  if (column > 0)
    neighbors[n++] = cell - 1;
  if (column + 1 < self->width)
    neighbors[n++] = cell + 1;
  if (cell + self->width < ht_board_get_size (self))
    neighbors[n++] = cell + self->width;
  return n;
}

guint
ht_board_locate (const HtBoard *self, HtStart start)
{
  switch (start)
    {
    case HT_START_TOP_LEFT:
      return 0;
    case HT_START_TOP_RIGHT:
      return self->width - 1;
    case HT_START_BOTTOM_LEFT:
      return ht_board_get_size (self) - self->width;
    case HT_START_BOTTOM_RIGHT:
      return ht_board_get_size (self) - 1;
    case HT_START_CENTER:
      return self->height / 2 * self->width + self->width / 2;
    }
  g_return_val_if_reached (0);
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
      if (renamed[self->cells[cell]] == 0)
        renamed[self->cells[cell]] = next++;
      g_string_append_c (text, renamed[self->cells[cell]]);
    }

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
