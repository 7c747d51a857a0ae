#include "view/colors/ht-swatch.h"

#include <math.h>

#include "view/board/ht-color.h"
#include "view/board/ht-paint.h"
#include "view/board/ht-shapes.h"
#include "view/colors/ht-flood-marks.h"

#define PADDING 3

struct _HtSwatch
{
  GtkDrawingArea parent_instance;

  guint color;
  char key;
  HtSwatchMark mark;
  const char *caption;
};

G_DEFINE_FINAL_TYPE (HtSwatch, ht_swatch, GTK_TYPE_DRAWING_AREA)

static double
get_baseline (PangoLayout *layout)
{
  return pango_units_to_double (pango_layout_get_baseline (layout));
}

/* As large as fits @width, and @ascent above its baseline, down to a size that can still be read;
 * or NULL. */
static PangoLayout *
create_caption (HtSwatch *self, int width, double ascent, PangoRectangle *ink)
{
  static const double scales[] = { 0.88, 0.76, 0.66 };

  for (guint i = 0; i < G_N_ELEMENTS (scales) && self->caption != NULL; i++)
    {
      g_autoptr (PangoLayout) layout =
          gtk_widget_create_pango_layout (GTK_WIDGET (self), self->caption);
      g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

      pango_attr_list_insert (attributes, pango_attr_scale_new (scales[i]));
      pango_layout_set_attributes (layout, attributes);
      pango_layout_get_pixel_extents (layout, ink, NULL);
      if (ink->width <= width && get_baseline (layout) - ink->y <= ascent)
        return g_steal_pointer (&layout);
    }
  return NULL;
}

/* In a band of @size, around the origin. The color's symbol, if it has one, stands beside the mark.
 */
static void
draw_reason (const HtSwatch *self, cairo_t *cr, const HtLook *look, double size)
{
  double x = look->symbols != HT_SYMBOLS_NONE ? size * 0.42 : 0;

  ht_paint_symbol (cr, look, self->color, -x, 0, size * 1.1);
  ht_paint_set_ink_on (cr, look, self->color, 1);
  if (self->mark == HT_SWATCH_USELESS)
    ht_paint_text (cr, "+0", x, 0, size * 0.56);
  else
    ht_emblem_paint (cr, look, self->mark == HT_SWATCH_DROP ? HT_EMBLEM_DROP : HT_EMBLEM_STAR, x, 0,
                     size * 0.33);
}

/* The path is the button's outline. It stays hollow, as gray would swallow the darkest colors. */
static void
draw_banned (HtSwatch *self, cairo_t *cr, const HtLook *look, int width, int height)
{
  double band = round (height * 0.44);
  double length = MIN (width - 2 * PADDING, band * 2.2);
  PangoRectangle ink;
  g_autoptr (PangoLayout) caption = create_caption (self, width - 2 * PADDING, height * 0.28, &ink);
  double y = caption != NULL ? round (height * 0.11) : round ((height - band) / 2);

  ht_paint_set_ink (cr, look, look->high_contrast ? 0.8 : 0.22);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
  if (caption != NULL)
    {
      cairo_move_to (cr, round ((width - ink.width) / 2.0) - ink.x,
                     round (height * 0.85 - get_baseline (caption)));
      ht_paint_set_ink (cr, look, 1);
      pango_cairo_show_layout (cr, caption);
      cairo_new_path (cr);
    }
  ht_shape_rounded (cr, (width - length) / 2, y, length, band, band);
  ht_paint_fill (cr, look, self->color);
  cairo_translate (cr, width / 2.0, y + band / 2);
  draw_reason (self, cr, look, band);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  HtSwatch *self = HT_SWATCH (area);
  const char key[] = { self->key, '\0' };
  HtLook look = ht_theme_get_look ();
  double size = MIN (width, height);
  /* A symbol has the middle, and sends the mark to the corner. */
  gboolean aside = look.symbols != HT_SYMBOLS_NONE;
  double x = aside ? width - size * 0.2 : width / 2.0;
  double y = aside ? size * 0.21 : height / 2.0;

  ht_shape_rounded (cr, 0.5, 0.5, width - 1, height - 1, MIN (size * 0.26, 14));
  if (self->mark >= HT_SWATCH_DROP)
    {
      draw_banned (self, cr, &look, width, height);
      return;
    }
  ht_paint_fill (cr, &look, self->color);
  ht_paint_symbol (cr, &look, self->color, width / 2.0, height / 2.0, size * 0.85);

  ht_paint_set_ink_on (cr, &look, self->color, 0.9);
  if (self->mark == HT_SWATCH_CURRENT)
    {
      ht_shape_drop (cr, x, y, size * (aside ? 0.11 : 0.21));
      cairo_fill (cr);
    }
  else if (self->mark == HT_SWATCH_KEY && look.symbols != HT_SYMBOLS_DIGITS)
    {
      ht_paint_text (cr, key, x, y, size * (aside ? 0.2 : 0.32));
    }
}

void
ht_swatch_set_mark (HtSwatch *self, HtSwatchMark mark, const char *caption)
{
  g_return_if_fail (HT_IS_SWATCH (self));

  if (self->mark == mark && self->caption == caption)
    return;
  self->mark = mark;
  self->caption = caption;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
ht_swatch_set_key (HtSwatch *self, char key)
{
  g_return_if_fail (HT_IS_SWATCH (self));

  self->key = key;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
ht_swatch_class_init (HtSwatchClass *klass)
{
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
ht_swatch_init (HtSwatch *self)
{
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  ht_theme_watch (GTK_WIDGET (self));
}

GtkWidget *
ht_swatch_new (guint color)
{
  HtSwatch *self = g_object_new (HT_TYPE_SWATCH, NULL);

  self->color = color;
  self->key = ht_color_get_key (color);
  return GTK_WIDGET (self);
}
