/* The boards that are compiled into the program, from data/packs and data/lessons. */

#pragma once

#include "model/packs/ht-pack.h"

/* Adds those packs of the index that are not there yet, with ht_packs_add(). */
void ht_bundled_load_packs (void);

/* The HtBoard of the lesson that has this @name. The caller owns them. */
GPtrArray *ht_bundled_load_lesson (const char *name);
