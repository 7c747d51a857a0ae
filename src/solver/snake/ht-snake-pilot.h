/* Steers a computer's snake. It sees the arena as a person does: neither the turns that the others
 * are about to make, nor where the next food will be. */

#pragma once

#include "rules/snake/ht-snake-game.h"

/* The same arena always gives the same heading. Snake @index must not have crashed. */
HtHeading ht_snake_pilot (const HtSnakeArena *arena, guint index, HtSnakeSkill skill);
