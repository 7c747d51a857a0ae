#include "rules/make/ht-tracing.h"

#include "rules/colors/ht-regions.h"
#include "rules/make/ht-joining.h"
#include "rules/make/ht-specks.h"
#include "rules/mosaic/ht-mosaic.h"

/* Of the cover of the most opaque cell. */
#define MIN_COVER 0.45F

/* Of all cells. */
#define CRUMB 0.015F

/* Beyond it, cells get hard to hit. */
#define MAX_SUGGESTED_SIZE 48

/* For develop(). */
#define SHARPENING 0.5F
#define VIVIDNESS 1.4F
#define CAST 0.35F

static const struct
{
  guint size; /* for the plainest picture */
  guint n_colors;
  float distinct; /* the contrast from which a further color is suggested */
  float alike;    /* the contrast below which it is not even given on request */
  float speck;
} styles[] = {
  [HT_STYLE_PIXEL_ART] = { 0, HT_PALETTE_SIZE, 1, 0, 0 },
  [HT_STYLE_DRAWING] = { 16, 7, 44 * 44, 20 * 20, 70 * 70 },
  [HT_STYLE_PHOTO] = { 36, 6, 42 * 42, 12 * 12, 75 * 75 },
};

static void
cut_holes (HtBoard *board, const HtCellSample *samples)
{
  float most = 0;

  for (guint cell = 0; cell < ht_board_get_size (board); cell++)
    most = MAX (most, samples[cell].cover);
  for (guint cell = 0; cell < ht_board_get_size (board); cell++)
    if (samples[cell].cover < MIN_COVER * most && !samples[cell].is_line)
      board->cells[cell] = HT_HOLE;
}

static void
grow (HtBoard *board)
{
  g_autoptr (HtBoard) before = ht_board_copy (board);
  guint neighbors[HT_MAX_SIDES];

  for (guint cell = 0; cell < ht_board_get_size (board); cell++)
    if (ht_board_get_neighbors (before, cell, neighbors) > 0)
      board->cells[cell] = 0;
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

  grow (board);
  if (board->topology != HT_TOPOLOGY_HEX)
    grow (board);
  for (guint cell = 0; cell < ht_board_get_size (board); cell++)
    paper->cells[cell] = ht_board_has_cell (board, cell) ? HT_HOLE : 0;
  labels = ht_regions_label (paper, NULL);
  for (guint cell = 0; cell < ht_board_get_size (board); cell++)
    if (ht_board_has_cell (paper, cell)
        && ht_grid_get_neighbors (&whole, cell, neighbors)
               < ht_topology_count_sides (board->topology))
      is_outside[labels[cell]] = TRUE;
  for (guint cell = 0; cell < ht_board_get_size (board); cell++)
    board->cells[cell] = ht_board_has_cell (paper, cell) && is_outside[labels[cell]] ? HT_HOLE : 0;
}

/* A photo is often dull, and lit unevenly. This spreads its lightness over the palette's, takes
 * some of the color that is everywhere out of it, and sets each cell off from those around it. */
static void
develop (const HtBoard *board, HtCellSample *samples)
{
  const guint size = ht_board_get_size (board);
  g_autofree HtCellSample *before = g_memdup2 (samples, size * sizeof (HtCellSample));
  /* The color of a subject that was cut out is its own. */
  const float cast = ht_board_count_cells (board) == size ? CAST : 0;
  float darkest = HT_TINT_WHITE, lightest = 0, gain;
  HtBlend all = { 0 };

  for (guint cell = 0; cell < size; cell++)
    if (ht_board_has_cell (board, cell))
      {
        darkest = MIN (darkest, samples[cell].tint.light);
        lightest = MAX (lightest, samples[cell].tint.light);
        ht_blend_add (&all, samples[cell].tint, 1);
      }
  gain = HT_TINT_WHITE / MAX (lightest - darkest, HT_TINT_WHITE / 2);
  for (guint cell = 0; cell < size; cell++)
    {
      HtTint *tint = &samples[cell].tint;
      guint neighbors[HT_MAX_SIDES];
      HtBlend around = { 0 };

      ht_blend_add (&around, *tint, 1);
      for (guint i = ht_board_get_neighbors (board, cell, neighbors); i-- > 0;)
        ht_blend_add (&around, before[neighbors[i]].tint, 1);
      tint->light += SHARPENING * (tint->light - ht_blend_get_mean (&around).light);
      tint->light = (tint->light - darkest) * gain;
      tint->red = VIVIDNESS * (tint->red - cast * ht_blend_get_mean (&all).red);
      tint->green = VIVIDNESS * (tint->green - cast * ht_blend_get_mean (&all).green);
    }
}

/* A board of inks, in one piece. */
static HtBoard *
sketch (const HtSubject *subject, const HtTracePlan *plan, float alike, HtInks *inks)
{
  HtBoard *board = ht_sampling_lay_out (subject, plan->topology, plan->size);
  g_autofree HtCellSample *samples = ht_sampling_take (subject, board);
  float speck = styles[subject->style].speck;

  cut_holes (board, samples);
  if (subject->style == HT_STYLE_PHOTO)
    develop (board, samples);
  if (subject->is_stencil)
    restore_paper (board);
  ht_joining_connect (board, samples,
                      subject->style == HT_STYLE_PIXEL_ART
                          ? 0
                          : 2 + (guint) (CRUMB * ht_board_count_cells (board)));
  *inks = ht_inks_mix (board, samples, plan->n_colors, alike);
  ht_specks_clean (board, samples, inks, speck);
  while (plan->anywhere && ht_regions_count (board) > HT_MOSAIC_MAX_REGIONS)
    {
      speck = 1.25F * speck + 100;
      ht_specks_clean (board, samples, inks, speck);
    }
  return board;
}

static guint
suggest_size (const HtSubject *subject)
{
  guint side = MAX (subject->width, subject->height);

  if (subject->style == HT_STYLE_PIXEL_ART)
    return (HT_TRACE_MIN_SIZE + side - 1) / side * side;
  return MIN (styles[subject->style].size + 4 * (guint) (subject->detail / 2), MAX_SUGGESTED_SIZE);
}

static guint
suggest_colors (const HtSubject *subject, HtTracePlan plan)
{
  /* Pixel art with more colors than the palette is shaded, and shades would get unrelated hues. */
  HtStyle style = subject->style == HT_STYLE_PIXEL_ART && subject->n_colors > HT_PALETTE_SIZE
                      ? HT_STYLE_DRAWING
                      : subject->style;
  HtInks inks;

  plan.n_colors = styles[style].n_colors;
  ht_board_free (sketch (subject, &plan, styles[style].distinct, &inks));
  return MAX (inks.n, 2);
}

void
ht_trace_suggest (const HtRaster *raster, HtTracePlan *plan)
{
  HtSubject subject;

  g_return_if_fail (raster != NULL && plan != NULL && plan->topology < HT_N_TOPOLOGIES);

  plan->size = HT_TRACE_MIN_SIZE;
  plan->n_colors = 2;
  if (!ht_subject_find (&subject, raster, HT_TRACE_MAX_SIZE))
    return;
  plan->size = suggest_size (&subject);
  plan->n_colors = suggest_colors (&subject, *plan);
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
