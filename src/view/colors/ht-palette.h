/* One button for each color. Each activates "screen.play" with its color.
 *
 * Signal "pointed": the color under the pointer or the focus is another one. */

#pragma once

#include "view/colors/ht-swatch.h"

#define HT_TYPE_PALETTE (ht_palette_get_type ())
G_DECLARE_FINAL_TYPE (HtPalette, ht_palette, HT, PALETTE, GtkWidget)

/* @colors has a bit for each. Those in @hidden have no button, and the others keep their keys. */
void ht_palette_set_colors (HtPalette *self, guint colors, guint hidden);

/* In place of "screen.play". */
void ht_palette_set_action (HtPalette *self, const char *action);

/* Gives one button its @mark, and a @description of that for screen readers. */
void ht_palette_mark (HtPalette *self, guint color, HtSwatchMark mark, const char *description);

/* The same for a color that cannot be chosen. The button says why in a static @caption, and its
 * tooltip gives the @reason in full. */
void ht_palette_ban (HtPalette *self,
                     guint color,
                     HtSwatchMark mark,
                     const char *caption,
                     const char *reason);

/* Rings one button, as a hint. A color beyond the palette rings none. The colors with a bit in
 * @equals get a dashed ring. */
void ht_palette_suggest (HtPalette *self, guint color, guint equals);

/* Plays the color whose digit @keyval is. Returns FALSE for any other key. */
gboolean ht_palette_handle_key (HtPalette *self, guint keyval);

gboolean ht_palette_focus (HtPalette *self, guint color);

/* Returns FALSE if no button is under the pointer or has the focus. */
gboolean ht_palette_get_pointed (HtPalette *self, guint *color);

/* How tall the palette should be at @width. It uses up to @spare pixels, and more only to keep its
 * buttons large enough to touch. */
int ht_palette_get_height (HtPalette *self, int width, int spare);
