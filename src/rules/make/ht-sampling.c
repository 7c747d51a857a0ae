#include "rules/make/ht-sampling.h"

#define SIN_60 0.8660254F

/* Smaller pictures are enlarged, so that each cell has points to choose from. */
#define MIN_POINTS_PER_CELL 4

/* The square of the cosine at which two steps in color go the same way. */
#define MIN_ALIGNMENT 0.95F

/* Below it, a line is the fringe of something else. */
#define MIN_LINE_ALPHA 0.75F

/* From this many points on, a line shows its true color. */
#define BOLD 3

/* Of a cell's area. Less is dust. */
#define MIN_DOT 0.2F

/* With more lines than this share of the cells, nothing would be left between them. */
#define MAX_LINES 0.33F

/* The distances of columns and of rows, and how far a line must run in a cell, in sides of a
 * square. Triangles are a little smaller than squares, since their edges are more ragged. */
static const struct
{
  float across, down, crossing;
} pitches[HT_N_TOPOLOGIES] = {
  [HT_TOPOLOGY_SQUARE] = { 1, 1, 0.5F },
  [HT_TOPOLOGY_HEX] = { 1.05F, 1.05F * SIN_60, 0.45F },
  [HT_TOPOLOGY_TRI] = { 0.65F, 1.3F * SIN_60, 0.3F },
};

/* How much darker than both its sides a line is, and how much of a cell it fills at least. In a
 * photo that leaves eyes and mouths, but not hair or grass. */
static const struct
{
  float depth, width;
} lines[] = {
  [HT_STYLE_PIXEL_ART] = { 48, 0.4F },
  [HT_STYLE_DRAWING] = { 48, 0 },
  [HT_STYLE_PHOTO] = { 64, 0.35F },
};

typedef struct
{
  HtTint tint;
  float alpha;
  guint cell;
} Point;

/* Where a row or a column of points crosses one. */
typedef struct
{
  const Point *middle;
  const Point *darkest;
  guint width;
  float darkness;
} Line;

typedef struct
{
  guint n_points;
  float alpha;
  HtBlend all;
  HtTint mean;
  HtTint axis;      /* from the mean to the point that is most unlike it */
  HtBlend sides[2]; /* of the mean, along the axis */
  HtTint tint;      /* of the point that is nearest to the mean of the larger side */
  float distance;
  float crossing[2]; /* by lines, as met in rows and in columns */
  float darkness;    /* of those lines together */
  HtTint darkest;
  guint width; /* summed over the crossings */
} Tally;

typedef struct
{
  const HtSubject *subject;
  guint width, height;
  float cell_side; /* in points */
  float crossing;
  Point *points;
  Tally *tallies;
} Survey;

static guint
fit (float count, guint least)
{
  return CLAMP ((guint) (count + 0.5F), least, HT_BOARD_MAX_SIDE);
}

HtBoard *
ht_sampling_lay_out (const HtSubject *subject, HtTopology topology, guint size)
{
  float scale = (float) size / MAX (subject->width, subject->height);
  /* A single column of triangles falls apart. */
  HtBoard *board = ht_board_new (
      fit (subject->width * scale / pitches[topology].across, topology == HT_TOPOLOGY_TRI ? 2 : 1),
      fit (subject->height * scale / pitches[topology].down, 1), 0);

  board->topology = topology;
  return board;
}

/* @x and @y go from 0 to below 1. Bricks are near enough to hexagons. */
static guint
find_cell (const HtBoard *board, float x, float y)
{
  int row = (int) (y * board->height);
  float across = x * board->width, down = y * board->height - row;

  if (board->topology == HT_TOPOLOGY_HEX)
    across += row % 2 == 0 ? 0.25F : -0.25F;
  else if (board->topology == HT_TOPOLOGY_TRI)
    {
      int column = (int) across;
      float off_center = across - column - 0.5F;

      if (ABS (off_center) > (ht_place_points_up ((HtCellPlace){ column, row }) ? down : 1 - down))
        across += off_center > 0 ? 1 : -1;
    }
  return row * board->width + CLAMP ((int) across, 0, (int) board->width - 1);
}

static Point
read_point (const HtSubject *subject, float x, float y)
{
  const HtRaster *raster = subject->raster;
  guint column = subject->left + (int) (x * subject->width);
  guint row = subject->top + (int) (y * subject->height);
  HtPixel pixel = column < raster->width && row < raster->height
                      ? raster->pixels[row * raster->width + column]
                      : (HtPixel){ 0 };
  Point point = { ht_tint_from_pixel (pixel), (float) pixel.alpha / G_MAXUINT8 };
  HtBlend blend = { 0 };

  if (subject->is_stencil)
    {
      ht_blend_add (&blend, point.tint, point.alpha);
      ht_blend_add (&blend, (HtTint){ subject->is_dark ? 0 : HT_TINT_WHITE }, 1 - point.alpha);
      point.tint = blend.sum;
    }
  return point;
}

static float
weigh (const Survey *self, const Point *point)
{
  return self->subject->is_stencil ? 1 : point->alpha;
}

static void
read_points (Survey *self, const HtBoard *board)
{
  for (guint row = 0; row < self->height; row++)
    for (guint column = 0; column < self->width; column++)
      {
        float x = (column + 0.5F) / self->width, y = (row + 0.5F) / self->height;
        Point *point = &self->points[row * self->width + column];
        Tally *tally;

        *point = read_point (self->subject, x, y);
        point->cell = find_cell (board, x, y);
        tally = &self->tallies[point->cell];
        tally->n_points++;
        tally->alpha += point->alpha;
        ht_blend_add (&tally->all, point->tint, weigh (self, point));
      }
}

/* The mean of a cell on an edge is a color that the picture does not have. So each cell is split
 * in two, and the larger side will stand for it. */
static void
split_cells (Survey *self, guint n_cells)
{
  const Point *end = self->points + self->width * self->height;

  for (guint cell = 0; cell < n_cells; cell++)
    self->tallies[cell].mean = ht_blend_get_mean (&self->tallies[cell].all);
  for (const Point *point = self->points; point < end; point++)
    {
      Tally *tally = &self->tallies[point->cell];
      HtTint away = ht_tint_subtract (point->tint, tally->mean);

      if (weigh (self, point) > 0
          && ht_tint_dot (away, away) > ht_tint_dot (tally->axis, tally->axis))
        tally->axis = away;
    }
  for (const Point *point = self->points; point < end; point++)
    {
      Tally *tally = &self->tallies[point->cell];
      float along = ht_tint_dot (ht_tint_subtract (point->tint, tally->mean), tally->axis);

      ht_blend_add (&tally->sides[along > 0], point->tint, weigh (self, point));
    }
}

static HtTint
get_larger_side (const Tally *tally)
{
  return ht_blend_get_mean (&tally->sides[tally->sides[1].weight > tally->sides[0].weight]);
}

static void
choose_points (Survey *self)
{
  for (const Point *point = self->points; point < self->points + self->width * self->height;
       point++)
    {
      Tally *tally = &self->tallies[point->cell];
      float distance = 1 + ht_tint_contrast (point->tint, get_larger_side (tally));

      if (weigh (self, point) > 0 && (tally->distance == 0 || distance < tally->distance))
        {
          tally->distance = distance;
          tally->tint = point->tint;
        }
    }
}

/* A dark picture is read as its negative. */
static float
get_darkness (const Survey *self, HtTint tint)
{
  return self->subject->is_dark ? tint.light : HT_TINT_WHITE - tint.light;
}

/* Outlines show against what is transparent as they would on white. */
static float
get_light (const Survey *self, const Point *point)
{
  return HT_TINT_WHITE - get_darkness (self, point->tint) * weigh (self, point);
}

/* How much darker place @at is than the lightest within @reach on either side. */
static float
find_depth (const float *lights, guint n, guint at, guint reach)
{
  float before = 0, after = 0;

  for (guint i = at - MIN (at, reach); i <= at; i++)
    before = MAX (before, lights[i]);
  for (guint i = at; i < MIN (at + reach + 1, n); i++)
    after = MAX (after, lights[i]);
  return MIN (before, after) - lights[at];
}

static void
note_line (Survey *self, const Line *line, gboolean in_column)
{
  Tally *tally = &self->tallies[line->middle->cell];
  HtTint tint = line->darkest->tint;

  if (line->width < lines[self->subject->style].width * self->cell_side
      || weigh (self, line->darkest) < MIN_LINE_ALPHA)
    return;
  if (tally->darkness == 0 || get_darkness (self, tint) > get_darkness (self, tally->darkest))
    tally->darkest = tint;
  tally->darkness += line->darkness;
  tally->crossing[in_column]++;
  tally->width += line->width;
}

/* Goes along one row or column of points. A line counts only for the cell that has its middle, so
 * it stays one cell wide however it falls. */
static void
find_lines (Survey *self, const Point *first, gboolean in_column)
{
  const guint n = in_column ? self->height : self->width, step = in_column ? self->width : 1;
  const float least = lines[self->subject->style].depth;
  const guint reach = (guint) self->cell_side + 1;
  g_autofree float *lights = g_new (float, n);

  for (guint i = 0; i < n; i++)
    lights[i] = get_light (self, &first[i * step]);
  for (guint from = 1; from + 1 < n; from++)
    {
      guint to = from, darkest = from;
      float depth, darkness = 0;

      for (; to < n && (depth = find_depth (lights, n, to, reach)) >= least; to++)
        {
          darkness += depth;
          darkest = lights[to] < lights[darkest] ? to : darkest;
        }
      if (to > from)
        note_line (self,
                   &(Line){ &first[(from + to - 1) / 2 * step], &first[darkest * step], to - from,
                            darkness },
                   in_column);
      from = to;
    }
}

static gboolean
is_crossed (const Survey *self, const Tally *tally)
{
  return MAX (tally->crossing[0], tally->crossing[1]) >= self->crossing * self->cell_side;
}

/* The darkness that leaves only the boldest lines, where there are too many. */
static float
find_least_darkness (const Survey *self, guint n_cells)
{
  float least = 1;

  while (TRUE)
    {
      guint n = 0;

      for (guint cell = 0; cell < n_cells; cell++)
        n += self->tallies[cell].darkness >= least && is_crossed (self, &self->tallies[cell]);
      if (n <= MAX_LINES * n_cells)
        return least;
      least *= 1.1F;
    }
}

static gboolean
is_faint (const Tally *tally)
{
  return tally->width < BOLD * (tally->crossing[0] + tally->crossing[1]);
}

/* A line that is thinner than a pixel has a mixture of the pen's color and its ground's, which
 * varies along it. */
static void
restore_pen (const Survey *self, HtCellSample *samples, guint n_cells)
{
  HtTint pen = { self->subject->is_dark ? 0 : HT_TINT_WHITE };

  for (guint cell = 0; cell < n_cells; cell++)
    if (samples[cell].is_line && get_darkness (self, samples[cell].tint) > get_darkness (self, pen))
      pen = samples[cell].tint;
  for (guint cell = 0; cell < n_cells; cell++)
    if (samples[cell].is_line && is_faint (&self->tallies[cell]))
      {
        HtTint full = ht_tint_subtract (pen, self->tallies[cell].tint);
        HtTint part = ht_tint_subtract (samples[cell].tint, self->tallies[cell].tint);
        float along = ht_tint_dot (part, full);

        if (along * along > MIN_ALIGNMENT * ht_tint_dot (part, part) * ht_tint_dot (full, full))
          samples[cell].tint = pen;
      }
}

/* Such as an eye. It may lie so that it crosses none of the cells that it touches. */
static gboolean
is_dot (const Survey *self, const HtBoard *board, guint cell)
{
  const Tally *tally = &self->tallies[cell];
  guint neighbors[HT_MAX_SIDES];

  for (guint i = ht_board_get_neighbors (board, cell, neighbors); i-- > 0;)
    if (self->tallies[neighbors[i]].darkness > tally->darkness)
      return FALSE;
  return tally->crossing[0] > 0 && tally->crossing[1] > 0
         && tally->width >= MIN_DOT * self->cell_side * self->cell_side;
}

static HtCellSample *
conclude (const Survey *self, const HtBoard *board)
{
  const guint n_cells = ht_board_get_size (board);
  HtCellSample *samples = g_new (HtCellSample, n_cells);
  float least = find_least_darkness (self, n_cells);

  for (guint cell = 0; cell < n_cells; cell++)
    {
      const Tally *tally = &self->tallies[cell];
      gboolean is_line =
          tally->darkness >= least && (is_crossed (self, tally) || is_dot (self, board, cell));
      HtTint ground = self->subject->style == HT_STYLE_PHOTO ? tally->mean : tally->tint;

      samples[cell] = (HtCellSample){ is_line ? tally->darkest : ground,
                                      tally->alpha / MAX (tally->n_points, 1), is_line };
    }
  if (self->subject->style == HT_STYLE_DRAWING)
    restore_pen (self, samples, n_cells);
  return samples;
}

HtCellSample *
ht_sampling_take (const HtSubject *subject, const HtBoard *board)
{
  const guint n_cells = ht_board_get_size (board);
  const guint side = MAX (subject->width, subject->height);
  const float size = MAX (board->width * pitches[board->topology].across,
                          board->height * pitches[board->topology].down);
  /* A whole multiple, so that no pixel counts more than another. */
  const guint zoom = (MIN_POINTS_PER_CELL * (guint) size + side - 1) / side;
  const guint width = MAX (subject->width * zoom, 2 * board->width);
  const guint height = MAX (subject->height * zoom, 2 * board->height);
  g_autofree Point *points = g_new (Point, width * height);
  g_autofree Tally *tallies = g_new0 (Tally, n_cells);
  Survey self = { subject, width,  height, side * zoom / size, pitches[board->topology].crossing,
                  points,  tallies };

  read_points (&self, board);
  split_cells (&self, n_cells);
  choose_points (&self);
  /* No line is thinner than a pixel. */
  if (side > size + 1)
    {
      for (guint row = 0; row < height; row++)
        find_lines (&self, &points[row * width], FALSE);
      for (guint column = 0; column < width; column++)
        find_lines (&self, &points[column], TRUE);
    }
  return conclude (&self, board);
}
