#include "view/board/ht-paint.h"

#include <math.h>

#include "view/board/ht-color.h"
#include "view/board/ht-shapes.h"

#define DARK 0x1e1e24
#define LIGHT 0xffffff

/* Below this size in logical pixels, a symbol is only noise. */
#define MIN_SYMBOL_CELL 5

/* From 0 to 255, by the weights of BT.601. */
static guint
get_luma (const HtLook *look, guint color)
{
  guint32 rgb = ht_color_get_rgb (look->tones, color);

  return (299 * (rgb >> 16) + 587 * (rgb >> 8 & 0xff) + 114 * (rgb & 0xff)) / 1000;
}

void
ht_paint_set_rgb (cairo_t *cr, guint32 rgb, double alpha)
{
  cairo_set_source_rgba (cr, (rgb >> 16) / 255.0, (rgb >> 8 & 0xff) / 255.0, (rgb & 0xff) / 255.0,
                         alpha);
}

void
ht_paint_set_color (cairo_t *cr, const HtLook *look, guint color)
{
  ht_paint_set_rgb (cr, ht_color_get_rgb (look->tones, color), 1);
}

void
ht_paint_set_ink_on (cairo_t *cr, const HtLook *look, guint color, double alpha)
{
  ht_paint_set_rgb (cr, get_luma (look, color) > 128 ? DARK : LIGHT, alpha);
}

void
ht_paint_set_ink (cairo_t *cr, const HtLook *look, double alpha)
{
  ht_paint_set_rgb (cr, look->dark ? LIGHT : DARK, alpha);
}

void
ht_paint_set_paper (cairo_t *cr, const HtLook *look, double alpha)
{
  ht_paint_set_rgb (cr, look->dark ? DARK : LIGHT, alpha);
}

void
ht_paint_fill (cairo_t *cr, const HtLook *look, guint color)
{
  ht_paint_set_color (cr, look, color);
  cairo_fill_preserve (cr);
  ht_paint_edge (cr, look, color);
}

void
ht_paint_edge (cairo_t *cr, const HtLook *look, guint color)
{
  if (look->high_contrast || (!look->dark && get_luma (look, color) > 230))
    {
      ht_paint_set_ink (cr, look, look->high_contrast ? 0.8 : 0.25);
      cairo_set_line_width (cr, 1);
      cairo_stroke (cr);
    }
  cairo_new_path (cr);
}

void
ht_paint_mark (cairo_t *cr, double width)
{
  ht_paint_set_rgb (cr, DARK, 0.85);
  cairo_set_line_width (cr, width + 2);
  cairo_stroke_preserve (cr);
  ht_paint_set_rgb (cr, 0xffffff, 1);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

static void
set_text (PangoLayout *layout, const char *text, double size)
{
  g_autoptr (PangoFontDescription) font =
      pango_font_description_from_string ("Adwaita Sans, Cantarell, Sans Bold");

  pango_font_description_set_absolute_size (font, ceil (size) * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, text, -1);
}

double
ht_paint_measure_text (const char *text, double size)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  g_autoptr (PangoLayout) layout = pango_layout_new (context);
  int width;

  g_object_unref (context);
  set_text (layout, text, size);
  pango_layout_get_pixel_size (layout, &width, NULL);
  return width;
}

void
ht_paint_text (cairo_t *cr, const char *text, double x, double y, double size)
{
  g_autoptr (PangoLayout) layout = NULL;
  double slant = 0;
  PangoRectangle ink;

  /* Pango keeps a font for each size and each transform that it meets. */
  cairo_user_to_device (cr, &x, &y);
  cairo_user_to_device_distance (cr, &slant, &size);
  cairo_save (cr);
  cairo_identity_matrix (cr);
  layout = pango_cairo_create_layout (cr);
  set_text (layout, text, hypot (slant, size));
  pango_layout_get_extents (layout, &ink, NULL);
  cairo_move_to (cr, x - (ink.x + ink.width / 2.0) / PANGO_SCALE,
                 y - (ink.y + ink.height / 2.0) / PANGO_SCALE);
  pango_cairo_show_layout (cr, layout);
  cairo_restore (cr);
  cairo_new_path (cr);
}

void
ht_paint_symbol (cairo_t *cr, const HtLook *look, guint color, double x, double y, double size)
{
  const char key[] = { ht_color_get_key (color), '\0' };

  if (look->symbols == HT_SYMBOLS_NONE || size < MIN_SYMBOL_CELL)
    return;

  ht_paint_set_ink_on (cr, look, color, look->high_contrast ? 1 : 0.8);
  if (look->symbols == HT_SYMBOLS_DIGITS)
    {
      ht_paint_text (cr, key, x, y, size * 0.55);
    }
  else
    {
      ht_shape_symbol (cr, color, x, y, size * 0.21);
      cairo_fill (cr);
    }
}

void
ht_paint_badge (cairo_t *cr, const char *number, double x, double y, double radius)
{
  ht_shape_circle (cr, x, y, radius);
  ht_paint_set_rgb (cr, DARK, 1);
  cairo_fill_preserve (cr);
  ht_paint_set_rgb (cr, LIGHT, 1);
  cairo_set_line_width (cr, radius / 8);
  cairo_stroke (cr);
  ht_paint_text (cr, number, x, y, radius * (g_utf8_strlen (number, -1) > 2 ? 0.8 : 1.15));
}
