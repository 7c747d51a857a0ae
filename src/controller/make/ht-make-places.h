/* The player's own puzzles: their list, the editor of each, and the game on it. */

#pragma once

#include "controller/core/ht-screen-controller.h"

extern const HtScreenKind ht_make_kind;
extern const HtScreenKind ht_made_kind;
