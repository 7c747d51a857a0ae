#include "view/drop/ht-drop-painter.h"

#include <math.h>

#include "view/board/ht-paint.h"
#include "view/board/ht-shapes.h"

/* The shares of a play's animation at which its blocks have shrunk away, and the others have
 * landed. */
#define POPPED 0.2
#define LANDED 0.6

typedef struct
{
  cairo_t *cr;
  const HtGeometry *geometry;
  const HtLook *look;
} Painter;

static double
get_x (const Painter *painter, guint cell)
{
  return painter->geometry->x + (cell % HT_DROP_SIDE + 0.5) * painter->geometry->cell;
}

static double
get_y (const Painter *painter, guint cell)
{
  guint row = cell / HT_DROP_SIDE;

  return painter->geometry->y + (row + 0.5) * painter->geometry->cell;
}

static void
paint_block (const Painter *painter, guint color, guint cell, double lift, double scale)
{
  double x = get_x (painter, cell);
  double y = get_y (painter, cell) - lift * painter->geometry->cell;

  if (color == HT_DROP_HOLE)
    return;
  ht_shape_tile (painter->cr, x, y, (painter->geometry->cell - painter->geometry->gap) * scale);
  ht_paint_fill (painter->cr, painter->look, color);
  ht_paint_symbol (painter->cr, painter->look, color, x, y, painter->geometry->cell * scale);
}

/* How many rows above its place each block of the new grid starts. Returns the most. */
static guint
measure_falls (const HtDropPlay *play, guint falls[HT_DROP_SIZE])
{
  gboolean removed[HT_DROP_SIZE] = { FALSE };
  guint longest = 1;

  for (guint i = 0; i < play->group.size; i++)
    removed[play->group.cells[i]] = TRUE;
  for (int bottom = HT_DROP_SIZE - HT_DROP_SIDE; bottom < HT_DROP_SIZE; bottom++)
    for (int to = bottom, from = bottom; to >= 0; to -= HT_DROP_SIDE, from -= HT_DROP_SIDE)
      {
        while (from >= 0 && (play->new_level || removed[from]))
          from -= HT_DROP_SIDE;
        falls[to] = (to - from) / HT_DROP_SIDE;
        longest = MAX (longest, falls[to]);
      }
  return longest;
}

static void
paint_popping (const Painter *painter, const HtDropPlay *play, double progress)
{
  for (guint i = 0; i < (play->new_level ? HT_DROP_SIZE : play->group.size) && progress < POPPED;
       i++)
    {
      guint cell = play->new_level ? i : play->group.cells[i];

      paint_block (painter, play->before.cells[cell], cell, 0, 1 - progress / POPPED);
    }
}

static void
paint_points (const Painter *painter, const HtDropPlay *play, double progress)
{
  g_autofree char *text = g_strdup_printf ("+%u", play->points);
  double radius = painter->geometry->cell * 0.47 * fmin (1, fmin (progress, 1 - progress) * 8);

  if (radius > 2)
    ht_paint_badge (painter->cr, text, get_x (painter, play->group.cells[0]),
                    get_y (painter, play->group.cells[0]), radius);
}

static void
paint_marks (const Painter *painter, const HtDropGroup *group)
{
  const HtGeometry *geometry = painter->geometry;
  double width = CLAMP (geometry->cell / 14, 2, 4);

  for (guint i = 0; i < group->size; i++)
    ht_shape_tile (painter->cr, get_x (painter, group->cells[i]), get_y (painter, group->cells[i]),
                   geometry->cell - geometry->gap - width / 2);
  ht_paint_set_ink (painter->cr, painter->look, 1);
  cairo_set_line_width (painter->cr, width);
  cairo_stroke (painter->cr);
}

void
ht_drop_paint (cairo_t *cr,
               const HtGeometry *geometry,
               const HtLook *look,
               const HtDropScene *scene)
{
  const Painter painter = { cr, geometry, look };
  gboolean moving = scene->play != NULL && scene->progress < 1;
  guint falls[HT_DROP_SIZE] = { 0 };
  double fallen = 0;

  cairo_save (cr);
  cairo_rectangle (cr, geometry->x - HT_BOARD_MARGIN, floor (geometry->y),
                   geometry->columns * geometry->cell + 2 * HT_BOARD_MARGIN,
                   geometry->rows * geometry->cell + HT_BOARD_MARGIN);
  cairo_clip (cr);

  /* All blocks fall alike, ever faster, and each stops at its place. */
  if (moving)
    {
      fallen = measure_falls (scene->play, falls)
               * pow (fmax (scene->progress - POPPED / 2, 0) / (LANDED - POPPED / 2), 2);
      paint_popping (&painter, scene->play, scene->progress);
    }

  for (guint row = 0; row < geometry->rows; row++)
    for (guint column = 0; column < geometry->columns; column++)
      {
        guint cell = row * HT_DROP_SIDE + column;
        double ripple =
            CLAMP (scene->flourish_progress * 2 - (row + column) / (2.0 * HT_DROP_SIDE), 0, 1);

        paint_block (&painter, scene->grid->cells[cell], cell, fmax (falls[cell] - fallen, 0),
                     1 - 0.7 * sin (ripple * G_PI));
      }
  cairo_restore (cr);

  if (scene->marked != NULL && (!moving || scene->progress >= LANDED))
    paint_marks (&painter, scene->marked);
  if (moving)
    paint_points (&painter, scene->play, scene->progress);
}
