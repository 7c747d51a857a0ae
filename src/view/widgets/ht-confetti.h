/* A shower of the palette's colors, to lie over a screen. It takes no input, and shows nothing when
 * animations are off. */

#pragma once

#include <adwaita.h>

#define HT_TYPE_CONFETTI (ht_confetti_get_type ())
G_DECLARE_FINAL_TYPE (HtConfetti, ht_confetti, HT, CONFETTI, GtkWidget)

void ht_confetti_throw (HtConfetti *self);
void ht_confetti_sweep (HtConfetti *self);
