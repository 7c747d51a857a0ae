/* The boards of data/packs and data/lessons, which are compiled into the program. */

#pragma once

#include "model/flood/coach/ht-topic.h"
#include "model/packs/ht-pack.h"

/* Every HtPackPuzzle, pack by pack. They are read once, and last as long as the program. */
const GPtrArray *ht_bundled_get_puzzles (void);

/* The HtBoard of the lesson on @topic. The caller owns the array. */
GPtrArray *ht_bundled_load_lesson (HtTopic topic);
