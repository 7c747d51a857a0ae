#include "rules/colors/ht-ornament.h"

#include "rules/colors/ht-emblem.h"
#include "rules/colors/ht-motif.h"
#include "rules/colors/ht-regions.h"

#define MAX_TRIES 60

/* So that a finger finds it. */
static const guint min_cells[HT_N_TOPOLOGIES] = { 4, 3, 2 };

static int
measure_reach (HtTopology topology, HtPoint point)
{
  const int most = MAX (ABS (point.u), ABS (point.v));

  return topology == HT_TOPOLOGY_SQUARE ? most : MAX (most, ABS (point.u + point.v));
}

/* A cloth is higher than wide. */
static HtBoard *
cut_frame (const HtOrnamentPlan *plan)
{
  const gboolean cloth = plan->frame == HT_FRAME_CLOTH;
  const guint down = plan->reach, across = cloth ? down * 3 / 4 : down;
  const guint odd = plan->topology == HT_TOPOLOGY_HEX;
  HtBoard *board = plan->topology == HT_TOPOLOGY_TRI
                       ? ht_board_new (4 * across + (down % 2 == 0 ? 1 : -1), 2 * down, 1)
                       : ht_board_new (2 * across + odd, 2 * down + odd, 1);
  const HtGrid grid = { board->width, board->height, plan->topology };

  board->topology = plan->topology;
  for (guint cell = 0; cell < ht_board_get_size (board); cell++)
    {
      const HtPoint point = ht_symmetry_locate (&grid, cell);
      guint images[HT_MAX_IMAGES];

      if (cloth
              ? ht_symmetry_map_cell ((HtSymmetry){ 1, HT_MIRROR_UPRIGHT }, &grid, cell, images) < 2
              : measure_reach (plan->topology, point) > (int) down * HT_POINT_STEP)
        board->cells[cell] = HT_HOLE;
    }
  return board;
}

static void
number_pieces (HtBoard *board)
{
  g_autofree guint16 *labels = ht_regions_label (board, &board->n_colors);

  for (guint cell = 0; cell < ht_board_get_size (board); cell++)
    board->cells[cell] = MIN (labels[cell], HT_HOLE);
}

static HtBoard *
stamp (const HtBoard *below, const HtMotif *motif)
{
  const HtGrid grid = ht_board_get_grid (below);
  HtBoard *board = ht_board_copy (below);
  guint parts[HT_ORNAMENT_MAX_PIECES];
  guint n_parts = 0;

  for (guint cell = 0; cell < ht_board_get_size (board); cell++)
    {
      const guint part = ht_board_has_cell (board, cell)
                             ? ht_motif_find_part (motif, ht_symmetry_locate (&grid, cell))
                             : 0;
      guint i = 0;

      if (part == 0)
        continue;
      while (i < n_parts && parts[i] != part)
        i++;
      if (i == n_parts && n_parts < G_N_ELEMENTS (parts))
        parts[n_parts++] = part;
      board->cells[cell] = below->n_colors + i;
    }
  return board;
}

static gboolean
is_connected (HtBoard *board)
{
  const HtGrid grid = ht_board_get_grid (board);

  ht_board_set_anywhere (board);
  return ht_board_has_cell (board, board->start) && ht_grid_is_connected (&grid, board->start);
}

/* Cuts away @piece where it lies more than @distance from the middle. */
static void
cut (HtBoard *board, guint piece, int distance)
{
  const HtGrid grid = ht_board_get_grid (board);

  for (guint cell = 0; cell < ht_board_get_size (board); cell++)
    if (board->cells[cell] == piece
        && measure_reach (board->topology, ht_symmetry_locate (&grid, cell)) > distance)
      board->cells[cell] = HT_HOLE;
}

static void
count_sizes (const HtBoard *board, guint sizes[HT_HOLE + 1])
{
  for (guint cell = 0; cell < ht_board_get_size (board); cell++)
    sizes[board->cells[cell]]++;
}

static gboolean
has_crumbs (const HtBoard *board)
{
  guint sizes[HT_HOLE + 1] = { 0 };

  count_sizes (board, sizes);
  for (guint piece = 0; piece < board->n_colors; piece++)
    if (sizes[piece] < min_cells[board->topology])
      return TRUE;
  return FALSE;
}

/* A large piece is dull, above all in the middle. Wedges that meet there look like a warning sign.
 */
static gboolean
is_full (const HtBoard *board)
{
  const guint n_cells = ht_board_count_cells (board);
  const guint middle = board->height / 2 * board->width + board->width / 2;
  guint sizes[HT_HOLE + 1] = { 0 };

  count_sizes (board, sizes);
  for (guint piece = 0; piece < board->n_colors; piece++)
    if (sizes[piece] * board->n_colors > 8 * n_cells)
      return FALSE;
  return board->cells[middle] == HT_HOLE
         || (sizes[board->cells[middle]] * 7 <= n_cells
             && board->cells[middle] == board->cells[middle - 1]);
}

static HtSymmetry
choose_symmetry (const HtOrnamentPlan *plan, HtRandom *random)
{
  if (plan->frame == HT_FRAME_CLOTH)
    return (HtSymmetry){ 2, HT_MIRROR_UPRIGHT };
  /* Four turns without mirrors could draw a hooked cross. */
  if (plan->topology == HT_TOPOLOGY_SQUARE)
    return (HtSymmetry){ 4, HT_MIRROR_UPRIGHT };
  return (HtSymmetry){ 6, ht_random_below (random, 3) == 0 ? HT_MIRROR_NONE : HT_MIRROR_UPRIGHT };
}

/* Motifs that come again do so at one distance. */
static guint
choose_period (const HtOrnamentPlan *plan, HtRandom *random)
{
  if (plan->frame == HT_FRAME_CLOTH)
    return plan->reach * 3 / 4 / (ht_random_below (random, 3) == 0 ? 3 : 2) * 2
           + 2 * ht_random_below (random, 2);
  if (plan->topology == HT_TOPOLOGY_SQUARE && ht_random_below (random, 3) > 0)
    return ht_random_below (random, 2) == 0 ? 6 : 8;
  return 0;
}

static HtMotifRole
choose_role (const HtOrnamentPlan *plan, guint period, HtRandom *random)
{
  const guint lot = ht_random_below (random, 8);

  if (plan->frame == HT_FRAME_CLOTH)
    return lot == 0 ? HT_MOTIF_HEART : HT_MOTIF_FRIEZE;
  if (period > 0)
    return lot == 0 ? HT_MOTIF_HEART : HT_MOTIF_BLOCKS;
  return lot < 2 ? HT_MOTIF_HEART : HT_MOTIF_ANY;
}

/* The first motif of a scalloped or a pierced ornament shapes its outline. Returns FALSE if that
 * takes too little away, or too much. */
static gboolean
shape_outline (HtBoard *board, const HtOrnamentPlan *plan)
{
  const guint before = ht_board_count_cells (board);
  guint lost;

  if (plan->frame == HT_FRAME_SCALLOPED)
    cut (board, 0, (int) plan->reach * 2 / 3 * HT_POINT_STEP);
  else
    for (guint piece = 1; piece <= HT_ORNAMENT_MAX_PIECES; piece++)
      cut (board, piece, -1);
  lost = before - ht_board_count_cells (board);
  return lost * 30 >= before && lost * 5 <= before && is_connected (board);
}

HtOrnament *
ht_ornament_try (const HtOrnamentPlan *plan, HtRandom *random)
{
  const HtSymmetry symmetry = choose_symmetry (plan, random);
  const guint period = choose_period (plan, random);
  gboolean shaped = plan->frame != HT_FRAME_SCALLOPED && plan->frame != HT_FRAME_PIERCED;
  g_autoptr (HtBoard) board = cut_frame (plan);

  for (guint n = 0; n < MAX_TRIES; n++)
    {
      const HtMotifRole role = !shaped && plan->frame == HT_FRAME_SCALLOPED
                                   ? HT_MOTIF_PETALS
                                   : choose_role (plan, period, random);
      const HtMotif motif =
          ht_motif_choose (plan->topology, symmetry, role, plan->reach, period, random);
      g_autoptr (HtBoard) next = stamp (board, &motif);

      if (!shaped && !shape_outline (next, plan))
        continue;
      number_pieces (next);
      if ((shaped && next->n_colors <= board->n_colors) || next->n_colors > plan->max_pieces
          || has_crumbs (next))
        continue;
      ht_board_free (board);
      board = g_steal_pointer (&next);
      shaped = TRUE;
      if (board->n_colors >= plan->min_pieces && is_full (board))
        {
          HtOrnament *self;

          if (ht_board_shows_emblem (board))
            return NULL;
          ht_board_set_anywhere (board);
          self = g_new (HtOrnament, 1);
          *self = (HtOrnament){ g_steal_pointer (&board), symmetry };
          return self;
        }
    }
  return NULL;
}

void
ht_ornament_free (HtOrnament *self)
{
  ht_board_free (self->pieces);
  g_free (self);
}
