#include "rules/colors/ht-regions.h"

guint16 *
ht_regions_label (const HtBoard *board, guint *n_regions)
{
  const guint size = ht_board_get_size (board);
  g_autofree guint *stack = g_new (guint, size);
  guint16 *labels = memset (g_new (guint16, size), 0xff, size * sizeof (guint16));
  guint n = 0;

  for (guint first = 0; first < size; first++)
    if (board->cells[first] != HT_HOLE && labels[first] == HT_NO_REGION)
      {
        labels[first] = n++;
        stack[0] = first;
        for (guint depth = 1; depth > 0;)
          {
            guint neighbors[HT_MAX_SIDES];

            for (guint i = ht_board_get_neighbors (board, stack[--depth], neighbors); i-- > 0;)
              if (board->cells[neighbors[i]] == board->cells[first]
                  && labels[neighbors[i]] == HT_NO_REGION)
                {
                  labels[neighbors[i]] = labels[first];
                  stack[depth++] = neighbors[i];
                }
          }
      }
  if (n_regions != NULL)
    *n_regions = n;
  return labels;
}

guint
ht_regions_count (const HtBoard *board)
{
  guint n;

  g_free (ht_regions_label (board, &n));
  return n;
}

void
ht_regions_number (HtBoard *board)
{
  g_autofree guint16 *labels = ht_regions_label (board, &board->n_colors);

  for (guint cell = 0; cell < ht_board_get_size (board); cell++)
    board->cells[cell] = MIN (labels[cell], HT_HOLE);
}
