/* How a duel is stored. */

#pragma once

#include "store/ht-store.h"

extern const HtCodec ht_duel_codec;
