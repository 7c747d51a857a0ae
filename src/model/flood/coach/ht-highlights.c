#include "model/flood/coach/ht-highlights.h"

#include "rules/colors/ht-flood.h"

static GByteArray *
create_spots (const HtBoard *position, HtSpot spot)
{
  guint size = ht_board_get_size (position);

  return g_byte_array_new_take (memset (g_malloc (size), spot, size), size);
}

static void
spot_gains (guint8 *spots, const HtBoard *position, guint color, HtSpot spot)
{
  g_autoptr (HtFill) fill = ht_fill_new (position, color);

  for (guint i = 0; i < fill->n_cells; i++)
    if (fill->cells[i].gained)
      spots[fill->cells[i].cell] = spot;
}

/* Returns one of them. */
static guint
spot_farthest (guint8 *spots, const HtBoard *position, const guint *distances)
{
  guint farthest = 0;

  for (guint cell = 0; cell < ht_board_get_size (position); cell++)
    if (distances[cell] >= distances[farthest])
      farthest = cell;
  for (guint cell = 0; cell < ht_board_get_size (position); cell++)
    if (distances[cell] == distances[farthest] && ht_board_has_cell (position, cell))
      spots[cell] = HT_SPOT_GOAL;
  return farthest;
}

/* Lights one shortest way from @cell back to the flood, a region for each move. */
static void
light_way (guint8 *spots, const HtBoard *position, const guint *distances, guint cell)
{
  g_autoptr (HtBoard) probe = ht_board_copy (position);

  while (distances[cell] > 0)
    {
      g_autoptr (HtFill) region = NULL;

      probe->start = cell;
      region = ht_fill_new (probe, probe->cells[cell]);
      for (guint i = region->n_cells; i-- > 0;)
        {
          guint here = region->cells[i].cell;
          guint neighbors[HT_MAX_SIDES];

          if (spots[here] == HT_SPOT_FADED)
            spots[here] = HT_SPOT_PLAIN;
          for (guint n = ht_board_get_neighbors (position, here, neighbors); n-- > 0;)
            if (distances[neighbors[n]] < distances[here])
              cell = neighbors[n];
        }
    }
}

/* Whether the reason counts cells that a move brings nearer. */
static gboolean
is_about_nearing (const HtMoveInsight *insight)
{
  HtMistakeKind kind = insight->mistake.kind;

  return kind == HT_MISTAKE_SMALL_REACH || kind == HT_MISTAKE_FEW_NEARER
         || kind == HT_MISTAKE_FAR_COLORS;
}

/* Those that it counts for @color. */
static void
spot_nearing (guint8 *spots, const HtMoveInsight *insight, guint8 color)
{
  const HtBoard *before = insight->position;
  HtMistakeKind kind = insight->mistake.kind;
  g_autoptr (HtBoard) after = ht_flood_replay (before, &color, 1);
  g_autofree guint *was = ht_flood_measure_distances (before);
  g_autofree guint *now = ht_flood_measure_distances (after);
  guint far_was[HT_PALETTE_SIZE], far_now[HT_PALETTE_SIZE];

  ht_measure_colors (before, was, far_was);
  ht_measure_colors (before, now, far_now);
  for (guint cell = 0; cell < ht_board_get_size (before); cell++)
    if (now[cell] > 0 && now[cell] < was[cell] && (kind != HT_MISTAKE_SMALL_REACH || now[cell] == 1)
        && (kind != HT_MISTAKE_FAR_COLORS
            || (was[cell] == far_was[before->cells[cell]]
                && far_now[before->cells[cell]] < was[cell])))
      spots[cell] = HT_SPOT_GOAL;
}

/* What the last of @moves gains, when they are played from @position. */
static void
spot_last_gains (guint8 *spots, const HtBoard *position, const guint8 *moves, guint n_moves)
{
  g_autoptr (HtBoard) later = ht_flood_replay (position, moves, n_moves - 1);

  spot_gains (spots, later, moves[n_moves - 1], HT_SPOT_GOAL);
}

static gboolean
is_about (const HtMoveInsight *insight, HtMistakeKind kind, HtReason reason)
{
  return insight->cost == HT_COST_NONE ? reason != HT_REASON_NONE && insight->reason == reason
                                       : insight->mistake.kind == kind;
}

GByteArray *
ht_highlights_picture (const HtMoveInsight *insight, HtSide side, HtBoard **position)
{
  const HtMistake *mistake = &insight->mistake;
  const guint8 played[] = { insight->color, insight->next_color };
  const guint8 *moves = side == HT_SIDE_BETTER ? mistake->better : played;
  gboolean far = is_about (insight, HT_MISTAKE_FARTHEST, HT_REASON_HEADS_FAR);
  gboolean nearing = is_about_nearing (insight);
  gboolean early = is_about (insight, HT_MISTAKE_TOO_EARLY, HT_REASON_NONE);
  /* Distances are those after the move. Gains are shown just before they are taken. */
  guint n_shown = insight->cost != HT_COST_NONE && (far || nearing) ? 1
                  : early && side == HT_SIDE_BETTER                 ? mistake->n_better - 1
                                                                    : 0;
  GByteArray *spots = create_spots (insight->position, HT_SPOT_FADED);
  g_autofree guint *distances = NULL;

  *position = ht_flood_replay (insight->position, moves, n_shown);
  distances = ht_flood_measure_distances (*position);
  for (guint cell = 0; cell < spots->len; cell++)
    if (distances[cell] == 0)
      spots->data[cell] = HT_SPOT_PLAIN;

  if (far && n_shown > 0)
    {
      light_way (spots->data, *position, distances,
                 spot_farthest (spots->data, *position, distances));
    }
  else if (nearing)
    {
      spot_nearing (spots->data, insight, moves[0]);
    }
  else
    {
      if (far)
        spot_farthest (spots->data, *position, distances);
      else if ((early || mistake->kind == HT_MISTAKE_UNFINISHED) && side == HT_SIDE_PLAYED)
        spot_last_gains (spots->data, *position, mistake->better, mistake->n_better);
      else if (insight->reason == HT_REASON_SETS_UP)
        spot_last_gains (spots->data, *position, played, 2);
      spot_gains (spots->data, *position, moves[n_shown], HT_SPOT_GAIN);
    }
  return spots;
}

GByteArray *
ht_highlights_goals (const HtMoveInsight *insight, const HtBoard *position, gboolean discreet)
{
  const HtMistake *mistake = &insight->mistake;
  const guint8 played[] = { insight->color, insight->next_color };
  g_autofree guint *distances = ht_flood_measure_distances (position);
  GByteArray *spots = create_spots (position, HT_SPOT_PLAIN);

  if (is_about (insight, HT_MISTAKE_FARTHEST, HT_REASON_HEADS_FAR))
    spot_farthest (spots->data, position, distances);
  else if (insight->reason == HT_REASON_SETS_UP)
    spot_last_gains (spots->data, insight->position, played, 2);
  else if (is_about_nearing (insight))
    spot_nearing (spots->data, insight, insight->color);
  else if (is_about (insight, HT_MISTAKE_TOO_EARLY, HT_REASON_NONE)
           || (!discreet && mistake->kind != HT_MISTAKE_UNEXPLAINED))
    spot_last_gains (spots->data, insight->position, mistake->better, mistake->n_better);

  for (guint cell = 0; cell < spots->len; cell++)
    if (distances[cell] == 0)
      spots->data[cell] = HT_SPOT_PLAIN;
  return spots;
}
