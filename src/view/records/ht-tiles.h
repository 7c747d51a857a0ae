/* Figures on tiles, three to a row. It is hidden while it has none. */

#pragma once

#include <gtk/gtk.h>

#include "model/records/ht-statistics.h"

#define HT_TYPE_TILES (ht_tiles_get_type ())
G_DECLARE_FINAL_TYPE (HtTiles, ht_tiles, HT, TILES, GtkBox)

void ht_tiles_clear (HtTiles *self);
void ht_tiles_add_count (HtTiles *self, const char *caption, guint count);

void ht_tiles_add_text (HtTiles *self, const char *caption, const char *figure);

/* A count that runs on, with the highest that it has been. */
void ht_tiles_add_streak (HtTiles *self, const char *caption, guint streak, guint longest);

/* The chosen table's figures, for a game in which more is better. */
void ht_tiles_add_best_and_average (HtTiles *self, HtStatistics *statistics);
