#include "view/colors/ht-flood-painter.h"

#include <math.h>

#include "view/board/ht-contour.h"
#include "view/board/ht-paint.h"
#include "view/board/ht-shapes.h"

/* The widths of the wave's front and of the flourish's ripple, as shares of their way. */
#define FRONT_SHARE 0.25
#define RIPPLE_SHARE 0.6

/* Below this size, the cells at the front of the wave change at once instead of growing. So
 * do those of a zoomed board, whose front is long enough to double the cost of a frame. */
#define MIN_GROWING_CELL 32

typedef struct
{
  cairo_t *cr;
  const HtGeometry *geometry;
  const HtLook *look;
  HtFloodLayers *layers;
  const HtBoard *puzzle;
  const HtFill *fill;
  double progress;
} Painter;

/* How far the wave has colored a cell of the fill, from 0 to 1. */
static double
get_wash (const Painter *painter, const HtFilledCell *cell)
{
  double way = painter->fill->cells[painter->fill->n_cells - 1].distance;
  double front = fmax (way * FRONT_SHARE, 1.5);
  double wash = CLAMP ((painter->progress * (way + front) - cell->distance) / front, 0, 1);
  gboolean grows =
      !cell->gained && !painter->geometry->cropped && painter->geometry->room >= MIN_GROWING_CELL;

  if (painter->progress >= 1)
    return 1;
  return grows ? wash : ceil (wash);
}

static void
add_tile (const Painter *painter, guint cell, double size)
{
  ht_contour_cell (painter->cr, painter->geometry, cell, size, HT_CORNER_SHARE);
}

/* @flood is TRUE for the cells that are in it so far. */
static void
paint_flood (const Painter *painter, const guint8 *flood)
{
  cairo_t *cr = painter->cr;
  g_autofree guint8 *washed = g_malloc0 (ht_board_get_size (painter->puzzle));

  if (painter->progress < 1)
    {
      ht_contour_cells (cr, painter->geometry, flood, TRUE, 0);
      ht_flood_layers_set_source (painter->layers, cr, painter->fill->old_color);
      cairo_fill (cr);
    }

  for (guint i = 0; i < painter->fill->n_cells; i++)
    {
      const HtFilledCell *cell = &painter->fill->cells[i];
      double wash;

      if (!ht_geometry_shows (painter->geometry, cell->cell))
        continue;
      wash = get_wash (painter, cell);
      washed[cell->cell] = wash == 1;
      if (wash > 0 && wash < 1)
        add_tile (painter, cell->cell, painter->geometry->room * wash);
    }
  ht_contour_cells (cr, painter->geometry, washed, TRUE, 0);
  ht_flood_layers_set_source (painter->layers, cr, painter->fill->color);
  cairo_fill (cr);
}

static void
paint_outline (const Painter *painter, const guint8 *flood)
{
  const HtGeometry *geometry = painter->geometry;

  /* It fills the gap, and widens a thin one by whole pixels. */
  ht_contour_cells (painter->cr, geometry, flood, TRUE, 0);
  ht_paint_set_ink (painter->cr, painter->look, 1);
  cairo_set_line_width (painter->cr,
                        geometry->gap + (geometry->gap < 1.5 ? 2 * geometry->pixel : 0));
  cairo_stroke (painter->cr);
}

static void
paint_start (const Painter *painter, HtEmblem emblem)
{
  const HtGeometry *geometry = painter->geometry;
  guint start = painter->fill->cells[0].cell;
  guint color = get_wash (painter, &painter->fill->cells[0]) < 0.5 ? painter->fill->old_color
                                                                   : painter->fill->color;

  /* The emblem takes the place of the symbol. */
  if (painter->look->symbols != HT_SYMBOLS_NONE)
    {
      add_tile (painter, start, geometry->room * 0.66);
      ht_paint_set_color (painter->cr, painter->look, color);
      cairo_fill (painter->cr);
    }
  ht_paint_set_ink_on (painter->cr, painter->look, color, 1);
  ht_flood_mark_start (painter->cr, geometry, painter->look, emblem, start);
}

/* From the start to the farthest corner. */
static double
measure_way (const HtGeometry *geometry, guint start)
{
  const cairo_rectangle_t board = ht_geometry_get_bounds (geometry);
  double x = ht_geometry_center_x (geometry, start) - board.x;
  double y = ht_geometry_center_y (geometry, start) - board.y;

  return hypot (fmax (x, board.width - x), fmax (y, board.height - y));
}

/* As far as the crest of the ripple has come. It leaves the rest as the clip. */
static void
paint_finale (const Painter *painter, const HtFloodScene *scene)
{
  const HtGeometry *geometry = painter->geometry;
  const cairo_rectangle_t board = ht_geometry_get_bounds (geometry);
  guint start = painter->puzzle->start;
  double crest = scene->flourish_progress * (1 + RIPPLE_SHARE) - RIPPLE_SHARE / 2;
  cairo_t *cr = painter->cr;

  ht_shape_circle (cr, ht_geometry_center_x (geometry, start),
                   ht_geometry_center_y (geometry, start),
                   fmax (crest, 0) * measure_way (geometry, start));
  cairo_save (cr);
  cairo_clip_preserve (cr);
  ht_flood_layers_paint_finale (painter->layers, cr, scene->picture, scene->tide);
  cairo_restore (cr);
  cairo_rectangle (cr, board.x - geometry->cell, board.y - geometry->cell,
                   board.width + 2 * geometry->cell, board.height + 2 * geometry->cell);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_clip (cr);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_WINDING);
}

static void
paint_flourish (const Painter *painter, double progress)
{
  const HtBoard *puzzle = painter->puzzle;
  const HtGeometry *geometry = painter->geometry;
  double x = ht_geometry_center_x (geometry, puzzle->start);
  double y = ht_geometry_center_y (geometry, puzzle->start);
  double way = measure_way (geometry, puzzle->start);
  /* A large board ripples with no more dots than a small one. */
  guint stride = MAX (puzzle->width, puzzle->height) / 25 + 1;

  /* Triangles fit between each other only if they point up and down in turn. */
  stride |= puzzle->topology == HT_TOPOLOGY_TRI;
  for (guint row = stride / 2; row < puzzle->height; row += stride)
    for (guint column = stride / 2; column < puzzle->width; column += stride)
      {
        guint cell = row * puzzle->width + column;
        double distance = hypot (ht_geometry_center_x (geometry, cell) - x,
                                 ht_geometry_center_y (geometry, cell) - y);
        double phase = (progress * (1 + RIPPLE_SHARE) - distance / way) / RIPPLE_SHARE;

        if (phase <= 0 || phase >= 1 || !ht_board_has_cell (puzzle, cell))
          continue;
        add_tile (painter, cell, geometry->room * stride * 0.78 * sin (phase * G_PI));
        ht_paint_set_color (painter->cr, painter->look, puzzle->cells[cell]);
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
  g_autoptr (HtFloodLayers) own_layers = scene->layers == NULL ? ht_flood_layers_new () : NULL;
  g_autofree guint8 *flood = g_malloc0 (ht_board_get_size (position));
  const Painter painter = {
    .cr = cr,
    .geometry = geometry,
    .look = look,
    .layers = scene->layers != NULL ? scene->layers : own_layers,
    .puzzle = scene->puzzle != NULL ? scene->puzzle : position,
    .fill = spreading ? scene->wave : at_rest,
    .progress = spreading ? scene->wave_progress : 1,
  };
  gboolean complete = !spreading && !scene->overlay && ht_board_is_uniform (position);
  gboolean won = (complete || scene->bare) && scene->tide != NULL
                 && scene->tide->len == ht_board_get_size (position);

  for (guint i = 0; i < painter.fill->n_cells; i++)
    flood[painter.fill->cells[i].cell] =
        !painter.fill->cells[i].gained || get_wash (&painter, &painter.fill->cells[i]) > 0;

  ht_flood_layers_prepare (painter.layers, painter.puzzle, geometry, look);
  if (won && scene->flourish_progress >= 1)
    {
      ht_flood_layers_paint_finale (painter.layers, cr, scene->picture, scene->tide);
      return;
    }
  if ((!complete || scene->bare) && !scene->overlay)
    ht_flood_layers_paint_regions (painter.layers, cr, scene->bare ? NULL : flood);
  if (scene->bare)
    return;

  cairo_save (cr);
  if (won)
    paint_finale (&painter, scene);
  paint_flood (&painter, flood);
  paint_start (&painter, scene->emblem);
  if (complete)
    ht_flood_layers_paint_ghost (painter.layers, cr);

  if (scene->spots != NULL && scene->spots->len == ht_board_get_size (position))
    ht_flood_mark_spots (cr, geometry, look, position, scene->spots->data);
  paint_outline (&painter, flood);
  cairo_restore (cr);

  if (scene->preview != NULL)
    ht_flood_mark_gains (cr, geometry, look, scene->preview);
  if (scene->markers != NULL)
    ht_flood_mark_markers (cr, geometry, scene->markers);
  if (scene->flourish_progress > 0 && scene->flourish_progress < 1)
    paint_flourish (&painter, scene->flourish_progress);
}
