/* How a whole game of Color Drop stands: its total, the best so far, the colors in play, and the
 * steps of Journey.
 *
 * Properties, which can only be set: "position", an HtDrop; and "best", an HtResult or NULL. */

#pragma once

#include <gtk/gtk.h>

#define HT_TYPE_DROP_SCOREBOARD (ht_drop_scoreboard_get_type ())
G_DECLARE_FINAL_TYPE (HtDropScoreboard, ht_drop_scoreboard, HT, DROP_SCOREBOARD, GtkBox)
