/* What both the list and the editor do with a design. The caller owns the strings. */

#pragma once

#include "controller/core/ht-navigator.h"
#include "model/make/ht-design.h"

#define HT_MAKE_PLACE HT_HOME "/make"
#define HT_MADE_SLOTS "made"

/* The navigator's store owns them. */
GListStore *ht_designs_of (HtNavigator *navigator);

/* That of its editor. */
char *ht_design_dup_place (HtDesign *design);

/* Where it is played, or NULL if it cannot be. Each state of it has its own. */
char *ht_design_dup_slot (HtDesign *design);

/* Adds @design to the list, and returns the controller of its editor. */
HtScreenController *ht_design_begin (HtNavigator *navigator, HtDesign *design);

/* These say so if it cannot be played. */
void ht_design_play (HtScreenController *controller, HtDesign *design);
void ht_design_copy_link (HtScreenController *controller, HtDesign *design);
