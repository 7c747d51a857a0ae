/* The rules of Flood-It, as pure functions from positions to positions.
 *
 * The caller owns everything that these functions return. */

#pragma once

#include "rules/ht-board.h"

/* A cell of the flooded area. */
typedef struct
{
  guint cell;
  guint distance;  /* steps from the start cell, inside the area */
  gboolean gained; /* it was outside the area before the move */
} HtFilledCell;

/* What one move does. */
typedef struct
{
  guint old_color;
  guint color;
  guint n_gained;
  guint n_cells;
  HtFilledCell cells[]; /* the whole area after the move, nearest first */
} HtFill;

/* The current color is no move. Any other color is one, even if it gains nothing. */
gboolean ht_flood_is_move (const HtBoard *position, guint color);

/* The position after @moves. Takes time in proportion to cells plus moves. */
HtBoard *ht_flood_replay (const HtBoard *position, const guint8 *moves, guint n_moves);

/* For each cell a guint: the move of the solution @moves that took it, from 1, or 0 if it was
 * flooded from the start. A hole has HT_NO_TIDE. */
#define HT_NO_TIDE G_MAXUINT
GArray *ht_flood_trace_tide (const HtBoard *position, const guint8 *moves, guint n_moves);

/* The same with the soonest move that can take each cell, which needs no game. */
GArray *ht_flood_trace_soonest (const HtBoard *position);

/* The cells that playing @color would add to the flood. */
guint ht_flood_count_gain (const HtBoard *position, guint color);

/* The cells outside the flood. */
guint ht_flood_count_left (const HtBoard *position);

/* The fewest moves that finish @position, if each of them takes all that is left of a color; or 0.
 */
guint ht_flood_count_last_moves (const HtBoard *position);

/* A bit for each color that gains the most cells. @position is not flooded. */
guint ht_flood_find_greediest (const HtBoard *position);

/* For each cell, the fewest moves that take it: 0 in the flood and for a hole, and 1 within reach.
 */
guint *ht_flood_measure_distances (const HtBoard *position);

/* How many of @moves can be played in turn: each is a move, and none follows the last fill. */
guint ht_flood_count_legal (const HtBoard *position, const guint8 *moves, guint n_moves);

/* Whether all of @moves are legal and leave one color. */
gboolean ht_flood_is_solution (const HtBoard *position, const guint8 *moves, guint n_moves);

/* Describes playing @color. For the current color, that is the flooded area as it stands. */
HtFill *ht_fill_new (const HtBoard *position, guint color);
HtFill *ht_fill_copy (const HtFill *self);
void ht_fill_free (HtFill *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HtFill, ht_fill_free)
