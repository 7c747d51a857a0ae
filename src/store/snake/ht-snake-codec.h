/* How Snake is stored. */

#pragma once

#include "store/ht-store.h"

extern const HtCodec ht_snake_codec;
