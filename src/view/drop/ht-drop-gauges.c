#include "view/drop/ht-drop-gauges.h"

#include <math.h>

#include "view/board/ht-paint.h"
#include "view/board/ht-shapes.h"

static double
mirror (const HtDropGauge *gauge, double x)
{
  return gauge->mirrored ? gauge->width - x : x;
}

static double
get_step_x (const HtDropGauge *gauge, guint level)
{
  return mirror (gauge, adw_lerp (gauge->height / 2, gauge->width - gauge->height / 2,
                                  (level - 1.0) / (HT_DROP_JOURNEY_LEVELS - 1)));
}

static void
paint_number (const HtDropGauge *gauge, guint number, double x, double size)
{
  g_autofree char *text = g_strdup_printf ("%u", number);

  ht_paint_text (gauge->cr, text, x, gauge->height / 2, size);
}

void
ht_drop_paint_steps (const HtDropGauge *gauge, const HtDrop *game)
{
  cairo_t *cr = gauge->cr;
  double radius = gauge->height / 2;
  double x = get_step_x (gauge, game->level);

  /* The levels ahead are small, and not joined up. */
  for (guint level = game->level + 1; level < HT_DROP_JOURNEY_LEVELS; level++)
    ht_shape_circle (cr, get_step_x (gauge, level), radius, radius * 0.3);
  ht_paint_set_ink (cr, &gauge->look, gauge->look.high_contrast ? 0.6 : 0.25);
  cairo_fill (cr);
  ht_shape_crown (cr, get_step_x (gauge, HT_DROP_JOURNEY_LEVELS), radius, radius * 0.75);
  ht_paint_set_rgb (cr, 0xe5a50a, 1);
  cairo_fill (cr);

  gdk_cairo_set_source_rgba (cr, &gauge->accent);
  cairo_move_to (cr, get_step_x (gauge, 1), radius);
  cairo_line_to (cr, x, radius);
  cairo_set_line_width (cr, radius * 0.3);
  cairo_stroke (cr);
  for (guint level = 1; level <= game->level; level++)
    ht_shape_circle (cr, get_step_x (gauge, level), radius,
                     level == game->level ? radius : radius * 0.48);
  cairo_fill (cr);
  ht_paint_set_rgb (cr, 0xffffff, 1);
  paint_number (gauge, game->level, x, radius * 1.15);
}

void
ht_drop_paint_colors (const HtDropGauge *gauge, const HtDrop *game)
{
  gboolean counted = game->setup.mode == HT_DROP_CLEAR;
  guint n_colors = ht_drop_count_colors (&game->setup, game->level);
  double pitch = floor (fmin (gauge->height * (counted ? 1 : 0.7), gauge->width / n_colors));

  for (guint color = 0; color < n_colors; color++)
    {
      double x = mirror (gauge, (gauge->width - n_colors * pitch) / 2 + (color + 0.5) * pitch);
      guint left = ht_drop_grid_count (&game->grid, color);

      ht_shape_tile (gauge->cr, x, gauge->height / 2, pitch - 3);
      if (counted && left == 0)
        {
          ht_paint_set_ink (gauge->cr, &gauge->look, 0.1);
          cairo_fill (gauge->cr);
          continue;
        }
      ht_paint_fill (gauge->cr, &gauge->look, color);
      ht_paint_set_ink_on (gauge->cr, &gauge->look, color, 1);
      if (counted)
        paint_number (gauge, left, x, pitch * 0.46);
      else
        ht_paint_symbol (gauge->cr, &gauge->look, color, x, gauge->height / 2, pitch);
    }
}
