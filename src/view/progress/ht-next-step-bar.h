/* The end of Progress: a button for the one thing to do next, and the reason for it. */

#pragma once

#include <gtk/gtk.h>

#include "view/progress/ht-progress-models.h"

#define HT_TYPE_NEXT_STEP_BAR (ht_next_step_bar_get_type ())
G_DECLARE_FINAL_TYPE (HtNextStepBar, ht_next_step_bar, HT, NEXT_STEP_BAR, GtkBox)

HtNextStepBar *ht_next_step_bar_new (const HtProgressModels *models);

/* While it is @narrow, the button has all the room. */
void ht_next_step_bar_set_narrow (HtNextStepBar *self, gboolean narrow);

/* Presses the button. */
void ht_next_step_bar_activate (HtNextStepBar *self);
