/* Boards and fills as boxed types, so that properties and signals can carry them; and what may lie
 * on a board. */

#pragma once

#include <glib-object.h>

#include "rules/colors/ht-flood.h"

#define HT_TYPE_BOARD (ht_board_get_type ())
GType ht_board_get_type (void);

#define HT_TYPE_FILL (ht_fill_get_type ())
GType ht_fill_get_type (void);

/* Spots are a GByteArray with one of these for each cell. */
typedef enum
{
  HT_SPOT_PLAIN,
  HT_SPOT_FADED,
  HT_SPOT_GAIN, /* the move takes it */
  HT_SPOT_GOAL, /* it is spoken of, and the move does not take it */
} HtSpot;

/* A number that the player has put on a cell. */
typedef struct
{
  guint32 cell;
  guint32 number;
} HtMarker;

/* Of a move beside a better one. */
typedef enum
{
  HT_SIDE_PLAYED,
  HT_SIDE_BETTER,
} HtSide;
