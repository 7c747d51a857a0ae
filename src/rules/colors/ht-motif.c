#include "rules/colors/ht-motif.h"

/* The length of a normal that stands on a row of cells. */
#define UNIT 12
#define ROW (UNIT * HT_POINT_STEP)

/* A shape is a set of normals. These go round from the bottom, and the even ones stand on rows. The
 * others make stairs, and are short so that a ring of stairs holds together. */
static const HtPoint square_normals[] = {
  { 0, 12 }, { 6, 6 }, { 12, 0 }, { 6, -6 }, { 0, -12 }, { -6, -6 }, { -12, 0 }, { -6, 6 },
};
static const HtPoint six_normals[] = {
  { 0, 12 },  { 6, 12 },   { 12, 12 },   { 12, 6 },   { 12, 0 },  { 6, -6 },
  { 0, -12 }, { -6, -12 }, { -12, -12 }, { -12, -6 }, { -12, 0 }, { -6, 6 },
};

enum
{
  SQUARE = 0x55,
  DIAMOND = 0xaa,
  OCTAGON = 0xff,
  STRIPE = 0x11,
  CORNER = 0x50,
  GABLE = 0x28,

  HEXAGON = 0x555,
  GEM = 0xaaa,
  DISC = 0xfff,
  TRIANGLE = 0x111,
  RHOMBUS = 0x514,
  BAND = 0x041,
  WEDGE = 0x110,
};

/* What is there twice comes twice as often. The first ones are closed and round. */
#define N_ROUND 4
#define N_SHAPES 10
static const guint16 shapes[HT_N_TOPOLOGIES][N_SHAPES] = {
  [HT_TOPOLOGY_SQUARE] = { SQUARE, DIAMOND, DIAMOND, OCTAGON, SQUARE, SQUARE, DIAMOND, STRIPE,
                           CORNER, GABLE },
  [HT_TOPOLOGY_HEX] = { HEXAGON, HEXAGON, GEM, DISC, HEXAGON, HEXAGON, DISC, RHOMBUS, RHOMBUS,
                        TRIANGLE },
  [HT_TOPOLOGY_TRI] = { HEXAGON, HEXAGON, HEXAGON, HEXAGON, TRIANGLE, TRIANGLE, RHOMBUS, RHOMBUS,
                        BAND, WEDGE },
};

static int
pick (HtRandom *random, int least, int most)
{
  return least + (int) ht_random_below (random, MAX (most - least, 0) + 1);
}

static int
multiply (HtPoint a, HtPoint b)
{
  return a.u * b.u + a.v * b.v;
}

/* About @distance rows from the middle, on the axis below it or on the next one. */
static HtPoint
find_on_axis (HtTopology topology, gboolean slanted, int distance)
{
  const int far = distance * HT_POINT_STEP;

  if (topology == HT_TOPOLOGY_SQUARE)
    return (HtPoint){ slanted ? far : 0, far };
  if (slanted)
    return (HtPoint){ 0, far };
  distance += distance % 2;
  return (HtPoint){ -distance * HT_POINT_STEP / 2, distance * HT_POINT_STEP };
}

static void
set_edges (HtMotif *self, guint shape, guint turn, HtPoint center, int radius)
{
  const gboolean square = self->topology == HT_TOPOLOGY_SQUARE;
  const guint n = square ? G_N_ELEMENTS (square_normals) : G_N_ELEMENTS (six_normals);

  for (guint i = 0; i < n; i++)
    if (shape >> i & 1)
      {
        const HtPoint normal = (square ? square_normals : six_normals)[(i + 2 * turn) % n];
        int limit = radius * ROW;

        /* Stairs come in to be as far from the center as the rows, or to cut off their corners. */
        if (i % 2 != 0)
          limit = (square ? (shape == OCTAGON ? radius * 3 / 2 : radius + 2) : radius * 7 / 4) * ROW
                  / 2;
        self->normals[self->n_edges] = normal;
        self->limits[self->n_edges++] = multiply (normal, center) + limit;
      }
}

static void
choose_shape (HtMotif *self, HtMotifRole role, int rim, int period, HtRandom *random)
{
  const gboolean round =
      role == HT_MOTIF_HEART || role == HT_MOTIF_PETALS || role == HT_MOTIF_BLOCKS;
  guint shape = shapes[self->topology][ht_random_below (random, round ? N_ROUND : N_SHAPES)];
  guint turn = ht_random_below (random, 6);
  const gboolean slanted = ht_random_below (random, 2);
  HtPoint center = { 0, 0 };
  int radius = 0;

  switch (role)
    {
    case HT_MOTIF_ANY:
      radius = pick (random, 1, rim * 2 / 3);
      center = find_on_axis (self->topology, slanted, pick (random, 2, rim));
      if (self->symmetry.mirror == HT_MIRROR_NONE)
        center.u += pick (random, -2, 2) * HT_POINT_STEP;
      break;
    case HT_MOTIF_HEART:
      radius = pick (random, 1, rim - 1);
      break;
    case HT_MOTIF_PETALS:
      radius = pick (random, 2, rim / 2);
      center = find_on_axis (self->topology, slanted, rim - radius + pick (random, 0, 1));
      break;
    case HT_MOTIF_BLOCKS:
      radius = pick (random, 1, period / 2);
      self->period = (HtPoint){ period, period };
      self->shifted = slanted;
      if (ht_random_below (random, 4) == 0)
        center.v = period / 2 * HT_POINT_STEP;
      break;
    case HT_MOTIF_FRIEZE:
      radius = pick (random, 1, period / 2 + 1);
      center = find_on_axis (self->topology, FALSE, pick (random, 0, rim));
      self->period.u = period;
      self->shifted = slanted;
      if (ht_random_below (random, 5) == 0)
        {
          shape = self->topology == HT_TOPOLOGY_SQUARE ? STRIPE : BAND;
          turn = 0;
          radius = 1;
        }
      break;
    default:
      g_assert_not_reached ();
    }
  set_edges (self, shape, turn, center, radius);
}

HtMotif
ht_motif_choose (HtTopology topology,
                 HtSymmetry symmetry,
                 HtMotifRole role,
                 guint reach,
                 guint period,
                 HtRandom *random)
{
  HtMotif self = { topology, symmetry };

  choose_shape (&self, role, (int) reach, (int) period, random);
  if (symmetry.mirror == HT_MIRROR_NONE && ht_random_below (random, 4) > 0)
    self.overlap = HT_OVERLAP_WEAVE;
  else
    self.overlap = ht_random_below (random, HT_OVERLAP_WEAVE);
  self.ring_width = ht_random_below (random, topology == HT_TOPOLOGY_SQUARE ? 2 : 4) == 0 ? 2 : 1;
  self.n_rings = pick (random, 1, role == HT_MOTIF_HEART ? 3 : 2);
  self.hollow = role != HT_MOTIF_PETALS && ht_random_below (random, 4) == 0;
  return self;
}

/* How far @value is from the nearest multiple of @period, or from the nearest middle of two. */
static int
fold (int value, int period, gboolean shifted)
{
  const int rest = (ABS (value) + (shifted ? period / 2 : 0)) % period;

  return MIN (rest, period - rest);
}

static HtPoint
fold_point (const HtMotif *self, HtPoint point)
{
  const int slant = self->topology == HT_TOPOLOGY_SQUARE ? 0 : point.v / 2;

  if (self->period.u > 0)
    point.u = fold (point.u + slant, self->period.u * HT_POINT_STEP, self->shifted) - slant;
  if (self->period.v > 0)
    point.v = fold (point.v, self->period.v * HT_POINT_STEP, self->shifted);
  return point;
}

/* How many rings lie outside @point, or -1 if it is outside them all. */
static int
find_depth (const HtMotif *self, HtPoint point)
{
  int least = G_MAXINT;

  for (guint i = 0; i < self->n_edges; i++)
    {
      least = MIN (least, self->limits[i] - multiply (self->normals[i], point));
      if (least < 0)
        return -1;
    }
  return least / (ROW * self->ring_width);
}

guint
ht_motif_find_part (const HtMotif *self, HtPoint point)
{
  HtPoint images[HT_MAX_IMAGES];
  const guint n =
      ht_symmetry_map_point (self->symmetry, self->topology, fold_point (self, point), images);
  int depths[HT_MAX_IMAGES], depth = -1;
  guint covering = 0, copies = 0;

  for (guint i = 0; i < n; i++)
    {
      depths[i] = find_depth (self, images[i]);
      if (self->hollow && self->overlap != HT_OVERLAP_FUSE && depths[i] >= self->n_rings)
        depths[i] = -1;
      covering |= (guint) (depths[i] >= 0) << i;
      depth = MAX (depth, depths[i]);
    }
  if (covering == 0 || (self->hollow && depth >= self->n_rings))
    return 0;

  for (guint i = 0; i < n; i++)
    if (self->overlap == HT_OVERLAP_WEAVE ? depths[i] >= 0 && depths[(i + 1) % n] < 0
                                          : depths[i] == depth)
      copies |= 1U << i;
  if (self->overlap == HT_OVERLAP_WEAVE && copies != 0)
    {
      depth = 0;
      for (guint i = 0; i < n; i++)
        depth = MAX (depth, copies >> i & 1 ? depths[i] : 0);
    }
  copies = self->overlap == HT_OVERLAP_FUSE    ? 0
           : self->overlap == HT_OVERLAP_CROSS ? covering
                                               : copies;
  return MIN (depth + 1, self->n_rings) << HT_MAX_IMAGES | copies;
}
