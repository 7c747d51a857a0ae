#include "view/snake/ht-snake-painter.h"

#include <math.h>

#include "view/board/ht-paint.h"
#include "view/board/ht-shapes.h"
#include "view/snake/ht-snake-garden.h"
#include "view/snake/ht-snake-skin.h"

/* The parts that change between steps: those that the head slides over, those where a meal still
 * shows, and those that taper. */
#define N_HEAD_PARTS 2
#define N_THROAT_PARTS 5
#define N_TAIL_PARTS 3

/* All that the look of a cell in the image depends on. It is all zeros without a snake. */
typedef struct
{
  guint8 taken, snake, faded, to_head, to_tail;
} Tile;

struct _HtSnakeCanvas
{
  cairo_surface_t *image;
  gboolean outdated;

  /* What the image shows. */
  HtGeometry geometry;
  HtLook look;
  HtSnakeField field;
  HtSnakeLineup lineup;
  Tile tiles[HT_SNAKE_MAX_CELLS];
};

typedef struct
{
  cairo_t *cr;
  const HtGeometry *geometry;
  const HtLook *look;
  const HtSnakeScene *scene;
  const HtSnakeArena *arena;
} Painter;

HtSnakeCanvas *
ht_snake_canvas_new (void)
{
  return g_new0 (HtSnakeCanvas, 1);
}

void
ht_snake_canvas_free (HtSnakeCanvas *self)
{
  cairo_surface_destroy (self->image);
  g_free (self);
}

void
ht_snake_canvas_outdate (HtSnakeCanvas *self)
{
  self->outdated = TRUE;
}

/* Puts the origin in the middle of @cell, and gives that size 1, until cairo_restore(). */
static void
enter_cell (const Painter *painter, guint cell)
{
  cairo_save (painter->cr);
  cairo_translate (painter->cr, ht_geometry_center_x (painter->geometry, cell),
                   ht_geometry_center_y (painter->geometry, cell));
  cairo_scale (painter->cr, painter->geometry->cell, painter->geometry->cell);
}

static gboolean
is_faded (const Painter *painter, guint index)
{
  return painter->arena->snakes[index].crashed && painter->arena->n_snakes > 1;
}

static HtSnakeSkin
get_skin (const Painter *painter, guint index)
{
  return ht_snake_skin_choose (painter->scene->game->lineup, index, is_faded (painter, index),
                               painter->look);
}

/* How far snake @index still has to go in this step. */
static double
get_lag (const Painter *painter, guint index)
{
  HtSnakeFate fate = painter->scene->glide.step.fates[index];

  return fate == HT_SNAKE_MOVED || fate == HT_SNAKE_ATE ? 1 - painter->scene->glide.progress : 0;
}

/* The cells that a snake covers: its body, and after that the cell that its tail is leaving. */
static guint
count_trail (const Painter *painter, guint index)
{
  return painter->arena->snakes[index].length
         + (painter->scene->glide.step.fates[index] == HT_SNAKE_MOVED
            && get_lag (painter, index) > 0);
}

static guint
get_trail (const Painter *painter, guint index, guint n)
{
  const HtSnake *snake = &painter->arena->snakes[index];

  return n < snake->length ? snake->body[n] : painter->scene->glide.step.vacated[index];
}

static gboolean
has_meal (const Painter *painter, guint index, guint n)
{
  return n < N_THROAT_PARTS && (painter->scene->glide.meals[index] >> n & 1) != 0;
}

/* Whether part @n is in the image. */
static gboolean
is_kept (const Painter *painter, guint index, guint n)
{
  return n >= N_HEAD_PARTS && n + N_TAIL_PARTS < painter->arena->snakes[index].length
         && !has_meal (painter, index, n);
}

static HtSnakePart
get_part (const Painter *painter, guint index, guint n)
{
  const HtSnake *snake = &painter->arena->snakes[index];
  guint cell = get_trail (painter, index, n);
  guint n_cells = count_trail (painter, index);
  double lag = get_lag (painter, index);
  HtSnakePart part = {
    .to_head = snake->heading,
    .head = lag - n,
    .tail = snake->length - 1 + (n_cells > snake->length ? lag : 0) - n,
  };

  if (n > 0)
    ht_snake_field_find_heading (&painter->arena->field, cell, get_trail (painter, index, n - 1),
                                 &part.to_head);
  part.to_tail = ht_heading_reverse (part.to_head);
  if (n + 1 < n_cells)
    ht_snake_field_find_heading (&painter->arena->field, cell, get_trail (painter, index, n + 1),
                                 &part.to_tail);
  if (has_meal (painter, index, n))
    part.bulge = CLAMP ((N_THROAT_PARTS - 1 + part.head) / 2, 0, 1);
  return part;
}

static void
find_tiles (const Painter *painter, Tile *tiles)
{
  for (guint i = 0; i < painter->arena->n_snakes; i++)
    for (guint n = 0; n < painter->arena->snakes[i].length; n++)
      if (is_kept (painter, i, n))
        {
          HtSnakePart part = get_part (painter, i, n);

          tiles[painter->arena->snakes[i].body[n]] =
              (Tile){ TRUE, i, is_faded (painter, i), part.to_head, part.to_tail };
        }
}

static void
paint_tile (const Painter *painter, guint cell, const Tile *tile)
{
  const HtSnakeSkin skin = get_skin (painter, tile->snake);
  const HtSnakePart part = { tile->to_head, tile->to_tail, -N_HEAD_PARTS, N_TAIL_PARTS };

  enter_cell (painter, cell);
  ht_snake_skin_paint_edge (painter->cr, &skin, &part);
  ht_snake_skin_paint_body (painter->cr, &skin, &part);
  cairo_restore (painter->cr);
}

static gboolean
fits (const HtSnakeCanvas *canvas, const Painter *painter)
{
  const HtGeometry *geometry = painter->geometry;

  return canvas->image != NULL && canvas->geometry.cell == geometry->cell
         && canvas->geometry.pixel == geometry->pixel
         && memcmp (&canvas->look, painter->look, sizeof canvas->look) == 0
         && memcmp (&canvas->field, &painter->arena->field, sizeof canvas->field) == 0
         && canvas->lineup.people == painter->scene->game->lineup.people;
}

/* In whole device pixels, around the cells. */
static double
get_margin (const HtGeometry *geometry)
{
  return ceil (HT_BOARD_MARGIN / geometry->pixel) * geometry->pixel;
}

static void
start_canvas (HtSnakeCanvas *canvas, const Painter *painter)
{
  const HtGeometry *geometry = painter->geometry;
  double margin = get_margin (geometry);
  int size = (int) round ((geometry->columns * geometry->cell + 2 * margin) / geometry->pixel);

  cairo_surface_destroy (canvas->image);
  *canvas = (HtSnakeCanvas){
    .image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, size, size),
    .geometry = *geometry,
    .look = *painter->look,
    .field = painter->arena->field,
    .lineup = painter->scene->game->lineup,
  };
  canvas->geometry.x = canvas->geometry.y = margin;
  cairo_surface_set_device_scale (canvas->image, 1 / geometry->pixel, 1 / geometry->pixel);
}

static void
update_canvas (HtSnakeCanvas *canvas, const Painter *window)
{
  const HtGeometry *geometry = &canvas->geometry;
  gboolean blank = !fits (canvas, window);
  Tile tiles[HT_SNAKE_MAX_CELLS] = { 0 };
  guint changed[HT_SNAKE_MAX_CELLS];
  guint n_changed = 0;
  Painter painter = *window;

  if (!blank && !canvas->outdated)
    return;
  if (blank)
    start_canvas (canvas, window);
  canvas->outdated = FALSE;

  find_tiles (window, tiles);
  for (guint cell = 0; cell < HT_SNAKE_MAX_CELLS; cell++)
    if (memcmp (&tiles[cell], &canvas->tiles[cell], sizeof tiles[cell]) != 0)
      changed[n_changed++] = cell;
  memcpy (canvas->tiles, tiles, sizeof tiles);
  if (!blank && n_changed == 0)
    return;

  painter.cr = cairo_create (canvas->image);
  painter.geometry = geometry;
  if (!blank)
    {
      for (guint i = 0; i < n_changed; i++)
        {
          enter_cell (&painter, changed[i]);
          cairo_rectangle (painter.cr, -0.5, -0.5, 1, 1);
          cairo_restore (painter.cr);
        }
      cairo_clip (painter.cr);
      cairo_set_operator (painter.cr, CAIRO_OPERATOR_CLEAR);
      cairo_paint (painter.cr);
      cairo_set_operator (painter.cr, CAIRO_OPERATOR_OVER);
    }
  ht_snake_garden_paint (painter.cr, geometry, painter.look, &canvas->field);
  for (guint i = 0; i < n_changed; i++)
    if (tiles[changed[i]].taken)
      paint_tile (&painter, changed[i], &tiles[changed[i]]);
  cairo_destroy (painter.cr);
}

/* From the tail to the head. */
static void
paint_ends (const Painter *painter,
            guint index,
            void (*paint) (cairo_t *, const HtSnakeSkin *, const HtSnakePart *))
{
  const HtSnakeSkin skin = get_skin (painter, index);

  for (guint n = count_trail (painter, index); n-- > 0;)
    {
      HtSnakePart part;

      if (n + N_TAIL_PARTS < painter->arena->snakes[index].length)
        n = MIN (n, N_THROAT_PARTS - 1);
      if (is_kept (painter, index, n))
        continue;
      part = get_part (painter, index, n);
      enter_cell (painter, get_trail (painter, index, n));
      paint (painter->cr, &skin, &part);
      cairo_restore (painter->cr);
    }
}

static gboolean
faces_food (const Painter *painter, const HtSnake *snake)
{
  guint next;

  if (ht_snake_field_move (&painter->arena->field, snake->body[0], snake->heading, &next))
    for (guint i = 0; i < painter->arena->n_snakes; i++)
      if (painter->arena->food[i] == next)
        return TRUE;
  return FALSE;
}

static HtSnakeFace
get_face (const Painter *painter, guint index)
{
  const HtSnake *snake = &painter->arena->snakes[index];
  double lag = get_lag (painter, index);
  HtSnakeFace face = { .angle = snake->heading * G_PI_2, .dazed = snake->crashed };

  /* It swings round in the first half of a step. */
  if (lag > 0.5)
    face.angle += (2 * lag - 1)
                  * remainder (ht_heading_reverse (get_part (painter, index, 1).to_tail) * G_PI_2
                                   - face.angle,
                               2 * G_PI);
  if (painter->scene->glide.step.fates[index] == HT_SNAKE_ATE)
    face.gape = MIN (3 * lag, 1);
  if (!snake->crashed && faces_food (painter, snake))
    face.gape = MAX (face.gape, 1 - lag);
  return face;
}

/* Stars fly from the place that it hit, and stay. */
static void
paint_crash (const Painter *painter, guint index)
{
  static const struct
  {
    double x, y, radius;
  } stars[] = { { 0.01, 0, 0.23 }, { -0.2, -0.55, 0.17 }, { -0.26, 0.55, 0.15 } };
  cairo_t *cr = painter->cr;
  double jolt = painter->scene->jolts[index];
  double spread = 1 - pow (jolt, 3) + 0.7 * sin (jolt * G_PI);

  enter_cell (painter, painter->arena->snakes[index].body[0]);
  cairo_rotate (cr, painter->arena->snakes[index].heading * G_PI_2);
  cairo_set_line_width (cr, 0.035);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  for (guint i = 0; i < G_N_ELEMENTS (stars); i++)
    {
      ht_shape_star (cr, 0.3 + stars[i].x * spread, stars[i].y * spread, stars[i].radius * spread);
      ht_paint_set_rgb (cr, 0xfbd84a, 1);
      cairo_fill_preserve (cr);
      ht_paint_set_rgb (cr, 0x7b3d23, 1);
      cairo_stroke (cr);
    }
  cairo_restore (cr);
}

/* It is placed from both of its cells, which gives one place unless it is crossing an edge. */
static void
paint_head (const Painter *painter, guint index)
{
  const HtSnake *snake = &painter->arena->snakes[index];
  const HtSnakeSkin skin = get_skin (painter, index);
  const HtSnakeFace face = get_face (painter, index);
  int dx = ht_heading_dx (snake->heading);
  int dy = ht_heading_dy (snake->heading);
  double lag = get_lag (painter, index);
  gboolean crossing =
      lag > 0
      && get_trail (painter, index, 1) + dx + dy * painter->geometry->columns != snake->body[0];

  for (guint n = 0; n < (crossing ? 2 : 1); n++)
    {
      double ahead = n - lag + 0.22 * pow (painter->scene->jolts[index], 3);

      enter_cell (painter, get_trail (painter, index, n));
      cairo_translate (painter->cr, dx * ahead, dy * ahead);
      ht_snake_skin_paint_head (painter->cr, &skin, &face);
      cairo_restore (painter->cr);
    }
}

/* Before a round of Rivals, each person has to find their snake. */
static void
paint_ring (const Painter *painter, guint person)
{
  guint head = painter->arena->snakes[person].body[0];
  double x = ht_geometry_center_x (painter->geometry, head);
  double y = ht_geometry_center_y (painter->geometry, head);
  double cell = painter->geometry->cell;

  ht_shape_circle (painter->cr, x, y, cell * 0.85);
  ht_paint_set_paper (painter->cr, painter->look, 0.6);
  cairo_fill_preserve (painter->cr);
  ht_paint_set_ink (painter->cr, painter->look, 1);
  cairo_set_line_width (painter->cr, cell * 0.07);
  cairo_stroke (painter->cr);
  if (painter->scene->game->lineup.people > 1)
    ht_paint_badge (painter->cr, person == 0 ? "1" : "2", x + cell * 0.75, y - cell * 0.75,
                    cell * 0.42);
}

static void
paint_apple (const Painter *painter, guint cell, double scale)
{
  ht_snake_garden_paint_apple (
      painter->cr, painter->look, ht_geometry_center_x (painter->geometry, cell),
      ht_geometry_center_y (painter->geometry, cell), painter->geometry->cell * scale);
}

static void
paint_food (const Painter *painter)
{
  for (guint i = 0; i < painter->arena->n_snakes; i++)
    {
      if (painter->arena->food[i] != HT_SNAKE_NO_CELL)
        paint_apple (painter, painter->arena->food[i], 1);
      if (painter->scene->glide.step.fates[i] == HT_SNAKE_ATE)
        paint_apple (painter, painter->arena->snakes[i].body[0], sqrt (get_lag (painter, i)));
    }
}

/* The field shakes when a person crashes: by whole device pixels, and within its margin. */
static double
get_shake (const HtGeometry *geometry, const HtSnakeScene *scene)
{
  double jolt = 0;

  for (guint person = 0; person < scene->game->lineup.people; person++)
    jolt = MAX (jolt, scene->jolts[person]);
  return round (HT_BOARD_MARGIN * jolt * sin (jolt * 7 * G_PI) / geometry->pixel) * geometry->pixel;
}

void
ht_snake_paint (cairo_t *cr,
                const HtGeometry *geometry,
                const HtLook *look,
                const HtSnakeScene *scene)
{
  /* With no gap between cells, the field's own edges are the ones to put on device pixels. */
  double nudge = fmod (round (geometry->gap / geometry->pixel), 2) * geometry->pixel / 2;
  HtGeometry field = *geometry;
  const HtSnakeArena *arena = &scene->game->arena;
  const Painter painter = { cr, &field, look, scene, arena };

  field.x += nudge + get_shake (geometry, scene);
  field.y += nudge;
  update_canvas (scene->canvas, &painter);

  cairo_save (cr);
  cairo_set_source_surface (cr, scene->canvas->image, field.x - get_margin (&field),
                            field.y - get_margin (&field));
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_paint (cr);

  cairo_rectangle (cr, field.x, field.y, field.columns * field.cell, field.rows * field.cell);
  cairo_clip (cr);
  for (guint i = 0; arena->steps == 0 && arena->n_snakes > 1 && i < scene->game->lineup.people; i++)
    paint_ring (&painter, i);
  paint_food (&painter);
  for (guint i = 0; i < arena->n_snakes; i++)
    {
      paint_ends (&painter, i, ht_snake_skin_paint_edge);
      paint_ends (&painter, i, ht_snake_skin_paint_body);
    }
  for (guint i = 0; i < arena->n_snakes; i++)
    paint_head (&painter, i);
  cairo_restore (cr);

  for (guint i = 0; i < arena->n_snakes; i++)
    if (arena->snakes[i].crashed)
      paint_crash (&painter, i);
}
