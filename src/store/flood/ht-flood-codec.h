/* How Flood-It is stored. */

#pragma once

#include "store/ht-store.h"

extern const HtCodec ht_flood_codec;
