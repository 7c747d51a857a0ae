/* Snake's choices and scores in words. The caller owns each string that is not const. */

#pragma once

#include "rules/snake/ht-snake-field.h"
#include "view/records/ht-score-text.h"

extern const HtScoreWording ht_snake_score_wording;

char *ht_snake_text_size (HtSnakeSize size);
const char *ht_snake_text_speed (HtSnakeSpeed speed);
const char *ht_snake_text_edges (HtEdges edges);
const char *ht_snake_text_maze (HtMaze maze);
char *ht_snake_text_field (const HtSnakeField *field);
char *ht_snake_text_length (guint length);

/* For the card on Home. @best is the first high score, or NULL. */
char *ht_snake_text_standing (HtGameModel *model, HtResult *best);
