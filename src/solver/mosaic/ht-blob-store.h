/* The blobs of one search. New ones are FRESH until they are sifted. Those that are KEPT then keep
 * their index, though not their address. */

#pragma once

#include "solver/mosaic/ht-blob.h"

#define ht_blob_store_clear HT_ISA (ht_blob_store_clear)
#define ht_blob_store_grow HT_ISA (ht_blob_store_grow)
#define ht_blob_store_sift HT_ISA (ht_blob_store_sift)

typedef struct
{
  HtBlob *at;
  guint length;
  guint room;
} HtBlobs;

typedef struct
{
  const HtRegionGraph *graph;
  HtBudget *budget;
  gsize memory; /* that is left */
  guint width;  /* the most that one sifting keeps; 0 for all */

  HtBlobs kept;
  HtBlobs fresh;
  gboolean is_cut; /* by the width */
  gboolean failed; /* the budget or the memory ran out */
} HtBlobStore;

void ht_blob_store_clear (HtBlobStore *self);
gboolean ht_blob_store_grow (HtBlobStore *self, HtBlobs *blobs);

/* Keeps the fresh blobs that are inside no other, the most promising first. */
HtBlobRange ht_blob_store_sift (HtBlobStore *self);

/* @blobs are the kept or the fresh ones. */
static inline void
ht_blob_store_add (HtBlobStore *self, HtBlobs *blobs, const HtBlob *blob)
{
  if (blobs->length < blobs->room || ht_blob_store_grow (self, blobs))
    blobs->at[blobs->length++] = *blob;
}

/* Returns FALSE once the search has failed. */
static inline gboolean
ht_blob_store_spend (HtBlobStore *self, guint64 n_steps)
{
  self->failed |= !ht_budget_spend (self->budget, n_steps / HT_STEPS_PER_WORK);
  return !self->failed;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (HtBlobStore, ht_blob_store_clear)
