/* Duel's card on Home, which leads to the duels by link while any of them goes on. */

#pragma once

#include "controller/core/ht-screen-controller.h"

void
ht_duel_furnish_home (const HtScreenKind *kind, HtScreenController *home, HtCardScreen *screen);
