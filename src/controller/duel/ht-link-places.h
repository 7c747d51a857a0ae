/* The list of the duels by link, the place of each, and Duel's card, which leads to that list while
 * any of them goes on. */

#pragma once

#include "controller/core/ht-screen-controller.h"

extern const HtScreenKind ht_link_kind;

void
ht_duel_furnish_home (const HtScreenKind *kind, HtScreenController *home, HtCardScreen *screen);
