#include "solver/mosaic/ht-blob-search.h"

#include "solver/mosaic/ht-blob-join.h"
#include "solver/mosaic/ht-plan.h"

typedef struct
{
  const HtBlobQuery *query;
  HtBlobStore *store;
  HtBlobRange *levels; /* for each cost and color */
  HtBlobRange movers;  /* those of the last cost, in any color, that are worth recoloring */
} Search;

/* For blobs of @cost and @color, which is one past the last for those that are recolored next. */
static HtGoal
get_goal (const HtBlobQuery *query, guint cost, guint color)
{
  const guint n_moves = query->limit - cost;

  return (HtGoal){ query->graph, n_moves, query->one_place,
                   ht_needs_get (query->needs, n_moves,
                                 query->one_place ? query->graph->n_colors : color) };
}

static void
recolor (HtBlobStore *store, HtBlobRange movers, guint color, const HtGoal *goal)
{
  const HtRegionGraph *graph = goal->graph;

  for (guint i = movers.first; i < movers.end && ht_blob_store_spend (store, 60); i++)
    {
      const HtBlob *mover = &store->kept.at[i];
      const HtRegionSet gain = mover->near & graph->of_color[color] & ~mover->members;
      HtBlob blob = { mover->members | gain, mover->near, i, HT_NO_BLOB, color };

      /* A move that gains nothing may still lead to a join. */
      if (mover->color == color || (goal->one_place && !ht_region_set_any (gain))
          || !ht_need_list_is_met (goal->needs, blob.members))
        continue;
      blob.near |= ht_region_set_gather (gain, graph->near);
      if (ht_goal_colors_allow (goal, &blob))
        ht_blob_store_add (store, &store->fresh, &blob);
    }
}

static void
add_level (Search *self, guint cost)
{
  HtBlobStore *store = self->store;
  const gsize n_colors = self->query->graph->n_colors;
  const guint first = store->kept.length;
  HtGoal goal;

  for (guint color = 0; color < n_colors; color++)
    {
      HtBlobRange *levels = self->levels + color;

      goal = get_goal (self->query, cost, color);
      recolor (store, self->movers, color, &goal);

      /* Where nothing joins, all that is fresh moves next. */
      if (goal.one_place)
        continue;
      for (guint side = 1; 2 * side <= cost; side++)
        ht_blob_join (store, levels[(cost - side) * n_colors], levels[side * n_colors], &goal);
      levels[cost * n_colors] = ht_blob_store_sift (store);
    }

  goal = get_goal (self->query, cost, n_colors);
  for (guint i = first; i < store->kept.length && ht_blob_store_spend (store, 30); i++)
    if (ht_count_colors_outside (goal.graph, store->kept.at[i].members) <= goal.n_moves
        && ht_need_list_is_met (goal.needs, store->kept.at[i].members))
      ht_blob_store_add (store, &store->fresh, &store->kept.at[i]);
  self->movers = ht_blob_store_sift (store);
}

static GArray *
trace_plan (const HtBlob *kept, guint winner)
{
  GArray *plan = g_array_new (FALSE, FALSE, sizeof (HtPlanStep));
  struct
  {
    guint blob;
    guint parent;
  } stack[HT_MOSAIC_MAX_REGIONS] = { { winner, HT_NO_STEP } };

  for (guint depth = 1; depth-- > 0;)
    {
      const HtBlob *blob = &kept[stack[depth].blob];
      const HtPlanStep step = { stack[depth].parent, blob->color, blob->trunk == HT_NO_BLOB,
                                stack[depth].blob };

      if (blob->side != HT_NO_BLOB)
        {
          stack[depth++].blob = blob->side;
          stack[depth].parent = step.parent;
        }
      else
        {
          stack[depth].parent = plan->len;
          g_array_append_val (plan, step);
        }
      if (!step.is_leaf)
        stack[depth++].blob = blob->trunk;
    }
  return plan;
}

HtBlobAnswer
HT_ISA (ht_blob_search) (const HtBlobQuery *query)
{
  const HtRegionGraph *graph = query->graph;
  g_auto (HtBlobStore) store = { graph, query->budget, query->memory };
  g_autofree HtBlobRange *levels =
      g_new0 (HtBlobRange, (gsize) (query->limit + 1) * graph->n_colors);
  Search self = { query, &store, levels, { 0, graph->n_regions } };
  GArray *plan = NULL;

  for (guint i = 0; i < graph->n_regions; i++)
    ht_blob_store_add (&store, &store.kept,
                       &(HtBlob){ ht_region_set_of (i), graph->near[i], HT_NO_BLOB, HT_NO_BLOB,
                                  graph->colors[i] });

  for (guint cost = 1; cost <= query->limit && plan == NULL && !store.failed; cost++)
    {
      /* A side may be needed anywhere, however little it promises. */
      store.width = cost > 1 || query->one_place ? query->width : 0;
      add_level (&self, cost);
      if (self.movers.first < self.movers.end
          && !ht_region_set_any (graph->all & ~store.kept.at[self.movers.first].members))
        plan = trace_plan (store.kept.at, self.movers.first);
    }
  return (HtBlobAnswer){ plan, !store.is_cut && !store.failed, store.failed };
}
