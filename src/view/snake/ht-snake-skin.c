#include "view/snake/ht-snake-skin.h"

#include <math.h>

#include "view/board/ht-color.h"
#include "view/board/ht-paint.h"
#include "view/board/ht-shapes.h"

/* Half widths. With the edge, even a bulge stays in its cell. */
#define BODY 0.32
#define TIP 0.12
#define BULGE 0.135
#define EDGE 0.04

#define INK 0x1e1e24
#define WHITE 0xffffff

static const struct
{
  guint color;
  guint32 marks;
} skins[HT_MAX_SNAKES] = {
  [HT_PATTERN_SPOTS] = { 3, 0xa9dcfc },    [HT_PATTERN_BANDS] = { 6, 0x7b3d23 },
  [HT_PATTERN_DIAMONDS] = { 4, 0xe9c9fa }, [HT_PATTERN_LINE] = { 1, 0x7b5a14 },
  [HT_PATTERN_CHEVRONS] = { 7, 0x9c1f5c },
};

static HtPattern
find_pattern (HtSnakeLineup lineup, guint index)
{
  return index < lineup.people ? index : index - lineup.people + HT_SNAKE_MAX_PEOPLE;
}

guint
ht_snake_skin_find_color (HtSnakeLineup lineup, guint index)
{
  return skins[find_pattern (lineup, index)].color;
}

static guint32
mix (guint32 from, guint32 to, double share)
{
  guint32 rgb = 0;

  for (guint shift = 0; shift < 24; shift += 8)
    rgb |= (guint32) adw_lerp (from >> shift & 0xff, to >> shift & 0xff, share) << shift;
  return rgb;
}

HtSnakeSkin
ht_snake_skin_choose (HtSnakeLineup lineup, guint index, gboolean faded, const HtLook *look)
{
  HtPattern pattern = find_pattern (lineup, index);
  guint32 rgb = ht_color_get_rgb (look->tones, skins[pattern].color);
  /* A deep blue or purple would sink into the garden at night. */
  gboolean is_deep = look->dark && (rgb >> 8 & 0xff) < 0x50;
  guint32 body = mix (mix (rgb, WHITE, is_deep ? 0.25 : 0), 0x8f8f94, faded ? 0.75 : 0);

  return (HtSnakeSkin){
    pattern,
    body,
    mix (skins[pattern].marks, 0x8f8f94, faded ? 0.5 : 0),
    mix (body, look->dark ? WHITE : INK, look->high_contrast ? 1 : 0.42),
  };
}

static double
get_radius (const HtSnakePart *part, double place)
{
  return adw_lerp (TIP, BODY, CLAMP ((part->tail - place) / HT_SNAKE_TAPER, 0, 1));
}

static void
turn_to_side (cairo_t *cr, const HtSnakePart *part, double place)
{
  cairo_rotate (cr, (place < 0 ? part->to_head : part->to_tail) * G_PI_2);
}

/* Adds the outline of @part, with its widths multiplied by @scale and then grown by @beyond. */
static void
add_part (cairo_t *cr, const HtSnakePart *part, double scale, double beyond)
{
  for (int side = -1; side <= 1; side += 2)
    {
      double inner = CLAMP (0, part->head, part->tail);
      double outer = CLAMP (side * 0.5, part->head, part->tail);
      double near = get_radius (part, inner) * scale + beyond;
      double far = get_radius (part, outer) * scale + beyond;

      if (fabs (inner) > 0.5 || (outer - inner) * side <= 0)
        continue;
      cairo_save (cr);
      turn_to_side (cr, part, side);
      cairo_move_to (cr, fabs (inner), -near);
      cairo_line_to (cr, fabs (outer), -far);
      cairo_line_to (cr, fabs (outer), far);
      cairo_line_to (cr, fabs (inner), near);
      cairo_close_path (cr);
      cairo_restore (cr);
    }

  if (part->head <= 0 && part->tail >= 0)
    ht_shape_circle (cr, 0, 0, (get_radius (part, 0) + BULGE * part->bulge) * scale + beyond);
  if (fabs (part->tail) <= 0.5)
    {
      cairo_save (cr);
      turn_to_side (cr, part, part->tail);
      ht_shape_circle (cr, fabs (part->tail), 0, TIP * scale + beyond);
      cairo_restore (cr);
    }
}

void
ht_snake_skin_paint_edge (cairo_t *cr, const HtSnakeSkin *skin, const HtSnakePart *part)
{
  add_part (cr, part, 1, EDGE);
  ht_paint_set_rgb (cr, skin->edge, 1);
  cairo_fill (cr);
}

/* For a body of radius 1 whose head is to the right. */
static void
add_mark (cairo_t *cr, HtPattern pattern)
{
  static const struct
  {
    guint n;
    double corners[6][2];
  } shapes[HT_MAX_SNAKES] = {
    [HT_PATTERN_BANDS] = { 4,
                           { { -0.28, -0.96 }, { 0.28, -0.96 }, { 0.28, 0.96 }, { -0.28, 0.96 } } },
    [HT_PATTERN_DIAMONDS] = { 4, { { -0.95, 0 }, { 0, -0.62 }, { 0.95, 0 }, { 0, 0.62 } } },
    [HT_PATTERN_CHEVRONS] = { 6,
                              { { 0.65, 0 },
                                { -0.05, 0.72 },
                                { -0.6, 0.72 },
                                { 0.1, 0 },
                                { -0.6, -0.72 },
                                { -0.05, -0.72 } } },
  };

  if (pattern == HT_PATTERN_SPOTS)
    ht_shape_circle (cr, 0, 0, 0.4);
  for (guint i = 0; i < shapes[pattern].n; i++)
    cairo_line_to (cr, shapes[pattern].corners[i][0], shapes[pattern].corners[i][1]);
}

void
ht_snake_skin_paint_body (cairo_t *cr, const HtSnakeSkin *skin, const HtSnakePart *part)
{
  /* A mark dwindles before the tail leaves it behind. */
  double size = (get_radius (part, 0) + BULGE * part->bulge) * MIN (part->tail * 2, 1);

  add_part (cr, part, 1, 0);
  ht_paint_set_rgb (cr, skin->body, 1);
  cairo_fill (cr);

  cairo_save (cr);
  if (skin->pattern == HT_PATTERN_LINE)
    {
      add_part (cr, part, 0.24, 0);
    }
  else if (part->head <= 0 && size > 0.01)
    {
      cairo_rotate (cr, atan2 (ht_heading_dy (part->to_head) - ht_heading_dy (part->to_tail),
                               ht_heading_dx (part->to_head) - ht_heading_dx (part->to_tail)));
      cairo_scale (cr, size, size);
      add_mark (cr, skin->pattern);
    }
  cairo_restore (cr);
  ht_paint_set_rgb (cr, skin->marks, 1);
  cairo_fill (cr);
}

static void
paint_eye (cairo_t *cr, double y, gboolean dazed)
{
  ht_shape_circle (cr, -0.04, y, 0.15);
  ht_paint_set_rgb (cr, WHITE, 1);
  cairo_fill (cr);
  ht_paint_set_rgb (cr, INK, 1);
  if (!dazed)
    {
      ht_shape_circle (cr, 0.01, y, 0.08);
      cairo_fill (cr);
      return;
    }
  for (int slant = -1; slant <= 1; slant += 2)
    {
      cairo_move_to (cr, -0.11, y - 0.07 * slant);
      cairo_line_to (cr, 0.03, y + 0.07 * slant);
    }
  cairo_stroke (cr);
}

void
ht_snake_skin_paint_head (cairo_t *cr, const HtSnakeSkin *skin, const HtSnakeFace *face)
{
  cairo_save (cr);
  cairo_rotate (cr, face->angle);
  cairo_scale (cr, 1 + 0.12 * face->gape, 1 + 0.2 * face->gape);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);

  /* The edge is left open at the back, where the neck joins. */
  for (guint pass = 0; pass < 2; pass++)
    {
      cairo_move_to (cr, -0.36, -0.3);
      cairo_curve_to (cr, -0.15, -0.52, 0.45, -0.42, 0.45, 0);
      cairo_curve_to (cr, 0.45, 0.42, -0.15, 0.52, -0.36, 0.3);
      cairo_set_line_width (cr, 2 * EDGE);
      ht_paint_set_rgb (cr, pass == 0 ? skin->edge : skin->body, 1);
      if (pass == 0)
        cairo_stroke (cr);
    }
  cairo_curve_to (cr, -0.46, 0.15, -0.46, -0.15, -0.36, -0.3);
  cairo_fill (cr);

  if (face->gape > 0)
    {
      cairo_save (cr);
      cairo_scale (cr, 0.65, 1);
      ht_shape_circle (cr, 0.42, 0, 0.25 * face->gape);
      cairo_restore (cr);
    }
  for (int side = -1; side <= 1 && face->gape == 0; side += 2)
    ht_shape_circle (cr, 0.31, side * 0.08, 0.025);
  ht_paint_set_rgb (cr, INK, 0.7);
  cairo_fill (cr);

  cairo_set_line_width (cr, 0.05);
  cairo_translate (cr, -0.1 * face->gape, 0);
  paint_eye (cr, -0.19, face->dazed);
  paint_eye (cr, 0.19, face->dazed);
  cairo_restore (cr);
}
