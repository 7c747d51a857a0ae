/* How drawn widgets should look: the desktop's style, and the player's choice of palette and
 * symbols. */

#pragma once

#include <adwaita.h>

/* The values are stored in the settings. */
typedef enum
{
  HT_SYMBOLS_NONE,
  HT_SYMBOLS_SHAPES,
  HT_SYMBOLS_DIGITS
} HtSymbols;

/* A palette gives the colors their tones. These values are stored too. */
typedef enum
{
  HT_TONES_BRIGHT,
  HT_TONES_TIDE,
  HT_TONES_PASTEL,
  HT_TONES_NEON,
  HT_N_TONES
} HtTones;

typedef struct
{
  gboolean dark;
  gboolean high_contrast;
  HtSymbols symbols;
  HtTones tones;
} HtLook;

/* Has the properties "symbols" and "tones", for binding to the settings. */
#define HT_TYPE_THEME (ht_theme_get_type ())
G_DECLARE_FINAL_TYPE (HtTheme, ht_theme, HT, THEME, GObject)

/* Lives as long as the program. */
HtTheme *ht_theme_get_default (void);

HtSymbols ht_theme_get_symbols (void);

/* Needs a display. */
HtLook ht_theme_get_look (void);

/* Redraws @widget whenever the look changes. */
void ht_theme_watch (GtkWidget *widget);
