#include "solver/ht-graph.h"

#define UNLABELED G_MAXUINT

HtGraph *
ht_graph_new (const HtBoard *position)
{
  guint size = ht_board_get_size (position);
  g_autofree guint *labels = g_new (guint, size);
  g_autofree guint *members = g_new (guint, size);
  g_autofree guint *linked_to = g_new (guint, size);
  HtGraph *self = g_new0 (HtGraph, 1);
  guint n_members = 0;
  guint n_edges = 0;
  guint neighbors[4];

  self->n_colors = position->n_colors;
  self->colors = g_new (guint8, size);
  self->edge_first = g_new0 (guint, size + 1);
  self->edges = g_new (guint16, 4 * size);
  for (guint cell = 0; cell < size; cell++)
    labels[cell] = linked_to[cell] = UNLABELED;

  for (guint color = 0; color < self->n_colors; color++)
    {
      for (guint seed = 0; seed < size; seed++)
        {
          if (position->cells[seed] != color || labels[seed] != UNLABELED)
            continue;
          labels[seed] = self->n_regions;
          members[n_members++] = seed;
          for (guint head = n_members - 1; head < n_members; head++)
            for (guint i = ht_board_get_neighbors (position, members[head], neighbors); i-- > 0;)
              if (position->cells[neighbors[i]] == color && labels[neighbors[i]] == UNLABELED)
                {
                  labels[neighbors[i]] = self->n_regions;
                  members[n_members++] = neighbors[i];
                }
          self->colors[self->n_regions++] = color;
        }
      self->color_first[color + 1] = self->n_regions;
    }

  for (guint member = 0; member < n_members; member++)
    {
      guint region = labels[members[member]];

      for (guint i = ht_board_get_neighbors (position, members[member], neighbors); i-- > 0;)
        {
          guint other = labels[neighbors[i]];

          if (other == region || linked_to[other] == region)
            continue;
          linked_to[other] = region;
          self->edges[n_edges++] = other;
        }
      self->edge_first[region + 1] = n_edges;
    }
  self->start = labels[position->start];
  return self;
}

void
ht_graph_free (HtGraph *self)
{
  g_free (self->colors);
  g_free (self->edge_first);
  g_free (self->edges);
  g_free (self);
}
