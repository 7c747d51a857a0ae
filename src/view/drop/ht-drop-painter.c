#include "view/drop/ht-drop-painter.h"

#include <math.h>

#include "view/board/ht-paint.h"
#include "view/board/ht-shapes.h"

/* The shares of a play's animation at which its blocks have shrunk away, and the others have
 * landed. After that, the columns close up. */
#define POPPED 0.2
#define LANDED 0.65

/* The share of the change to a new level that it takes for the old board to go. */
#define SWEPT 0.45

#define GOLD 0xf5c211

typedef struct
{
  cairo_t *cr;
  const HtGeometry *geometry;
  const HtLook *look;
  const HtDropScene *scene;
} Painter;

/* In cells, from the first one. */
typedef struct
{
  double column, row;
} Spot;

static Spot
get_spot (const Painter *painter, guint cell)
{
  guint row = cell / painter->scene->grid->side;

  return (Spot){ cell % painter->scene->grid->side, row };
}

static double
get_x (const Painter *painter, Spot spot)
{
  return painter->geometry->x + (spot.column + 0.5) * painter->geometry->cell;
}

static double
get_y (const Painter *painter, Spot spot)
{
  return painter->geometry->y + (spot.row + 0.5) * painter->geometry->cell;
}

/* How far @progress has come between @start and @end, from 0 to 1. */
static double
get_phase (double progress, double start, double end)
{
  return CLAMP ((progress - start) / (end - start), 0, 1);
}

static void
add_tile (const Painter *painter, Spot spot, double size)
{
  ht_shape_tile (painter->cr, get_x (painter, spot), get_y (painter, spot), size);
}

static void
paint_block (const Painter *painter, guint color, Spot spot, double scale)
{
  if (color == HT_DROP_HOLE || scale <= 0)
    return;
  add_tile (painter, spot, (painter->geometry->cell - painter->geometry->gap) * scale);
  ht_paint_fill (painter->cr, painter->look, color);
  ht_paint_symbol (painter->cr, painter->look, color, get_x (painter, spot), get_y (painter, spot),
                   painter->geometry->cell * scale);
}

static void
paint_holes (const Painter *painter)
{
  for (guint cell = 0; cell < ht_drop_grid_get_size (painter->scene->grid); cell++)
    if (painter->scene->grid->cells[cell] == HT_DROP_HOLE)
      add_tile (painter, get_spot (painter, cell),
                painter->geometry->cell - painter->geometry->gap);
  ht_paint_set_ink (painter->cr, painter->look, painter->look->high_contrast ? 0.1 : 0.045);
  cairo_fill (painter->cr);
}

static void
paint_at_rest (const Painter *painter)
{
  const HtDropScene *scene = painter->scene;

  for (guint cell = 0; cell < ht_drop_grid_get_size (scene->grid); cell++)
    {
      Spot spot = get_spot (painter, cell);
      double lag = (spot.row + spot.column) / (2 * scene->grid->side);

      paint_block (painter, scene->grid->cells[cell], spot,
                   1 - 0.7 * sin (get_phase (2 * scene->flourish_progress, lag, lag + 1) * G_PI));
    }
}

/* Where each block of the new grid starts. Returns the longest fall. */
static double
find_starts (const Painter *painter, Spot starts[HT_DROP_MAX_SIZE])
{
  guint side = painter->scene->grid->side;
  HtDropGrid origins = ht_drop_grid_numbered (side);
  double longest = 1;

  ht_drop_grid_remove (&origins, &painter->scene->play->group);
  if (painter->scene->closes_up)
    ht_drop_grid_close_columns (&origins);

  for (guint column = 0; column < side; column++)
    for (guint row = side, n_new = 0; row-- > 0;)
      {
        guint cell = row * side + column;

        starts[cell] = origins.cells[cell] != HT_DROP_HOLE ? get_spot (painter, origins.cells[cell])
                                                           : (Spot){ column, -1.0 - n_new++ };
        if (painter->scene->grid->cells[cell] != HT_DROP_HOLE)
          longest = fmax (longest, row - starts[cell].row);
      }
  return longest;
}

/* All blocks fall alike, ever faster, and each stops at its place. */
static void
paint_falling (const Painter *painter)
{
  const HtDropScene *scene = painter->scene;
  Spot starts[HT_DROP_MAX_SIZE] = { { 0 } };
  double fallen =
      find_starts (painter, starts) * pow (get_phase (scene->progress, POPPED / 2, LANDED), 2);
  double closed = 1 - pow (1 - get_phase (scene->progress, LANDED, 1), 3);

  for (guint i = 0; i < scene->play->group.size; i++)
    paint_block (painter, scene->play->before.cells[scene->play->group.cells[i]],
                 get_spot (painter, scene->play->group.cells[i]), 1 - scene->progress / POPPED);

  for (guint cell = 0; cell < ht_drop_grid_get_size (scene->grid); cell++)
    {
      Spot end = get_spot (painter, cell);
      Spot now = { adw_lerp (starts[cell].column, end.column, closed),
                   fmin (starts[cell].row + fallen, end.row) };

      paint_block (painter, scene->grid->cells[cell], now, 1);
    }
}

/* The old board bursts in a ring around the play, and the new one rains in from left to right. */
static void
paint_new_level (const Painter *painter)
{
  const HtDropScene *scene = painter->scene;
  Spot center = get_spot (painter, scene->play->group.cells[0]);
  guint side = scene->grid->side;

  for (guint cell = 0; cell < side * side; cell++)
    {
      Spot spot = get_spot (painter, cell);
      double lag = hypot (spot.column - center.column, spot.row - center.row) / (G_SQRT2 * side);

      paint_block (painter, scene->play->before.cells[cell], spot,
                   1 - get_phase (2 * scene->progress / SWEPT, lag, lag + 1));
    }
  for (guint cell = 0; cell < side * side; cell++)
    {
      Spot spot = get_spot (painter, cell);
      double lag = (spot.column + side - 1 - spot.row) / (2 * side);
      double fall = get_phase (2 * get_phase (scene->progress, SWEPT / 2, 1), lag, lag + 1);

      spot.row -= side * (1 - fall * fall);
      paint_block (painter, scene->grid->cells[cell], spot, 1);
    }
}

static Spot
find_middle (const Painter *painter, const HtDropGroup *group)
{
  Spot middle = { 0 };

  for (guint i = 0; i < group->size; i++)
    {
      middle.column += get_spot (painter, group->cells[i]).column / group->size;
      middle.row += get_spot (painter, group->cells[i]).row / group->size;
    }
  return middle;
}

/* They rise from the middle of their group, the larger the more they are, and stay on the board. */
static void
paint_points (const Painter *painter, const HtDropPlay *play, double progress)
{
  const HtGeometry *geometry = painter->geometry;
  g_autofree char *text = g_strdup_printf ("+%'u", play->points);
  Spot middle = find_middle (painter, &play->group);
  double height = geometry->width * fmin (0.07 + 0.004 * sqrt (play->points), 0.12);
  double width = height * (0.5 + 0.36 * (double) g_utf8_strlen (text, -1));
  double rise = geometry->width * 0.14;
  double x = CLAMP (get_x (painter, middle), geometry->x + width / 2,
                    geometry->x + geometry->width - width / 2);
  double y = CLAMP (get_y (painter, middle), geometry->y + height / 2 + rise / 2,
                    geometry->y + geometry->height - height / 2);

  y -= fmin (rise, y - geometry->y - height / 2) * (1 - pow (1 - progress, 2));
  cairo_push_group (painter->cr);
  ht_shape_rounded (painter->cr, x - width / 2, y - height / 2, width, height, height / 2);
  ht_paint_set_paper (painter->cr, painter->look, 1);
  cairo_fill_preserve (painter->cr);
  ht_paint_set_color (painter->cr, painter->look, play->before.cells[play->group.cells[0]]);
  cairo_set_line_width (painter->cr, fmin (height / 12, 2 * HT_BOARD_MARGIN));
  cairo_stroke (painter->cr);
  ht_paint_set_ink (painter->cr, painter->look, 1);
  ht_paint_text (painter->cr, text, x, y, height * 0.6);
  cairo_pop_group_to_source (painter->cr);
  cairo_paint_with_alpha (painter->cr,
                          get_phase (progress, 0, 0.08) - get_phase (progress, 0.7, 1));
}

static void
paint_marks (const Painter *painter, const HtDropGroup *group, gboolean dashed)
{
  const HtGeometry *geometry = painter->geometry;
  double width = CLAMP (geometry->cell / 14, 2, 4);
  double dash = geometry->cell / 6;

  if (group == NULL)
    return;
  for (guint i = 0; i < group->size; i++)
    add_tile (painter, get_spot (painter, group->cells[i]),
              geometry->cell - geometry->gap - width / 2);
  ht_paint_set_ink (painter->cr, painter->look, 1);
  cairo_set_line_width (painter->cr, width);
  cairo_set_dash (painter->cr, &dash, dashed, 0);
  cairo_stroke (painter->cr);
  cairo_set_dash (painter->cr, NULL, 0, 0);
}

/* On an empty board: a medal with the bonus, which swings into place. */
static void
paint_medal (const Painter *painter, double progress)
{
  const HtGeometry *geometry = painter->geometry;
  g_autofree char *text = g_strdup_printf ("+%'d", HT_CLEAR_BONUS);
  /* A card shows only a part of the board. */
  const graphene_rect_t *view = &geometry->area;
  double radius = fmin (geometry->width * 0.3, MIN (view->size.width, view->size.height) * 0.44);
  double scale = adw_easing_ease (ADW_EASE_OUT_BACK, get_phase (progress, 0.1, 0.6));

  if (scale < 0.01)
    return;
  cairo_save (painter->cr);
  cairo_translate (painter->cr, view->origin.x + view->size.width / 2,
                   view->origin.y + view->size.height / 2);
  cairo_scale (painter->cr, scale, scale);
  ht_shape_circle (painter->cr, 0, 0, radius);
  ht_paint_set_paper (painter->cr, painter->look, 1);
  cairo_fill_preserve (painter->cr);
  ht_paint_set_rgb (painter->cr, GOLD, 1);
  cairo_set_line_width (painter->cr, radius / 12);
  cairo_stroke (painter->cr);
  ht_shape_star (painter->cr, 0, -radius * 0.26, radius * 0.44);
  cairo_fill (painter->cr);
  ht_paint_set_ink (painter->cr, painter->look, 1);
  ht_paint_text (painter->cr, text, 0, radius * 0.44, radius * 0.32);
  cairo_restore (painter->cr);
}

void
ht_drop_paint (cairo_t *cr,
               const HtGeometry *geometry,
               const HtLook *look,
               const HtDropScene *scene)
{
  const Painter painter = { cr, geometry, look, scene };
  gboolean moving = scene->play != NULL && scene->progress < 1;

  cairo_save (cr);
  cairo_rectangle (cr, geometry->x - HT_BOARD_MARGIN, floor (geometry->y),
                   geometry->width + 2 * HT_BOARD_MARGIN, geometry->height + HT_BOARD_MARGIN);
  cairo_clip (cr);
  paint_holes (&painter);
  if (!moving)
    paint_at_rest (&painter);
  else if (scene->play->new_level)
    paint_new_level (&painter);
  else
    paint_falling (&painter);
  cairo_restore (cr);

  if (!moving)
    {
      paint_marks (&painter, scene->hinted, TRUE);
      paint_marks (&painter, scene->marked, FALSE);
    }
  if (ht_drop_grid_count_blocks (scene->grid) == 0)
    paint_medal (&painter, scene->flourish_progress);
  else if (scene->play != NULL && scene->play->points > 0 && scene->points_progress < 1)
    paint_points (&painter, scene->play, scene->points_progress);
}
