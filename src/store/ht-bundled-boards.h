/* The boards that are compiled into the program, from data/packs and data/lessons. */

#pragma once

#include "model/packs/ht-pack.h"

/* Adds the packs of the index with ht_packs_add(), once. */
void ht_bundled_load_packs (void);

/* Begins that in a thread. No pack may be asked for until ht_bundled_load_packs() has returned. */
void ht_bundled_preload_packs (void);

/* The HtBoard of the lesson that has this @name. The caller owns them. */
GPtrArray *ht_bundled_load_lesson (const char *name);
