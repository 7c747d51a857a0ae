/* The player's own puzzles. Each is a document, and so is their order. */

#pragma once

#include "model/make/ht-design.h"
#include "store/ht-store.h"

/* A list of HtDesign, which @store reads at the first call, and owns. Every change of the list or
 * of a design is kept, and what a merge brings appears in it. */
GListStore *ht_store_get_designs (HtStore *store);
