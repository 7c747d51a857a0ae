#include "model/make/ht-appraiser.h"
#include "rules/colors/ht-regions.h"
#include "solver/make/ht-harden.h"
#include "solver/make/ht-retouch.h"
#include "solver/mosaic/ht-mosaic-deal.h"
#include "solver/par/ht-par-solver.h"
#include "support.h"

#define NO_SYMMETRY ((HtSymmetry){ 1, HT_MIRROR_NONE })
#define SOME_WORK (HT_HARDEN_WORK / 16)

/* Squares from rows of digits, each of which becomes a block of @scale cells a side. */
static HtBoard *
draw (const char *text, guint scale, gboolean anywhere)
{
  g_auto (GStrv) rows = g_strsplit (text, " ", -1);
  HtBoard *board =
      ht_board_new (strlen (rows[0]) * scale, g_strv_length (rows) * scale, HT_PALETTE_SIZE);

  for (guint cell = 0; cell < ht_board_get_size (board); cell++)
    board->cells[cell] = rows[cell / board->width / scale][cell % board->width / scale] - '0';
  board->anywhere = anywhere;
  return board;
}

static HtBoard *
new_noise (guint side, guint n_colors)
{
  return ht_board_new_random (&(HtBoardShape){ side, side, n_colors }, nth_seed (0));
}

static HtAppraisal
appraise (const HtBoard *board)
{
  return ht_appraise (board, &(HtSolverLimits){ 0 });
}

static HtBoard *
harden (const HtBoard *board, HtSymmetry symmetry, guint64 seed)
{
  int progress = 0;

  return ht_harden (board, symmetry, seed, &(HtSolverLimits){ .work = SOME_WORK }, &progress);
}

/* Adds the positions after the obvious moves to @next. */
static void
naive_step (const HtBoard *board, GPtrArray *next)
{
  const guint first = next->len;
  guint least = G_MAXUINT;

  for (guint cell = 0; cell < ht_board_get_size (board); cell++)
    for (guint color = 0; color < board->n_colors; color++)
      if (board->anywhere ? ht_board_has_cell (board, cell) : cell == board->start)
        {
          g_autoptr (HtBoard) after = ht_board_copy (board);
          guint left;

          after->start = cell;
          naive_play (after, color);
          after->start = board->start;
          left = board->anywhere ? ht_regions_count (after) : ht_flood_count_left (after);
          if (left < least)
            g_ptr_array_set_size (next, (int) first);
          least = MIN (least, left);
          if (left == least
              && !g_ptr_array_find_with_equal_func (next, after, (GEqualFunc) ht_board_equal, NULL))
            g_ptr_array_add (next, g_steal_pointer (&after));
        }
}

static guint
naive_obvious (const HtBoard *board)
{
  g_autoptr (GPtrArray) next = g_ptr_array_new_with_free_func ((GDestroyNotify) ht_board_free);

  g_ptr_array_add (next, ht_board_copy (board));
  for (guint moves = 0;; moves++)
    {
      g_autoptr (GPtrArray) now = next;

      next = g_ptr_array_new_with_free_func ((GDestroyNotify) ht_board_free);
      for (guint i = 0; i < now->len; i++)
        {
          if (ht_board_is_uniform (now->pdata[i]))
            return moves;
          naive_step (now->pdata[i], next);
        }
    }
}

static void
test_obvious_play (void)
{
  HtRandom random = new_random ();

  for (guint n = 0; n < 400; n++)
    {
      const gboolean anywhere = n % 4 == 0;
      g_autoptr (HtBoard) board =
          random_shaped_board (&random, anywhere ? 4 : 12, anywhere ? 4 : 6);
      g_autoptr (HtSolution) solution = NULL;
      HtAppraisal appraisal;

      if (ht_board_is_uniform (board))
        continue;
      if (anywhere)
        ht_board_set_anywhere (board);
      solution = ht_par_solve (board, &(HtSolverLimits){ 0 });
      appraisal = appraise (board);
      g_assert_true (appraisal.proven && appraisal.luckiest);
      g_assert_cmpuint (appraisal.par, ==, solution->moves->len);
      g_assert_cmpuint (appraisal.obvious, ==, naive_obvious (board));
      g_assert_cmpint (appraisal.trickiness == HT_TRICKINESS_PLAIN, ==,
                       appraisal.obvious == appraisal.par);
    }
}

static void
test_trickiness_follows_deals (void)
{
  g_autoptr (HtBoard) gentle = ht_mosaic_deal (HT_TOPOLOGY_SQUARE, HT_MOSAIC_GENTLE, 1);
  g_autoptr (HtBoard) tricky = ht_mosaic_deal (HT_TOPOLOGY_SQUARE, HT_MOSAIC_TRICKY, 1);
  g_autoptr (HtBoard) fiendish = ht_mosaic_deal (HT_TOPOLOGY_SQUARE, HT_MOSAIC_FIENDISH, 1);

  g_assert_cmpint (appraise (gentle).trickiness, <, HT_TRICKINESS_TRICKY);
  g_assert_cmpint (appraise (tricky).trickiness, >=, HT_TRICKINESS_TRICKY);
  g_assert_cmpint (appraise (fiendish).trickiness, >=, HT_TRICKINESS_HARD);
}

static gboolean
cancel_soon (gpointer polls)
{
  return ++*(guint *) polls > 3;
}

static void
test_limits (void)
{
  g_autoptr (HtBoard) board = new_noise (HT_BOARD_MAX_SIDE, HT_PALETTE_SIZE);
  guint polls = 0;
  const HtSolverLimits limits[] = {
    { .work = 1 },
    { .work = 10000000, .memory = 1 },
    { .work = G_MAXINT64, .is_cancelled = cancel_soon, .data = &polls },
  };

  for (guint i = 0; i < G_N_ELEMENTS (limits); i++)
    {
      const HtAppraisal appraisal = ht_appraise (board, &limits[i]);
      int progress = 0;

      g_assert_false (appraisal.proven || appraisal.luckiest);
      g_assert_cmpuint (appraisal.par, >, HT_BOARD_MAX_SIDE);
      g_assert_cmpuint (appraisal.obvious, ==, 0);
      g_assert_cmpint (appraisal.trickiness, ==, HT_TRICKINESS_PLAIN);
      g_assert_null (ht_harden (board, NO_SYMMETRY, 1, &limits[i], &progress));
    }
}

static void
assert_harder (const HtBoard *board, const HtBoard *harder)
{
  const HtAppraisal before = appraise (board), after = appraise (harder);
  g_autoptr (HtBoard) restored = ht_board_copy (harder);
  guint n_changed = 0;

  g_assert_cmpuint (after.obvious, >=, before.obvious);
  g_assert_cmpuint (after.obvious - after.par, >, before.obvious - before.par);
  g_assert_cmpuint (ht_board_find_colors (harder), ==, ht_board_find_colors (board));
  for (guint cell = 0; cell < ht_board_get_size (board); cell++)
    {
      g_assert_cmpint (ht_board_has_cell (harder, cell), ==, ht_board_has_cell (board, cell));
      n_changed += harder->cells[cell] != board->cells[cell];
      restored->cells[cell] = board->cells[cell];
    }
  g_assert_cmpuint (n_changed, <=, MAX (ht_board_count_cells (board) / 7, 2));
  g_assert_true (ht_board_equal (restored, board));
}

static void
test_harder (void)
{
  HtRandom random = new_random ();

  for (guint n_found = 0; n_found < 20;)
    {
      g_autoptr (HtBoard) board = random_shaped_board (&random, 8, 6);
      g_autoptr (HtBoard) harder = NULL;

      if (ht_board_count_cells (board) < 25
          || __builtin_popcountll (ht_board_find_colors (board)) < 4)
        continue;
      if (n_found % 2 == 0)
        ht_board_set_anywhere (board);
      harder = harden (board, NO_SYMMETRY, ht_random_next (&random));
      if (harder != NULL)
        assert_harder (board, harder);
      n_found += harder != NULL;
    }
}

static guint
find_smallest_region (const HtBoard *board)
{
  guint n_regions, smallest = G_MAXUINT;
  g_autofree guint16 *labels = ht_regions_label (board, &n_regions);

  for (guint region = 0; region < n_regions; region++)
    {
      guint size = 0;

      for (guint cell = 0; cell < ht_board_get_size (board); cell++)
        size += labels[cell] == region;
      smallest = MIN (smallest, size);
    }
  return smallest;
}

/* A search may find nothing, so this tries one seed after another. */
static HtBoard *
insist (const HtBoard *board, HtSymmetry symmetry)
{
  HtBoard *harder = NULL;

  for (guint n = 0; harder == NULL; n++)
    {
      g_assert_cmpuint (n, <, 20);
      harder = harden (board, symmetry, nth_seed (n));
    }
  assert_harder (board, harder);
  return harder;
}

/* Its mirror swaps the colors 1 and 2. */
static void
test_keeps_look (void)
{
  g_autoptr (HtBoard) board = draw ("013320 310023 011220 305503 153352", 3, FALSE);
  g_autoptr (HtBoard) harder = insist (board, NO_SYMMETRY);

  g_assert_cmpuint (find_smallest_region (harder), >=, HT_RETOUCH_MIN_PIECE);
  for (guint cell = 0; cell < ht_board_get_size (board); cell++)
    {
      const guint color = harder->cells[cell], column = cell % board->width;

      g_assert_cmpuint (harder->cells[cell - column + board->width - 1 - column], ==,
                        color == 1 || color == 2 ? 3 - color : color);
    }
}

/* What the look takes as unspoiled has the pieces of a pattern in all their places. */
static void
test_keeps_patterns (void)
{
  HtRandom random = new_random ();

  for (HtTopology topology = 0; topology < HT_N_TOPOLOGIES; topology++)
    {
      g_autoptr (HtBoard) board = ht_mosaic_deal (topology, HT_MOSAIC_GENTLE, 1);
      g_autoptr (HtRetouch) look = ht_retouch_new (board, NO_SYMMETRY);
      const HtSymmetry turns = { topology == HT_TOPOLOGY_SQUARE ? 2 : 3, HT_MIRROR_NONE };
      const HtGrid grid = ht_board_get_grid (board);

      for (guint n_kept = 0; n_kept < 40;)
        {
          g_autoptr (HtBoard) varied = ht_board_copy (board);

          ht_retouch_vary (look, varied, TRUE, &random);
          if (ht_retouch_measure_change (look, varied) == HT_RETOUCH_SPOILED)
            continue;
          n_kept++;
          ht_regions_number (varied);
          for (guint cell = 1; cell < ht_board_get_size (board); cell++)
            {
              guint a[HT_MAX_IMAGES], b[HT_MAX_IMAGES];

              if (ht_symmetry_map_cell (turns, &grid, cell - 1, a) > 1
                  && ht_symmetry_map_cell (turns, &grid, cell, b) > 1)
                g_assert_cmpint (varied->cells[a[0]] == varied->cells[b[0]], ==,
                                 varied->cells[a[1]] == varied->cells[b[1]]);
            }
        }
    }
}

/* The boards themselves have no symmetry. */
static void
test_editors_symmetry (void)
{
  for (guint side = 7; side <= 12; side++)
    {
      g_autoptr (HtBoard) board = new_noise (side, 6);
      g_autoptr (HtBoard) harder = insist (board, (HtSymmetry){ 2, HT_MIRROR_NONE });
      const guint last = ht_board_get_size (board) - 1;

      for (guint cell = 0; cell <= last; cell++)
        if (harder->cells[cell] != board->cells[cell])
          g_assert_cmpuint (harder->cells[last - cell], ==, harder->cells[cell]);
    }
}

typedef struct
{
  guint n_signals;
  HtBoard *harder;
} Heard;

static void
on_hardened (Heard *heard, const HtBoard *harder)
{
  heard->n_signals++;
  heard->harder = harder != NULL ? ht_board_copy (harder) : NULL;
}

static HtAppraiser *
new_appraiser (const HtBoard *board, Heard *heard)
{
  HtAppraiser *appraiser = ht_appraiser_new ();

  g_signal_connect_swapped (appraiser, "hardened", G_CALLBACK (on_hardened), heard);
  ht_appraiser_set_board (appraiser, board);
  return appraiser;
}

static void
test_latest_board_counts (void)
{
  g_autoptr (HtBoard) large = new_noise (HT_BOARD_MAX_SIDE, HT_PALETTE_SIZE);
  g_autoptr (HtBoard) small = draw ("0790", 1, FALSE);
  g_autoptr (HtAppraiser) appraiser = new_appraiser (large, NULL);
  HtAppraisal appraisal;
  guint n_notified = 0;

  g_signal_connect_swapped (appraiser, "notify::appraised", G_CALLBACK (count_call), &n_notified);
  ht_appraiser_set_board (appraiser, small);
  g_assert_false (ht_appraiser_get_appraisal (appraiser, &appraisal));
  WAIT_UNTIL (n_notified == 1);
  g_assert_true (ht_appraiser_get_appraisal (appraiser, &appraisal));
  g_assert_cmpuint (appraisal.par, ==, 3);

  ht_appraiser_set_board (appraiser, NULL);
  g_assert_cmpuint (n_notified, ==, 2);
  g_assert_false (get_flag (appraiser, "appraised"));
}

/* A glance does not prove this board. */
static void
test_proves_later (void)
{
  g_autoptr (HtBoard) board = ht_board_new_random (&(HtBoardShape){ 25, 25, 6 }, 1);
  g_autoptr (HtAppraiser) appraiser = new_appraiser (board, NULL);
  HtAppraisal appraisal;
  guint n_notified = 0;

  g_signal_connect_swapped (appraiser, "notify::appraised", G_CALLBACK (count_call), &n_notified);
  WAIT_UNTIL (ht_appraiser_get_appraisal (appraiser, &appraisal) && appraisal.proven);
  g_assert_cmpuint (n_notified, ==, 2);
}

static void
test_hardened (void)
{
  g_autoptr (HtBoard) board = ht_board_new_random (&(HtBoardShape){ 7, 7, 5 }, 1);
  Heard heard = { 0 };
  g_autoptr (HtAppraiser) appraiser = new_appraiser (board, &heard);

  ht_appraiser_harden (appraiser, NO_SYMMETRY);
  g_assert_true (get_flag (appraiser, "hardening"));
  WAIT_UNTIL (heard.n_signals == 1);
  g_assert_false (get_flag (appraiser, "hardening"));
  g_assert_nonnull (heard.harder);
  assert_harder (board, heard.harder);
  ht_board_free (heard.harder);
}

/* With two colors, Flood-It never has a choice. */
static void
test_stop_and_nothing (void)
{
  g_autoptr (HtBoard) board = ht_board_new_random (&(HtBoardShape){ 7, 7, 5 }, 1);
  g_autoptr (HtBoard) forced = draw ("01", 1, FALSE);
  Heard heard = { 0 };
  g_autoptr (HtAppraiser) appraiser = new_appraiser (board, &heard);

  ht_appraiser_harden (appraiser, NO_SYMMETRY);
  ht_appraiser_stop (appraiser);
  g_assert_false (get_flag (appraiser, "hardening"));
  ht_appraiser_harden (appraiser, NO_SYMMETRY);
  ht_appraiser_set_board (appraiser, forced);
  g_assert_false (get_flag (appraiser, "hardening"));

  ht_appraiser_harden (appraiser, NO_SYMMETRY);
  WAIT_UNTIL (!get_flag (appraiser, "hardening"));
  g_assert_cmpuint (heard.n_signals, ==, 1);
  g_assert_null (heard.harder);
}

static void
test_progress (void)
{
  g_autoptr (HtBoard) board = new_noise (HT_BOARD_MAX_SIDE, HT_PALETTE_SIZE);
  Heard heard = { 0 };
  g_autoptr (HtAppraiser) appraiser = new_appraiser (board, &heard);
  guint n_notified = 0;
  double progress;

  g_signal_connect_swapped (appraiser, "notify::progress", G_CALLBACK (count_call), &n_notified);
  ht_appraiser_harden (appraiser, NO_SYMMETRY);
  WAIT_UNTIL (n_notified > 0);
  g_object_get (appraiser, "progress", &progress, NULL);
  g_assert_true (heard.n_signals > 0 || (progress > 0 && progress <= 1));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/appraisal/obvious-play", test_obvious_play);
  g_test_add_func ("/appraisal/trickiness-follows-deals", test_trickiness_follows_deals);
  g_test_add_func ("/appraisal/limits", test_limits);
  g_test_add_func ("/appraiser/latest-board-counts", test_latest_board_counts);
  g_test_add_func ("/appraiser/progress", test_progress);
  g_test_add_func ("/appraiser/proves-later", test_proves_later);
  g_test_add_func ("/appraiser/hardened", test_hardened);
  g_test_add_func ("/appraiser/stop-and-nothing", test_stop_and_nothing);
  g_test_add_func ("/harden/harder", test_harder);
  g_test_add_func ("/harden/keeps-look", test_keeps_look);
  g_test_add_func ("/harden/keeps-patterns", test_keeps_patterns);
  g_test_add_func ("/harden/editors-symmetry", test_editors_symmetry);
  return g_test_run ();
}
