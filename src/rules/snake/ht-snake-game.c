#include "rules/snake/ht-snake-game.h"

HtSnakeLineup
ht_snake_lineup_choose (HtSnakeMode mode, guint computers, HtSnakeSkill skill)
{
  if (mode == HT_SNAKE_MODE_SOLO)
    return HT_SNAKE_SOLO;
  if (mode == HT_SNAKE_MODE_RIVALS)
    return (HtSnakeLineup){ 1, MAX (computers, 1), skill };
  return (HtSnakeLineup){ 2, computers, computers > 0 ? skill : 0 };
}

gboolean
ht_snake_lineup_is_valid (HtSnakeLineup self)
{
  return self.people >= 1 && self.people <= HT_SNAKE_MAX_PEOPLE
         && self.computers <= HT_SNAKE_MAX_COMPUTERS
         && self.skill < (self.computers > 0 ? HT_SNAKE_N_SKILLS : 1);
}

HtRating
ht_snake_lineup_rate_win (HtSnakeLineup self)
{
  if (self.computers == 0)
    return self.people == 1 ? HT_RATING_CROWN : HT_RATING_NONE;
  if (self.skill == HT_SNAKE_DROWSY)
    return self.computers == 1 ? HT_RATING_ONE_STAR : HT_RATING_TWO_STARS;
  return self.computers == 1 ? HT_RATING_THREE_STARS : HT_RATING_CROWN;
}

char *
ht_snake_table_print (const HtSnakeField *field, HtSnakeLineup lineup)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%u%u%u%u", field->size, field->speed, field->edges, field->maze);
  if (ht_snake_lineup_has_rivals (lineup))
    g_string_append_printf (text, "-%u%u%u", lineup.people, lineup.computers, lineup.skill);
  return g_string_free (text, FALSE);
}

gboolean
ht_snake_table_parse (const char *text, HtSnakeField *field, HtSnakeLineup *lineup)
{
  gboolean rivals = strlen (text) == strlen ("0000-000") && text[4] == '-';

  if (!rivals && strlen (text) != strlen ("0000"))
    return FALSE;
  *field = (HtSnakeField){ text[0] - '0', text[1] - '0', text[2] - '0', text[3] - '0' };
  *lineup = rivals ? (HtSnakeLineup){ text[5] - '0', text[6] - '0', text[7] - '0' } : HT_SNAKE_SOLO;
  return ht_snake_field_is_valid (field) && ht_snake_lineup_is_valid (*lineup)
         && ht_snake_lineup_has_rivals (*lineup) == rivals;
}

HtSnakeGame
ht_snake_game_start (const HtSnakeField *field, HtSnakeLineup lineup, guint64 seed)
{
  return (HtSnakeGame){ lineup,
                        ht_snake_arena_start (field, lineup.people + lineup.computers, 0, seed) };
}

/* Among the first @n snakes. */
static guint
count_survivors (const HtSnakeGame *self, guint n)
{
  guint count = 0;

  for (guint i = 0; i < n; i++)
    count += !self->arena.snakes[i].crashed;
  return count;
}

static guint
get_longest (const HtSnakeGame *self)
{
  guint longest = 1;

  for (guint i = 0; i < self->arena.n_snakes; i++)
    longest = MAX (longest, self->arena.snakes[i].length);
  return longest;
}

gboolean
ht_snake_game_is_round_over (const HtSnakeGame *self)
{
  if (count_survivors (self, self->lineup.people) == 0)
    return TRUE;
  if (!ht_snake_lineup_has_rivals (self->lineup))
    return self->arena.food[0] == HT_SNAKE_NO_CELL;
  return count_survivors (self, self->arena.n_snakes) == 1 || get_longest (self) >= HT_RIVALS_GOAL
         || self->arena.steps >= HT_RIVALS_MAX_STEPS;
}

guint
ht_snake_game_find_leader (const HtSnakeGame *self)
{
  guint leader = HT_NO_SNAKE;
  guint longest = 0;

  for (guint i = 0; i < self->arena.n_snakes; i++)
    {
      const HtSnake *snake = &self->arena.snakes[i];

      if (snake->crashed || snake->length < longest)
        continue;
      leader = snake->length > longest ? i : HT_NO_SNAKE;
      longest = snake->length;
    }
  return leader;
}

HtSnakeStep
ht_snake_game_step (HtSnakeGame *self, const HtHeading *headings)
{
  HtSnakeStep step = ht_snake_arena_step (&self->arena, headings);
  guint leader = ht_snake_game_find_leader (self);

  if (ht_snake_lineup_has_rivals (self->lineup) && ht_snake_game_is_round_over (self)
      && leader != HT_NO_SNAKE)
    self->wins[leader]++;
  return step;
}

/* The places differ, so the snakes take them in turn. */
void
ht_snake_game_next_round (HtSnakeGame *self)
{
  self->round++;
  self->arena = ht_snake_arena_start (&self->arena.field, self->arena.n_snakes, self->round,
                                      self->arena.random.state);
}

guint
ht_snake_game_find_winner (const HtSnakeGame *self)
{
  if (!ht_snake_lineup_has_rivals (self->lineup))
    return ht_snake_game_is_round_over (self) ? ht_snake_game_find_leader (self) : HT_NO_SNAKE;

  for (guint i = 0; i < self->arena.n_snakes; i++)
    if (self->wins[i] == HT_RIVALS_WINS)
      return i;
  return HT_NO_SNAKE;
}

gboolean
ht_snake_game_is_over (const HtSnakeGame *self)
{
  return ht_snake_lineup_has_rivals (self->lineup) ? ht_snake_game_find_winner (self) != HT_NO_SNAKE
                                                   : ht_snake_game_is_round_over (self);
}

GTimeSpan
ht_snake_game_get_interval (const HtSnakeGame *self)
{
  return ht_snake_field_get_interval (&self->arena.field, get_longest (self));
}

gboolean
ht_snake_game_is_valid (const HtSnakeGame *self)
{
  guint decided = 0;

  if (!ht_snake_lineup_is_valid (self->lineup)
      || self->arena.n_snakes != self->lineup.people + self->lineup.computers
      || !ht_snake_arena_is_valid (&self->arena))
    return FALSE;
  if (!ht_snake_lineup_has_rivals (self->lineup))
    return self->round == 0 && self->wins[0] == 0;

  for (guint i = 0; i < self->arena.n_snakes; i++)
    {
      gboolean takes = ht_snake_game_is_round_over (self) && ht_snake_game_find_leader (self) == i;

      /* A snake that has not taken this round must not have ended the match earlier. */
      if (self->wins[i] - takes >= HT_RIVALS_WINS)
        return FALSE;
      decided += self->wins[i] - takes;
    }
  return decided <= self->round && get_longest (self) <= HT_RIVALS_GOAL;
}
