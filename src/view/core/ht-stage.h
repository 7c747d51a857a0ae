/* Lays out a game around its board. The rest is below the board or beside it, in a dock of a fixed
 * size, so the board keeps its place whatever comes and goes. Only a small window makes it yield.
 *
 * Children are added in a template, by type:
 *   "status"
 *   "board"    an HtGridView, or a GtkOverlay around one. It gets the shape of its grid, unless it
 * expands "notice"   optional "palette"  an HtPalette; optional "panel"    while visible, replaces
 * the notice and the palette, and beside the board the status too. It gets all the height that is
 * left */

#pragma once

#include <adwaita.h>

#define HT_TYPE_STAGE (ht_stage_get_type ())
G_DECLARE_FINAL_TYPE (HtStage, ht_stage, HT, STAGE, GtkWidget)
