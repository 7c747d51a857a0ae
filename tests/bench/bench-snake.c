/* Rounds of Rivals between two computer snakes, on every field. */

#include "solver/snake/ht-snake-pilot.h"

#define ROUNDS_PER_FIELD 100

typedef struct
{
  guint rounds;
  guint won; /* by the first skill */
  guint lost;
  guint crashes[2];
  guint steps;
} Tally;

static void
play_round (Tally *tally, const HtSnakeField *field, const HtSnakeSkill skills[2], guint seed)
{
  /* They play as people, so that the round does not end early. Each has either place in turn. */
  HtSnakeGame game = ht_snake_game_start (field, (HtSnakeLineup){ .people = 2 }, seed);
  guint first = seed % 2;

  while (!ht_snake_game_is_round_over (&game))
    ht_snake_game_step (&game,
                        (const HtHeading[]){ ht_snake_pilot (&game.arena, 0, skills[first]),
                                             ht_snake_pilot (&game.arena, 1, skills[1 - first]) });
  tally->rounds++;
  tally->won += game.wins[first];
  tally->lost += game.wins[1 - first];
  tally->crashes[0] += game.arena.snakes[first].crashed;
  tally->crashes[1] += game.arena.snakes[1 - first].crashed;
  tally->steps += game.arena.steps;
}

static void
measure (const char *title, const HtSnakeSkill skills[2])
{
  g_print ("%s\n", title);
  for (HtSnakeSize size = 0; size < HT_SNAKE_N_SIZES; size++)
    {
      Tally tally = { 0 };
      guint fewest = G_MAXUINT;

      for (guint kind = 0; kind < 2 * HT_N_MAZES; kind++)
        {
          const HtSnakeField field = { .size = size, .edges = kind % 2, .maze = kind / 2 };
          guint before = tally.won;

          for (guint round = 0; round < ROUNDS_PER_FIELD; round++)
            play_round (&tally, &field, skills, 1000000 + tally.rounds);
          fewest = MIN (fewest, tally.won - before);
        }
      g_print ("  side %u: won %.1f%% (worst field %.0f%%), lost %.1f%%; crashed in %.1f%% and "
               "%.1f%%; %.0f steps a round\n",
               ht_snake_field_get_side (&(HtSnakeField){ .size = size }),
               100.0 * tally.won / tally.rounds, 100.0 * fewest / ROUNDS_PER_FIELD,
               100.0 * tally.lost / tally.rounds, 100.0 * tally.crashes[0] / tally.rounds,
               100.0 * tally.crashes[1] / tally.rounds, (double) tally.steps / tally.rounds);
    }
}

int
main (void)
{
  measure ("Sharp against Drowsy", (const HtSnakeSkill[]){ HT_SNAKE_SHARP, HT_SNAKE_DROWSY });
  measure ("Sharp against itself", (const HtSnakeSkill[]){ HT_SNAKE_SHARP, HT_SNAKE_SHARP });
  return 0;
}
