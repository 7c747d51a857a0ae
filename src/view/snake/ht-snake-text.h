/* Snake's choices and scores in words. The caller owns each string that is not const. */

#pragma once

#include "rules/snake/ht-snake-game.h"
#include "view/records/ht-score-text.h"

extern const HtScoreWording ht_snake_score_wording;

char *ht_snake_text_size (HtSnakeSize size);
const char *ht_snake_text_speed (HtSnakeSpeed speed);
const char *ht_snake_text_edges (HtEdges edges);
const char *ht_snake_text_maze (HtMaze maze);
const char *ht_snake_text_mode (HtSnakeMode mode);
const char *ht_snake_text_explain_mode (HtSnakeMode mode);
const char *ht_snake_text_skill (HtSnakeSkill skill);

/* The mode that gives @lineup, and all the choices together. */
const char *ht_snake_text_lineup (HtSnakeLineup lineup);
char *ht_snake_text_table (const HtSnakeField *field, HtSnakeLineup lineup);

char *ht_snake_text_length (guint length);

/* The length, or in Rivals the round. */
char *ht_snake_text_progress (const HtSnakeGame *game);

/* For Rivals: who snake @index is, all about it, and the rounds that each snake has won. */
const char *ht_snake_text_name (HtSnakeLineup lineup, guint index);
char *ht_snake_text_entry (const HtSnakeGame *game, guint index);
char *ht_snake_text_wins (const HtSnakeGame *game);

/* The title of the ending. */
char *ht_snake_text_result (const HtSnakeGame *game);

/* For the card on Home. @best is the first high score, or NULL. */
char *ht_snake_text_card (HtGameModel *model, HtResult *best);
