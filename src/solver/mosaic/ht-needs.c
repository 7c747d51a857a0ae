#include "solver/mosaic/ht-needs.h"

/* Only the hardest are kept. */
#define MAX_NEEDS 24

typedef struct
{
  HtRegionSet sets[MAX_NEEDS];
  guint length;
} List;

struct _HtNeeds
{
  guint n_lists; /* for each number of moves */
  GArray *lists;
};

/* What one number of moves can do. The first two have a row for each color. */
typedef struct
{
  HtRegionSet *ends;    /* of the paths from each region that can be given the color */
  HtRegionSet *borders; /* those ends and their neighbors */
  HtRegionSet *sources; /* for each region, from where a blob that is recolored next can link it */
} Round;

static gboolean
is_same (HtRegionSet a, HtRegionSet b)
{
  return !ht_region_set_any (a ^ b);
}

/* A path is one region, a recolored path, or two paths of one color. */
static void
find_paths (const HtRegionGraph *graph, Round *rounds, guint k, guint color)
{
  const guint row = color * graph->n_regions;
  HtRegionSet *ends = rounds[k].ends + row;

  for (guint u = 0; u < graph->n_regions; u++)
    {
      HtRegionSet seen = HT_NO_REGIONS;

      for (guint i = 1; i < k && !is_same (ends[u], graph->all); i++)
        {
          ends[u] |=
              ht_region_set_gather (rounds[i].borders[row + u] & ~seen, rounds[k - i].ends + row);
          seen = rounds[i].borders[row + u];
        }
    }

  /* Regions of the color cost nothing, at either end. */
  for (guint pass = 0; pass < 2; pass++)
    for (guint u = 0; u < graph->n_regions; u++)
      if ((graph->colors[u] == color) == pass)
        {
          HtRegionSet *border = &rounds[k].borders[row + u];
          HtRegionSet gain;

          if (pass == 1)
            ends[u] |= ht_region_set_of (u) | ht_region_set_gather (graph->near[u], ends);
          *border = k > 0 ? rounds[k - 1].borders[row + u] : HT_NO_REGIONS;
          *border |= ht_region_set_gather (
              ends[u] & ~(k > 0 ? rounds[k - 1].ends[row + u] : HT_NO_REGIONS), graph->near);
          gain = *border & graph->of_color[color] & ~ends[u];
          ends[u] |= gain;
          *border |= ht_region_set_gather (gain, graph->near);
        }
}

/* A blob joins a path of its color, and is recolored then. */
static HtRegionSet
find_need (const HtRegionGraph *graph, const Round *rounds, guint k, guint color, guint region)
{
  HtRegionSet need = rounds[k].sources[region];
  HtRegionSet seen = HT_NO_REGIONS;

  for (guint i = 0; i <= k && !is_same (need, graph->all); i++)
    {
      need |= ht_region_set_gather (rounds[i].sources[region] & ~seen,
                                    rounds[k - i].borders + (gsize) color * graph->n_regions);
      seen = rounds[i].sources[region];
    }
  return need;
}

/* Keeps the smallest first, and none that another implies. */
static void
add_need (List *list, const HtRegionGraph *graph, HtRegionSet need)
{
  guint n = 0;
  guint place;

  if (is_same (need, graph->all))
    return;
  for (guint i = 0; i < list->length; i++)
    if (!ht_region_set_any (list->sets[i] & ~need))
      return;
  for (guint i = 0; i < list->length; i++)
    if (ht_region_set_any (need & ~list->sets[i]))
      list->sets[n++] = list->sets[i];
  for (place = n;
       place > 0 && ht_region_set_count (list->sets[place - 1]) > ht_region_set_count (need);
       place--)
    if (place < MAX_NEEDS)
      list->sets[place] = list->sets[place - 1];
  if (place < MAX_NEEDS)
    list->sets[place] = need;
  list->length = MIN (n + 1, MAX_NEEDS);
}

/* Completes round @k, and begins the next. Returns whether it has any need. */
static gboolean
add_round (HtNeeds *self, const HtRegionGraph *graph, Round *rounds, guint k, HtBudget *budget)
{
  const guint n = graph->n_regions;
  List *lists;

  g_array_set_size (self->lists, (k + 1) * self->n_lists);
  lists = &g_array_index (self->lists, List, (gsize) k * self->n_lists);

  for (guint u = 0; u < n; u++)
    {
      rounds[k].sources[u] |= ht_region_set_of (u);
      add_need (&lists[graph->n_colors], graph, rounds[k].sources[u]);
    }
  for (guint color = 0; color < graph->n_colors; color++)
    {
      if (!ht_budget_spend (budget, (guint64) n * (3 * n + 200)))
        return FALSE;
      find_paths (graph, rounds, k, color);
      for (guint u = 0; u < n; u++)
        {
          const HtRegionSet need = find_need (graph, rounds, k, color, u);

          add_need (&lists[color], graph, need);
          rounds[k + 1].sources[u] |= need;
          rounds[k + 1].ends[u] |= rounds[k].ends[color * n + u];
        }
    }
  for (guint i = n; i < graph->n_colors * n; i++)
    rounds[k + 1].ends[i] = rounds[k + 1].ends[i - n];
  return lists[graph->n_colors].length > 0;
}

static Round
round_new (gsize row, guint n_colors)
{
  HtRegionSet *sets = g_new0 (HtRegionSet, (2 * n_colors + 1) * row);

  return (Round){ sets, sets + n_colors * row, sets + 2 * row * n_colors };
}

HtNeeds *
ht_needs_new (const HtRegionGraph *graph, guint n_moves, HtBudget *budget, gsize memory)
{
  const gsize size = (2 * graph->n_colors + 1) * sizeof (HtRegionSet) * graph->n_regions
                     + (graph->n_colors + 1) * 2 * sizeof (List);
  HtNeeds *self = g_new (HtNeeds, 1);
  g_autofree Round *rounds = g_new0 (Round, n_moves + 2);

  *self = (HtNeeds){ graph->n_colors + 1, g_array_new (FALSE, TRUE, sizeof (List)) };
  rounds[0] = round_new (graph->n_regions, graph->n_colors);
  for (guint k = 0; k <= n_moves && (k + 2) * size <= memory; k++)
    {
      rounds[k + 1] = round_new (graph->n_regions, graph->n_colors);
      if (!add_round (self, graph, rounds, k, budget))
        break;
    }
  for (guint k = 0; k < n_moves + 2; k++)
    g_free (rounds[k].ends);
  return self;
}

void
ht_needs_free (HtNeeds *self)
{
  g_array_unref (self->lists);
  g_free (self);
}

HtNeedList
ht_needs_get (const HtNeeds *self, guint n_moves, guint color)
{
  const List *list;

  if (self == NULL || n_moves * self->n_lists >= self->lists->len)
    return (HtNeedList){ NULL, 0 };
  list = &g_array_index (self->lists, List, n_moves * self->n_lists + color);
  return (HtNeedList){ list->sets, list->length };
}
