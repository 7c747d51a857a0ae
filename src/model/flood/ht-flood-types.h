/* Flood-It's plain values as boxed types, so that properties and signals can carry them. */

#pragma once

#include <glib-object.h>

#include "model/flood/ht-flood-attempt.h"
#include "rules/colors/ht-flood.h"

#define HT_TYPE_BOARD (ht_board_get_type ())
GType ht_board_get_type (void);

#define HT_TYPE_FILL (ht_fill_get_type ())
GType ht_fill_get_type (void);

#define HT_TYPE_FLOOD_SOURCE (ht_flood_source_get_type ())
GType ht_flood_source_get_type (void);
