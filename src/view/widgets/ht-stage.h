/* Lays out a game around its board, which gets all the room that the rest leaves.
 *
 * Children are added in a template, by type:
 *   "status"   above the board
 *   "board"    an HtGridView, or a GtkOverlay around one
 *   "notice"   below the board; optional
 *   "palette"  an HtPalette: before the board when wide, below it when narrow; optional
 *   "panel"    while visible, replaces the palette: after the board when wide, below when narrow */

#pragma once

#include <adwaita.h>

#define HT_TYPE_STAGE (ht_stage_get_type ())
G_DECLARE_FINAL_TYPE (HtStage, ht_stage, HT, STAGE, GtkWidget)
