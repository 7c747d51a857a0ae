#include "support.h"

#include "model/snake/ht-snake-model.h"
#include "model/snake/ht-snake-result.h"

#define STEP (G_TIME_SPAN_SECOND / 4)

typedef struct
{
  HtSnakeModel *snake;
  HtGameModel *model;
  const HtSnake *game;
} Fixture;

static void
set_up (Fixture *f, gconstpointer unused)
{
  f->snake = ht_snake_model_new ();
  f->model = HT_GAME_MODEL (f->snake);
  ht_snake_model_start (f->snake, &(HtSnakeField){ 0 }, 1);
  f->game = ht_snake_model_get_position (f->snake);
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
  HtSnake game = { .food = 99, .steps = 9 };

  for (; cells[game.length] != NULL; game.length++)
    game.body[game.length] = g_ascii_strtoull (cells[game.length], NULL, 10);
  g_assert_true (ht_snake_model_restore (f->snake, &game, "a"));
  g_assert_cmpint (ht_game_model_get_state (f->model), ==, HT_GAME_STATE_PAUSED);
  ht_snake_model_go (f->snake);
}

static HtSnakeField
field_number (guint n)
{
  return (HtSnakeField){ n % 3, n % 4, n / 18 % 2, n / 3 % 6 };
}

/* The naive snake is a grid of how many more steps each cell stays taken. */
static void
test_against_naive (void)
{
  HtRandom random = { 17 };

  for (guint round = 0; round < 720; round++)
    {
      HtSnakeField field = field_number (round);
      HtSnake game = ht_snake_start (&field, round);
      int side = 10 + 5 * (int) field.size;
      int stays[20][20] = { { 1 } };
      int x = 0, y = 0, length = 1, heading = 0;

      while (!game.crashed)
        {
          int food = (int) game.food;
          int chase = food % side != x ? (food % side > x ? 0 : 2) : (food / side > y ? 1 : 3);
          int turn =
              ht_random_below (&random, 12) == 0 ? (int) ht_random_below (&random, 4) : chase;
          gboolean outside, eats;

          g_assert_true (stays[food / side][food % side] <= 0
                         && !ht_snake_field_is_wall (&field, food));
          ht_snake_step (&game, turn);

          heading = length > 1 && ABS (turn - heading) == 2 ? heading : turn;
          x += (const int[]){ 1, 0, -1, 0 }[heading];
          y += (const int[]){ 0, 1, 0, -1 }[heading];
          outside = x < 0 || y < 0 || x == side || y == side;
          x = (x + side) % side;
          y = (y + side) % side;
          eats = y * side + x == food;
          for (int cell = 0; cell < 400 && !eats; cell++)
            stays[cell / 20][cell % 20]--;
          g_assert_cmpint (game.crashed, ==,
                           (outside && field.edges == HT_EDGES_SOLID) || stays[y][x] > 0
                               || ht_snake_field_is_wall (&field, y * side + x));

          stays[y][x] = length += eats;
          for (guint i = 0; i < game.length && !game.crashed; i++)
            g_assert_cmpint (stays[game.body[i] / side][game.body[i] % side], ==, length - (int) i);
          g_assert_true (ht_snake_is_valid (&game));
        }
    }
}

static void
test_mazes_are_open (void)
{
  for (guint n = 0; n < 18; n++)
    {
      HtSnakeField field = field_number (n);
      guint side = ht_snake_field_get_side (&field);
      g_autoptr (HtBoard) map = ht_board_new (side, side, 3);
      guint n_walls = 0;

      for (guint cell = 0; cell < side * side; cell++)
        n_walls += map->cells[cell] = ht_snake_field_is_wall (&field, cell);
      g_assert_cmpint (n_walls > 0, ==, field.maze != HT_MAZE_NONE);
      g_assert_cmpuint (map->cells[0] + map->cells[1] + map->cells[2], ==, 0);

      naive_play (map, 2);
      for (guint cell = 0; cell < side * side; cell++)
        {
          guint n_exits = 0;
          guint next;

          for (HtHeading heading = 0; heading < HT_N_HEADINGS; heading++)
            n_exits += ht_snake_field_move (&field, cell, heading, &next);
          g_assert_true (map->cells[cell] == 1 || (map->cells[cell] == 2 && n_exits >= 2));
        }
    }
}

static void
test_hamiltonian_cycle_wins (Fixture *f, gconstpointer unused)
{
  g_autoptr (HtResult) result = NULL;

  ht_snake_model_go (f->snake);
  while (!ht_game_model_is_over (f->model))
    {
      guint x = f->game->body[0] % 10;
      guint y = f->game->body[0] / 10;

      /* To and fro along the rows, and back up the first column. */
      ht_snake_model_steer (f->snake, x == 0 && y > 0 ? HT_UP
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
  ht_snake_model_steer (f->snake, HT_LEFT);
  ht_snake_model_advance (f->snake, STEP);
  g_assert_cmpuint (f->game->body[0], ==, 56);

  ht_snake_model_steer (f->snake, HT_UP);
  ht_snake_model_steer (f->snake, HT_LEFT);
  ht_snake_model_advance (f->snake, STEP);
  g_assert_cmpuint (f->game->body[0], ==, 46);
  ht_snake_model_advance (f->snake, STEP);
  g_assert_cmpuint (f->game->body[0], ==, 45);
}

static void
test_following_the_tail (Fixture *f, gconstpointer unused)
{
  run_with_body (f, "55 54 44 45");
  ht_snake_model_steer (f->snake, HT_UP);
  ht_snake_model_advance (f->snake, STEP);
  g_assert_cmpuint (f->game->body[0], ==, 45);

  run_with_body (f, "55 54 44 45 46");
  ht_snake_model_steer (f->snake, HT_UP);
  ht_snake_model_advance (f->snake, STEP);
  g_assert_true (f->game->crashed);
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
      ht_snake_model_steer (f->snake, heading);
      g_assert_cmpuint (f->game->body[0], ==, heads[heading]);
    }
}

static void
test_time (Fixture *f, gconstpointer unused)
{
  static const guint frame_rates[] = { 10, 24, 60, 144 };
  guint steps;

  for (guint i = 0; i < G_N_ELEMENTS (frame_rates); i++)
    {
      ht_snake_model_start (
          f->snake, &(HtSnakeField){ HT_SNAKE_LARGE, HT_SNAKE_BRISK, HT_EDGES_WRAPPING }, 1);
      ht_snake_model_go (f->snake);
      for (guint frame = 0; frame < 10 * frame_rates[i]; frame++)
        ht_snake_model_advance (f->snake, G_TIME_SPAN_SECOND / frame_rates[i] + 1);
      g_assert_cmpuint (f->game->steps, ==, 1 + 70);
    }

  steps = f->game->steps;
  ht_snake_model_advance (f->snake, G_TIME_SPAN_HOUR);
  ht_snake_model_advance (f->snake, G_TIME_SPAN_SECOND / 10);
  g_assert_cmpuint (f->game->steps, ==, steps + 1);

  ht_snake_model_pause (f->snake);
  ht_snake_model_advance (f->snake, G_TIME_SPAN_SECOND);
  g_assert_cmpuint (f->game->steps, ==, steps + 1);
  g_assert_cmpint (ht_snake_field_get_interval (&(HtSnakeField){ .speed = HT_SNAKE_RISING }, 1), ==,
                   STEP);
  g_assert_cmpint (ht_snake_field_get_interval (&(HtSnakeField){ .speed = HT_SNAKE_RISING }, 17),
                   ==, STEP / 2);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/snake/against-naive", test_against_naive);
  g_test_add_func ("/snake/mazes-are-open", test_mazes_are_open);
  g_test_add ("/snake/hamiltonian-cycle-wins", Fixture, NULL, set_up, test_hamiltonian_cycle_wins,
              tear_down);
  g_test_add ("/snake/turns", Fixture, NULL, set_up, test_turns, tear_down);
  g_test_add ("/snake/following-the-tail", Fixture, NULL, set_up, test_following_the_tail,
              tear_down);
  g_test_add ("/snake/first-key", Fixture, NULL, set_up, test_first_key, tear_down);
  g_test_add ("/snake/time", Fixture, NULL, set_up, test_time, tear_down);
  return g_test_run ();
}
