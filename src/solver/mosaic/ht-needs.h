/* A bound from paths. To link a far region to a blob takes no fewer moves than the cheapest path
 * between them would take alone. So with few moves left, each region has a NEED: a set of regions,
 * of which the blob must hold one. */

#pragma once

#include "solver/ht-budget.h"
#include "solver/mosaic/ht-region-graph.h"

typedef struct _HtNeeds HtNeeds;

typedef struct
{
  const HtRegionSet *sets;
  guint length;
} HtNeedList;

/* For up to @n_moves left, or as far as the budget and @memory go. The caller owns the result. */
HtNeeds *ht_needs_new (const HtRegionGraph *graph, guint n_moves, HtBudget *budget, gsize memory);
void ht_needs_free (HtNeeds *self);

/* For a blob of @color. One past the last color stands for a blob that is recolored next. @self may
 * be NULL. */
HtNeedList ht_needs_get (const HtNeeds *self, guint n_moves, guint color);

static inline gboolean
ht_need_list_is_met (HtNeedList self, HtRegionSet blob)
{
  for (guint i = 0; i < self.length; i++)
    if (!ht_region_set_any (self.sets[i] & blob))
      return FALSE;
  return TRUE;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HtNeeds, ht_needs_free)
