#include "solver/mosaic/ht-region-graph.h"

#include "rules/colors/ht-regions.h"

HtRegionGraph *
ht_region_graph_new (const HtBoard *position)
{
  HtRegionGraph *self = g_new0 (HtRegionGraph, 1);
  const guint64 present = ht_board_find_colors (position);
  g_autofree guint16 *labels = ht_regions_label (position, &self->n_regions);
  guint8 colors[HT_BOARD_MAX_COLORS];

  g_assert (self->n_regions <= HT_MOSAIC_MAX_REGIONS);

  for (guint color = 0; color < position->n_colors; color++)
    if (present >> color & 1)
      {
        colors[color] = self->n_colors;
        self->board_colors[self->n_colors++] = color;
      }

  for (guint cell = ht_board_get_size (position); cell-- > 0;)
    if (labels[cell] != HT_NO_REGION)
      {
        guint neighbors[HT_MAX_SIDES];

        self->cells[labels[cell]] = cell;
        for (guint i = ht_board_get_neighbors (position, cell, neighbors); i-- > 0;)
          if (labels[neighbors[i]] != labels[cell])
            self->near[labels[cell]] |= ht_region_set_of (labels[neighbors[i]]);
      }

  for (guint region = 0; region < self->n_regions; region++)
    {
      self->colors[region] = colors[position->cells[self->cells[region]]];
      self->near[region] |= ht_region_set_of (region);
      self->of_color[self->colors[region]] |= ht_region_set_of (region);
      self->all |= ht_region_set_of (region);
    }
  return self;
}
