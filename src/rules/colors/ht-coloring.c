#include "rules/colors/ht-coloring.h"

#include "rules/colors/ht-regions.h"

#define N_SETS 6
#define MIN_COLORS 3
#define MAX_COLORS 5
#define COLORINGS_PER_ORNAMENT 24

/* The palette: red, yellow, green, blue, purple, sky, orange, pink, brown and cream. */
static const char letters[] = "RYGBPSOKNC";
static const int lightness[HT_PALETTE_SIZE] = { 5, 9, 6, 3, 5, 8, 7, 8, 3, 10 };

/* It hardly shows against a light window, so it stays off the rim. */
#define CREAM 9

/* No set has sky with cream or pink, or yellow with cream, which are close in pastel tones. */
static const char *const sets[HT_N_TOPOLOGIES][MAX_COLORS - MIN_COLORS + 1][N_SETS] = {
  [HT_TOPOLOGY_SQUARE] = {
    { "BRC", "NOC", "BSR", "NGY", "BOS", "RGC" },
    { "BRYS", "NOGC", "NGKC", "BRKC", "BOSN", "BROC" },
    { "BRGOC", "NGKRC", "BRYGS", "NOGBC", "BRSOY", "BGKOC" },
  },
  [HT_TOPOLOGY_HEX] = {
    { "RKG", "PYG", "PKC", "BKG", "RYB", "PSY" },
    { "RKGC", "PKGY", "PKBC", "PSYB", "ROGC", "BKRY" },
    { "RKGBC", "PKGYB", "PKGOC", "PSYGB", "RKGYB", "PKRBC" },
  },
  [HT_TOPOLOGY_TRI] = {
    { "BGY", "BOC", "BSY", "PKB", "BGC", "BRY" },
    { "BGOC", "BPKC", "BSYR", "BGYR", "BPSO", "BGKC" },
    { "BGORC", "BPKYG", "BGYRS", "BPKOC", "BPSYO", "BPGKC" },
  },
};

guint
ht_coloring_choose_colors (HtTopology topology, guint n_colors, HtRandom *random)
{
  guint colors = 0;

  for (const char *letter = sets[topology][n_colors - MIN_COLORS][ht_random_below (random, N_SETS)];
       *letter != '\0'; letter++)
    colors |= 1U << (strchr (letters, *letter) - letters);
  return colors;
}

/* Pieces that get one color. */
typedef struct
{
  guint8 leader[HT_ORNAMENT_MAX_PIECES]; /* for each piece, the first of its family */
} Families;

static Families
group_by_symmetry (const HtBoard *pieces, HtSymmetry symmetry)
{
  const HtGrid grid = ht_board_get_grid (pieces);
  Families families = { 0 };

  for (guint cell = 0, piece = 0; cell < ht_board_get_size (pieces); cell++)
    if (pieces->cells[cell] == piece)
      {
        guint images[HT_MAX_IMAGES];

        families.leader[piece] = piece;
        for (guint i = ht_symmetry_map_cell (symmetry, &grid, cell, images); i-- > 0;)
          families.leader[piece] = MIN (families.leader[piece], pieces->cells[images[i]]);
        piece++;
      }
  return families;
}

/* Pieces of one size are nearly always copies of one motif. */
static Families
group_by_size (const HtBoard *pieces)
{
  guint sizes[HT_HOLE + 1] = { 0 };
  Families families = { 0 };

  for (guint cell = 0; cell < ht_board_get_size (pieces); cell++)
    sizes[pieces->cells[cell]]++;
  for (guint piece = 0; piece < pieces->n_colors; piece++)
    while (sizes[families.leader[piece]] != sizes[piece])
      families.leader[piece]++;
  return families;
}

/* Splits into @finer each family that has two pieces side by side, and one in @odds of the others.
 */
static void
split (Families *self, const Families *finer, const HtBoard *pieces, guint odds, HtRandom *random)
{
  gboolean splits[HT_ORNAMENT_MAX_PIECES] = { 0 };

  for (guint piece = 0; piece < pieces->n_colors; piece++)
    splits[piece] = ht_random_below (random, odds) == 0;
  for (guint cell = 0; cell < ht_board_get_size (pieces); cell++)
    if (ht_board_has_cell (pieces, cell))
      {
        const guint piece = pieces->cells[cell];
        guint neighbors[HT_MAX_SIDES];

        for (guint i = ht_board_get_neighbors (pieces, cell, neighbors); i-- > 0;)
          if (pieces->cells[neighbors[i]] != piece
              && self->leader[pieces->cells[neighbors[i]]] == self->leader[piece])
            splits[self->leader[piece]] = TRUE;
      }
  for (guint piece = 0; piece < pieces->n_colors; piece++)
    if (splits[self->leader[piece]])
      self->leader[piece] = finer->leader[piece];
}

static HtSymmetry
loosen (HtSymmetry symmetry, HtRandom *random)
{
  static const HtSymmetry of_squares[] = {
    { 2, HT_MIRROR_UPRIGHT },
    { 2, HT_MIRROR_SLANTED },
  };
  static const HtSymmetry of_mirrors[] = {
    { 3, HT_MIRROR_UPRIGHT }, { 3, HT_MIRROR_SLANTED }, { 3, HT_MIRROR_UPRIGHT },
    { 2, HT_MIRROR_UPRIGHT }, { 6, HT_MIRROR_NONE },
  };

  if (symmetry.turns == 2)
    return symmetry;
  if (symmetry.turns == 4)
    return of_squares[ht_random_below (random, G_N_ELEMENTS (of_squares))];
  if (symmetry.mirror == HT_MIRROR_NONE)
    return (HtSymmetry){ ht_random_below (random, 3) == 0 ? 2 : 3 };
  return of_mirrors[ht_random_below (random, G_N_ELEMENTS (of_mirrors))];
}

/* Light goes beside dark more often than not. Returns HT_HOLE if no color is free. */
static guint
choose_color (const HtBoard *board,
              const guint8 *leaders,
              guint family,
              guint colors,
              HtRandom *random)
{
  guint beside[HT_PALETTE_SIZE] = { 0 }, weights[HT_PALETTE_SIZE] = { 0 };
  guint sum = 0, color = 0;

  for (guint cell = 0; cell < ht_board_get_size (board); cell++)
    if (leaders[cell] == family)
      {
        guint neighbors[HT_MAX_SIDES];
        const guint n = ht_board_get_neighbors (board, cell, neighbors);

        if (n < ht_topology_count_sides (board->topology))
          colors &= ~(1U << CREAM);
        for (guint i = 0; i < n; i++)
          if (board->cells[neighbors[i]] < HT_PALETTE_SIZE)
            beside[board->cells[neighbors[i]]]++;
      }
  for (guint own = 0; own < HT_PALETTE_SIZE; own++)
    if ((colors >> own & 1) && beside[own] == 0)
      {
        guint contrast = 3, length = 1;

        for (guint other = 0; other < HT_PALETTE_SIZE; other++)
          {
            contrast += beside[other] * ABS (lightness[own] - lightness[other]);
            length += beside[other];
          }
        contrast = 4 * contrast / length;
        weights[own] = 1 + contrast * contrast;
        sum += weights[own];
      }
  if (sum == 0)
    return HT_HOLE;
  for (guint lot = ht_random_below (random, sum); lot >= weights[color]; color++)
    lot -= weights[color];
  return color;
}

static gboolean
is_balanced (const HtBoard *board, guint colors)
{
  const guint fair = ht_board_count_cells (board) / __builtin_popcount (colors);
  guint counts[HT_HOLE + 1] = { 0 };

  for (guint cell = 0; cell < ht_board_get_size (board); cell++)
    counts[board->cells[cell]]++;
  for (guint color = 0; color < HT_PALETTE_SIZE; color++)
    if ((colors >> color & 1) && (counts[color] * 3 < fair || counts[color] > fair * 2))
      return FALSE;
  return TRUE;
}

/* Returns NULL if this try left a piece no color, or gave a color too much or too little room. */
static HtBoard *
try_coloring (const HtOrnament *ornament, guint colors, HtRandom *random)
{
  const HtBoard *pieces = ornament->pieces;
  const guint size = ht_board_get_size (pieces);
  const Families whole = group_by_symmetry (pieces, ornament->symmetry);
  const Families loose = group_by_symmetry (pieces, loosen (ornament->symmetry, random));
  Families families = group_by_size (pieces);
  g_autoptr (HtBoard) board = ht_board_copy (pieces);
  g_autofree guint8 *leaders = g_memdup2 (pieces->cells, size);

  split (&families, &whole, pieces, 2, random);
  split (&families, &loose, pieces, 2, random);
  for (guint cell = 0; cell < size; cell++)
    if (ht_board_has_cell (pieces, cell))
      {
        leaders[cell] = families.leader[pieces->cells[cell]];
        board->cells[cell] = HT_PALETTE_SIZE;
      }
  for (guint first = 0; first < size; first++)
    if (board->cells[first] == HT_PALETTE_SIZE)
      {
        const guint color = choose_color (board, leaders, leaders[first], colors, random);

        if (color == HT_HOLE)
          return NULL;
        for (guint cell = first; cell < size; cell++)
          if (leaders[cell] == leaders[first])
            board->cells[cell] = color;
      }
  board->n_colors = g_bit_storage (colors);
  return is_balanced (board, colors) && ht_regions_count (board) == pieces->n_colors
             ? g_steal_pointer (&board)
             : NULL;
}

HtBoard *
ht_coloring_search (const HtOrnamentPlan *plan,
                    guint colors,
                    guint n_tries,
                    HtPatternTest test,
                    gconstpointer data,
                    HtRandom *random)
{
  for (guint n = 0; n < n_tries; n++)
    {
      g_autoptr (HtOrnament) ornament = ht_ornament_try (plan, random);

      for (guint i = 0; ornament != NULL && i < COLORINGS_PER_ORNAMENT; i++)
        {
          g_autoptr (HtBoard) board = try_coloring (ornament, colors, random);

          if (board != NULL && test (board, data))
            return g_steal_pointer (&board);
        }
    }
  return NULL;
}
