#include "config.h"

#include "view/widgets/ht-stars.h"

#include <glib/gi18n.h>

#include "view/board/ht-paint.h"
#include "view/board/ht-shapes.h"

#define GOLD 0xf5c211
#define DARK_GOLD 0xc88800
#define N_STARS 3

struct _HtStars
{
  GtkDrawingArea parent_instance;

  HtRating rating;
};

G_DEFINE_FINAL_TYPE (HtStars, ht_stars, GTK_TYPE_DRAWING_AREA)

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  HtRating rating = HT_STARS (area)->rating;
  HtLook look = ht_theme_get_look ();
  gboolean mirrored = gtk_widget_get_direction (GTK_WIDGET (area)) == GTK_TEXT_DIR_RTL;
  guint n = width > height ? N_STARS : 1;
  double size = (double) width / n;

  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, MAX (size / 22, 0.8));
  for (guint i = 0; i < n; i++)
    {
      double x = ((mirrored ? n - 1 - i : i) + 0.5) * size;

      if (rating == HT_RATING_CROWN && i == n / 2)
        ht_shape_crown (cr, x, height / 2.0, size * (n > 1 ? 0.55 : 0.44));
      else
        ht_shape_star (cr, x, height / 2.0, size * (rating == HT_RATING_CROWN ? 0.27 : 0.43));

      if (i < rating)
        {
          ht_paint_set_rgb (cr, GOLD, 1);
          cairo_fill_preserve (cr);
          ht_paint_set_rgb (cr, look.dark ? GOLD : DARK_GOLD, 1);
        }
      else
        {
          ht_paint_set_ink (cr, &look, 0.35);
        }
      cairo_stroke (cr);
    }
}

char *
ht_stars_describe (HtRating rating)
{
  if (rating == HT_RATING_CROWN)
    return g_strdup (_ ("A crown"));
  return g_strdup_printf (ngettext ("%u star", "%u stars", rating), rating);
}

void
ht_stars_set_rating (HtStars *self, HtRating rating)
{
  g_autofree char *words = ht_stars_describe (rating);

  g_return_if_fail (HT_IS_STARS (self));

  self->rating = rating;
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
