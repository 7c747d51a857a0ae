#include "solver/mosaic/ht-blob-store.h"

/* A blob's promise is its members, and so much for each region that it touches. Where the width
 * cuts, each color that it has finished counts too. */
#define NEAR_WEIGHT 3
#define COLOR_WEIGHT 20

/* What a fresh blob takes while it is sifted: its rank, its place and its bits in the columns. */
#define SIFTING_SIZE (2 * sizeof (guint) + sizeof (HtRegionSet))

void
ht_blob_store_clear (HtBlobStore *self)
{
  g_free (self->kept.at);
  g_free (self->fresh.at);
}

gboolean
ht_blob_store_grow (HtBlobStore *self, HtBlobs *blobs)
{
  const gsize size = sizeof (HtBlob) + (blobs == &self->fresh ? SIFTING_SIZE : 0);
  const guint wanted = MIN (blobs->room / 2 + 256, G_MAXINT - blobs->room);
  const guint more = MIN (wanted, self->memory / 2 / size);
  HtBlob *at = more > 0 ? g_try_renew (HtBlob, blobs->at, blobs->room + more) : NULL;

  self->failed |= at == NULL;
  if (at == NULL)
    return FALSE;
  self->memory -= more * size;
  blobs->at = at;
  blobs->room += more;
  return TRUE;
}

/* Lists the fresh blobs by their promise, and so each before its parts. */
static guint *
sort_fresh (const HtBlobStore *self)
{
  const HtRegionGraph *graph = self->graph;
  const HtBlobs *fresh = &self->fresh;
  const guint worst = (1 + NEAR_WEIGHT) * graph->n_regions + COLOR_WEIGHT * graph->n_colors;
  g_autofree guint *ranks = g_new (guint, fresh->length);
  g_autofree guint *starts = g_new0 (guint, worst + 2);
  guint *order = g_new (guint, fresh->length);

  for (guint i = 0; i < fresh->length; i++)
    {
      const HtBlob *blob = &fresh->at[i];

      ranks[i] = ht_region_set_count (graph->all & ~blob->members)
                 + NEAR_WEIGHT * ht_region_set_count (graph->all & ~blob->near);
      if (self->width > 0)
        ranks[i] += COLOR_WEIGHT * ht_count_colors_outside (graph, blob->members);
      starts[ranks[i] + 1]++;
    }
  for (guint rank = 0; rank < worst; rank++)
    starts[rank + 1] += starts[rank];
  for (guint i = 0; i < fresh->length; i++)
    order[starts[ranks[i]]++] = i;
  return order;
}

/* Whether one of a block's blobs has all @regions. The first and last lie far apart, so they rule
 * out the most. */
static inline gboolean
block_holds (const HtLanes *columns, const guint8 *regions, guint n_regions, guint64 *work)
{
  HtLanes holders = HT_ALL_LANES;
  const guint8 *low = regions;
  const guint8 *high = regions + n_regions;

  for (; high - low >= 8; low += 4, high -= 4)
    {
      holders &= columns[low[0]] & columns[low[1]] & columns[low[2]] & columns[low[3]]
                 & columns[high[-1]] & columns[high[-2]] & columns[high[-3]] & columns[high[-4]];
      *work += 8;
      if (!ht_lanes_any (holders))
        return FALSE;
    }
  for (; low < high; low++)
    holders &= columns[*low];
  *work += 8;
  return ht_lanes_any (holders);
}

HtBlobRange
ht_blob_store_sift (HtBlobStore *self)
{
  const guint first = self->kept.length;
  const gsize n = self->graph->n_regions;
  g_autofree guint *order = NULL;
  HtLanes *columns; /* for each block of kept blobs and each region, those that have it */
  guint64 work = 20 * self->fresh.length + 10 * n;

  if (self->fresh.length == 0 || self->failed)
    return (HtBlobRange){ first, first };
  order = sort_fresh (self);
  columns = g_aligned_alloc (n * (self->fresh.length / HT_N_LANES + 1), sizeof (HtLanes), 64);

  for (guint i = 0; i < self->fresh.length && ht_blob_store_spend (self, work); i++)
    {
      const HtBlob *blob = &self->fresh.at[order[i]];
      const guint n_kept = self->kept.length - first;
      HtLanes *last = columns + n_kept / HT_N_LANES * n;
      guint8 regions[HT_MOSAIC_MAX_REGIONS];
      const guint size = ht_region_set_list (blob->members, regions);
      gboolean inside = FALSE;

      work = 40 + 2 * size;
      for (guint block = 0; block * HT_N_LANES < n_kept && !inside; block++)
        inside = block_holds (columns + block * n, regions, size, &work);
      if (inside)
        continue;
      if (n_kept == self->width && n_kept > 0)
        {
          self->is_cut = TRUE;
          break;
        }
      if (n_kept % HT_N_LANES == 0)
        memset (last, 0, n * sizeof (HtLanes));
      for (guint j = 0; j < size; j++)
        last[regions[j]] |= ht_region_set_of (n_kept % HT_N_LANES);
      ht_blob_store_add (self, &self->kept, blob);
    }
  g_aligned_free (columns);
  self->fresh.length = 0;
  return (HtBlobRange){ first, self->kept.length };
}
