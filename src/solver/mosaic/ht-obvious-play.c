#include "solver/mosaic/ht-obvious-play.h"

#include "rules/colors/ht-regions.h"
#include "rules/mosaic/ht-mosaic.h"

/* For each region and color, how many regions of that color it touches. */
static guint *
count_merges (const HtBoard *position, const guint16 *labels, guint n_regions)
{
  g_autofree guint8 *touch = g_malloc0_n (n_regions, n_regions);
  guint *merges = g_new0 (guint, (gsize) n_regions * position->n_colors);

  for (guint cell = 0; cell < ht_board_get_size (position); cell++)
    if (labels[cell] != HT_NO_REGION)
      {
        guint neighbors[HT_MAX_SIDES];

        for (guint i = ht_board_get_neighbors (position, cell, neighbors); i-- > 0;)
          {
            guint8 *seen = &touch[labels[cell] * n_regions + labels[neighbors[i]]];

            if (labels[neighbors[i]] != labels[cell] && !*seen)
              merges[labels[cell] * position->n_colors + position->cells[neighbors[i]]]++;
            *seen = TRUE;
          }
      }
  return merges;
}

/* @positions has boards by their cells. */
static void
add_position (GHashTable *positions, HtBoard *position)
{
  g_hash_table_insert (positions, g_bytes_new (position->cells, ht_board_get_size (position)),
                       position);
}

static void
add_obvious_moves (GHashTable *positions, const HtBoard *position)
{
  guint n_regions, most = 1;
  g_autofree guint16 *labels = ht_regions_label (position, &n_regions);
  g_autofree guint *merges = count_merges (position, labels, n_regions);

  for (guint i = 0; i < n_regions * position->n_colors; i++)
    most = MAX (most, merges[i]);
  for (guint cell = 0, region = 0; region < n_regions; cell++)
    if (labels[cell] == region)
      {
        for (guint color = 0; color < position->n_colors; color++)
          if (merges[region * position->n_colors + color] == most)
            add_position (positions,
                          ht_mosaic_play (position, (HtMove){ .cell = cell, .color = color }));
        region++;
      }
}

static GHashTable *
new_positions (void)
{
  return g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref,
                                (GDestroyNotify) ht_board_free);
}

gboolean
ht_obvious_play_finishes (const HtBoard *position, guint n_moves)
{
  g_autoptr (GHashTable) positions = new_positions ();

  add_position (positions, ht_board_copy (position));
  for (guint played = 0; played <= n_moves; played++)
    {
      g_autoptr (GHashTable) before = g_steal_pointer (&positions);
      GHashTableIter iter;
      gpointer board;

      positions = new_positions ();
      for (g_hash_table_iter_init (&iter, before); g_hash_table_iter_next (&iter, NULL, &board);)
        {
          /* A move removes one color at most. */
          const guint least = __builtin_popcountll (ht_board_find_colors (board)) - 1;

          if (least == 0)
            return TRUE;
          if (played + least <= n_moves)
            add_obvious_moves (positions, board);
        }
    }
  return FALSE;
}
