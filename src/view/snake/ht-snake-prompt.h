/* What Snake's screen says beside the field: what has happened or is awaited, and a line of help.
 * With @touch, they speak of taps and swipes in place of keys. The caller owns the strings. */

#pragma once

#include "model/snake/ht-snake-model.h"

/* Either is empty when there is nothing to say. */
char *ht_snake_prompt_dup_title (const HtSnakeGame *game, HtGameState state, gboolean touch);
char *ht_snake_prompt_dup_detail (const HtSnakeGame *game, HtGameState state, gboolean touch);
