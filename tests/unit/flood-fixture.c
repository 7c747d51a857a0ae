#include "flood-fixture.h"

static void
open_model (Fixture *f)
{
  f->store = new_store (f->settings);
  f->flood = ht_par_model_new ();
  f->model = HT_GAME_MODEL (f->flood);
  f->dealer = ht_par_dealer_new (f->flood);
  f->records = ht_store_get_records (f->store, &ht_flood_codec);
  f->ending = ht_ending_new (f->model, f->records);
  f->recorder = ht_recorder_new (f->store, &ht_flood_codec, f->model, "flood", fake_clock);
}

static void
close_model (Fixture *f)
{
  g_object_unref (f->recorder);
  g_object_unref (f->ending);
  g_object_unref (f->dealer);
  g_object_unref (f->model);
  close_store (f->store);
}

static void
set_up (Fixture *f, gconstpointer unused)
{
  f->settings = new_settings ();
  open_model (f);
}

static void
tear_down (Fixture *f, gconstpointer unused)
{
  close_model (f);
  g_object_unref (f->settings);
}

void
add_flood_test (const char *path, void (*test) (Fixture *f, gconstpointer unused))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

void
reopen (Fixture *f)
{
  close_model (f);
  open_model (f);
  g_assert_true (ht_recorder_resume (f->recorder));
}

void
deal_game (Fixture *f, HtParGame *game, HtParSource source)
{
  ht_par_dealer_deal (f->dealer, game, &source);
  WAIT_UNTIL (state (f) != HT_GAME_STATE_DEALING);
}

void
deal_id (Fixture *f, const char *id)
{
  deal_game (f, parse_id (id), (HtParSource){ HT_ORIGIN_IMPORTED, HT_LEVEL_EASY });
}

void
deal_seed (Fixture *f, HtBoardShape shape, guint64 seed, HtLevel level)
{
  deal_game (f, ht_par_game_new (ht_board_new_random (&shape, seed)),
             (HtParSource){ HT_ORIGIN_RANDOM, level });
}

void
play (Fixture *f, const char *moves)
{
  for (; *moves != '\0'; moves++)
    g_assert_true (ht_par_model_play (f->flood, (HtMove){ .color = *moves - '0' }));
}

void
play_par (Fixture *f)
{
  const GByteArray *moves = attempt (f)->par->moves;

  for (guint i = 0; i < moves->len; i++)
    g_assert_true (ht_par_model_play (f->flood, (HtMove){ .color = moves->data[i] }));
}

const HtParAttempt *
attempt (Fixture *f)
{
  return ht_par_model_get_attempt (f->flood);
}

HtGameState
state (Fixture *f)
{
  return ht_game_model_get_state (f->model);
}

guint
count_scores (Fixture *f)
{
  return count_high_scores (f->records);
}
