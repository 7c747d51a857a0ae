#include "config.h"

#include "view/widgets/ht-stars.h"

#include <glib/gi18n.h>

#include "view/board/ht-paint.h"
#include "view/board/ht-shapes.h"

#define N_STARS 3
/* The width of the light bulb, in stars. */
#define BULB_SHARE 0.7

struct _HtStars
{
  GtkDrawingArea parent_instance;

  HtRating rating;
  gboolean helped;
};

G_DEFINE_FINAL_TYPE (HtStars, ht_stars, GTK_TYPE_DRAWING_AREA)

const HtMetal *
ht_metal_get (gboolean helped)
{
  static const HtMetal gold = { 0xffe97d, 0xf5c211, 0xc88800 };
  static const HtMetal silver = { 0xf1f1f1, 0xc0bfbc, 0x77767b };

  return helped ? &silver : &gold;
}

static void
paint_place (HtStars *self,
             cairo_t *cr,
             guint place,
             guint n_places,
             double x,
             double y,
             double size)
{
  HtLook look = ht_theme_get_look ();
  const HtMetal *metal = ht_metal_get (self->helped);

  if (self->rating == HT_RATING_CROWN && place == n_places / 2)
    ht_shape_crown (cr, x, y, size * (n_places > 1 ? 0.55 : 0.44));
  else
    ht_shape_star (cr, x, y, size * (self->rating == HT_RATING_CROWN ? 0.27 : 0.43));

  if (place < self->rating)
    {
      ht_paint_set_rgb (cr, metal->face, 1);
      cairo_fill_preserve (cr);
      ht_paint_set_rgb (cr, look.dark ? metal->face : metal->edge, 1);
    }
  else
    {
      ht_paint_set_ink (cr, &look, 0.35);
    }
  cairo_stroke (cr);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  HtStars *self = HT_STARS (area);
  HtLook look = ht_theme_get_look ();
  guint n = width > height ? N_STARS : 1;
  double size = width / (n + (self->helped ? BULB_SHARE : 0));

  if (gtk_widget_get_direction (GTK_WIDGET (area)) == GTK_TEXT_DIR_RTL)
    cairo_transform (cr, &(cairo_matrix_t){ .xx = -1, .yy = 1, .x0 = width });
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, MAX (size / 22, 0.8));
  for (guint i = 0; i < n; i++)
    paint_place (self, cr, i, n, (i + 0.5) * size, height / 2.0, size);
  if (!self->helped)
    return;
  ht_shape_bulb (cr, width - size * BULB_SHARE / 2, height / 2.0, size * 0.45);
  ht_paint_set_ink (cr, &look, 0.8);
  cairo_fill (cr);
}

char *
ht_stars_describe (HtRating rating, gboolean helped)
{
  g_autofree char *stars = rating == HT_RATING_CROWN
                               ? g_strdup (_ ("A crown"))
                               : g_strdup_printf (ngettext ("%u star", "%u stars", rating), rating);

  return g_strjoin (" · ", stars, helped ? C_ ("score", "With hints") : NULL, NULL);
}

void
ht_stars_set_rating (HtStars *self, HtRating rating, gboolean helped)
{
  g_autofree char *words = ht_stars_describe (rating, helped);

  g_return_if_fail (HT_IS_STARS (self));

  self->rating = rating;
  self->helped = helped;
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, words, -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
ht_stars_class_init (HtStarsClass *klass)
{
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
ht_stars_init (HtStars *self)
{
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  ht_theme_watch (GTK_WIDGET (self));
}
