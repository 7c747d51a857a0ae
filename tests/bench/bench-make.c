/* Usage: bench-make PACK...
 *
 * How soon the editor has a first par for the boards of these files, as they are and after a few
 * strokes; and how often and how soon Make Harder finds something. */

#include <gio/gio.h>
#include <stdlib.h>

#include "formats/ht-pack-file.h"
#include "model/make/ht-appraiser.h"
#include "rules/ht-random.h"

#define N_PAINTINGS 4
#define N_STROKES 3
#define STROKE_LENGTH 6

typedef struct
{
  GArray *times; /* in milliseconds */
  guint n_good;
} Tally;

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static void
note (Tally *tally, gint64 since, gboolean good)
{
  const double time = (double) (g_get_monotonic_time () - since) / 1000;

  g_array_append_val (tally->times, time);
  tally->n_good += good;
}

static void
report (Tally *tally, const char *what, const char *good)
{
  const guint n = tally->times->len;

  g_array_sort (tally->times, compare_times);
  g_print ("%s: median %.1f ms, 99th percentile %.1f ms, slowest %.1f ms, %u of %u %s\n", what,
           g_array_index (tally->times, double, n / 2),
           g_array_index (tally->times, double, n * 99 / 100),
           g_array_index (tally->times, double, n - 1), tally->n_good, n, good);
  g_array_set_size (tally->times, 0);
  tally->n_good = 0;
}

static void
time_appraisal (const HtBoard *board, Tally *tally)
{
  g_autoptr (HtAppraiser) appraiser = ht_appraiser_new ();
  const gint64 since = g_get_monotonic_time ();
  HtAppraisal appraisal;

  ht_appraiser_set_board (appraiser, board);
  while (!ht_appraiser_get_appraisal (appraiser, &appraisal))
    g_main_context_iteration (NULL, TRUE);
  note (tally, since, appraisal.proven);
}

static void
on_hardened (int *found, const HtBoard *harder)
{
  *found = harder != NULL;
}

static void
time_hardening (const HtBoard *board, Tally *tally)
{
  g_autoptr (HtAppraiser) appraiser = ht_appraiser_new ();
  const gint64 since = g_get_monotonic_time ();
  int found = -1;

  g_signal_connect_swapped (appraiser, "hardened", G_CALLBACK (on_hardened), &found);
  ht_appraiser_set_board (appraiser, board);
  ht_appraiser_harden (appraiser, (HtSymmetry){ 1, HT_MIRROR_NONE });
  while (found < 0)
    g_main_context_iteration (NULL, TRUE);
  note (tally, since, found);
}

/* A random walk, in any color of the palette that the board counts. */
static void
paint_stroke (HtBoard *board, HtRandom *random)
{
  const guint color = ht_random_below (random, board->n_colors);
  guint cell, neighbors[HT_MAX_SIDES];

  do
    cell = ht_random_below (random, ht_board_get_size (board));
  while (!ht_board_has_cell (board, cell));
  for (guint i = 0; i < STROKE_LENGTH; i++)
    {
      board->cells[cell] = color;
      cell = neighbors[ht_random_below (random, ht_board_get_neighbors (board, cell, neighbors))];
    }
}

static void
time_paintings (const HtBoard *board, HtRandom *random, Tally *tally)
{
  for (guint n = 0; n < N_PAINTINGS; n++)
    {
      g_autoptr (HtBoard) painted = ht_board_copy (board);

      for (guint i = 0; i < N_STROKES; i++)
        paint_stroke (painted, random);
      if (!ht_board_is_uniform (painted))
        time_appraisal (painted, tally);
    }
}

static void
read_boards (const char *path, GPtrArray *boards)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) text = g_file_load_bytes (file, NULL, NULL, &error);
  g_autoptr (GPtrArray) entries = text != NULL ? ht_pack_file_parse (text, &error) : NULL;

  if (entries == NULL)
    g_printerr ("%s\n", error->message);
  for (guint i = 0; entries != NULL && i < entries->len; i++)
    g_ptr_array_add (boards, ht_board_copy (((HtPackEntry *) entries->pdata[i])->board));
}

static void
time_noise (guint side, guint n_colors, gboolean anywhere, Tally *tally)
{
  g_autofree char *name = g_strdup_printf ("%s of %u x %u, %u colors",
                                           anywhere ? "Mosaic" : "Flood-It", side, side, n_colors);

  for (guint hardening = FALSE; hardening <= TRUE; hardening++)
    {
      for (guint64 seed = 0; seed < 3; seed++)
        {
          g_autoptr (HtBoard) board =
              ht_board_new_random (&(HtBoardShape){ side, side, n_colors }, seed);

          board->anywhere = anywhere;
          (hardening ? time_hardening : time_appraisal) (board, tally);
        }
      report (tally, name, hardening ? "made harder" : "proven");
    }
}

int
main (int argc, char **argv)
{
  g_autoptr (GPtrArray) boards = g_ptr_array_new_with_free_func ((GDestroyNotify) ht_board_free);
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));
  Tally tally = { times };
  HtRandom random = { 1 };

  for (int i = 1; i < argc; i++)
    read_boards (argv[i], boards);
  if (boards->len == 0)
    {
      g_printerr ("Usage: bench-make PACK...\n");
      return EXIT_FAILURE;
    }
  ht_random_fix_fresh_seeds (1);

  for (guint i = 0; i < boards->len; i++)
    time_appraisal (boards->pdata[i], &tally);
  report (&tally, "As they are", "proven");
  for (guint i = 0; i < boards->len; i++)
    time_paintings (boards->pdata[i], &random, &tally);
  report (&tally, "After strokes", "proven");
  for (guint i = 0; i < boards->len; i++)
    time_hardening (boards->pdata[i], &tally);
  report (&tally, "Make Harder", "made harder");

  time_noise (16, 6, TRUE, &tally);
  time_noise (30, 6, FALSE, &tally);
  time_noise (100, 10, FALSE, &tally);
  return EXIT_SUCCESS;
}
