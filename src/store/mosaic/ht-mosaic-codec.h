/* How Mosaic is stored. */

#pragma once

#include "store/ht-store.h"

extern const HtCodec ht_mosaic_codec;
