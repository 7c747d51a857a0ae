#include "solver/flood/ht-walk.h"

static void
touch_neighbors (HtWalk *self, guint flooded)
{
  const HtRegion *regions = self->graph->regions;

  for (guint i = 0; i < regions[flooded].n_edges; i++)
    {
      guint r = self->graph->edges[regions[flooded].first_edge + i];
      guint color = regions[r].color;

      if (ht_set_has (self->touched, r))
        continue;
      ht_set_add (self->touched, r);
      self->untouched[color]--;
      self->weight[color] += regions[r].distance;
      self->below[r] = self->top[color];
      self->top[color] = r;
    }
}

static void
flood (HtWalk *self, guint8 color)
{
  if (self->top[color] == 0)
    return;
  g_byte_array_append (self->moves, &color, 1);
  self->weight[color] = 0;
  for (; self->top[color] != 0; self->top[color] = self->below[self->top[color]])
    touch_neighbors (self, self->top[color]);
}

static void
close_state (HtWalk *self)
{
  for (guint before = G_MAXUINT; before != self->moves->len;)
    {
      before = self->moves->len;
      for (guint color = 0; color < self->graph->n_colors; color++)
        if (self->untouched[color] == 0)
          flood (self, color);
    }
}

HtWalk *
ht_walk_new (const HtGraph *graph)
{
  HtWalk *self = g_new0 (HtWalk, 1);

  self->graph = graph;
  self->moves = g_byte_array_new ();
  self->touched = g_new0 (guint64, graph->n_words);
  self->below = g_new (guint, graph->n_regions);
  for (guint r = 1; r < graph->n_regions; r++)
    self->untouched[graph->regions[r].color]++;

  ht_set_add (self->touched, 0);
  touch_neighbors (self, 0);
  close_state (self);
  return self;
}

void
ht_walk_free (HtWalk *self)
{
  g_byte_array_unref (self->moves);
  g_free (self->touched);
  g_free (self->below);
  g_free (self);
}

void
ht_walk_play (HtWalk *self, guint color)
{
  flood (self, color);
  close_state (self);
}

void
ht_walk_finish_greedily (HtWalk *self)
{
  for (;;)
    {
      guint best = 0;

      for (guint color = 1; color < self->graph->n_colors; color++)
        if (self->weight[color] > self->weight[best])
          best = color;
      if (self->weight[best] == 0)
        return;
      ht_walk_play (self, best);
    }
}
