/* How Color Drop is stored. */

#pragma once

#include "store/ht-store.h"

extern const HtCodec ht_drop_codec;
