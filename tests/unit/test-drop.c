#include "support.h"

#include "formats/text/ht-parsing.h"
#include "model/drop/ht-drop-model.h"
#include "model/records/ht-ending.h"
#include "solver/drop/ht-drop-planner.h"
#include "store/drop/ht-drop-codec.h"

/* Marks the group by sweeping the board until nothing changes, and returns its size. */
static guint
naive_group (const guint8 *cells, int chosen, gboolean *marked)
{
  guint size = 1;

  marked[chosen] = TRUE;
  for (guint before = 0; before != size;)
    {
      before = size;
      for (int a = 0; a < 100; a++)
        for (int b = 0; b < 100 && marked[a]; b++)
          if (!marked[b] && cells[b] == cells[chosen] && ABS (a % 10 - b % 10) <= 1
              && ABS (a / 10 - b / 10) <= 1)
            {
              marked[b] = TRUE;
              size++;
            }
    }
  return size;
}

static void
check_play (const HtDrop *before, const HtDrop *after, guint cell)
{
  static const guint journey[] = { 0,   900, 400, 200, 110, 120, 130, 140,
                                   150, 160, 170, 180, 190, 200, 210, 220 };
  static const guint first_colors[] = { 0, 3, 4, 5 };
  guint colors = after->level < G_N_ELEMENTS (first_colors) ? first_colors[after->level] : 6;
  gboolean is_journey = before->setup.mode == HT_DROP_JOURNEY;
  gboolean marked[100] = { FALSE };
  guint size = naive_group (before->grid.cells, (int) cell, marked);
  guint points = size + 2 * (size / 4) * (size / 4 - 1) + size / 4 * (size % 4);
  gboolean cleared = before->points + points >= (is_journey ? journey[before->level] : 500);

  g_assert_cmpuint (after->total, ==, before->total + points);
  g_assert_cmpint (after->won, ==, cleared && is_journey && before->level == 15);
  for (guint i = 0; i < 100; i++)
    g_assert_cmpuint (after->grid.cells[i], <, colors);

  if (cleared && !after->won)
    {
      g_assert_nonnull (memchr (after->grid.cells, (int) colors - 1, 100));
      g_assert_cmpuint (after->level, ==, before->level + 1);
      g_assert_cmpuint (after->points, ==, 0);
      g_assert_cmpuint (after->plays_left, ==,
                        10 + MIN (before->plays_left - 1, is_journey ? 5 : 9999));
      return;
    }

  g_assert_cmpuint (after->plays_left, ==, before->plays_left - 1);
  for (guint i = 0; i < 100; i++)
    {
      guint landing = i;

      for (guint below = i; below < 100; below += 10)
        landing += marked[below] ? 10 : 0;
      if (!marked[i])
        g_assert_cmpuint (after->grid.cells[landing], ==, before->grid.cells[i]);
    }
}

static void
test_against_naive (void)
{
  HtRandom random = new_random ();
  guint n_won = 0;

  /* About one game in 100 is won, and a win must be among those that are checked. */
  for (guint round = 0; round < 120 || n_won == 0; round++)
    {
      HtDrop game = ht_drop_start (&(HtDropSetup){ round % 2 }, nth_seed (round));

      g_assert_cmpuint (round, <, 3000);
      while (!ht_drop_is_over (&game))
        {
          HtDrop before = game;
          HtDropOutlook outlook = ht_drop_get_outlook (&game);
          guint cell =
              round % 3 == 0 ? ht_random_below (&random, 100) : ht_drop_plan (&outlook, round % 3);

          ht_drop_play (&game, cell);
          check_play (&before, &game, cell);
        }
      n_won += game.won;
    }
}

static void
test_vectors (void)
{
  static const guint scores[][2] = { { 1, 1 }, { 5, 6 }, { 10, 18 }, { 20, 60 }, { 30, 128 } };
  HtDrop game = ht_drop_start (&(HtDropSetup){ HT_DROP_JOURNEY }, 2026);
  g_autofree char *cells = ht_print_colors (game.grid.cells + 80, 20);

  for (guint i = 0; i < G_N_ELEMENTS (scores); i++)
    g_assert_cmpuint (ht_drop_score_group (HT_DROP_JOURNEY, scores[i][0]), ==, scores[i][1]);
  g_assert_cmpstr (cells, ==, "02111022010010222200");
}

static void
test_stored_keys (void)
{
  static const char *const keys[HT_DROP_N_MODES] = {
    "huetide:drop-1-journey-00000000000007ea",
    "huetide:drop-1-classic-00000000000007ea",
    "huetide:drop-1-clear-12x12c4-00000000000007ea",
  };

  for (HtDropMode mode = 0; mode < HT_DROP_N_MODES; mode++)
    {
      g_autoptr (HtDropModel) drop = ht_drop_model_new ();
      g_autofree char *key = NULL;

      ht_drop_model_start (drop, &(HtDropSetup){ mode, 1, 4 }, 2026);
      key = ht_game_model_dup_board_key (HT_GAME_MODEL (drop));
      g_assert_cmpstr (key, ==, keys[mode]);
    }
}

static void
test_planner_joins_groups (void)
{
  HtDropOutlook outlook = { ht_drop_grid_empty (HT_DROP_SIDE, TRUE), .plays_left = 5,
                            .points_needed = 900 };

  /* Four rows of one color, parted by a row of another. */
  memset (outlook.grid.cells + 50, 0, 50);
  memset (outlook.grid.cells + 70, 1, 10);
  g_assert_cmpuint (ht_drop_plan (&outlook, 1), ==, 50);
  g_assert_cmpuint (ht_drop_plan (&outlook, 3), ==, 70);
  outlook.plays_left = 1;
  g_assert_cmpuint (ht_drop_plan (&outlook, 3), ==, 50);
}

static void
test_undo_rerolls_nothing_and_ranks_last (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  HtStore *store = new_store (settings);
  HtDropModel *drop = ht_drop_model_new ();
  HtGameModel *model = HT_GAME_MODEL (drop);
  HtRecords *records = ht_store_get_records (store, &ht_drop_codec);
  HtRecorder *recorder = ht_recorder_new (store, &ht_drop_codec, model, "drop", fake_clock);
  g_autoptr (HtEnding) ending = ht_ending_new (model, records);
  HtDropGrid first;

  ht_drop_model_start (drop, &(HtDropSetup){ HT_DROP_JOURNEY }, 1);
  ht_drop_model_play (drop, 55);
  first = ht_drop_model_get_position (drop)->grid;
  ht_game_model_undo (model);
  ht_drop_model_play (drop, 0);
  ht_game_model_undo (model);
  ht_drop_model_play (drop, 55);
  g_assert_cmpmem (first.cells, HT_DROP_SIZE, ht_drop_model_get_position (drop)->grid.cells,
                   HT_DROP_SIZE);

  while (!ht_game_model_is_over (model))
    {
      HtDropOutlook outlook = ht_drop_get_outlook (ht_drop_model_get_position (drop));

      ht_drop_model_play (drop, ht_drop_plan (&outlook, 1));
    }
  ht_drop_model_start (drop, &(HtDropSetup){ HT_DROP_JOURNEY }, 2);
  while (ht_drop_model_play (drop, 0))
    continue;
  g_assert_cmpuint (count_high_scores (records), ==, 2);
  g_assert_cmpuint (ht_ending_get_place (ending), ==, 1);

  g_object_unref (recorder);
  g_object_unref (drop);
  close_store (store);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/drop/against-naive", test_against_naive);
  g_test_add_func ("/drop/vectors", test_vectors);
  g_test_add_func ("/drop/stored-keys", test_stored_keys);
  g_test_add_func ("/drop/planner-joins-groups", test_planner_joins_groups);
  g_test_add_func ("/drop/undo-rerolls-nothing-and-ranks-last",
                   test_undo_rerolls_nothing_and_ranks_last);
  return g_test_run ();
}
