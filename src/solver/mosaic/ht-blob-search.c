#include "solver/mosaic/ht-blob-search.h"

#include "solver/mosaic/ht-plan.h"

#define NO_BLOB G_MAXUINT
#define MAX_SCORE (4 * HT_MOSAIC_MAX_REGIONS)

typedef struct
{
  HtRegionSet members;
  HtRegionSet near; /* the members and their neighbors */
  guint trunk;      /* what it came from; NO_BLOB for a region, whose index is its own */
  guint side;       /* NO_BLOB unless it is a join */
  guint16 score;    /* greater than that of any part */
  guint8 color;
} Blob;

typedef struct
{
  Blob *at;
  guint length;
  guint room;
} Blobs;

typedef struct
{
  guint first;
  guint end;
} Range;

typedef struct
{
  HtBlobQuery query;
  const HtRegionGraph *graph;
  HtBlobAnswer answer;
  gsize memory; /* that is left */

  Blobs kept;
  Range *levels; /* in kept: for each cost and color */
  Range movers;  /* in kept: those of the last cost that are worth recoloring */

  Blobs fresh;
} Search;

static gboolean
spend (Search *self, guint64 work)
{
  self->answer.failed |= !ht_budget_spend (self->query.budget, work);
  return !self->answer.failed;
}

static gboolean
grow (Search *self, Blobs *blobs, gsize overhead)
{
  const gsize size = sizeof (Blob) + overhead;
  const guint more = MIN (MIN (blobs->room / 2 + 256, self->memory / size), G_MAXINT - blobs->room);
  Blob *at = more > 0 ? g_try_renew (Blob, blobs->at, blobs->room + more) : NULL;

  if (at == NULL)
    {
      self->answer.failed = TRUE;
      return FALSE;
    }
  self->memory -= more * size;
  blobs->at = at;
  blobs->room += more;
  return TRUE;
}

static inline void
push (Search *self, Blobs *blobs, const Blob *blob)
{
  if (blobs->length < blobs->room || grow (self, blobs, blobs == &self->fresh ? 40 : 0))
    blobs->at[blobs->length++] = *blob;
}

static inline guint
count_colors_left (const HtRegionGraph *graph, HtRegionSet members)
{
  guint n = 0;

  for (guint color = 0; color < graph->n_colors; color++)
    n += ht_region_set_any (graph->of_color[color] & ~members);
  return n;
}

/* Each color outside a blob takes a move. One more color can go only if a side begins on the last
 * region of a color, and is given the blob's. */
static inline gboolean
colors_allow (const Search *self, HtRegionSet members, guint color, guint n_moves)
{
  const HtRegionGraph *graph = self->graph;
  guint n_left;

  if (n_moves >= graph->n_colors)
    return TRUE;
  n_left = count_colors_left (graph, members);
  if (n_left <= n_moves)
    return TRUE;
  if (n_left > n_moves + 1 || self->query.one_place
      || !ht_region_set_any (graph->of_color[color] & ~members))
    return FALSE;
  for (guint other = 0; other < graph->n_colors; other++)
    if (other != color && ht_region_set_count (graph->of_color[other] & ~members) == 1)
      return TRUE;
  return FALSE;
}

static void
recolor (Search *self, guint color, guint n_moves)
{
  const HtRegionGraph *graph = self->graph;
  const HtNeedList needs =
      ht_needs_get (self->query.needs, n_moves, self->query.one_place ? graph->n_colors : color);

  for (guint i = self->movers.first; i < self->movers.end && spend (self, 30); i++)
    {
      const Blob *mover = &self->kept.at[i];
      const HtRegionSet gain = mover->near & graph->of_color[color] & ~mover->members;
      const HtRegionSet members = mover->members | gain;

      if (mover->color != color && (!self->query.one_place || ht_region_set_any (gain))
          && colors_allow (self, members, color, n_moves) && ht_need_list_is_met (needs, members))
        push (self, &self->fresh,
              &(Blob){ members, mover->near | ht_region_set_gather (gain, graph->near), i, NO_BLOB,
                       .color = color });
    }
}

static void
join (Search *self, Range trunks, Range sides, guint color, guint n_moves)
{
  const HtNeedList needs = ht_needs_get (self->query.needs, n_moves, color);

  for (guint i = trunks.first; i < trunks.end && spend (self, 10 * (sides.end - sides.first)); i++)
    for (guint j = sides.first; j < sides.end; j++)
      {
        const Blob *trunk = &self->kept.at[i];
        const Blob *side = &self->kept.at[j];
        const HtRegionSet members = trunk->members | side->members;

        if (side->side == NO_BLOB && ht_region_set_any (trunk->near & side->members)
            && ht_region_set_any (side->members & ~trunk->members)
            && ht_need_list_is_met (needs, members) && colors_allow (self, members, color, n_moves))
          push (self, &self->fresh,
                &(Blob){ members, trunk->near | side->near, i, j, .color = color });
      }
}

/* Keeps the fresh blobs that are inside no other. */
static Range
sift (Search *self)
{
  const guint n = self->graph->n_regions;
  const guint first = self->kept.length;
  g_autofree guint *order = g_new (guint, self->fresh.length);
  HtLanes *columns = ht_lanes_new ((gsize) n * (self->fresh.length / HT_N_LANES + 1));
  guint starts[MAX_SCORE + 2] = { 0 };

  for (Blob *blob = self->fresh.at; blob < self->fresh.at + self->fresh.length; blob++)
    {
      blob->score = ht_region_set_count (blob->members) + 3 * ht_region_set_count (blob->near);
      starts[4 * n - blob->score + 1]++;
    }
  for (guint i = 0; i < 4 * n; i++)
    starts[i + 1] += starts[i];
  for (guint i = 0; i < self->fresh.length; i++)
    order[starts[4 * n - self->fresh.at[i].score]++] = i;

  for (guint i = 0; i < self->fresh.length; i++)
    {
      const Blob *blob = &self->fresh.at[order[i]];
      const guint n_kept = self->kept.length - first;
      guint8 regions[HT_MOSAIC_MAX_REGIONS];
      const guint size = ht_region_set_list (blob->members, regions);
      gboolean inside = FALSE;

      if (!spend (self, size * (2 + n_kept / HT_N_LANES)))
        break;
      for (guint block = 0; block * HT_N_LANES < n_kept && !inside; block++)
        {
          HtLanes holders = HT_ALL_LANES;

          for (guint j = 0; j < size; j++)
            holders &= columns[block * n + regions[j]];
          inside = ht_lanes_any (holders);
        }
      if (inside)
        continue;
      if (n_kept == self->query.width && n_kept > 0)
        {
          self->answer.whole = FALSE;
          break;
        }
      for (guint j = 0; j < size; j++)
        ht_lanes_add (&columns[n_kept / HT_N_LANES * n + regions[j]], n_kept % HT_N_LANES);
      push (self, &self->kept, blob);
    }
  g_aligned_free (columns);
  self->fresh.length = 0;
  return (Range){ first, self->kept.length };
}

static void
offer_movers (Search *self, Range blobs, guint n_moves)
{
  const HtNeedList needs = ht_needs_get (self->query.needs, n_moves, self->graph->n_colors);

  for (guint i = blobs.first; i < blobs.end; i++)
    if (count_colors_left (self->graph, self->kept.at[i].members) <= n_moves
        && ht_need_list_is_met (needs, self->kept.at[i].members))
      push (self, &self->fresh, &self->kept.at[i]);
}

static void
add_level (Search *self, guint cost)
{
  const gsize n_colors = self->graph->n_colors;
  const guint n_moves = self->query.limit - cost;
  const guint first = self->kept.length;

  for (guint color = 0; color < n_colors; color++)
    {
      Range *levels = self->levels + color;

      recolor (self, color, n_moves);
      if (self->query.one_place)
        continue;
      for (guint side = 1; 2 * side <= cost; side++)
        join (self, levels[(cost - side) * n_colors], levels[side * n_colors], color, n_moves);
      levels[cost * n_colors] = sift (self);
    }
  offer_movers (self, (Range){ first, self->kept.length }, n_moves);
  self->movers = sift (self);
}

static GArray *
trace_plan (const Search *self, guint winner)
{
  GArray *plan = g_array_new (FALSE, FALSE, sizeof (HtPlanStep));
  struct
  {
    guint blob;
    guint parent;
  } stack[HT_MOSAIC_MAX_REGIONS] = { { winner, HT_NO_STEP } };

  for (guint depth = 1; depth > 0;)
    {
      const Blob *blob = &self->kept.at[stack[--depth].blob];
      HtPlanStep step = { stack[depth].parent, blob->color, blob->trunk == NO_BLOB };

      if (step.is_leaf)
        {
          step.region = blob->side;
          g_array_append_val (plan, step);
          continue;
        }
      if (blob->side == NO_BLOB)
        {
          stack[depth].parent = plan->len;
          g_array_append_val (plan, step);
        }
      else
        {
          stack[depth++].blob = blob->side;
          stack[depth].parent = step.parent;
        }
      stack[depth++].blob = blob->trunk;
    }
  return plan;
}

HtBlobAnswer
HT_ISA (ht_blob_search) (const HtBlobQuery *query)
{
  const HtRegionGraph *graph = query->graph;
  g_autofree Range *levels = g_new0 (Range, (gsize) (query->limit + 1) * graph->n_colors);
  Search self = { *query, graph, { .whole = TRUE }, query->memory, .levels = levels };

  for (guint i = 0; i < graph->n_regions; i++)
    push (&self, &self.kept,
          &(Blob){ ht_region_set_of (i), graph->near[i], NO_BLOB, i, .color = graph->colors[i] });
  self.movers.end = self.kept.length;

  for (guint cost = 1; cost <= query->limit && self.answer.plan == NULL && !self.answer.failed;
       cost++)
    {
      add_level (&self, cost);
      if (self.movers.first < self.movers.end
          && !ht_region_set_any (graph->all & ~self.kept.at[self.movers.first].members))
        self.answer.plan = trace_plan (&self, self.movers.first);
    }
  g_free (self.kept.at);
  g_free (self.fresh.at);
  self.answer.whole &= !self.answer.failed;
  return self.answer;
}
