#include "rules/make/ht-specks.h"

#include "rules/colors/ht-regions.h"

typedef struct
{
  HtBlend blend;
  float loss;
  guint heir;       /* the neighbor that would take it over */
  gboolean is_kept; /* in this round, since it takes over another */
  gboolean is_gone;
} Region;

static void
find_heirs (const HtBoard *board, const guint16 *labels, const HtInks *inks, Region *regions)
{
  for (guint cell = 0; cell < ht_board_get_size (board); cell++)
    if (ht_board_has_cell (board, cell))
      {
        Region *region = &regions[labels[cell]];
        HtTint mean = ht_blend_get_mean (&region->blend);
        float own = ht_tint_contrast (mean, inks->tints[board->cells[cell]]);
        guint neighbors[HT_MAX_SIDES];

        for (guint i = ht_board_get_neighbors (board, cell, neighbors); i-- > 0;)
          {
            float other = ht_tint_contrast (mean, inks->tints[board->cells[neighbors[i]]]);
            float loss = region->blend.weight * MAX (other - own, other / 4);

            if (labels[neighbors[i]] != labels[cell] && loss < region->loss)
              {
                region->loss = loss;
                region->heir = neighbors[i];
              }
          }
      }
}

/* Returns whether anything changed. */
static gboolean
sweep (HtBoard *board, const HtCellSample *samples, const HtInks *inks, float limit)
{
  guint n;
  g_autofree guint16 *labels = ht_regions_label (board, &n);
  g_autofree Region *regions = g_new0 (Region, n);
  g_autoptr (HtBoard) before = ht_board_copy (board);

  for (guint cell = 0; cell < ht_board_get_size (board); cell++)
    if (ht_board_has_cell (board, cell))
      {
        ht_blend_add (&regions[labels[cell]].blend, samples[cell].tint, 1);
        regions[labels[cell]].loss = limit;
      }
  find_heirs (board, labels, inks, regions);
  for (Region *region = regions; region < regions + n; region++)
    if (region->loss < limit && !region->is_kept)
      {
        Region *heir = &regions[labels[region->heir]];

        if (!heir->is_gone && heir->loss >= region->loss)
          region->is_gone = heir->is_kept = TRUE;
      }
  for (guint cell = 0; cell < ht_board_get_size (board); cell++)
    if (ht_board_has_cell (board, cell) && regions[labels[cell]].is_gone)
      board->cells[cell] = before->cells[regions[labels[cell]].heir];
  if (ht_regions_count (board) < 2)
    memcpy (board->cells, before->cells, ht_board_get_size (board));
  return !ht_board_equal (board, before);
}

void
ht_specks_clean (HtBoard *board, const HtCellSample *samples, const HtInks *inks, float limit)
{
  while (sweep (board, samples, inks, limit))
    continue;
}
