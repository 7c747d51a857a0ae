/* The log of Train, among the events of Flood-It. */

#pragma once

#include "model/flood/train/ht-training.h"
#include "store/ht-store.h"

/* A reference to the training that follows it. All who ask share one, for as long as any keeps it.
 */
HtTraining *ht_stored_training_dup (HtStore *store);
