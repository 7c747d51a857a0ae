/* Which notes each game asks for. */

#include "controller-fixture.h"
#include "controller/flood/ht-flood-controller-private.h"
#include "model/drop/ht-drop-model.h"
#include "model/duel/ht-duel-model.h"
#include "model/snake/ht-snake-model.h"
#include "support.h"
#include "view/flood/ht-flood-sounds.h"
#include "view/sound/ht-speaker.h"

#define RIGHT "3 5; "
#define WRONG "-1 -1; "
#define LEVEL "3 5 7; "
#define WON "0 2 3 5; "
#define LOST "2 0 -1; "
#define DRAWN "3 3; "

static GString *heard;
static HtNote last_note;

/* This takes the place of the library's speaker. */
void
ht_speaker_play (const HtTune *tune)
{
  for (guint i = 0; i < tune->n_notes; i++)
    {
      if (i > 0)
        g_assert_cmpfloat (tune->notes[i].start - last_note.start, >=, HT_NOTE_GAP);
      last_note = tune->notes[i];
      g_string_append_printf (heard, "%d%s ", last_note.step, i + 1 < tune->n_notes ? "" : ";");
    }
  g_assert_cmpfloat (tune->gap, >=, HT_NOTE_GAP);
}

/* The steps of all tunes since the last call. */
static void
assert_heard (const char *expected)
{
  g_assert_cmpstr (heard->str, ==, expected);
  g_string_truncate (heard, 0);
}

static void
test_flood (Fixture *f, gconstpointer game)
{
  double fullness;

  import (f, "6x1c5:012223,4");
  activate_with (f, "play", "11");
  fullness = last_note.fullness;
  activate (f, "undo");
  assert_heard ("1; ");
  activate (f, "redo");
  activate_with (f, "play", "2");
  g_assert_cmpfloat (last_note.fullness, >, fullness);
  activate_with (f, "play", "3");
  assert_heard ("1; 2; 3; " WON);

  activate (f, "restart");
  activate_with (f, "play", "4142");
  assert_heard ("4; 1; 4; 2; " LOST);
  ht_par_model_play_on (HT_PAR_MODEL (f->model));
  activate_with (f, "play", "3");
  assert_heard ("3; " DRAWN);
}

static void
test_mosaic (Fixture *f, gconstpointer game)
{
  import (f, "huetide:mosaic-4-w7-h4-n4-k2-c1nctdadht9zx-5beb5a19");
  for (guint i = 0; i < get_attempt (f)->par->moves->len; i++)
    {
      HtMove move = ht_solution_get_move (get_attempt (f)->par, i);
      g_autofree char *note = g_strdup_printf ("%u; %s", move.color,
                                               i + 1 < get_attempt (f)->par->moves->len ? "" : WON);

      activate_on (f, "paint", g_variant_new ("(uu)", move.cell, move.color));
      assert_heard (note);
    }
}

static void
test_bringing_back_is_silent (Fixture *f, gconstpointer game)
{
  import (f, ROW);
  activate_with (f, "play", "12");
  assert_heard ("1; 2; ");
  import (f, "3x1c5:012,4");
  activate (f, "bring-back");
  g_assert_cmpuint (get_attempt (f)->game->played, ==, 2);
  assert_heard ("");
}

static void
test_practice (Fixture *f, gconstpointer game)
{
  import (f, ROW);
  activate_with (f, "play", "4123");
  assert_heard ("4; 1; 2; 3; " WON);
  activate (f, "review");
  WAIT_UNTIL (ht_flood_practice_can_open (HT_FLOOD_CONTROLLER (f->controller)->practice));
  activate (f, "practice");
  assert_heard ("");
  activate_with (f, "play", "31");
  assert_heard ("3; " WRONG "1; " RIGHT);
  activate (f, "next-question");
  activate (f, "practice");
  activate (f, "show-answer");
  assert_heard ("1; ");
}

static void
test_lesson (void)
{
  g_autoptr (GPtrArray) boards = g_ptr_array_new ();
  g_autoptr (HtParGame) game = parse_id (ROW);
  g_autoptr (HtLesson) lesson = NULL;

  g_ptr_array_add (boards, game->board);
  lesson = ht_lesson_new (HT_TOPIC_FLOOD, boards);
  ht_flood_sounds_follow_lesson (lesson);
  ht_lesson_play (lesson, 4);
  ht_lesson_go_on (lesson);
  assert_heard ("4; " WRONG);
  for (guint color = 1; color <= 3; color++)
    ht_lesson_play (lesson, color);
  assert_heard ("1; 2; 3; " WON);
}

static void
test_duel (Fixture *f, gconstpointer game)
{
  g_autoptr (HtParGame) even = parse_id (ROW);

  ht_duel_model_start (HT_DUEL_MODEL (f->model), even->board, (HtMatch){ HT_OPPONENT_PERSON });
  activate_with (f, "play", "12");
  assert_heard ("1; 2; " DRAWN);

  import (f, "huetide:duel-1-person-1-square-5x1c5s0m0-c92");
  activate_with (f, "play", "4123");
  g_assert_cmpint (ht_game_model_get_state (f->model), ==, HT_GAME_STATE_LOST);
  assert_heard ("4; 1; 2; 3; " WON);

  import (f, "huetide:duel-1-flawless-2-square-5x1c5s0m0-6k4");
  WAIT_UNTIL (get_flag (f->model, "asking"));
  activate_with (f, "play", "3");
  WAIT_UNTIL (ht_game_model_is_over (f->model));
  assert_heard ("1; 3; 2; " LOST);
}

static void
test_drop (Fixture *f, gconstpointer game)
{
  const HtDrop *position;
  guint n_levels = 0;

  import (f, "huetide:drop-1-journey-0000000000000001");
  position = ht_drop_model_get_position (HT_DROP_MODEL (f->model));
  while (!ht_game_model_is_over (f->model))
    {
      g_autofree char *expected = NULL;
      HtDropGroup largest = { 0 };
      guint level = position->level;
      guint color;

      for (guint cell = 0; cell < ht_drop_grid_get_size (&position->grid); cell++)
        {
          HtDropGroup group;

          ht_drop_grid_find_group (&position->grid, cell, &group);
          if (group.size > largest.size)
            largest = group;
        }
      color = position->grid.cells[largest.cells[0]];
      activate_on (f, "drop", g_variant_new_uint32 (largest.cells[0]));
      n_levels += position->level > level;
      expected = g_strdup_printf ("%u; %s%s", color, position->level > level ? LEVEL : "",
                                  ht_game_model_is_over (f->model) ? LOST : "");
      assert_heard (expected);
    }
  g_assert_cmpuint (n_levels, >, 0);
}

/* Lays out a round in which the first snake's food is right ahead of it. */
static HtSnakeGame
start_snake (HtSnakeLineup lineup)
{
  HtSnakeGame game = ht_snake_game_start (&(HtSnakeField){ .size = 1 }, lineup, 1);

  game.arena.food[0] = game.arena.snakes[0].body[0] + 1;
  return game;
}

static void
run_round (Fixture *f, const HtSnakeGame *game)
{
  HtSnakeModel *model = HT_SNAKE_MODEL (f->model);

  g_assert_true (ht_snake_model_restore (model, game, NULL));
  ht_snake_model_go (model);
  while (!ht_snake_game_is_round_over (ht_snake_model_get_position (model)))
    ht_snake_model_advance (model, G_TIME_SPAN_SECOND);
}

static void
test_snake (Fixture *f, gconstpointer name)
{
  HtSnakeGame game = start_snake (HT_SNAKE_SOLO);

  run_round (f, &game);
  assert_heard ("2; " LOST);

  /* A snake that nobody steers runs into the edge. */
  game = start_snake ((HtSnakeLineup){ 1, 1, HT_SNAKE_SHARP });
  run_round (f, &game);
  assert_heard ("4; " WRONG);
  game.round = game.wins[1] = HT_RIVALS_WINS - 1;
  run_round (f, &game);
  assert_heard ("4; " LOST);

  game = start_snake ((HtSnakeLineup){ 2 });
  run_round (f, &game);
  assert_heard ("7; " DRAWN);
  ht_snake_advance (&game.arena.snakes[1], game.arena.snakes[1].body[0] - 1, FALSE);
  run_round (f, &game);
  assert_heard ("7; " LEVEL);
}

int
main (int argc, char **argv)
{
  g_autoptr (GString) tunes = g_string_new (NULL);

  heard = tunes;
  test_init (&argc, &argv);
  add_controller_test ("/sounds/flood", "flood", test_flood);
  add_controller_test ("/sounds/mosaic", "mosaic", test_mosaic);
  add_controller_test ("/sounds/bringing-back-is-silent", "flood", test_bringing_back_is_silent);
  add_controller_test ("/sounds/practice", "flood", test_practice);
  g_test_add_func ("/sounds/lesson", test_lesson);
  add_controller_test ("/sounds/duel", "duel", test_duel);
  add_controller_test ("/sounds/drop", "drop", test_drop);
  add_controller_test ("/sounds/snake", "snake", test_snake);
  return g_test_run ();
}
