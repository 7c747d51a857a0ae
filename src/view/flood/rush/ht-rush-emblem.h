/* What stands for Rush, on its card and in place of a puzzle that is hidden. */

#pragma once

#include "rules/ht-board.h"

/* A bolt of lightning. The caller owns it. */
HtBoard *ht_rush_emblem_new (void);
