/* How Rush is stored. */

#pragma once

#include "store/ht-store.h"

extern const HtCodec ht_rush_codec;

/* The slot of each mode. It ends in NULL. */
extern const char *const ht_rush_slots[];
