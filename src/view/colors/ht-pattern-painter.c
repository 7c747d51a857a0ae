#include "view/colors/ht-pattern-painter.h"

#include <math.h>

#include "view/board/ht-contour.h"
#include "view/board/ht-paint.h"
#include "view/board/ht-shapes.h"
#include "view/colors/ht-region-map.h"

/* Smaller cells have no facets, and change color at once. */
#define MIN_FACET 5
#define N_SHADES 5
#define N_PROBES 8
#define SYMBOL_SPACING 3.5

/* The share of a wave's way that is in change at one time. */
#define FRONT_SHARE 0.35

/* The share of the flourish for which the board stays one color. */
#define FLOURISH_DELAY 0.42

typedef struct
{
  cairo_t *cr;
  HtGeometry geometry;
  const HtLook *look;
  guint size;
  const guint8 *goal; /* the colors once all is at rest */
  guint8 *colors;     /* those on show */
  double *fronts;     /* between 0 and 1 for a cell that the front is passing, and else 0 */
} Painter;

/* The front has come to @progress of the @way, and @cell lies at @distance. */
static void
pass_front (Painter *painter,
            guint cell,
            guint old_color,
            double distance,
            double way,
            double progress)
{
  double width = fmax (way * FRONT_SHARE, 2);
  double phase = (progress * (way + width) - distance) / width;

  if (phase < 1)
    painter->colors[cell] = old_color;
  painter->fronts[cell] = phase > 0 && phase < 1 ? phase : 0;
}

/* The regions that are joined have the color already, and only gleam. */
static void
pass_wave (Painter *painter, const HtFill *wave, double progress)
{
  for (guint i = 0; i < wave->n_cells; i++)
    pass_front (painter, wave->cells[i].cell, wave->cells[i].gained ? wave->color : wave->old_color,
                wave->cells[i].distance, wave->cells[wave->n_cells - 1].distance, progress);
}

/* The picture opens from the middle. */
static void
pass_flourish (Painter *painter, guint color, double progress)
{
  const HtGeometry *geometry = &painter->geometry;
  graphene_point_t middle;

  graphene_rect_get_center (&geometry->area, &middle);
  for (guint cell = 0; cell < painter->size; cell++)
    if (painter->goal[cell] != HT_HOLE)
      pass_front (painter, cell, color,
                  hypot (ht_geometry_center_x (geometry, cell) - middle.x,
                         ht_geometry_center_y (geometry, cell) - middle.y),
                  hypot (geometry->width, geometry->height) / 2, progress);
}

/* Edges that share a pixel add up to all of it, so no background shows between two colors. */
static void
paint_colors (const Painter *painter)
{
  cairo_t *cr = painter->cr;

  cairo_push_group (cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_ADD);
  for (guint color = 0; color < HT_PALETTE_SIZE; color++)
    if (memchr (painter->colors, (int) color, painter->size) != NULL)
      {
        ht_contour_cells (cr, &painter->geometry, painter->colors, color, 0);
        ht_paint_set_color (cr, painter->look, color);
        cairo_fill (cr);
      }
  cairo_pop_group_to_source (cr);
  cairo_paint (cr);
}

static void
paint_front (const Painter *painter)
{
  for (guint cell = 0; cell < painter->size; cell++)
    if (painter->fronts[cell] > 0 && ht_geometry_shows (&painter->geometry, cell))
      {
        double phase = painter->fronts[cell];

        ht_contour_cell (painter->cr, &painter->geometry, cell,
                         painter->geometry.room * sin (phase * G_PI_2), 0);
        ht_paint_set_color (painter->cr, painter->look, painter->goal[cell]);
        cairo_fill_preserve (painter->cr);
        ht_paint_set_rgb (painter->cr, 0xffffff, 0.3 * sin (phase * G_PI));
        cairo_fill (painter->cr);
      }
}

/* Each cell catches the light in its own way, the same in every position. The edges are too faint
 * to need smoothing. */
static void
paint_facets (const Painter *painter)
{
  cairo_set_antialias (painter->cr, CAIRO_ANTIALIAS_NONE);
  for (guint shade = 1; shade < N_SHADES; shade++)
    {
      for (guint cell = 0; cell < painter->size; cell++)
        if ((cell * cell * 2654435761U >> 16) % N_SHADES == shade
            && painter->colors[cell] != HT_HOLE && ht_geometry_shows (&painter->geometry, cell))
          ht_contour_polygon (painter->cr, &painter->geometry, cell);
      ht_paint_set_rgb (painter->cr, shade % 2 == 0 ? 0 : 0xffffff, shade > 2 ? 0.04 : 0.02);
      cairo_fill (painter->cr);
    }
  cairo_set_antialias (painter->cr, CAIRO_ANTIALIAS_DEFAULT);
}

/* Cream would melt into a light window, and blue into a dark one. Where tints are not to be relied
 * on, each region has a border. */
static void
paint_borders (const Painter *painter)
{
  const HtLook *look = painter->look;
  gboolean all = look->high_contrast || look->symbols != HT_SYMBOLS_NONE;

  for (guint color = 0; color < HT_PALETTE_SIZE && all; color++)
    ht_contour_cells (painter->cr, &painter->geometry, painter->colors, color, 0);
  if (!all)
    {
      g_autofree guint8 *exists = g_malloc (painter->size);

      for (guint cell = 0; cell < painter->size; cell++)
        exists[cell] = painter->colors[cell] != HT_HOLE;
      ht_contour_cells (painter->cr, &painter->geometry, exists, TRUE, 0);
    }
  ht_paint_set_ink (painter->cr, look, look->high_contrast ? 0.9 : all ? 0.55 : 0.16);
  cairo_set_line_width (painter->cr, 1);
  cairo_stroke (painter->cr);
}

static gboolean
lies_in (const Painter *painter, const HtRegionMap *map, guint region, double x, double y)
{
  const HtGrid grid = ht_board_get_grid (map->board);
  guint cell;

  return ht_geometry_pick (&painter->geometry, &grid, x, y, &cell) && map->regions[cell] == region;
}

/* Where a mark goes: in the middle of the region if it has room there, and else on its anchor. */
static graphene_point_t
place_mark (const Painter *painter, const HtRegionMap *map, guint region)
{
  const HtGeometry *geometry = &painter->geometry;
  double x = 0, y = 0, n = 0;
  gboolean fits = TRUE;

  for (guint cell = 0; cell < painter->size; cell++)
    if (map->regions[cell] == region)
      {
        x += ht_geometry_center_x (geometry, cell);
        y += ht_geometry_center_y (geometry, cell);
        n++;
      }
  for (guint i = 0; i < N_PROBES && fits; i++)
    fits = lies_in (painter, map, region,
                    x / n + geometry->room * 0.45 * cos (i * 2 * G_PI / N_PROBES),
                    y / n + geometry->room * 0.45 * sin (i * 2 * G_PI / N_PROBES));
  return fits ? GRAPHENE_POINT_INIT ((float) (x / n), (float) (y / n))
              : GRAPHENE_POINT_INIT ((float) ht_geometry_center_x (geometry, map->anchors[region]),
                                     (float) ht_geometry_center_y (geometry, map->anchors[region]));
}

/* Each region has its symbol where its marks go, and a long one has it again every few cells. */
static void
paint_symbols (const Painter *painter, const HtRegionMap *map)
{
  const HtGeometry *geometry = &painter->geometry;
  g_autofree graphene_point_t *places = g_new (graphene_point_t, painter->size);

  for (guint region = 0; region < map->n_regions && painter->look->symbols != HT_SYMBOLS_NONE;
       region++)
    {
      guint n = 0;

      places[n++] = place_mark (painter, map, region);
      for (guint cell = 0; cell < painter->size; cell++)
        if (map->regions[cell] == region && ht_geometry_shows (geometry, cell))
          {
            const graphene_point_t place =
                GRAPHENE_POINT_INIT ((float) ht_geometry_center_x (geometry, cell),
                                     (float) ht_geometry_center_y (geometry, cell));
            guint i = n;

            while (i > 0
                   && graphene_point_distance (&place, &places[i - 1], NULL, NULL)
                          > fmax (geometry->room * SYMBOL_SPACING, 40))
              i--;
            if (i == 0)
              places[n++] = place;
          }
      for (guint i = 0; i < n; i++)
        ht_paint_symbol (painter->cr, painter->look, map->board->cells[map->anchors[region]],
                         places[i].x, places[i].y,
                         fmin (geometry->room * 1.6, fmax (geometry->room, 36)));
    }
}

static void
add_region (const Painter *painter, const HtRegionMap *map, guint cell)
{
  g_autofree guint8 *inside = g_malloc (painter->size);

  for (guint other = 0; other < painter->size; other++)
    inside[other] = map->regions[other] == map->regions[cell];
  ht_contour_cells (painter->cr, &painter->geometry, inside, TRUE, 0);
}

static void
outline_region (const Painter *painter, const HtRegionMap *map, guint cell, double width)
{
  add_region (painter, map, cell);
  ht_paint_mark (painter->cr, width);
}

static void
stripe_region (const Painter *painter, const HtRegionMap *map, guint cell, guint color)
{
  const graphene_rect_t *area = &painter->geometry.area;
  double pitch = CLAMP (painter->geometry.room * 0.6, 9, 20);
  cairo_t *cr = painter->cr;

  cairo_save (cr);
  add_region (painter, map, cell);
  cairo_clip (cr);
  for (guint i = 0; i * pitch < area->size.width + area->size.height; i++)
    {
      cairo_move_to (cr, area->origin.x + i * pitch, area->origin.y);
      cairo_rel_line_to (cr, -area->size.height, area->size.height);
    }
  ht_paint_set_color (cr, painter->look, color);
  cairo_set_line_width (cr, pitch / 5);
  cairo_stroke (cr);
  cairo_restore (cr);
}

/* Stripes of the new color on the region, and a ring on each that it joins. */
static void
mark_move (const Painter *painter, const HtRegionMap *map, const HtFill *move)
{
  double room = painter->geometry.room;

  stripe_region (painter, map, move->cells[0].cell, move->color);
  outline_region (painter, map, move->cells[0].cell, 2.5);
  for (guint i = 0; i < move->n_cells; i++)
    if (move->cells[i].gained
        && move->cells[i].cell == map->anchors[map->regions[move->cells[i].cell]])
      {
        graphene_point_t place = place_mark (painter, map, map->regions[move->cells[i].cell]);

        ht_shape_circle (painter->cr, place.x, place.y,
                         room * (painter->look->symbols == HT_SYMBOLS_NONE ? 0.24 : 0.5));
      }
  ht_paint_set_ink_on (painter->cr, painter->look, move->color, 1);
  cairo_set_line_width (painter->cr, fmax (room * 0.08, 1.5));
  cairo_stroke (painter->cr);
}

void
ht_pattern_paint (cairo_t *cr,
                  const HtGeometry *geometry,
                  const HtLook *look,
                  const HtFloodScene *scene)
{
  const HtBoard *position = scene->position;
  guint size = ht_board_get_size (position);
  double flourish = (scene->flourish_progress - FLOURISH_DELAY) / (1 - FLOURISH_DELAY);
  gboolean opens = scene->picture != NULL && ht_board_get_size (scene->picture) == size
                   && ht_board_is_uniform (position) && flourish > 0;
  const HtBoard *goal = opens ? scene->picture : position;
  g_autofree guint8 *colors = g_memdup2 (goal->cells, size);
  g_autofree double *fronts = g_new0 (double, size);
  g_autoptr (HtRegionMap) map = NULL;
  Painter painter = {
    cr, ht_geometry_close_gaps (geometry), look, size, goal->cells, colors, fronts
  };

  if (opens && flourish < 1)
    pass_flourish (&painter, ht_board_get_color (position), flourish);
  else if (scene->wave != NULL && scene->wave_progress < 1)
    pass_wave (&painter, scene->wave, scene->wave_progress);

  cairo_save (cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  paint_colors (&painter);
  if (geometry->room >= MIN_FACET)
    {
      paint_front (&painter);
      paint_facets (&painter);
    }
  paint_borders (&painter);

  if (!scene->bare && !opens)
    {
      map = ht_region_map_new (position);
      if (scene->preview != NULL)
        mark_move (&painter, map, scene->preview);
      paint_symbols (&painter, map);
      if (scene->pointed != NULL && map->n_regions > 1)
        outline_region (&painter, map, *scene->pointed, 1.5);
      if (scene->markers != NULL)
        ht_flood_mark_markers (cr, geometry, scene->markers);
    }
  cairo_restore (cr);
}
