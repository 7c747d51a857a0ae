/* Colors for the pieces of an ornament. They have less symmetry than the pieces, since a pattern
 * with all of it is easy. */

#pragma once

#include "rules/colors/ht-ornament.h"

/* A bit for each of @n_colors colors of the palette, 3 to 5, that look good together and are easy
 * to tell apart. Each kind of cell has sets of its own. */
guint ht_coloring_choose_colors (HtTopology topology, guint n_colors, HtRandom *random);

/* It may give @board a start. */
typedef gboolean (*HtPatternTest) (HtBoard *board, gconstpointer data);

/* Draws ornaments and colors them, until @test takes a pattern. That is a Mosaic in all of @colors,
 * with a region for each piece. Returns NULL after @n_tries ornaments. The caller owns the result.
 */
HtBoard *ht_coloring_search (const HtOrnamentPlan *plan,
                             guint colors,
                             guint n_tries,
                             HtPatternTest test,
                             gconstpointer data,
                             HtRandom *random);
