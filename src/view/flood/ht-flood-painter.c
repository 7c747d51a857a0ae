#include "view/flood/ht-flood-painter.h"

#include <math.h>

#include "model/ht-flood-attempt.h"
#include "rules/ht-color.h"
#include "view/ht-paint.h"
#include "view/ht-shapes.h"
#include "view/ht-stamps.h"

/* Cells are grouped by color, or else are in one of these groups. */
enum
{
  GROUP_FLOOD = HT_PALETTE_SIZE,
  GROUP_WASHED
};

/* The widths of the wave's front and of the flourish's ripple, as shares of their way. */
#define FRONT_SHARE 0.25
#define RIPPLE_SHARE 0.6

#define PLAN_MOVES 3
#define PNG_SIZE 1200
#define PNG_MARGIN 24

typedef struct
{
  cairo_t *cr;
  const HtGeometry *geometry;
  const HtLook *look;
  const HtFloodScene *scene;
  const HtFill *fill;
  double progress;
} Painter;

/* How far the wave has colored a cell of the fill, from 0 to 1. */
static double
get_wash (const Painter *painter, const HtFilledCell *cell)
{
  double way = painter->fill->cells[painter->fill->n_cells - 1].distance;
  double front = fmax (way * FRONT_SHARE, 1.5);

  if (painter->progress >= 1)
    return 1;
  return CLAMP ((painter->progress * (way + front) - cell->distance) / front, 0, 1);
}

static void
add_tile (const Painter *painter, guint cell, double size)
{
  ht_shape_tile (painter->cr, ht_geometry_center_x (painter->geometry, cell),
                 ht_geometry_center_y (painter->geometry, cell), size);
}

static void
paint_regions (const Painter *painter, const guint8 *groups)
{
  for (guint color = 0; color < painter->scene->position->n_colors; color++)
    {
      ht_shape_cells (painter->cr, painter->geometry, groups, color, painter->geometry->gap / 2);
      ht_paint_fill (painter->cr, painter->look, color);
    }
}

/* Paints the new color over the part of the flood that the wave has reached. */
static void
paint_wash (const Painter *painter, const guint8 *groups)
{
  g_autofree guint8 *washed = g_memdup2 (groups, ht_board_get_size (painter->scene->position));

  for (guint i = 0; i < painter->fill->n_cells; i++)
    {
      const HtFilledCell *cell = &painter->fill->cells[i];
      double wash = get_wash (painter, cell);

      if (wash == 1 || (wash > 0 && cell->gained))
        washed[cell->cell] = GROUP_WASHED;
      else if (wash > 0)
        add_tile (painter, cell->cell, painter->geometry->cell * wash);
    }
  ht_shape_cells (painter->cr, painter->geometry, washed, GROUP_WASHED, 0);
  ht_paint_set_color (painter->cr, painter->fill->color);
  cairo_fill (painter->cr);
}

static void
paint_flood (const Painter *painter, const guint8 *groups)
{
  cairo_t *cr = painter->cr;
  const HtGeometry *geometry = painter->geometry;

  ht_shape_cells (cr, geometry, groups, GROUP_FLOOD, 0);
  ht_paint_set_color (cr, painter->progress < 1 ? painter->fill->old_color : painter->fill->color);
  cairo_fill (cr);
  if (painter->progress < 1)
    paint_wash (painter, groups);
}

static void
paint_outline (const Painter *painter, const guint8 *groups)
{
  const HtGeometry *geometry = painter->geometry;

  /* It fills the gap, and widens a thin one by whole pixels. */
  ht_shape_cells (painter->cr, geometry, groups, GROUP_FLOOD, 0);
  ht_paint_set_ink (painter->cr, painter->look, 1);
  cairo_set_line_width (painter->cr,
                        geometry->gap + (geometry->gap < 1.5 ? 2 * geometry->pixel : 0));
  cairo_stroke (painter->cr);
}

/* Returns, for each cell, the number of the plan's move that gains it, or 0. */
static guint8 *
number_gains (const HtFloodScene *scene)
{
  guint8 *numbers = g_malloc0 (ht_board_get_size (scene->position));

  for (guint move = 0; scene->plan != NULL && move < MIN (scene->plan->len, PLAN_MOVES); move++)
    {
      g_autoptr (HtBoard) position = ht_flood_replay (scene->position, scene->plan->data, move);
      g_autoptr (HtFill) fill = ht_fill_new (position, scene->plan->data[move]);

      for (guint i = 0; i < fill->n_cells; i++)
        if (fill->cells[i].gained)
          numbers[fill->cells[i].cell] = move + 1;
    }
  return numbers;
}

/* Fades all but the flood and what the plan gains, and numbers those. */
static void
paint_plan (const Painter *painter, const guint8 *groups, const guint8 *numbers)
{
  const HtBoard *position = painter->scene->position;
  const HtGeometry *geometry = painter->geometry;
  g_autofree guint8 *faded = g_malloc (ht_board_get_size (position));

  for (guint cell = 0; cell < ht_board_get_size (position); cell++)
    faded[cell] = groups[cell] != GROUP_FLOOD && numbers[cell] == 0;
  ht_shape_cells (painter->cr, geometry, faded, TRUE, 0);
  cairo_set_operator (painter->cr, CAIRO_OPERATOR_ATOP);
  ht_paint_set_paper (painter->cr, painter->look, 0.55);
  cairo_fill (painter->cr);
  cairo_set_operator (painter->cr, CAIRO_OPERATOR_OVER);

  for (guint cell = 0; cell < ht_board_get_size (position) && geometry->cell >= 7; cell++)
    if (numbers[cell] > 0)
      {
        const char text[] = { (char) ('0' + numbers[cell]), '\0' };
        double x = ht_geometry_center_x (geometry, cell);
        double y = ht_geometry_center_y (geometry, cell);

        /* A bare digit could be taken for the symbol of a color. */
        ht_shape_circle (painter->cr, x, y, geometry->cell * 0.34);
        ht_paint_set_ink_on (painter->cr, position->cells[cell], 1);
        cairo_fill (painter->cr);
        ht_paint_set_color (painter->cr, position->cells[cell]);
        ht_paint_text (painter->cr, text, x, y, geometry->cell * 0.52);
      }
}

static void
paint_markers (const Painter *painter)
{
  for (guint i = 0; i < painter->scene->markers->len; i++)
    {
      const HtMarker *marker = &g_array_index (painter->scene->markers, HtMarker, i);
      g_autofree char *number = g_strdup_printf ("%u", marker->number);

      ht_paint_badge (painter->cr, number, ht_geometry_center_x (painter->geometry, marker->cell),
                      ht_geometry_center_y (painter->geometry, marker->cell),
                      CLAMP (painter->geometry->cell * 0.34, 7, 26));
    }
}

static void
paint_symbols (const Painter *painter, const guint8 *colors)
{
  g_autoptr (HtStamps) stamps = ht_stamps_new (painter->geometry, painter->look);
  const HtBoard *position = painter->scene->position;

  for (guint cell = 0; cell < ht_board_get_size (position); cell++)
    if (cell != position->start)
      ht_stamps_paint (stamps, painter->cr, colors[cell],
                       ht_geometry_center_x (painter->geometry, cell),
                       ht_geometry_center_y (painter->geometry, cell));
}

static void
paint_start (const Painter *painter, guint color)
{
  guint start = painter->scene->position->start;

  ht_shape_drop (painter->cr, ht_geometry_center_x (painter->geometry, start),
                 ht_geometry_center_y (painter->geometry, start),
                 CLAMP (painter->geometry->cell * 0.3, 3.5, 40));
  ht_paint_set_ink_on (painter->cr, color, 1);
  cairo_fill (painter->cr);
}

static void
paint_preview (const Painter *painter)
{
  const HtFill *preview = painter->scene->preview;
  const HtGeometry *geometry = painter->geometry;
  /* Wide enough to go around a symbol. */
  double radius = geometry->cell * (painter->look->symbols == HT_SYMBOLS_NONE ? 0.18 : 0.34);

  for (guint i = 0; i < preview->n_cells; i++)
    if (preview->cells[i].gained)
      ht_shape_circle (painter->cr, ht_geometry_center_x (geometry, preview->cells[i].cell),
                       ht_geometry_center_y (geometry, preview->cells[i].cell), radius);
  ht_paint_set_ink_on (painter->cr, preview->color, 1);
  cairo_set_line_width (painter->cr, fmax (geometry->cell * 0.065, 1.2));
  cairo_stroke (painter->cr);
}

static void
paint_ghost (const Painter *painter)
{
  const HtBoard *puzzle = painter->scene->puzzle;

  for (guint color = 0; color < puzzle->n_colors; color++)
    {
      ht_shape_cells (painter->cr, painter->geometry, puzzle->cells, color, painter->geometry->gap);
      ht_paint_set_rgb (painter->cr, 0xffffff, 0.07 + 0.03 * (color % 4));
      cairo_fill (painter->cr);
    }
}

static void
paint_flourish (const Painter *painter)
{
  const HtBoard *puzzle = painter->scene->puzzle;
  const HtGeometry *geometry = painter->geometry;
  double x = ht_geometry_center_x (geometry, puzzle->start);
  double y = ht_geometry_center_y (geometry, puzzle->start);
  double way = hypot (fmax (x - geometry->x, geometry->x + geometry->columns * geometry->cell - x),
                      fmax (y - geometry->y, geometry->y + geometry->rows * geometry->cell - y));

  for (guint cell = 0; cell < ht_board_get_size (puzzle); cell++)
    {
      double distance = hypot (ht_geometry_center_x (geometry, cell) - x,
                               ht_geometry_center_y (geometry, cell) - y);
      double phase =
          (painter->scene->flourish_progress * (1 + RIPPLE_SHARE) - distance / way) / RIPPLE_SHARE;

      if (phase <= 0 || phase >= 1)
        continue;
      add_tile (painter, cell, geometry->cell * 0.78 * sin (phase * G_PI));
      ht_paint_set_color (painter->cr, puzzle->cells[cell]);
      cairo_fill (painter->cr);
    }
}

void
ht_flood_paint (cairo_t *cr,
                const HtGeometry *geometry,
                const HtLook *look,
                const HtFloodScene *scene)
{
  const HtBoard *position = scene->position;
  gboolean spreading = scene->wave != NULL && scene->wave_progress < 1;
  g_autoptr (HtFill) at_rest =
      spreading ? NULL : ht_fill_new (position, ht_board_get_color (position));
  const Painter painter = { cr,
                            geometry,
                            look,
                            scene,
                            spreading ? scene->wave : at_rest,
                            spreading ? scene->wave_progress : 1 };
  g_autofree guint8 *groups = g_memdup2 (position->cells, ht_board_get_size (position));
  g_autofree guint8 *colors = g_memdup2 (position->cells, ht_board_get_size (position));

  for (guint i = 0; i < painter.fill->n_cells; i++)
    {
      const HtFilledCell *cell = &painter.fill->cells[i];
      double wash = get_wash (&painter, cell);

      if (!cell->gained || wash > 0)
        groups[cell->cell] = GROUP_FLOOD;
      if (!cell->gained && wash < 0.5)
        colors[cell->cell] = painter.fill->old_color;
    }

  paint_regions (&painter, groups);
  paint_flood (&painter, groups);
  if (scene->puzzle != NULL && !spreading && ht_board_is_uniform (position))
    paint_ghost (&painter);
  paint_symbols (&painter, colors);
  paint_start (&painter, colors[position->start]);
  if (scene->plan != NULL)
    {
      g_autofree guint8 *numbers = number_gains (scene);

      paint_plan (&painter, groups, numbers);
    }
  paint_outline (&painter, groups);
  if (scene->preview != NULL)
    paint_preview (&painter);
  if (scene->markers != NULL)
    paint_markers (&painter);
  if (scene->puzzle != NULL && scene->flourish_progress > 0 && scene->flourish_progress < 1)
    paint_flourish (&painter);
}

static cairo_status_t
append_png (void *png, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (png, data, length);
  return CAIRO_STATUS_SUCCESS;
}

GBytes *
ht_flood_paint_png (const HtBoard *position, HtSymbols symbols)
{
  int cell = MIN (PNG_SIZE / (int) MAX (position->width, position->height), 120);
  int width = cell * (int) position->width + 2 * HT_BOARD_MARGIN;
  int height = cell * (int) position->height + 2 * HT_BOARD_MARGIN;
  HtGeometry geometry =
      ht_geometry_fit (position->width, position->height,
                       &GRAPHENE_RECT_INIT (PNG_MARGIN, PNG_MARGIN, width, height), 1);
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width + 2 * PNG_MARGIN,
                                                       height + 2 * PNG_MARGIN);
  cairo_t *cr = cairo_create (image);
  const HtLook look = { .symbols = symbols };
  GByteArray *png = g_byte_array_new ();

  ht_paint_set_paper (cr, &look, 1);
  cairo_paint (cr);
  ht_flood_paint (cr, &geometry, &look, &(HtFloodScene){ .position = position });
  cairo_surface_write_to_png_stream (image, append_png, png);
  cairo_destroy (cr);
  cairo_surface_destroy (image);
  return g_byte_array_free_to_bytes (png);
}
