/* A puzzle of the player's own, finished or not.
 *
 * Signal "changed": it has another title, canvas or symmetry. */

#pragma once

#include <gio/gio.h>

#include "rules/make/ht-canvas.h"

#define HT_TYPE_DESIGN (ht_design_get_type ())
G_DECLARE_FINAL_TYPE (HtDesign, ht_design, HT, DESIGN, GObject)

/* A blank one without a title. A NULL @name gives a new one. */
HtDesign *ht_design_new (const char *name);

/* It begins as @board, with the symmetry of that. */
HtDesign *ht_design_new_from_board (const HtBoard *board);

/* The design owns what these return. Its name never changes, and its title may be empty. */
const char *ht_design_get_name (HtDesign *self);
const char *ht_design_get_title (HtDesign *self);
const HtBoard *ht_design_get_canvas (HtDesign *self);
HtSymmetry ht_design_get_symmetry (HtDesign *self);

/* The board to play, or NULL if the canvas has a flaw. The caller owns it. */
HtBoard *ht_design_dup_board (HtDesign *self);

/* Whether it has nothing that is worth keeping. */
gboolean ht_design_is_blank (HtDesign *self);

void ht_design_set_title (HtDesign *self, const char *title);
void ht_design_set_canvas (HtDesign *self, const HtBoard *canvas, HtSymmetry symmetry);

/* The design of that @name in the list, which owns it, or NULL. @position may be NULL. */
HtDesign *ht_designs_find (GListModel *designs, const char *name, guint *position);
