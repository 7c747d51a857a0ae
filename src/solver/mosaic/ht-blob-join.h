#pragma once

#include "solver/mosaic/ht-blob-store.h"

#define ht_blob_join HT_ISA (ht_blob_join)

/* Adds as fresh each join of one of @trunks and one of @sides that @goal allows. */
void ht_blob_join (HtBlobStore *store, HtBlobRange trunks, HtBlobRange sides, const HtGoal *goal);
