/* The boards of data/packs and data/lessons, which are compiled into the program. */

#pragma once

#include "model/flood/ht-pack.h"
#include "model/flood/ht-topic.h"

/* Every HtPackPuzzle, pack by pack. They are read once, and last as long as the program. */
const GPtrArray *ht_bundled_get_puzzles (void);

/* The HtBoard of the lesson on @topic. The caller owns the array. */
GPtrArray *ht_bundled_load_tutorial (HtTopic topic);
