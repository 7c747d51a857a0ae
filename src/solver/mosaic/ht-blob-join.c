/* Most pairs fail, so a side is tried with 256 trunks at once, a lane for each. */

#include "solver/mosaic/ht-blob-join.h"

/* A side rarely has so many regions of one color. */
#define MAX_COUNT 10

typedef struct
{
  const HtGoal *goal;
  guint64 work;

  /* For each region, and each need: the trunks that lack it. */
  HtLanes outside[HT_MOSAIC_MAX_REGIONS];
  HtLanes untouched[HT_MOSAIC_MAX_REGIONS];
  HtLanes unmet[HT_MAX_NEEDS];

  /* For each color and number: the trunks that lack at least so many of its regions. */
  HtLanes short_by[HT_BOARD_MAX_COLORS][MAX_COUNT];
} Block;

static inline HtLanes
lack_any (const HtLanes *lacking, HtRegionSet regions)
{
  return ht_region_set_gather (regions, (const HtRegionSet *) lacking);
}

static inline HtLanes
lack_all (const HtLanes *lacking, HtRegionSet regions)
{
  HtLanes lanes = HT_ALL_LANES;

  HT_FOR_EACH_REGION (region, regions)
    lanes &= lacking[region];
  return lanes;
}

static void
load_block (Block *self, const HtBlob *trunks, guint n_trunks)
{
  const HtNeedList needs = self->goal->needs;

  for (guint word = 0; 64 * word < self->goal->graph->n_regions; word++)
    {
      HtLanes *outside = self->outside + (gsize) 64 * word;
      HtLanes *untouched = self->untouched + (gsize) 64 * word;

      for (guint i = 0; i < HT_N_LANES; i++)
        {
          outside[i % 64][i / 64] = i < n_trunks ? ~trunks[i].members[word] : G_MAXUINT64;
          untouched[i % 64][i / 64] = i < n_trunks ? ~trunks[i].near[word] : G_MAXUINT64;
        }
      ht_lanes_transpose (outside);
      ht_lanes_transpose (untouched);
      self->work += 2 * (HT_N_LANES + HT_TRANSPOSE_WORK);
    }
  for (guint i = 0; i < needs.length; i++)
    self->unmet[i] = lack_all (self->outside, needs.sets[i]);
  self->work += (guint64) needs.length * self->goal->graph->n_regions;
}

static void
count_colors (Block *self)
{
  const HtRegionGraph *graph = self->goal->graph;

  for (guint color = 0; color < graph->n_colors; color++)
    {
      HtLanes counts[MAX_COUNT] = { HT_ALL_LANES };

      HT_FOR_EACH_REGION (region, graph->of_color[color])
#pragma GCC unroll 16
        for (guint n = MAX_COUNT - 1; n > 0; n--)
          counts[n] |= counts[n - 1] & self->outside[region];
      memcpy (self->short_by[color], counts, sizeof counts);
    }
  self->work += (guint64) MAX_COUNT * graph->n_regions;
}

/* Those of @lanes in which one more move might finish @color. */
static inline HtLanes
could_finish (Block *self, const HtBlob *side, guint color, HtLanes lanes)
{
  const HtRegionGraph *graph = self->goal->graph;
  const HtRegionSet rest = graph->of_color[color] & ~side->members;
  const HtLanes touched = lanes & ~lack_any (self->untouched, rest & ~side->near);

  /* A side cannot take two regions that are far from each other. */
  HT_FOR_EACH_REGION (region, rest)
    {
      lanes &= ~(self->outside[region] & lack_any (self->outside, rest & graph->far[region]));
      self->work += 30;
      if (!ht_lanes_any (lanes))
        return touched;
    }
  return lanes | touched;
}

/* A quick form of ht_goal_colors_allow(), which allows a little more. */
static inline HtLanes
filter_by_colors (Block *self, const HtBlob *side, HtLanes lanes)
{
  const HtRegionGraph *graph = self->goal->graph;
  const guint n_moves = self->goal->n_moves;
  const guint n_to_finish = graph->n_colors - n_moves;
  HtLanes finished[HT_BOARD_MAX_COLORS + 2]; /* at least so many colors */
  HtLanes left[HT_BOARD_MAX_COLORS];
  HtLanes single = HT_NO_LANES;
  HtLanes allowed;

  finished[0] = lanes;
  for (guint n = 1; n <= n_to_finish + 1; n++)
    finished[n] = HT_NO_LANES;
  for (guint color = 0; color < graph->n_colors; color++)
    {
      const guint too_many = ht_region_set_count (graph->of_color[color] & side->members) + 2;
      HtLanes one = HT_NO_LANES;
      HtLanes two = HT_NO_LANES;

      /* As a rule, every trunk lacks two more than the side could give. */
      left[color] = lanes;
      if (too_many < MAX_COUNT && !ht_lanes_any (lanes & ~self->short_by[color][too_many]))
        continue;
      self->work += 3 * ht_region_set_count (graph->of_color[color]) + n_to_finish;
      HT_FOR_EACH_REGION (region, graph->of_color[color] & ~side->members)
        {
          two |= one & self->outside[region];
          one |= self->outside[region];
        }
      left[color] = one;
      single |= one & ~two;
      for (guint n = n_to_finish + 1; n > 0; n--)
        finished[n] |= finished[n - 1] & ~one;
    }
  self->work += 10 * graph->n_colors;

  if (n_moves == 0)
    return finished[n_to_finish];
  allowed = finished[n_to_finish + 1] | (finished[MAX (n_to_finish, 1) - 1] & single);
  lanes = finished[n_to_finish] & ~allowed;
  for (guint color = 0; color < graph->n_colors && ht_lanes_any (lanes); color++)
    allowed |= could_finish (self, side, color, lanes & left[color]);
  return allowed;
}

static inline HtLanes
find_trunks (Block *self, const HtBlob *side)
{
  const HtGoal *goal = self->goal;
  HtLanes lanes = HT_ALL_LANES;

  self->work += 10 + 2 * goal->needs.length;
  for (guint i = 0; i < goal->needs.length; i++)
    lanes &=
        ~self->unmet[i] | (HT_NO_LANES - !!ht_region_set_any (goal->needs.sets[i] & side->members));
  if (!ht_lanes_any (lanes))
    return lanes;

  self->work += 40 + 2 * ht_region_set_count (side->members);
  lanes &= ~lack_all (self->untouched, side->members) & lack_any (self->outside, side->members);
  if (goal->n_moves > goal->graph->n_colors || !ht_lanes_any (lanes))
    return lanes;
  return filter_by_colors (self, side, lanes);
}

void
ht_blob_join (HtBlobStore *store, HtBlobRange trunks, HtBlobRange sides, const HtGoal *goal)
{
  const HtBlob *kept = store->kept.at;
  Block block;

  block.goal = goal;
  for (guint first = trunks.first; first < trunks.end && sides.first < sides.end;
       first += HT_N_LANES)
    {
      block.work = 0;
      load_block (&block, kept + first, trunks.end - first);
      if (goal->n_moves <= goal->graph->n_colors)
        count_colors (&block);

      for (guint side = sides.first; side < sides.end; side++)
        {
          /* The parts of a side that is a join can come one after the other. */
          if (kept[side].side != HT_NO_BLOB)
            continue;
          HT_FOR_EACH_REGION (lane, find_trunks (&block, &kept[side]))
            {
              const HtBlob *trunk = &kept[first + lane];
              const HtBlob blob = { trunk->members | kept[side].members,
                                    trunk->near | kept[side].near, first + lane, side,
                                    trunk->color };

              block.work += 30;
              if (ht_goal_colors_allow (goal, &blob))
                ht_blob_store_add (store, &store->fresh, &blob);
            }
          if (!ht_blob_store_spend (store, block.work))
            return;
          block.work = 0;
        }
    }
}
