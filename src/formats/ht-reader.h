/* Reads puzzles from text. */

#pragma once

#include "rules/ht-flood-game.h"

/* The caller owns the result. */
HtFloodGame *ht_read_first (GBytes *text, GError **error);
