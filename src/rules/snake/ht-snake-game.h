/* A whole game of Snake, as a plain value: who plays, and when it ends. Alone, it is one round that
 * a full board wins. Rivals is a match of several rounds. */

#pragma once

#include "rules/ht-rating.h"
#include "rules/snake/ht-snake-arena.h"

#define HT_SNAKE_MAX_PEOPLE 2
#define HT_SNAKE_MAX_COMPUTERS (HT_MAX_SNAKES - HT_SNAKE_MAX_PEOPLE)

#define HT_RIVALS_GOAL 15       /* the length that ends a round */
#define HT_RIVALS_MAX_STEPS 400 /* of a round, whose food may all be walled in */
#define HT_RIVALS_WINS 3        /* the rounds that win a match */

#define HT_NO_SNAKE G_MAXUINT

/* The values are stored in the settings. */
typedef enum
{
  HT_SNAKE_MODE_SOLO,
  HT_SNAKE_MODE_RIVALS,
  HT_SNAKE_MODE_RIVALS_FOR_TWO
} HtSnakeMode;

/* The values are stored in the settings, in saved games and in the names of tables. */
typedef enum
{
  HT_SNAKE_DROWSY,
  HT_SNAKE_SHARP
} HtSnakeSkill;

#define HT_SNAKE_N_SKILLS (HT_SNAKE_SHARP + 1)

/* The people have the first snakes. */
typedef struct
{
  guint people;
  guint computers;
  HtSnakeSkill skill; /* 0 without computers */
} HtSnakeLineup;

#define HT_SNAKE_SOLO ((HtSnakeLineup){ .people = 1 })

typedef struct
{
  HtSnakeLineup lineup;
  HtSnakeArena arena;
  guint round;               /* from 0 */
  guint wins[HT_MAX_SNAKES]; /* with this round, once that is over */
} HtSnakeGame;

static inline gboolean
ht_snake_lineup_has_rivals (HtSnakeLineup self)
{
  return self.people + self.computers > 1;
}

/* Leaves out the choices that @mode has no use for. A lone person in Rivals gets at least one. */
HtSnakeLineup ht_snake_lineup_choose (HtSnakeMode mode, guint computers, HtSnakeSkill skill);

gboolean ht_snake_lineup_is_valid (HtSnakeLineup self);

/* What a person's win is worth. */
HtRating ht_snake_lineup_rate_win (HtSnakeLineup self);

/* The name of a table of high scores: the field, and for Rivals a dash and a digit for each part of
 * the lineup, such as "1100-121"; and back. The caller owns the string. */
char *ht_snake_table_print (const HtSnakeField *field, HtSnakeLineup lineup);
gboolean ht_snake_table_parse (const char *text, HtSnakeField *field, HtSnakeLineup *lineup);

HtSnakeGame ht_snake_game_start (const HtSnakeField *field, HtSnakeLineup lineup, guint64 seed);

/* The round must not be over. */
HtSnakeStep ht_snake_game_step (HtSnakeGame *self, const HtHeading *headings);

/* Once no person is left. With rivals, also once one snake is left, one has reached the goal, or
 * the steps have run out. */
gboolean ht_snake_game_is_round_over (const HtSnakeGame *self);

/* The longest snake that has not crashed, which takes a round that is over. HT_NO_SNAKE if there is
 * none, or a tie. */
guint ht_snake_game_find_leader (const HtSnakeGame *self);

/* The round must be over, and the game not. */
void ht_snake_game_next_round (HtSnakeGame *self);

gboolean ht_snake_game_is_over (const HtSnakeGame *self);

/* The snake that has won the game, or HT_NO_SNAKE. */
guint ht_snake_game_find_winner (const HtSnakeGame *self);

/* The time between steps, which for the rising speed follows the longest snake. */
GTimeSpan ht_snake_game_get_interval (const HtSnakeGame *self);

/* Whether play could have led to it. For games that come from a file. */
gboolean ht_snake_game_is_valid (const HtSnakeGame *self);
