/* Duels by link: what a link means for a game, how games are kept and merged, and their actions. */

#include "controller-fixture.h"
#include "controller/duel/ht-link-start.h"
#include "formats/ids/ht-link.h"
#include "model/duel/ht-duel-model.h"
#include "solver/duel/ht-duel-solver.h"
#include "store/duel/ht-kept-duels.h"
#include "support.h"
#include "view/duel/ht-link-text.h"

#define ID 0xabc
#define PLACE HT_LINK_PLACE "/abc"
#define ODD "<b>&\"'%s_\\ قلعة');--"

/* On the board below. The first side wins it, 5 to 4. */
#define WHOLE "234025"

typedef struct
{
  const char *moves;
  guint side;
  guint round;
  gboolean unsent;
  guint helped;
  gboolean other_board;
} Sketch;

static HtLinkGame *
new_game (Sketch sketch)
{
  static const guint8 cells[] = { 2, 5, 1, 4, 0, 3, 0, 2, 4 };
  g_autoptr (HtBoard) board = ht_board_new (3, 3, 6 + sketch.other_board);
  g_autoptr (HtMoveLog) log = ht_move_log_new ();
  HtLinkGame *game;

  memcpy (board->cells, cells, sizeof cells);
  for (const char *move = sketch.moves; *move != '\0'; move++)
    ht_move_log_push (log, (HtMove){ .color = *move - '0' });
  game = ht_link_game_new (board, (HtMatch){ .side = sketch.side },
                           (HtExchange){ { ID, sketch.round }, sketch.helped, sketch.unsent }, log);
  g_assert_nonnull (game);
  return game;
}

static void
assert_moves (const HtMoveLog *log, const char *expected)
{
  g_autoptr (GString) moves = g_string_new (NULL);

  for (guint i = 0; i < log->played; i++)
    g_string_append_printf (moves, "%u", ht_move_log_get (log, i).color);
  g_assert_cmpstr (moves->str, ==, expected);
}

static void
test_news (void)
{
  static const struct
  {
    Sketch known, link;
    HtNews news;
  } cases[] = {
    { { "2" }, { "23" }, HT_NEWS_NEXT_MOVE },
    { { "", 1 }, { "2" }, HT_NEWS_NEXT_MOVE },
    { { "23402" }, { WHOLE }, HT_NEWS_NEXT_MOVE },
    { { "2", .unsent = TRUE }, { "23" }, HT_NEWS_NEXT_MOVE },
    { { "2" }, { "2340" }, HT_NEWS_MANY_MOVES },
    { { "23" }, { "234" }, HT_NEWS_MANY_MOVES },
    { { "23" }, { "23" }, HT_NEWS_REPEATED },
    { { "234" }, { "23" }, HT_NEWS_REPEATED },
    { { "234", .unsent = TRUE }, { "23" }, HT_NEWS_REPEATED },
    { { "" }, { "" }, HT_NEWS_REPEATED },
    { { WHOLE }, { WHOLE }, HT_NEWS_REPEATED },
    { { "2" }, { "2" }, HT_NEWS_OWN },
    { { "", 1 }, { "" }, HT_NEWS_OWN },
    { { WHOLE, 1 }, { WHOLE }, HT_NEWS_OWN },
    { { "23" }, { "2" }, HT_NEWS_OLDER },
    { { "2340" }, { "23" }, HT_NEWS_OLDER },
    { { WHOLE }, { "234" }, HT_NEWS_OLDER },
    { { "23" }, { "25" }, HT_NEWS_FORK },
    { { "2340" }, { "25" }, HT_NEWS_FORK },
    { { "23", 1, .unsent = TRUE }, { "254" }, HT_NEWS_FORK },
    { { WHOLE }, { "254" }, HT_NEWS_FORK },
    { { "2" }, { "23", .other_board = TRUE }, HT_NEWS_OTHER_BOARD },
    { { WHOLE }, { "2", .round = 1 }, HT_NEWS_REMATCH },
    { { WHOLE }, { "", .round = 3, .other_board = TRUE }, HT_NEWS_REMATCH },
    { { "23402" }, { "2", .round = 1 }, HT_NEWS_EARLY_REMATCH },
    { { "", .round = 1 }, { WHOLE }, HT_NEWS_EARLIER_ROUND },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (HtLinkGame) known = new_game (cases[i].known);
      g_autoptr (HtLinkGame) link = new_game (cases[i].link);
      HtNews news = ht_link_game_compare (known, link);
      g_autofree char *text = ht_link_text_news (news, known, link);

      if (news != cases[i].news)
        g_error ("Case %u gives %d", i, news);
      g_assert_true (text != NULL || news == HT_NEWS_NEXT_MOVE || ht_news_is_conflict (news));
      g_assert_cmpint (ht_link_game_compare (NULL, link), ==, HT_NEWS_NEW_GAME);
    }
}

static void
keep (HtStore *store, Sketch sketch)
{
  g_autoptr (HtKeptDuel) kept = ht_kept_duel_open (store, ID);
  g_autoptr (HtLinkGame) game = new_game (sketch);

  ht_kept_duel_save (kept, game);
}

/* Returns the only game. */
static HtKeptDuel *
assert_kept (HtStore *store, const char *moves, const char *rival)
{
  g_autoptr (GPtrArray) duels = ht_kept_duels_list (store, G_MAXUINT);

  g_assert_cmpuint (duels->len, ==, 1);
  assert_moves (ht_kept_duel_get_game (duels->pdata[0])->log, moves);
  g_assert_cmpint (ht_kept_duel_get_rival (duels->pdata[0]) != NULL, ==, rival != NULL);
  if (rival != NULL)
    assert_moves (ht_kept_duel_get_rival (duels->pdata[0])->log, rival);
  return g_ptr_array_steal_index (duels, 0);
}

static void
exchange (HtStore *a, HtStore *b)
{
  carry_progress (a, b);
  carry_progress (b, a);
}

static void
test_merging (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  g_autoptr (GSettings) other_settings = new_settings ();
  HtStore *a = new_store_in ("a", settings), *b = new_store_in ("b", other_settings);
  g_autoptr (HtKeptDuel) further = NULL, copied = NULL, forked = NULL;
  g_autoptr (GPtrArray) none = NULL;

  /* The one that is further on wins, although it is the older. */
  keep (a, (Sketch){ "234", .unsent = TRUE });
  keep (b, (Sketch){ "2", .helped = 1 });
  exchange (a, b);
  further = assert_kept (b, "234", NULL);
  g_assert_cmpuint (ht_kept_duel_get_game (further)->exchange.helped, ==, 1);

  keep (a, (Sketch){ "234" });
  keep (b, (Sketch){ "234", .unsent = TRUE, .helped = 2 });
  exchange (a, b);
  copied = assert_kept (a, "234", NULL);
  g_assert_false (ht_kept_duel_get_game (copied)->exchange.unsent);

  /* A fork stays through further play, and through a removal that is undone. */
  keep (a, (Sketch){ "2345" });
  keep (b, (Sketch){ "2340" });
  exchange (a, b);
  keep (a, (Sketch){ "23402" });
  forked = assert_kept (a, "23402", "2345");
  ht_kept_duel_remove (forked);
  ht_kept_duel_put_back (forked);
  ht_kept_duel_free (assert_kept (a, "23402", "2345"));
  ht_kept_duel_drop_rival (forked);
  exchange (a, b);
  ht_kept_duel_free (assert_kept (b, "23402", NULL));

  ht_kept_duel_remove (forked);
  exchange (b, a);
  none = ht_kept_duels_list (b, G_MAXUINT);
  g_assert_cmpuint (none->len, ==, 0);
  close_store (a);
  close_store (b);
}

static void
receive_text (Fixture *f, const char *link)
{
  g_autoptr (HtPuzzle) puzzle = ht_link_parse (link, NULL);
  const HtScreenKind *duel = ht_screen_kinds_find_game (ht_screens, "duel");

  g_string_truncate (f->said, 0);
  g_assert_true (ht_game_kind_get_class (duel)->receive (f->navigator, puzzle));
}

static void
receive (Fixture *f, Sketch sketch)
{
  g_autoptr (HtLinkGame) game = new_game (sketch);
  g_autofree char *link = ht_link_print_duel (&(HtLinkContent){
      game->board, .line = game->log, .helped = sketch.helped, .series = game->exchange.series });

  receive_text (f, link);
}

static HtDuelModel *
get_model (Fixture *f)
{
  return HT_DUEL_MODEL (f->model);
}

static const HtDuelAttempt *
get_duel (Fixture *f)
{
  return ht_duel_model_get_attempt (get_model (f));
}

static char *
dup_link (Fixture *f)
{
  return HT_GAME_CONTROLLER_GET_CLASS (f->controller)->dup_link (f->controller);
}

static void
restart (Fixture *f)
{
  quit (f);
  start (f);
  go (f, PLACE);
}

static void
test_a_move_is_final_once_sent (Fixture *f, gconstpointer name)
{
  receive (f, (Sketch){ "2" });
  assert_stack (f, "home " HT_LINK_PLACE " " PLACE);
  g_assert_cmpuint (get_duel (f)->match.side, ==, 1);
  assert_actions (f, "-undo hint change-sides -review -rematch");

  activate_with (f, "play", "54");
  restart (f);
  assert_moves (ht_game_model_get_log (f->model), "25");
  assert_actions (f, "undo -hint -change-sides");
  activate (f, "undo");
  assert_actions (f, "-undo");
  activate_with (f, "play", "3");
  ht_duel_model_send (get_model (f));
  assert_actions (f, "-undo -redo");

  ht_duel_model_rename (get_model (f), "A name that is far too long to fit");
  g_assert_cmpstr (get_duel (f)->match.name, ==, "A name that is far too l");
  ht_duel_model_rename (get_model (f), ODD);
  ht_duel_model_rename (get_model (f), " ");
  restart (f);
  assert_actions (f, "-undo");
  receive (f, (Sketch){ "23" });
  g_assert_nonnull (strstr (f->said->str, "your own link"));
  receive (f, (Sketch){ "234" });
  assert_moves (ht_game_model_get_log (f->model), "234");
  g_assert_cmpstr (get_duel (f)->match.name, ==, ODD);
  receive (f, (Sketch){ "2" });
  g_assert_nonnull (strstr (f->said->str, "it ends at move 1 of 3"));
  assert_moves (ht_game_model_get_log (f->model), "234");
}

static void
test_the_last_move_ends_it_once_sent (Fixture *f, gconstpointer name)
{
  g_autofree char *link = NULL;
  g_autoptr (HtPuzzle) puzzle = NULL;

  receive (f, (Sketch){ "23402", .helped = 1 });
  activate (f, "hint");
  activate_with (f, "play", "5");
  activate (f, "undo");
  activate_with (f, "play", "5");
  assert_actions (f, "undo -review -rematch");
  assert_results (f, "");

  link = dup_link (f);
  puzzle = ht_link_parse (link, NULL);
  g_assert_cmpuint (puzzle->helped, ==, 3);
  ht_duel_model_send (get_model (f));
  assert_actions (f, "-undo review rematch");
  g_assert_true (ht_result_is_hinted (ht_ending_get_result (get_ending (f))));
  g_assert_cmpuint (ht_result_get_outcome (ht_ending_get_result (get_ending (f)))->undos, ==, 0);

  restart (f);
  receive_text (f, link);
  assert_results (f, "Friend wins · 5 to 4");

  open_result (f, "play-again", 0);
  assert_stack (f, "home duel");
  g_assert_cmpint (get_duel (f)->match.opponent, ==, HT_OPPONENT_PERSON);
}

static void
assert_tally (Fixture *f, const char *expected)
{
  g_autoptr (HtLinkGame) game = ht_duel_model_dup_link_game (get_model (f));
  g_autofree char *tally = ht_link_text_tally (game);

  g_assert_cmpstr (tally, ==, expected);
}

static void
test_the_last_link_and_a_rematch (Fixture *f, gconstpointer name)
{
  receive (f, (Sketch){ WHOLE });
  assert_results (f, "You win · 5 to 4");
  activate (f, "review");
  g_assert_cmpuint (get_duel (f)->exchange.helped, ==, 0);
  assert_tally (f, "You: 1 · Friend: 0 · Drawn: 0");

  activate (f, "change-sides");
  assert_tally (f, "You: 0 · Friend: 1 · Drawn: 0");
  g_assert_false (ht_result_get_outcome (ht_ending_get_result (get_ending (f)))->won);
  assert_results (f, "Friend wins · 5 to 4");

  activate (f, "rematch");
  restart (f);
  g_assert_cmpuint (get_duel (f)->match.side, ==, 0);
  assert_tally (f, "You: 0 · Friend: 1 · Drawn: 0");
  receive (f, (Sketch){ WHOLE });
  g_assert_nonnull (strstr (f->said->str, "before the rematch"));
  ht_kept_duel_free (assert_kept (f->store, "", NULL));
}

static void
finish_for_both (Fixture *f)
{
  while (!ht_game_model_is_over (f->model))
    {
      const HtDuel *position = ht_duel_model_get_position (get_model (f));

      ht_duel_model_play (get_model (f), __builtin_ctzll (ht_duel_find_moves (position)));
      ht_duel_model_send (get_model (f));
    }
}

static char *
dup_rematch (Fixture *f)
{
  activate (f, "rematch");
  WAIT_UNTIL (!ht_game_model_is_over (f->model));
  return dup_link (f);
}

static void
test_both_get_one_fair_rematch (Fixture *f, gconstpointer name)
{
  g_autoptr (HtLinkGame) end = NULL;
  g_autofree char *first = NULL, *second = NULL;

  import (f, "huetide:duel-1-person-1-square-5x1c5s0m0-6k4");
  activate_with (f, "play", "1");
  g_settings_set_enum (ht_game_controller_get_settings (f->controller), "opponent",
                       HT_OPPONENT_LINK);
  activate (f, "deal");
  WAIT_UNTIL (get_duel (f)->match.opponent == HT_OPPONENT_LINK);
  g_assert_cmpint (
      ht_duel_solve (ht_duel_model_get_position (get_model (f)), &(HtSolverLimits){ 0 }).lead, ==,
      0);

  finish_for_both (f);
  end = ht_duel_model_dup_link_game (get_model (f));
  first = dup_rematch (f);
  g_assert_false (ht_board_equal (get_duel (f)->board, end->board));
  end->match.side = 1;
  ht_duel_model_resume (get_model (f), end);
  second = dup_rematch (f);
  g_assert_cmpstr (first, ==, second);

  go (f, "duel");
  assert_moves (ht_game_model_get_log (f->model), "1");
}

static void
test_an_ending_comes_by_import (Fixture *f, gconstpointer name)
{
  g_autoptr (GSettings) settings = new_settings ();
  HtStore *other = new_store_in ("other", settings);
  g_autoptr (GPtrArray) quick = NULL;

  keep (other, (Sketch){ "23" });
  receive (f, (Sketch){ WHOLE });
  quick = ht_kept_duels_list (f->store, 0);
  g_assert_cmpuint (quick->len, ==, 0);

  exchange (f->store, other);
  g_ptr_array_unref (quick);
  quick = ht_kept_duels_list (other, 0);
  g_assert_cmpint (ht_link_game_get_phase (ht_kept_duel_get_game (quick->pdata[0])), ==,
                   HT_LINK_OVER);
  g_assert_true (ht_game_model_is_over (f->model));
  assert_results (f, "You win · 5 to 4");
  close_store (other);
}

static void
test_any_duel_shares_its_position (Fixture *f, gconstpointer name)
{
  g_autofree char *link = NULL;

  import (f, "huetide:duel-1-person-1-square-5x1c5s0m0-6k4");
  activate_with (f, "play", "13");
  activate (f, "undo");
  link = dup_link (f);
  activate (f, "restart");
  import (f, link);
  assert_stack (f, "home duel");
  assert_moves (ht_game_model_get_log (f->model), "1");
}

static void
test_sample (Fixture *f, gconstpointer name)
{
  g_autoptr (GPtrArray) duels = NULL;
  const HtLinkGame *game;

  install_sample ("v5-links");
  transfer_progress (f->store, TRUE, "exported.progress", NULL);
  duels = ht_kept_duels_list (f->store, G_MAXUINT);
  g_assert_cmpuint (duels->len, ==, 2);
  g_assert_cmpint (ht_link_game_get_phase (ht_kept_duel_get_game (duels->pdata[1])), ==,
                   HT_LINK_OVER);
  assert_results (f, "You win · 5 to 4; You win · 5 to 4");

  go (f, PLACE);
  game = ht_kept_duel_get_game (duels->pdata[0]);
  assert_moves (game->log, "23");
  g_assert_cmpint (ht_link_game_get_phase (game), ==, HT_LINK_TO_COPY);
  g_assert_cmpuint (game->exchange.helped, ==, 1);
  assert_tally (f, "You: 1 · Zoë: 0 · Drawn: 0");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/duel-links/news", test_news);
  g_test_add_func ("/duel-links/merging", test_merging);
  add_controller_test ("/duel-links/a-move-is-final-once-sent", "duel",
                       test_a_move_is_final_once_sent);
  add_controller_test ("/duel-links/the-last-move-ends-it-once-sent", "duel",
                       test_the_last_move_ends_it_once_sent);
  add_controller_test ("/duel-links/the-last-link-and-a-rematch", "duel",
                       test_the_last_link_and_a_rematch);
  add_controller_test ("/duel-links/both-get-one-fair-rematch", "duel",
                       test_both_get_one_fair_rematch);
  add_controller_test ("/duel-links/an-ending-comes-by-import", "duel",
                       test_an_ending_comes_by_import);
  add_controller_test ("/duel-links/any-duel-shares-its-position", "duel",
                       test_any_duel_shares_its_position);
  add_controller_test ("/duel-links/sample", "duel", test_sample);
  return g_test_run ();
}
