#include "rules/make/ht-tracing.h"

#include "rules/colors/ht-regions.h"
#include "rules/make/ht-joining.h"
#include "rules/make/ht-specks.h"
#include "rules/mosaic/ht-mosaic.h"

/* Of the cover of the most opaque cell. */
#define MIN_COVER 0.45F

/* Of all cells. */
#define CRUMB 0.015F

static const struct
{
  guint size;
  guint n_colors;
  float distinct; /* the contrast from which a further color is suggested */
  float alike;    /* the contrast below which it is not even given on request */
  float speck;
} styles[] = {
  [HT_STYLE_PIXEL_ART] = { 0, HT_PALETTE_SIZE, 0, 0, 0 },
  [HT_STYLE_DRAWING] = { 28, 6, 56 * 56, 20 * 20, 70 * 70 },
  [HT_STYLE_PHOTO] = { 36, 5, 36 * 36, 12 * 12, 70 * 70 },
};

static void
cut_holes (HtBoard *board, const HtSample *samples)
{
  float most = 0;

  for (guint cell = 0; cell < ht_board_get_size (board); cell++)
    most = MAX (most, samples[cell].cover);
  for (guint cell = 0; cell < ht_board_get_size (board); cell++)
    if (samples[cell].cover < MIN_COVER * most && !samples[cell].is_line)
      board->cells[cell] = HT_HOLE;
}

/* A stencil alone would be a board of one color. So it keeps the paper that it encloses, and a rim
 * of it, like a sticker. */
static void
restore_paper (HtBoard *board)
{
  const HtGrid whole = { board->width, board->height, board->topology };
  g_autoptr (HtBoard) paper = ht_board_copy (board);
  g_autofree guint16 *labels = NULL;
  g_autofree gboolean *is_outside = g_new0 (gboolean, ht_board_get_size (board));
  guint neighbors[HT_MAX_SIDES];

  for (guint cell = 0; cell < ht_board_get_size (board); cell++)
    paper->cells[cell] =
        ht_board_has_cell (board, cell) || ht_board_get_neighbors (board, cell, neighbors) > 0
            ? HT_HOLE
            : 0;
  labels = ht_regions_label (paper, NULL);
  for (guint cell = 0; cell < ht_board_get_size (board); cell++)
    if (ht_board_has_cell (paper, cell)
        && ht_grid_get_neighbors (&whole, cell, neighbors)
               < ht_topology_count_sides (board->topology))
      is_outside[labels[cell]] = TRUE;
  for (guint cell = 0; cell < ht_board_get_size (board); cell++)
    board->cells[cell] = ht_board_has_cell (paper, cell) && is_outside[labels[cell]] ? HT_HOLE : 0;
}

/* A board of inks, in one piece. */
static HtBoard *
sketch (const HtSubject *subject, const HtTracePlan *plan, float alike, HtInks *inks)
{
  HtBoard *board = ht_sampling_lay_out (subject, plan->topology, plan->size);
  g_autofree HtSample *samples = ht_sampling_take (subject, board);
  float speck = styles[subject->style].speck;

  cut_holes (board, samples);
  if (subject->is_stencil)
    restore_paper (board);
  ht_joining_connect (board, samples,
                      subject->style == HT_STYLE_PIXEL_ART
                          ? 0
                          : 2 + (guint) (CRUMB * ht_board_count_cells (board)));
  *inks = ht_inks_mix (board, samples, subject->is_stencil ? 2 : plan->n_colors, alike);
  ht_specks_clean (board, samples, inks, speck);
  while (plan->anywhere && ht_regions_count (board) > HT_MOSAIC_MAX_REGIONS)
    {
      speck = 1.25F * speck + 100;
      ht_specks_clean (board, samples, inks, speck);
    }
  return board;
}

/* The least multiple of its grid that is allowed. */
static guint
find_own_size (const HtSubject *subject)
{
  guint side = MAX (subject->width, subject->height);

  return (HT_TRACE_MIN_SIZE + side - 1) / side * side;
}

void
ht_trace_suggest (const HtRaster *raster, HtTracePlan *plan)
{
  HtSubject subject;
  HtInks inks = { 0 };

  g_return_if_fail (raster != NULL && plan != NULL && plan->topology < HT_N_TOPOLOGIES);

  plan->size = HT_TRACE_MIN_SIZE;
  if (ht_subject_find (&subject, raster, HT_TRACE_MAX_SIZE))
    {
      plan->size = subject.style == HT_STYLE_PIXEL_ART ? find_own_size (&subject)
                                                       : styles[subject.style].size;
      plan->n_colors = styles[subject.style].n_colors;
      ht_board_free (sketch (&subject, plan, styles[subject.style].distinct, &inks));
    }
  plan->n_colors = MAX (inks.n, 2);
}

HtBoard *
ht_trace (const HtRaster *raster, const HtTracePlan *plan)
{
  g_autoptr (HtBoard) whole = NULL;
  HtSubject subject;
  HtBoard *board;
  HtInks inks;

  g_return_val_if_fail (raster != NULL && plan != NULL && plan->topology < HT_N_TOPOLOGIES, NULL);
  g_return_val_if_fail (plan->size >= HT_TRACE_MIN_SIZE && plan->size <= HT_TRACE_MAX_SIZE, NULL);
  g_return_val_if_fail (plan->n_colors >= 2 && plan->n_colors <= HT_PALETTE_SIZE, NULL);

  if (!ht_subject_find (&subject, raster, HT_TRACE_MAX_SIZE))
    return NULL;
  whole = sketch (&subject, plan, styles[subject.style].alike, &inks);
  ht_inks_match (&inks, whole, plan->palette);
  board = ht_joining_crop (whole);
  board->start = ht_board_locate (board, HT_START_TOP_LEFT);
  if (plan->anywhere)
    ht_board_set_anywhere (board);
  return board;
}
