/* Symmetry, the generator of patterns, and the Mosaics that it deals. */

#include "support.h"

#include "formats/grid/ht-shaped.h"
#include "formats/ht-pack-file.h"
#include "rules/colors/ht-emblem.h"
#include "rules/colors/ht-regions.h"
#include "solver/mosaic/ht-mosaic-deal.h"
#include "solver/mosaic/ht-mosaic-solver.h"
#include "solver/mosaic/ht-obvious-play.h"

#define CREAM 9

static gboolean
is_long (void)
{
  return g_getenv ("HUETIDE_LONG") != NULL;
}

/* @rows has a space between two. */
static HtBoard *
parse (const char *topology, const char *rows)
{
  g_autofree char *lines = g_strdelimit (g_strdup (rows), " ", '\n');
  g_autofree char *text = g_strdup_printf ("huetide-board %s any\n%s\n", topology, lines);
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (GPtrArray) entries = ht_pack_file_parse (bytes, NULL);

  return ht_board_copy (((const HtPackEntry *) entries->pdata[0])->board);
}

static void
assert_images (HtGrid grid, HtSymmetry symmetry, guint cell, const char *expected)
{
  g_autoptr (GString) found = g_string_new (NULL);
  guint images[HT_MAX_IMAGES];
  const guint n = ht_symmetry_map_cell (symmetry, &grid, cell, images);

  for (guint i = 0; i < n; i++)
    g_string_append_printf (found, "%s%u", i > 0 ? " " : "", images[i]);
  g_assert_cmpstr (found->str, ==, expected);
}

static void
test_images (void)
{
  assert_images ((HtGrid){ 4, 4 }, (HtSymmetry){ 4 }, 1, "1 7 14 8");
  assert_images ((HtGrid){ 3, 3 }, (HtSymmetry){ 2, HT_MIRROR_UPRIGHT }, 0, "0 8 2 6");
  assert_images ((HtGrid){ 3, 3 }, (HtSymmetry){ 1, HT_MIRROR_SLANTED }, 1, "1 5");
  assert_images ((HtGrid){ 4, 2 }, (HtSymmetry){ 4 }, 0, "0 7");
  assert_images ((HtGrid){ 3, 3, HT_TOPOLOGY_HEX }, (HtSymmetry){ 6 }, 1, "1 2 5 8 7 3");
  assert_images ((HtGrid){ 3, 2, HT_TOPOLOGY_TRI }, (HtSymmetry){ 6 }, 0, "0 1 2 5 4 3");
  assert_images ((HtGrid){ 3, 2, HT_TOPOLOGY_TRI }, (HtSymmetry){ 3, HT_MIRROR_UPRIGHT }, 0,
                 "0 2 4 2 4 0");
}

/* Every turn and mirror image of the pieces is the same pieces. */
static void
assert_symmetric (const HtOrnament *ornament)
{
  const HtBoard *pieces = ornament->pieces;
  const HtGrid grid = ht_board_get_grid (pieces);
  const guint n = ornament->symmetry.turns * (ornament->symmetry.mirror == HT_MIRROR_NONE ? 1 : 2);

  for (guint cell = 0; cell < ht_board_get_size (pieces); cell++)
    if (ht_board_has_cell (pieces, cell))
      {
        guint neighbors[HT_MAX_SIDES], own[HT_MAX_IMAGES], other[HT_MAX_IMAGES];

        g_assert_cmpuint (ht_symmetry_map_cell (ornament->symmetry, &grid, cell, own), ==, n);
        for (guint side = ht_board_get_neighbors (pieces, cell, neighbors); side-- > 0;)
          for (guint i = ht_symmetry_map_cell (ornament->symmetry, &grid, neighbors[side], other);
               i-- > 0;)
            {
              g_assert_true (naive_touch (pieces, own[i], other[i]));
              g_assert_cmpint (pieces->cells[own[i]] == pieces->cells[other[i]], ==,
                               pieces->cells[cell] == pieces->cells[neighbors[side]]);
            }
      }
}

static void
test_ornaments (void)
{
  HtRandom random = new_random ();

  for (guint i = 0; i < (is_long () ? 1200 : 12); i++)
    {
      const HtOrnamentPlan plan = { i % 3, i / 3 % 4, 7 + ht_random_below (&random, 3), 13, 40 };
      g_autoptr (HtOrnament) ornament = NULL;
      HtGrid grid;

      while (ornament == NULL)
        ornament = ht_ornament_try (&plan, &random);
      grid = ht_board_get_grid (ornament->pieces);
      g_assert_true (ht_grid_is_connected (&grid, ornament->pieces->start));
      g_assert_cmpuint (ht_regions_count (ornament->pieces), >=, plan.min_pieces);
      g_assert_cmpuint (ht_regions_count (ornament->pieces), <=, plan.max_pieces);
      assert_symmetric (ornament);
    }
}

static void
test_emblems (void)
{
  static const struct
  {
    gboolean shows;
    const char *topology, *rows;
  } cases[] = {
    { TRUE, "square", "111111 112211 122221 122221 112211 111111" },
    { TRUE, "square", "11111111 11221111 12222111 12222111 11221111 11111111 11111111 11111111" },
    { TRUE, "square", "22111122 22211222 12222221 11222211 11222211 12222221 22211222 22111122" },
    { FALSE, "square", "111111 122221 123321 123321 122221 111111" },
    { TRUE, "tri", "11111111111 11111211111 11122222111 11122222111 11111211111 11111111111" },
    { TRUE, "tri", "11111111111 11111311111 11132223111 11132223111 11111311111 11111111111" },
    { TRUE, "tri", "11122222111 11112221111 11113331111 22223332222 22221112222 22211111222" },
    { FALSE, "tri", "11111111111 11111111111 11112221111 11112221111 11111111111 11111111111" },
    { TRUE, "hex",
      "111111111 111111111 111121111 112222111 111222111 112222111 111121111 111111111 111111111" },
    { FALSE, "hex", "1111111 1122211 1122221 1222221 1122221 1122211 1111111" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (HtBoard) board = parse (cases[i].topology, cases[i].rows);

      g_test_message ("%s", cases[i].rows);
      g_assert_cmpint (ht_board_shows_emblem (board), ==, cases[i].shows);
    }
}

/* Adds the positions after those moves that leave the fewest regions. */
static void
add_naive_moves (GPtrArray *positions, const HtBoard *position)
{
  const guint first = positions->len;
  guint fewest = G_MAXUINT;

  for (guint cell = 0; cell < ht_board_get_size (position); cell++)
    for (guint color = 0; ht_board_has_cell (position, cell) && color < position->n_colors; color++)
      {
        g_autoptr (HtBoard) after = ht_board_copy (position);
        guint left;

        after->start = cell;
        naive_play (after, color);
        after->start = position->start;
        left = ht_regions_count (after);
        if (left < fewest)
          g_ptr_array_set_size (positions, (int) first);
        fewest = MIN (fewest, left);
        if (left == fewest
            && !g_ptr_array_find_with_equal_func (positions, after, (GEqualFunc) ht_board_equal,
                                                  NULL))
          g_ptr_array_add (positions, g_steal_pointer (&after));
      }
}

static void
test_obvious_play (void)
{
  HtRandom random = new_random ();

  for (guint i = 0; i < (is_long () ? 3000 : 60); i++)
    {
      g_autoptr (GPtrArray) positions =
          g_ptr_array_new_with_free_func ((GDestroyNotify) ht_board_free);
      HtBoard *board = random_shaped_board (&random, 4, 4);
      guint n_moves = 0, end = 1;

      ht_board_set_anywhere (board);
      g_ptr_array_add (positions, board);
      for (guint next = 0; !ht_board_is_uniform (positions->pdata[next]);)
        {
          add_naive_moves (positions, positions->pdata[next]);
          if (++next == end)
            {
              n_moves++;
              end = positions->len;
            }
        }
      g_assert_true (ht_obvious_play_finishes (board, n_moves));
      g_assert_true (n_moves == 0 || !ht_obvious_play_finishes (board, n_moves - 1));
    }
}

/* Cream hardly shows against a light window. */
static void
assert_looks (const HtBoard *board)
{
  const HtGrid grid = ht_board_get_grid (board);
  g_autofree guint16 *labels = ht_regions_label (board, NULL);
  guint sizes[HT_MOSAIC_MAX_REGIONS] = { 0 };

  g_assert_true (board->anywhere && ht_grid_is_connected (&grid, board->start));
  g_assert_cmpuint (board->n_colors, ==, g_bit_storage (ht_board_find_colors (board)));
  for (guint cell = 0; cell < ht_board_get_size (board); cell++)
    if (ht_board_has_cell (board, cell))
      {
        guint others[HT_MAX_IMAGES];

        sizes[labels[cell]]++;
        if (board->cells[cell] == CREAM)
          g_assert_cmpuint (ht_board_get_neighbors (board, cell, others), ==,
                            ht_topology_count_sides (board->topology));
        /* With a mirror image, no cross has hooks. */
        if (board->topology == HT_TOPOLOGY_SQUARE)
          g_assert_cmpuint (board->cells[cell], ==,
                            board->cells[cell + board->width - 1 - cell % board->width * 2]);
      }
  for (guint region = ht_regions_count (board); region-- > 0;)
    g_assert_cmpuint (sizes[region], >=, board->topology == HT_TOPOLOGY_TRI ? 2 : 4);
  g_assert_false (ht_board_shows_emblem (board));
}

static void
test_deals (void)
{
  for (guint i = 0; i < (is_long () ? 30 : 1) * HT_N_TOPOLOGIES; i++)
    {
      /* The harder ones take longest on squares and hexagons, where the vectors cover them. */
      const HtTopology topology = i % HT_N_TOPOLOGIES;
      const guint n = is_long () || topology == HT_TOPOLOGY_TRI ? HT_N_MOSAIC_DIFFICULTIES : 1;
      guint last = 2;

      for (HtMosaicDifficulty difficulty = 0; difficulty < n; difficulty++)
        {
          g_autoptr (HtBoard) board = ht_mosaic_deal (topology, difficulty, nth_seed (i));
          g_autoptr (HtSolution) solution = ht_mosaic_solve (board, &(HtSolverLimits){ 0 });

          g_assert_cmpint (board->topology, ==, topology);
          assert_looks (board);
          g_assert_cmpuint (solution->moves->len, >, last);
          last = solution->moves->len;
          g_assert_true (difficulty == HT_MOSAIC_GENTLE || !ht_obvious_play_finishes (board, last));
        }
    }
}

/* These never change. */
static void
test_vectors (void)
{
  static const struct
  {
    guint64 seed;
    const char *digest;
  } vectors[HT_N_TOPOLOGIES * HT_N_MOSAIC_DIFFICULTIES] = {
    { 1, "9462798e0b4fd00acd9dd2eaa6ff5def" }, { 2, "b82db5e86d1f4daabd0217d689021d89" },
    { 3, "ecd13bdb51cca7b6ee9a350a5b863627" }, { 1, "478051d76114a4dc72acfe500a831b0d" },
    { 2, "2436c2a87e16e20e216c64a1b3714e0a" }, { 3, "b92c7d9ddc8331b67eff53e14222fc2f" },
    { 1, "4b94f29b2c0ffe7b18728f46cbb6ca63" }, { 2, "1b64d8bc14dc49092b120aeaff6c9afc" },
    { 3, "018a91fad146d233fa4474553446863a" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (vectors); i++)
    {
      g_autoptr (HtBoard) board = ht_mosaic_deal (i / HT_N_MOSAIC_DIFFICULTIES,
                                                  i % HT_N_MOSAIC_DIFFICULTIES, vectors[i].seed);
      g_autofree char *text = ht_shaped_print (board);
      g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_MD5, text, -1);

      g_assert_cmpstr (digest, ==, vectors[i].digest);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/patterns/images", test_images);
  g_test_add_func ("/patterns/ornaments", test_ornaments);
  g_test_add_func ("/patterns/emblems", test_emblems);
  g_test_add_func ("/patterns/obvious-play", test_obvious_play);
  g_test_add_func ("/patterns/deals", test_deals);
  g_test_add_func ("/patterns/vectors", test_vectors);
  return g_test_run ();
}
