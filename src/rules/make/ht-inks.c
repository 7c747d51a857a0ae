#include "rules/make/ht-inks.h"

#define MAX_GROUPS 96
#define N_ROUNDS 3
#define N_SETS (1 << HT_PALETTE_SIZE)

typedef struct
{
  guint n;
  HtTint tints[MAX_GROUPS];
  HtBlend blends[MAX_GROUPS];
} Groups;

static guint
find_nearest (const HtTint *tints, guint n, HtTint tint)
{
  guint nearest = 0;
  float least = G_MAXFLOAT;

  for (guint i = 0; i < n; i++)
    if (ht_tint_contrast (tints[i], tint) < least)
      {
        least = ht_tint_contrast (tints[i], tint);
        nearest = i;
      }
  return nearest;
}

/* Puts each cell with the first that is within @contrast. Returns FALSE if that makes too many. */
static gboolean
gather (Groups *self, const HtBoard *board, const HtCellSample *samples, float contrast)
{
  *self = (Groups){ 0 };
  for (guint cell = 0; cell < ht_board_get_size (board); cell++)
    if (ht_board_has_cell (board, cell))
      {
        guint i = 0;

        while (i < self->n && ht_tint_contrast (self->tints[i], samples[cell].tint) > contrast)
          i++;
        if (i == MAX_GROUPS)
          return FALSE;
        if (i == self->n)
          self->tints[self->n++] = samples[cell].tint;
        ht_blend_add (&self->blends[i], samples[cell].tint, 1);
      }
  for (guint i = 0; i < self->n; i++)
    self->tints[i] = ht_blend_get_mean (&self->blends[i]);
  return TRUE;
}

/* Merges the two groups with less contrast than @limit that are missed least. Contrast counts for
 * more than area, so a red mouth outlasts the second shade of a face. */
static gboolean
merge (Groups *self, float limit)
{
  float least = G_MAXFLOAT;
  guint kept = 0, gone = 0;

  for (guint a = 0; a < self->n; a++)
    for (guint b = a + 1; b < self->n; b++)
      {
        float contrast = ht_tint_contrast (self->tints[a], self->tints[b]);
        float loss =
            contrast * contrast / (1 / self->blends[a].weight + 1 / self->blends[b].weight);

        if (contrast < limit && loss < least)
          {
            least = loss;
            kept = a;
            gone = b;
          }
      }
  if (gone == 0)
    return FALSE;
  ht_blend_add (&self->blends[kept], self->tints[gone], self->blends[gone].weight);
  self->tints[kept] = ht_blend_get_mean (&self->blends[kept]);
  self->n--;
  self->blends[gone] = self->blends[self->n];
  self->tints[gone] = self->tints[self->n];
  return TRUE;
}

/* Moves each ink to the mean of the cells that are nearest to it. */
static void
settle (HtInks *self, HtBoard *board, const HtCellSample *samples)
{
  HtBlend blends[HT_PALETTE_SIZE] = { 0 };

  for (guint cell = 0; cell < ht_board_get_size (board); cell++)
    if (ht_board_has_cell (board, cell))
      {
        board->cells[cell] = find_nearest (self->tints, self->n, samples[cell].tint);
        ht_blend_add (&blends[board->cells[cell]], samples[cell].tint, 1);
      }
  for (guint ink = 0; ink < self->n; ink++)
    if (blends[ink].weight > 0)
      self->tints[ink] = ht_blend_get_mean (&blends[ink]);
}

HtInks
ht_inks_mix (HtBoard *board, const HtCellSample *samples, guint most, float alike)
{
  Groups groups;
  HtInks self = { 0 };
  float contrast = 0.01F;

  while (!gather (&groups, board, samples, contrast))
    contrast = 2 * contrast + 4;
  while (groups.n > 2 && merge (&groups, groups.n > most ? G_MAXFLOAT : alike))
    continue;
  for (; self.n < groups.n; self.n++)
    self.tints[self.n] = groups.tints[self.n];
  for (guint round = 0; round < N_ROUNDS; round++)
    settle (&self, board, samples);
  return self;
}

/* The distance from gray, to within 4%. */
static float
get_chroma (HtTint tint)
{
  float a = ABS (tint.red), b = ABS (tint.green);

  return 0.96F * MAX (a, b) + 0.4F * MIN (a, b);
}

/* A palette has no dull colors, so a faint hue counts for more. Nor has it grays,
 * for which blues pass best. And green is taken for neither of its neighbors on the wheel. The
 * factors make colors go where their names would put them. */
static HtTint
exaggerate (HtTint tint)
{
  float chroma = get_chroma (tint);
  float gain = 150 / (chroma + 80);
  float grayness = MAX (1 - chroma / 28, 0) * MIN ((HT_TINT_WHITE - tint.light) / 80, 1);
  float from_blue = 1.4F * MAX (-tint.red, 0) / (chroma + 10);
  float from_yellow = 0.7F * CLAMP (1.35F * tint.green - tint.red, 0, MAX (tint.green, 0));

  return (HtTint){ 0.75F * tint.light, (tint.red - from_yellow) * gain - 22 * grayness,
                   tint.green * gain * (1 + from_blue) - 25 * grayness };
}

static void
measure_misfits (const HtInks *self,
                 const HtBoard *board,
                 const guint32 *palette,
                 float misfits[HT_PALETTE_SIZE][HT_PALETTE_SIZE])
{
  guint areas[HT_PALETTE_SIZE] = { 0 }, n_cells = ht_board_count_cells (board);

  for (guint cell = 0; cell < ht_board_get_size (board); cell++)
    if (ht_board_has_cell (board, cell))
      areas[board->cells[cell]]++;
  for (guint color = 0; color < HT_PALETTE_SIZE; color++)
    {
      guint32 rgb = palette[color];
      HtTint tone = ht_tint_from_pixel ((HtPixel){ rgb >> 16, rgb >> 8 & 0xff, rgb & 0xff });

      for (guint ink = 0; ink < self->n; ink++)
        misfits[ink][color] =
            areas[ink] == 0
                ? 0
                : (0.15F + (float) areas[ink] / n_cells)
                      * ht_tint_contrast (exaggerate (self->tints[ink]), exaggerate (tone));
    }
}

static guint
count_bits (guint set)
{
  return __builtin_popcount (set);
}

/* For each set of colors, it finds the best way to give them to as many of the first inks. */
static void
assign (guint n, float misfits[HT_PALETTE_SIZE][HT_PALETTE_SIZE], guint8 *colors)
{
  float totals[N_SETS] = { 0 };
  guint8 last[N_SETS] = { 0 };
  guint best = (1 << n) - 1;

  for (guint set = 1; set < N_SETS; set++)
    {
      totals[set] = G_MAXFLOAT;
      for (guint color = 0; color < HT_PALETTE_SIZE; color++)
        if (set >> color & 1)
          {
            float total = totals[set ^ 1 << color] + misfits[count_bits (set) - 1][color];

            if (total < totals[set])
              {
                totals[set] = total;
                last[set] = color;
              }
          }
      if (count_bits (set) == n && totals[set] < totals[best])
        best = set;
    }
  for (; n > 0; best ^= 1 << last[best])
    colors[--n] = last[best];
}

void
ht_inks_match (const HtInks *self, HtBoard *board, const guint32 palette[HT_PALETTE_SIZE])
{
  float misfits[HT_PALETTE_SIZE][HT_PALETTE_SIZE] = { 0 };
  guint8 colors[HT_PALETTE_SIZE] = { 0 };

  measure_misfits (self, board, palette, misfits);
  assign (self->n, misfits, colors);
  for (guint cell = 0; cell < ht_board_get_size (board); cell++)
    if (ht_board_has_cell (board, cell))
      {
        board->cells[cell] = colors[board->cells[cell]];
        board->n_colors = MAX (board->n_colors, board->cells[cell] + 1U);
      }
}
