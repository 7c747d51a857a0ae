/* A region is a group of touching cells of one color. */

#pragma once

#include "rules/ht-board.h"

/* For a hole. */
#define HT_NO_REGION G_MAXUINT16

/* The region of each cell. Regions count from 0, in the order of their first cells. The caller owns
 * the result. @n_regions may be NULL. */
guint16 *ht_regions_label (const HtBoard *board, guint *n_regions);

guint ht_regions_count (const HtBoard *board);

/* Gives each cell the number of its region in place of its color, and counts the regions as the
 * colors. From number HT_HOLE on they become holes. */
void ht_regions_number (HtBoard *board);
