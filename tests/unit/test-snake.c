#include "support.h"

#include "model/snake/ht-snake-model.h"
#include "model/snake/ht-snake-result.h"
#include "solver/snake/ht-snake-pilot.h"

#define STEP (G_TIME_SPAN_SECOND / 4)

typedef struct
{
  HtSnakeModel *snake;
  HtGameModel *model;
  const HtSnakeGame *game;
  const HtSnake *first;
} Fixture;

static void
set_up (Fixture *f, gconstpointer unused)
{
  f->snake = ht_snake_model_new ();
  f->model = HT_GAME_MODEL (f->snake);
  ht_snake_model_start (f->snake, &(HtSnakeField){ 0 }, HT_SNAKE_SOLO, 1);
  f->game = ht_snake_model_get_position (f->snake);
  f->first = &f->game->arena.snakes[0];
}

static void
tear_down (Fixture *f, gconstpointer unused)
{
  g_object_unref (f->snake);
}

/* Loads a running snake that heads right, with its food far away. */
static void
run_with_body (Fixture *f, const char *body)
{
  g_auto (GStrv) cells = g_strsplit (body, " ", 0);
  HtSnakeGame game = { HT_SNAKE_SOLO, { .n_snakes = 1, .food = { 99 }, .steps = 9 } };
  HtSnake *snake = &game.arena.snakes[0];

  for (; cells[snake->length] != NULL; snake->length++)
    snake->body[snake->length] = g_ascii_strtoull (cells[snake->length], NULL, 10);
  g_assert_true (ht_snake_model_restore (f->snake, &game, "a"));
  g_assert_cmpint (ht_game_model_get_state (f->model), ==, HT_GAME_STATE_PAUSED);
  ht_snake_model_go (f->snake);
}

static void
test_hamiltonian_cycle_wins (Fixture *f, gconstpointer unused)
{
  g_autoptr (HtResult) result = NULL;

  ht_snake_model_go (f->snake);
  while (!ht_game_model_is_over (f->model))
    {
      guint x = f->first->body[0] % 10;
      guint y = f->first->body[0] / 10;

      /* To and fro along the rows, and back up the first column. */
      ht_snake_model_steer (f->snake, 0,
                            x == 0 && y > 0 ? HT_UP
                            : y % 2 == 0    ? (x < 9 ? HT_RIGHT : HT_DOWN)
                                            : (x > 1 || y == 9 ? HT_LEFT : HT_DOWN));
      ht_snake_model_advance (f->snake, STEP);
    }
  g_assert_cmpint (ht_game_model_get_state (f->model), ==, HT_GAME_STATE_WON);
  result = ht_game_model_create_result (f->model, 0, 0, NULL);
  g_assert_cmpuint (ht_snake_result_get_figures (result)->length, ==, 100);
}

static void
test_turns (Fixture *f, gconstpointer unused)
{
  run_with_body (f, "55 54 53");
  ht_snake_model_steer (f->snake, 0, HT_LEFT);
  ht_snake_model_advance (f->snake, STEP);
  g_assert_cmpuint (f->first->body[0], ==, 56);

  ht_snake_model_steer (f->snake, 0, HT_UP);
  ht_snake_model_steer (f->snake, 0, HT_LEFT);
  ht_snake_model_advance (f->snake, STEP);
  g_assert_cmpuint (f->first->body[0], ==, 46);
  ht_snake_model_advance (f->snake, STEP);
  g_assert_cmpuint (f->first->body[0], ==, 45);
}

static void
test_following_the_tail (Fixture *f, gconstpointer unused)
{
  run_with_body (f, "55 54 44 45");
  ht_snake_model_steer (f->snake, 0, HT_UP);
  ht_snake_model_advance (f->snake, STEP);
  g_assert_cmpuint (f->first->body[0], ==, 45);

  run_with_body (f, "55 54 44 45 46");
  ht_snake_model_steer (f->snake, 0, HT_UP);
  ht_snake_model_advance (f->snake, STEP);
  g_assert_true (f->first->crashed);
}

static void
test_first_key (Fixture *f, gconstpointer unused)
{
  static const guint heads[HT_N_HEADINGS] = {
    [HT_RIGHT] = 1, [HT_DOWN] = 10, [HT_LEFT] = 1, [HT_UP] = 1
  };

  for (HtHeading heading = 0; heading < HT_N_HEADINGS; heading++)
    {
      ht_game_model_restart (f->model);
      ht_snake_model_advance (f->snake, STEP);
      g_assert_cmpint (ht_game_model_get_state (f->model), ==, HT_GAME_STATE_READY);
      ht_snake_model_steer (f->snake, 0, heading);
      g_assert_cmpuint (f->first->body[0], ==, heads[heading]);
    }
}

static void
test_time (Fixture *f, gconstpointer unused)
{
  static const guint frame_rates[] = { 10, 24, 60, 144 };
  guint steps;

  for (guint i = 0; i < G_N_ELEMENTS (frame_rates); i++)
    {
      ht_snake_model_start (f->snake,
                            &(HtSnakeField){ HT_SNAKE_LARGE, HT_SNAKE_BRISK, HT_EDGES_WRAPPING },
                            HT_SNAKE_SOLO, 1);
      ht_snake_model_go (f->snake);
      for (guint frame = 0; frame < 10 * frame_rates[i]; frame++)
        ht_snake_model_advance (f->snake, G_TIME_SPAN_SECOND / frame_rates[i] + 1);
      g_assert_cmpuint (f->game->arena.steps, ==, 1 + 70);
    }

  steps = f->game->arena.steps;
  ht_snake_model_advance (f->snake, G_TIME_SPAN_HOUR);
  ht_snake_model_advance (f->snake, G_TIME_SPAN_SECOND / 10);
  g_assert_cmpuint (f->game->arena.steps, ==, steps + 1);

  ht_snake_model_pause (f->snake);
  ht_snake_model_advance (f->snake, G_TIME_SPAN_SECOND);
  g_assert_cmpuint (f->game->arena.steps, ==, steps + 1);
  g_assert_cmpint (ht_snake_field_get_interval (&(HtSnakeField){ .speed = HT_SNAKE_RISING }, 1), ==,
                   STEP);
  g_assert_cmpint (ht_snake_field_get_interval (&(HtSnakeField){ .speed = HT_SNAKE_RISING }, 17),
                   ==, STEP / 2);
}

static void
test_steering_resumes (Fixture *f, gconstpointer unused)
{
  run_with_body (f, "55 54 53");
  ht_snake_model_advance (f->snake, STEP);
  ht_snake_model_advance (f->snake, STEP - 10);
  ht_snake_model_steer (f->snake, 0, HT_UP);
  ht_snake_model_pause (f->snake);

  /* The step was all but due, and the turn from before the pause is forgotten. */
  ht_snake_model_steer (f->snake, 0, HT_DOWN);
  g_assert_cmpint (ht_game_model_get_state (f->model), ==, HT_GAME_STATE_PLAYING);
  ht_snake_model_advance (f->snake, STEP - 20);
  g_assert_cmpuint (f->first->body[0], ==, 56);
  ht_snake_model_advance (f->snake, 20);
  g_assert_cmpuint (f->first->body[0], ==, 66);
}

static void
count_emission (guint *count)
{
  (*count)++;
}

/* The person plays as Sharp would. */
static void
test_match (Fixture *f, gconstpointer unused)
{
  g_autoptr (HtResult) result = NULL;
  guint rounds = 0;

  g_signal_connect_swapped (f->snake, "round-ended", G_CALLBACK (count_emission), &rounds);
  ht_snake_model_start (f->snake, &(HtSnakeField){ 0 }, (HtSnakeLineup){ 1, 2, HT_SNAKE_DROWSY },
                        4);
  while (TRUE)
    {
      g_assert_cmpuint (f->game->round, ==, rounds);
      while (!ht_snake_game_is_round_over (f->game))
        {
          guint steps = f->game->arena.steps;

          ht_snake_model_steer (f->snake, 0, ht_snake_pilot (&f->game->arena, 0, HT_SNAKE_SHARP));
          if (steps > 0)
            ht_snake_model_advance (f->snake, STEP);
          g_assert_cmpuint (f->game->arena.steps, <=, steps + 1);
        }
      if (ht_game_model_is_over (f->model))
        break;

      /* The round stays in view, whatever is steered, and the next one waits for a key. */
      ht_snake_model_steer (f->snake, 0, HT_UP);
      ht_snake_model_advance (f->snake, G_TIME_SPAN_SECOND);
      g_assert_true (ht_snake_game_is_round_over (f->game));
      ht_snake_model_advance (f->snake, G_TIME_SPAN_SECOND);
      ht_snake_model_advance (f->snake, G_TIME_SPAN_HOUR);
      g_assert_cmpint (ht_game_model_get_state (f->model), ==, HT_GAME_STATE_PAUSED);
      g_assert_cmpuint (f->game->arena.steps, ==, 0);
    }

  g_assert_cmpint (ht_game_model_get_state (f->model), ==, HT_GAME_STATE_WON);
  result = ht_game_model_create_result (f->model, 0, 0, NULL);
  ht_result_judge (result, FALSE, FALSE);
  g_assert_cmpstr (ht_result_get_outcome (result)->table, ==, "0000-120");
  g_assert_cmpuint (ht_result_get_score (result), ==, HT_RIVALS_WINS);
  g_assert_cmpint (ht_result_get_outcome (result)->rank.values[0], ==, rounds);
  g_assert_cmpint (ht_result_get_rating (result), ==, HT_RATING_TWO_STARS);
}

static void
test_two_people (Fixture *f, gconstpointer unused)
{
  const HtSnake *second = &f->game->arena.snakes[1];

  ht_snake_model_steer (f->snake, 1, HT_DOWN);
  g_assert_cmpint (ht_game_model_get_state (f->model), ==, HT_GAME_STATE_READY);

  /* One's key starts the round, and the other has time to turn too. */
  ht_snake_model_start (f->snake, &(HtSnakeField){ 0 }, (HtSnakeLineup){ 2 }, 1);
  ht_snake_model_steer (f->snake, 1, HT_UP);
  ht_snake_model_advance (f->snake, 2 * STEP);
  g_assert_cmpuint (f->game->arena.steps, ==, 0);
  ht_snake_model_steer (f->snake, 0, HT_DOWN);
  ht_snake_model_advance (f->snake, 2 * STEP);
  g_assert_cmpuint (f->first->body[0], ==, 23);
  g_assert_cmpuint (second->body[0], ==, 76);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add ("/snake/hamiltonian-cycle-wins", Fixture, NULL, set_up, test_hamiltonian_cycle_wins,
              tear_down);
  g_test_add ("/snake/turns", Fixture, NULL, set_up, test_turns, tear_down);
  g_test_add ("/snake/following-the-tail", Fixture, NULL, set_up, test_following_the_tail,
              tear_down);
  g_test_add ("/snake/first-key", Fixture, NULL, set_up, test_first_key, tear_down);
  g_test_add ("/snake/time", Fixture, NULL, set_up, test_time, tear_down);
  g_test_add ("/snake/steering-resumes", Fixture, NULL, set_up, test_steering_resumes, tear_down);
  g_test_add ("/snake/match", Fixture, NULL, set_up, test_match, tear_down);
  g_test_add ("/snake/two-people", Fixture, NULL, set_up, test_two_people, tear_down);
  return g_test_run ();
}
