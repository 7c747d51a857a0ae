/* One page for all games: the rating, the themes, the days played, the way to each game's scores,
 * and the packs. Below them stays the one thing to do next, which Enter takes. */

#pragma once

#include "view/core/ht-screen.h"
#include "view/progress/ht-progress-models.h"

#define HT_TYPE_PROGRESS_SCREEN (ht_progress_screen_get_type ())
G_DECLARE_FINAL_TYPE (HtProgressScreen, ht_progress_screen, HT, PROGRESS_SCREEN, HtScreen)

HtProgressScreen *ht_progress_screen_new (const HtProgressModels *models);

/* Its row activates "screen.records" with the @name. */
void ht_progress_screen_add_game (HtProgressScreen *self,
                                  const char *name,
                                  const char *title,
                                  HtRecords *records);

/* For the header bar of Home: it leads to @place. */
GtkWidget *ht_progress_button_new (const char *place);
