#include "solver/flood/ht-graph.h"

#define UNLABELED G_MAXUINT

/* The cells of the regions found so far, one region after another. */
typedef struct
{
  const HtBoard *position;
  guint *labels;
  guint *cells;
  guint n_cells;
} Labeling;

static void
add_region (HtGraph *self, Labeling *labeling, guint seed, guint distance)
{
  const guint8 *colors = labeling->position->cells;
  const guint first = labeling->n_cells;
  guint neighbors[HT_MAX_SIDES];

  labeling->labels[seed] = self->n_regions;
  labeling->cells[labeling->n_cells++] = seed;
  for (guint head = first; head < labeling->n_cells; head++)
    for (guint i = ht_board_get_neighbors (labeling->position, labeling->cells[head], neighbors);
         i-- > 0;)
      if (colors[neighbors[i]] == colors[seed] && labeling->labels[neighbors[i]] == UNLABELED)
        {
          labeling->labels[neighbors[i]] = self->n_regions;
          labeling->cells[labeling->n_cells++] = neighbors[i];
        }
  self->sizes[self->n_regions] = labeling->n_cells - first;
  self->regions[self->n_regions++] = (HtRegion){ .color = colors[seed], .distance = distance };
}

static void
find_regions (HtGraph *self, const HtBoard *position)
{
  guint size = ht_board_get_size (position);
  g_autofree guint *labels = g_new (guint, size);
  g_autofree guint *cells = g_new (guint, size);
  g_autofree guint *linked_to = g_new (guint, size);
  Labeling labeling = { position, labels, cells, 0 };
  guint n_edges = 0;
  guint neighbors[HT_MAX_SIDES];

  memset (labels, 0xff, size * sizeof *labels);
  memset (linked_to, 0xff, size * sizeof *linked_to);
  add_region (self, &labeling, position->start, 0);

  for (guint head = 0; head < labeling.n_cells; head++)
    {
      guint label = labels[cells[head]];
      HtRegion *region = &self->regions[label];

      if (region->n_edges == 0)
        region->first_edge = n_edges;
      for (guint i = ht_board_get_neighbors (position, cells[head], neighbors); i-- > 0;)
        {
          if (labels[neighbors[i]] == UNLABELED)
            add_region (self, &labeling, neighbors[i], region->distance + 1);
          if (labels[neighbors[i]] == label || linked_to[labels[neighbors[i]]] == label)
            continue;
          linked_to[labels[neighbors[i]]] = label;
          self->edges[n_edges++] = labels[neighbors[i]];
          region->n_edges++;
        }
      region->reach = self->n_regions;
    }
}

HtGraph *
ht_graph_new (const HtBoard *position)
{
  HtGraph *self = g_new0 (HtGraph, 1);

  self->regions = g_new (HtRegion, ht_board_get_size (position));
  self->sizes = g_new (guint16, ht_board_get_size (position));
  self->edges = g_new (guint16, (gsize) ht_topology_count_sides (position->topology)
                                    * ht_board_get_size (position));
  find_regions (self, position);

  self->n_words = (self->n_regions + 63) / 64;
  self->n_colors = position->n_colors;
  for (guint color = 0; color < self->n_colors; color++)
    {
      self->colors[color].members = g_new0 (guint64, self->n_words);
      self->colors[color].border = g_new0 (guint64, self->n_words);
    }

  for (guint r = 0; r < self->n_regions; r++)
    {
      HtRegion *region = &self->regions[r];
      HtColorClass *color = &self->colors[region->color];

      for (guint i = 0; i < HT_GROUP && region->n_edges > 0; i++)
        region->near[i] = self->edges[region->first_edge + i % region->n_edges];
      if (r == 0)
        continue;

      self->n_finishes += color->end == 0;
      color->end = r + 1;
      ht_set_add (color->members, r);
      memmove (color->farthest + 1, color->farthest, (HT_GROUP - 1) * sizeof *color->farthest);
      color->farthest[0] = r;
      for (guint i = 0; i < region->n_edges; i++)
        ht_set_add (color->border, self->edges[region->first_edge + i]);
    }
  return self;
}

void
ht_graph_free (HtGraph *self)
{
  for (guint color = 0; color < self->n_colors; color++)
    {
      g_free (self->colors[color].members);
      g_free (self->colors[color].border);
    }
  g_free (self->regions);
  g_free (self->sizes);
  g_free (self->edges);
  g_free (self);
}
