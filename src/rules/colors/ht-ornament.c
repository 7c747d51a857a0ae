#include "rules/colors/ht-ornament.h"

#include "rules/colors/ht-emblem.h"
#include "rules/colors/ht-motif.h"
#include "rules/colors/ht-regions.h"

#define MAX_TRIES 60
/* Fewer give the same patterns too often. */
#define MIN_MOTIFS 3

/* Of a piece, so that a finger finds it. */
static const guint min_cells[HT_N_TOPOLOGIES] = { 4, 4, 2 };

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

/* What every motif asks of a cell. */
typedef struct
{
  HtPoint point;
  guint n_images; /* 0 for a hole */
  guint images[HT_MAX_IMAGES];
} Site;

static Site *
find_sites (const HtBoard *frame, HtSymmetry symmetry)
{
  const HtGrid grid = ht_board_get_grid (frame);
  Site *sites = g_new0 (Site, ht_board_get_size (frame));

  for (guint cell = 0; cell < ht_board_get_size (frame); cell++)
    if (ht_board_has_cell (frame, cell))
      {
        sites[cell].point = ht_symmetry_locate (&grid, cell);
        sites[cell].n_images = ht_symmetry_map_cell (symmetry, &grid, cell, sites[cell].images);
      }
  return sites;
}

/* The parts of @motif get numbers after those of the pieces @below. */
static HtBoard *
stamp (const HtBoard *below, const Site *sites, const HtMotif *motif)
{
  const guint size = ht_board_get_size (below);
  g_autofree int *depths = g_new0 (int, size);
  HtBoard *board = ht_board_copy (below);
  guint parts[HT_ORNAMENT_MAX_PIECES];
  guint n_parts = 0;

  for (guint cell = 0; cell < size; cell++)
    if (ht_board_has_cell (below, cell))
      depths[cell] = ht_motif_find_depth (motif, sites[cell].point);
  for (guint cell = 0; cell < size; cell++)
    if (ht_board_has_cell (below, cell))
      {
        int around[HT_MAX_IMAGES];
        guint part, index = 0;

        for (guint i = 0; i < sites[cell].n_images; i++)
          around[i] = depths[sites[cell].images[i]];
        part = ht_motif_find_part (motif, around, sites[cell].n_images);
        if (part == 0)
          continue;
        while (index < n_parts && parts[index] != part)
          index++;
        if (index == n_parts && n_parts < G_N_ELEMENTS (parts))
          parts[n_parts++] = part;
        board->cells[cell] = below->n_colors + index;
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

/* A large piece is dull, above all in the middle. */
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
  /* On hexagons, the edges are too rough for a whirl. */
  if (plan->topology == HT_TOPOLOGY_TRI && ht_random_below (random, 5) < 2)
    return (HtSymmetry){ 6, HT_MIRROR_NONE };
  return (HtSymmetry){ 6, HT_MIRROR_UPRIGHT };
}

/* The one distance at which the motifs of an ornament come again, or 0. It is even, so that their
 * centers fall alike on the cells. */
static guint
choose_period (const HtOrnamentPlan *plan, HtRandom *random)
{
  if (plan->frame == HT_FRAME_CLOTH)
    {
      const guint n_repeats = ht_random_below (random, 3) == 0 ? 3 : 2;

      return (plan->reach * 3 / 4 / n_repeats + ht_random_below (random, 2)) * 2;
    }
  if (plan->topology == HT_TOPOLOGY_SQUARE && ht_random_below (random, 2) > 0)
    return 6 + (1 + ht_random_below (random, 4)) / 2 * 2;
  return 0;
}

static HtMotifRole
choose_role (const HtOrnamentPlan *plan, guint period, gboolean has_heart, HtRandom *random)
{
  const guint lot = ht_random_below (random, 8);

  if (lot == 0 && !has_heart)
    return HT_MOTIF_HEART;
  if (plan->frame == HT_FRAME_CLOTH)
    return HT_MOTIF_FRIEZE;
  return period > 0 && lot > 2 ? HT_MOTIF_BLOCKS : HT_MOTIF_ANY;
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
  g_autofree Site *sites = find_sites (board, symmetry);
  gboolean has_heart = FALSE;
  guint n_motifs = 0;

  for (guint n = 0; n < MAX_TRIES; n++)
    {
      const HtMotifRole role = !shaped && plan->frame == HT_FRAME_SCALLOPED
                                   ? HT_MOTIF_PETALS
                                   : choose_role (plan, period, has_heart, random);
      const HtMotif motif = ht_motif_choose (plan->topology, symmetry.mirror == HT_MIRROR_NONE,
                                             role, plan->reach, period, random);
      g_autoptr (HtBoard) next = stamp (board, sites, &motif);

      if (!shaped && !shape_outline (next, plan))
        continue;
      ht_regions_number (next);
      if ((shaped && next->n_colors <= board->n_colors) || next->n_colors > plan->max_pieces
          || has_crumbs (next))
        continue;
      ht_board_free (board);
      board = g_steal_pointer (&next);
      shaped = TRUE;
      has_heart |= role == HT_MOTIF_HEART;
      if (++n_motifs >= MIN_MOTIFS && board->n_colors >= plan->min_pieces && is_full (board))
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
