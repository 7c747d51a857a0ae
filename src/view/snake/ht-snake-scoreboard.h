/* How a match of Rivals stands: for each snake its name, the rounds that it has won, and its
 * likeness, which grows towards the length that takes a round. It is hidden in a game alone.
 *
 * Property "position" is an HtSnakeGame. */

#pragma once

#include <gtk/gtk.h>

#define HT_TYPE_SNAKE_SCOREBOARD (ht_snake_scoreboard_get_type ())
G_DECLARE_FINAL_TYPE (HtSnakeScoreboard, ht_snake_scoreboard, HT, SNAKE_SCOREBOARD, GtkGrid)
