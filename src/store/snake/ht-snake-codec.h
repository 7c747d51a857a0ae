/* How Snake is stored. */

#pragma once

#include "store/ht-store.h"

extern const HtCodec ht_snake_codec;

/* The slot of each mode. It ends in NULL. */
extern const char *const ht_snake_slots[];
