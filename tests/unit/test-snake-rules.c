#include "support.h"

#include "solver/snake/ht-snake-pilot.h"

#define N_FIELDS 36

static HtSnakeField
field_number (guint n)
{
  return (HtSnakeField){ n % 3, n % 4, n / 18 % 2, n / 3 % 6 };
}

typedef struct
{
  int head, heading, length, aim;
  gboolean eats, out;
} NaiveSnake;

/* The naive arena is a grid of who has each cell, and for how many more of their steps. */
typedef struct
{
  int side;
  int owner[HT_SNAKE_MAX_CELLS];
  int stays[HT_SNAKE_MAX_CELLS];
  NaiveSnake snakes[HT_MAX_SNAKES];
} Naive;

static void
naive_start (Naive *naive, const HtSnakeArena *arena)
{
  *naive = (Naive){ .side = 10 + 5 * (int) arena->field.size };
  for (int i = 0; i < (int) arena->n_snakes; i++)
    {
      const HtSnake *snake = &arena->snakes[i];

      naive->snakes[i].head = (int) snake->body[0];
      naive->snakes[i].heading = (int) snake->heading;
      naive->snakes[i].length = (int) snake->length;
      for (guint n = 0; n < snake->length; n++)
        {
          naive->owner[snake->body[n]] = i;
          naive->stays[snake->body[n]] = (int) (snake->length - n);
        }
    }
}

static void
naive_aim (Naive *naive, const HtSnakeArena *arena, guint i, int turn)
{
  NaiveSnake *snake = &naive->snakes[i];
  int side = naive->side;
  int x, y;

  snake->aim = -1;
  if (snake->out)
    return;
  if (snake->length == 1 || ABS (turn - snake->heading) != 2)
    snake->heading = turn;
  x = snake->head % side + (const int[]){ 1, 0, -1, 0 }[snake->heading];
  y = snake->head / side + (const int[]){ 0, 1, 0, -1 }[snake->heading];
  snake->out = arena->field.edges == HT_EDGES_SOLID && (x < 0 || y < 0 || x == side || y == side);
  if (snake->out)
    return;
  snake->aim = (y + side) % side * side + (x + side) % side;
  snake->out = ht_snake_field_is_wall (&arena->field, snake->aim);
  snake->eats = FALSE;
  for (guint food = 0; food < arena->n_snakes; food++)
    snake->eats |= (int) arena->food[food] == snake->aim;
}

static gboolean
naive_collides (const Naive *naive, guint n_snakes, guint i)
{
  int aim = naive->snakes[i].aim;
  int owner = naive->owner[aim];

  for (guint other = 0; other < n_snakes; other++)
    if (other != i && naive->snakes[other].aim == aim)
      return TRUE;
  return naive->stays[aim] > (naive->snakes[owner].out || naive->snakes[owner].eats ? 0 : 1);
}

/* @arena gives the field and the food. */
static void
naive_step (Naive *naive, const HtSnakeArena *arena, const HtHeading *turns)
{
  for (guint i = 0; i < arena->n_snakes; i++)
    naive_aim (naive, arena, i, (int) turns[i]);
  /* Each crash starts the search afresh. */
  for (int i = 0; i < (int) arena->n_snakes; i++)
    if (!naive->snakes[i].out && naive_collides (naive, arena->n_snakes, i))
      {
        naive->snakes[i].out = TRUE;
        i = -1;
      }

  for (int cell = 0; cell < HT_SNAKE_MAX_CELLS; cell++)
    if (!naive->snakes[naive->owner[cell]].out && !naive->snakes[naive->owner[cell]].eats)
      naive->stays[cell] = MAX (naive->stays[cell] - 1, 0);
  for (int i = 0; i < (int) arena->n_snakes; i++)
    if (!naive->snakes[i].out)
      {
        naive->snakes[i].head = naive->snakes[i].aim;
        naive->snakes[i].length += naive->snakes[i].eats;
        naive->owner[naive->snakes[i].head] = i;
        naive->stays[naive->snakes[i].head] = naive->snakes[i].length;
      }
}

/* Returns whether any snake goes on. */
static gboolean
assert_agrees (const Naive *naive, const HtSnakeArena *arena)
{
  gboolean alive = FALSE;

  for (guint i = 0; i < arena->n_snakes; i++)
    {
      const HtSnake *snake = &arena->snakes[i];

      g_assert_cmpint (snake->crashed, ==, naive->snakes[i].out);
      g_assert_cmpint (snake->length, ==, naive->snakes[i].length);
      for (guint n = 0; n < snake->length; n++)
        {
          g_assert_cmpint (naive->owner[snake->body[n]], ==, i);
          g_assert_cmpint (naive->stays[snake->body[n]], ==, snake->length - n);
        }
      g_assert_cmpint (naive->stays[arena->food[i]], ==, 0);
      g_assert_false (ht_snake_field_is_wall (&arena->field, arena->food[i]));
      alive |= !snake->crashed;
    }
  return alive;
}

/* Mostly towards food, which makes snakes long and brings them together. */
static void
choose_turns (const HtSnakeArena *arena, HtRandom *random, HtHeading *turns)
{
  for (guint i = 0; i < arena->n_snakes; i++)
    turns[i] = arena->snakes[i].crashed || ht_random_below (random, 24) == 0
                   ? ht_random_below (random, HT_N_HEADINGS)
                   : ht_snake_pilot (arena, i, HT_SNAKE_DROWSY);
}

/* The same snakes with their numbers reversed must meet the same fates. */
static void
assert_order_is_nothing (const HtSnakeArena *before,
                         const HtHeading *turns,
                         const HtSnakeStep *step)
{
  HtSnakeArena mirror = *before;
  HtHeading mirrored[HT_MAX_SNAKES] = { 0 };
  guint last = before->n_snakes - 1;
  HtSnakeStep other;

  for (guint i = 0; i <= last; i++)
    {
      mirror.snakes[i] = before->snakes[last - i];
      mirrored[i] = turns[last - i];
    }
  other = ht_snake_arena_step (&mirror, mirrored);
  for (guint i = 0; i <= last; i++)
    g_assert_cmpint (other.fates[i], ==, step->fates[last - i]);
}

static void
test_against_naive (void)
{
  HtRandom random = new_random ();

  for (guint round = 0; round < 2 * HT_MAX_SNAKES * N_FIELDS; round++)
    {
      HtSnakeField field = field_number (round);
      HtSnakeArena arena =
          ht_snake_arena_start (&field, 1 + round % HT_MAX_SNAKES, round, nth_seed (round));
      Naive naive;

      naive_start (&naive, &arena);
      while (assert_agrees (&naive, &arena) && arena.steps < 150)
        {
          const HtSnakeArena before = arena;
          HtHeading turns[HT_MAX_SNAKES] = { 0 };
          HtSnakeStep step;

          choose_turns (&arena, &random, turns);
          naive_step (&naive, &arena, turns);
          step = ht_snake_arena_step (&arena, turns);
          assert_order_is_nothing (&before, turns, &step);
        }
      g_assert_true (ht_snake_arena_is_valid (&arena));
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
test_everyone_can_set_off (void)
{
  for (guint n = 0; n < 20 * N_FIELDS; n++)
    for (guint n_snakes = 2; n_snakes <= HT_MAX_SNAKES; n_snakes++)
      {
        HtSnakeField field = field_number (n);
        HtSnakeArena arena = ht_snake_arena_start (&field, n_snakes, 0, nth_seed (n));
        HtSnakeArena next = ht_snake_arena_start (&field, n_snakes, 1, nth_seed (n));
        HtHeading ahead[HT_MAX_SNAKES] = { 0 };

        g_assert_true (ht_snake_arena_is_valid (&arena));
        for (guint i = 0; i < n_snakes; i++)
          {
            g_assert_cmpuint (next.snakes[i].body[0], ==, arena.snakes[(i + 1) % n_snakes].body[0]);
            ahead[i] = arena.snakes[i].heading;
          }
        for (guint step = 0; step < 2; step++)
          ht_snake_arena_step (&arena, ahead);
        for (guint i = 0; i < n_snakes; i++)
          g_assert_false (arena.snakes[i].crashed);
      }
}

/* Two people in the fifth row, heading for each other with @gap cells between them. */
static HtSnakeGame
face_off (guint gap)
{
  return (HtSnakeGame){
    { 2 },
    { .n_snakes = 2,
      .food = { 0, 99 },
      .snakes = { { HT_RIGHT, FALSE, 4, { 43, 42, 41, 40 } },
                  { HT_LEFT, FALSE, 3, { 44 + gap, 45 + gap, 46 + gap } } } },
  };
}

static void
test_heads_that_meet_both_lose (void)
{
  for (guint gap = 0; gap < 2; gap++)
    {
      HtSnakeGame game = face_off (gap);

      ht_snake_game_step (&game, (const HtHeading[]){ HT_RIGHT, HT_LEFT });
      g_assert_true (game.arena.snakes[0].crashed && game.arena.snakes[1].crashed);
      g_assert_true (ht_snake_game_is_round_over (&game));
      g_assert_cmpuint (game.wins[0] + game.wins[1], ==, 0);
    }
}

static void
test_who_takes_the_round (void)
{
  HtSnakeGame game = face_off (3);

  /* The longer one, when the steps run out. */
  game.arena.steps = HT_RIVALS_MAX_STEPS - 2;
  ht_snake_game_step (&game, (const HtHeading[]){ HT_UP, HT_UP });
  g_assert_false (ht_snake_game_is_round_over (&game));
  ht_snake_game_step (&game, (const HtHeading[]){ HT_UP, HT_UP });
  g_assert_cmpuint (game.wins[0], ==, 1);

  /* The last one left, however short. */
  game = face_off (0);
  game.round = game.wins[1] = HT_RIVALS_WINS - 1;
  ht_snake_game_step (&game, (const HtHeading[]){ HT_RIGHT, HT_UP });
  g_assert_cmpuint (ht_snake_game_find_winner (&game), ==, 1);
  g_assert_true (ht_snake_game_is_valid (&game));
  game.wins[0] = HT_RIVALS_WINS;
  g_assert_false (ht_snake_game_is_valid (&game));
}

/* The food lies in a pocket between the edge and a crashed snake. */
static void
test_sharp_avoids_a_dead_end (void)
{
  const HtSnakeArena arena = {
    .n_snakes = 2,
    .food = { 1, 0 },
    .snakes = { { HT_LEFT, FALSE, 4, { 4, 5, 6, 7 } }, { HT_LEFT, TRUE, 4, { 10, 11, 12, 13 } } },
  };

  g_assert_true (ht_snake_arena_is_valid (&arena));
  g_assert_cmpint (ht_snake_pilot (&arena, 0, HT_SNAKE_DROWSY), ==, HT_LEFT);
  g_assert_cmpint (ht_snake_pilot (&arena, 0, HT_SNAKE_SHARP), ==, HT_DOWN);
}

static void
test_tables (void)
{
  static const char *const good[] = { "0000", "2315", "1100-121", "0000-200", "0000-231" };
  static const char *const bad[] = { "",         "000",      "3000",     "0000-",   "0000-100",
                                     "0000-201", "0000-140", "0000-310", "0000+110" };
  HtSnakeField field;
  HtSnakeLineup lineup;

  for (guint i = 0; i < G_N_ELEMENTS (good); i++)
    {
      g_autofree char *printed = NULL;

      g_assert_true (ht_snake_table_parse (good[i], &field, &lineup));
      printed = ht_snake_table_print (&field, lineup);
      g_assert_cmpstr (printed, ==, good[i]);
    }
  for (guint i = 0; i < G_N_ELEMENTS (bad); i++)
    g_assert_false (ht_snake_table_parse (bad[i], &field, &lineup));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/snake/against-naive", test_against_naive);
  g_test_add_func ("/snake/mazes-are-open", test_mazes_are_open);
  g_test_add_func ("/snake/everyone-can-set-off", test_everyone_can_set_off);
  g_test_add_func ("/snake/heads-that-meet-both-lose", test_heads_that_meet_both_lose);
  g_test_add_func ("/snake/who-takes-the-round", test_who_takes_the_round);
  g_test_add_func ("/snake/sharp-avoids-a-dead-end", test_sharp_avoids_a_dead_end);
  g_test_add_func ("/snake/tables", test_tables);
  return g_test_run ();
}
