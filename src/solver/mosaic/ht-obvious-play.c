/* A state has the present color of each region of the graph. Those that have merged are an AREA. */

#include "solver/mosaic/ht-obvious-play.h"

#include "solver/mosaic/ht-region-graph.h"

#define WORK_PER_REGION 8

typedef struct
{
  const HtRegionGraph *graph;
  const guint8 *colors;
  guint n_areas;
  guint8 area_of[HT_MOSAIC_MAX_REGIONS];
  HtRegionSet border[HT_MOSAIC_MAX_REGIONS]; /* the regions around each area */
} Position;

static void
find_areas (Position *self)
{
  const HtRegionGraph *graph = self->graph;
  HtRegionSet unseen[HT_BOARD_MAX_COLORS];

  memset (unseen, 0, graph->n_colors * sizeof *unseen);
  for (guint region = 0; region < graph->n_regions; region++)
    unseen[self->colors[region]] |= ht_region_set_of (region);

  self->n_areas = 0;
  for (guint first = 0; first < graph->n_regions; first++)
    {
      HtRegionSet *alike = &unseen[self->colors[first]];
      HtRegionSet area = HT_NO_REGIONS, near = HT_NO_REGIONS;

      for (HtRegionSet ring = ht_region_set_of (first) & *alike; ht_region_set_any (ring);
           ring = near & *alike)
        {
          area |= ring;
          *alike &= ~ring;
          near |= ht_region_set_gather (ring, graph->near);
        }
      if (!ht_region_set_any (area))
        continue;
      HT_FOR_EACH_REGION (region, area)
        self->area_of[region] = self->n_areas;
      self->border[self->n_areas++] = near & ~area;
    }
}

/* Stores how many areas of each color @area touches, and returns the most. */
static guint
count_merges (const Position *self, guint area, guint8 merges[HT_BOARD_MAX_COLORS])
{
  gboolean counted[HT_MOSAIC_MAX_REGIONS];
  guint most = 0;

  memset (counted, 0, self->n_areas * sizeof *counted);
  memset (merges, 0, HT_BOARD_MAX_COLORS);
  HT_FOR_EACH_REGION (region, self->border[area])
    {
      merges[self->colors[region]] += !counted[self->area_of[region]];
      counted[self->area_of[region]] = TRUE;
      most = MAX (most, merges[self->colors[region]]);
    }
  return most;
}

static void
play (const Position *self, guint area, guint color, HtTies *ties)
{
  guint8 next[HT_MOSAIC_MAX_REGIONS];
  guint64 left = 0;

  for (guint region = 0; region < self->graph->n_regions; region++)
    {
      next[region] = self->area_of[region] == area ? color : self->colors[region];
      left |= (guint64) 1 << next[region];
    }

  /* A move removes one color at most. */
  ht_ties_add (ties, next, __builtin_popcountll (left) - 1);
}

static guint
merge_most_areas (gconstpointer graph, gconstpointer state, HtTies *ties)
{
  guint8 merges[HT_MOSAIC_MAX_REGIONS][HT_BOARD_MAX_COLORS];
  guint most = 1, work = WORK_PER_REGION;
  Position position;

  position.graph = graph;
  position.colors = state;
  find_areas (&position);
  for (guint area = 0; area < position.n_areas; area++)
    {
      const guint count = count_merges (&position, area, merges[area]);

      most = MAX (most, count);
    }
  for (guint area = 0; area < position.n_areas; area++)
    for (guint color = 0; color < position.graph->n_colors; color++)
      if (merges[area][color] == most)
        {
          play (&position, area, color, ties);
          work++;
        }
  return work * position.graph->n_regions;
}

HtLuck
ht_obvious_play_count (const HtBoard *position, HtLengths lengths, HtBudget *budget)
{
  g_autofree HtRegionGraph *graph = ht_region_graph_new (position);

  return ht_ties_search (
      &(HtPlay){ merge_most_areas, graph, graph->colors, graph->n_regions, graph->n_colors - 1 },
      lengths, budget);
}

gboolean
ht_obvious_play_finishes (const HtBoard *position, guint n_moves)
{
  const HtSolverLimits none = { 0 };
  HtBudget budget = ht_budget_start (&none);

  return ht_obvious_play_count (position, (HtLengths){ n_moves, n_moves }, &budget).moves
         <= n_moves;
}
