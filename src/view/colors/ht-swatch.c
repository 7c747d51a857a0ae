#include "view/colors/ht-swatch.h"

#include "view/board/ht-color.h"
#include "view/board/ht-paint.h"
#include "view/board/ht-shapes.h"

struct _HtSwatch
{
  GtkDrawingArea parent_instance;

  guint color;
  HtSwatchMark mark;
};

G_DEFINE_FINAL_TYPE (HtSwatch, ht_swatch, GTK_TYPE_DRAWING_AREA)

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const HtSwatch *self = HT_SWATCH (area);
  const char key[] = { ht_color_get_key (self->color), '\0' };
  HtLook look = ht_theme_get_look ();
  double size = MIN (width, height);
  /* A symbol has the middle, and sends the mark to the corner. */
  gboolean aside = look.symbols != HT_SYMBOLS_NONE;
  double x = aside ? width - size * 0.2 : width / 2.0;
  double y = aside ? size * 0.21 : height / 2.0;

  ht_shape_rounded (cr, 0.5, 0.5, width - 1, height - 1, MIN (size * 0.26, 14));
  if (self->mark >= HT_SWATCH_TAKEN)
    {
      ht_paint_set_ink (cr, &look, 0.1);
      cairo_fill (cr);
      (self->mark == HT_SWATCH_TAKEN ? ht_shape_drop : ht_shape_circle) (
          cr, width / 2.0, height / 2.0, size * (self->mark == HT_SWATCH_TAKEN ? 0.27 : 0.11));
      ht_paint_fill (cr, &look, self->color);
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
ht_swatch_set_mark (HtSwatch *self, HtSwatchMark mark)
{
  g_return_if_fail (HT_IS_SWATCH (self));

  if (self->mark == mark)
    return;
  self->mark = mark;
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
  return GTK_WIDGET (self);
}
