#include "config.h"

#include "view/widgets/ht-medal.h"

#include <float.h>
#include <glib/gi18n.h>
#include <math.h>

#include "view/board/ht-animation.h"
#include "view/board/ht-paint.h"
#include "view/board/ht-shapes.h"
#include "view/widgets/ht-stars.h"

/* In milliseconds: before the first piece, from each to the next, and for one to land. */
#define LEAD 200
#define BEAT 260
#define LANDING 450
#define SUNRISE 1200

#define N_RAYS 14
/* How far the light reaches, in heights. */
#define REACH 0.72

struct _HtMedal
{
  GtkWidget parent_instance;

  HtRating rating;
  gboolean helped;
  double nearness;
  AdwAnimation *arrival;
};

G_DEFINE_FINAL_TYPE (HtMedal, ht_medal, GTK_TYPE_WIDGET)

static gboolean
has_rays (const HtMedal *self)
{
  return self->rating == HT_RATING_CROWN && !self->helped;
}

static guint
get_duration (const HtMedal *self)
{
  return LEAD + BEAT * (MAX (self->rating, 1) - 1) + (has_rays (self) ? SUNRISE : LANDING);
}

/* How far a part of the arrival has come, which begins on @beat and takes @length. */
static double
get_phase (const HtMedal *self, guint beat, guint length, AdwEasing easing)
{
  double time = adw_animation_get_value (self->arrival) * get_duration (self);

  return adw_easing_ease (easing, CLAMP ((time - LEAD - beat * BEAT) / length, 0, 1));
}

static void
add_stop (cairo_pattern_t *pattern, double offset, guint32 rgb, double alpha)
{
  cairo_pattern_add_color_stop_rgba (pattern, offset, (rgb >> 16) / 255.0,
                                     (rgb >> 8 & 0xff) / 255.0, (rgb & 0xff) / 255.0, alpha);
}

/* Fills the path with light that fades towards @radius. */
static void
fill_with_light (const HtMedal *self, cairo_t *cr, double radius, double alpha)
{
  cairo_pattern_t *light = cairo_pattern_create_radial (0, 0, 0, 0, 0, radius);

  add_stop (light, 0.2, ht_metal_get (self->helped)->face, alpha);
  add_stop (light, 1, ht_metal_get (self->helped)->face, 0);
  cairo_set_source (cr, light);
  cairo_fill (cr);
  cairo_pattern_destroy (light);
}

static void
paint_light (const HtMedal *self, cairo_t *cr)
{
  double rise = get_phase (self, self->rating - 1, SUNRISE, ADW_EASE_OUT_CUBIC);

  ht_shape_circle (cr, 0, 0, REACH);
  fill_with_light (self, cr, REACH * 0.9,
                   0.4 * get_phase (self, self->rating - 1, LANDING, ADW_LINEAR));
  if (!has_rays (self) || rise == 0)
    return;

  for (guint i = 0; i < N_RAYS; i++)
    {
      double turn = 2 * G_PI * (i - 0.25) / N_RAYS - G_PI_2 + rise - 1;

      cairo_move_to (cr, 0, 0);
      cairo_arc (cr, 0, 0, REACH, turn, turn + G_PI / N_RAYS);
    }
  fill_with_light (self, cr, REACH * rise, 0.6);
}

/* Fills the path, which reaches @size above and below @y. */
static void
fill_with_metal (const HtMedal *self, cairo_t *cr, const HtLook *look, double y, double size)
{
  const HtMetal *metal = ht_metal_get (self->helped);
  cairo_pattern_t *sheen = cairo_pattern_create_linear (0, y - size, 0, y + size);

  add_stop (sheen, 0, metal->shine, 1);
  add_stop (sheen, 0.7, metal->face, 1);
  cairo_set_source (cr, sheen);
  cairo_fill_preserve (cr);
  cairo_pattern_destroy (sheen);
  ht_paint_set_rgb (cr, look->dark ? metal->face : metal->edge, 1);
  cairo_set_line_width (cr, 0.022);
  cairo_stroke (cr);
}

/* A star or the crown, which lands on @beat. Until then, the place of a star shows. */
static void
paint_piece (const HtMedal *self,
             cairo_t *cr,
             const HtLook *look,
             guint beat,
             double x,
             double y,
             double radius)
{
  const HtMetal *metal = ht_metal_get (self->helped);
  gboolean crown = beat == HT_RATING_CROWN - 1;
  double size =
      beat < self->rating ? radius * get_phase (self, beat, LANDING, ADW_EASE_OUT_BACK) : 0;

  if (self->rating != HT_RATING_CROWN)
    {
      ht_shape_star (cr, x, y, radius);
      ht_paint_set_ink (cr, look, 0.13);
      cairo_fill (cr);
    }
  if (size < 0.01)
    return;

  (crown ? ht_shape_crown : ht_shape_star) (cr, x, y, size);
  fill_with_metal (self, cr, look, y, size);

  for (int jewel = -1; crown && jewel <= 1; jewel++)
    {
      ht_shape_circle (cr, x + jewel * size * 0.45, y + size * 0.42,
                       size * (jewel == 0 ? 0.14 : 0.1));
      if (self->helped)
        ht_paint_set_rgb (cr, metal->edge, 1);
      else
        ht_paint_set_color (cr, look, jewel == 0 ? 0 : 2);
      cairo_fill (cr);
    }
}

static void
paint_rating (const HtMedal *self, cairo_t *cr, const HtLook *look)
{
  gboolean crown = self->rating == HT_RATING_CROWN;

  if (gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL)
    cairo_scale (cr, -1, 1);
  if (self->rating >= HT_RATING_THREE_STARS)
    paint_light (self, cr);

  paint_piece (self, cr, look, 0, crown ? -0.7 : -0.64, 0.14, crown ? 0.16 : 0.28);
  paint_piece (self, cr, look, crown ? 1 : 2, crown ? 0.7 : 0.64, 0.14, crown ? 0.16 : 0.28);
  paint_piece (self, cr, look, crown ? 3 : 1, 0, crown ? 0 : -0.06, crown ? 0.42 : 0.37);
  if (self->helped)
    {
      ht_shape_bulb (cr, 0.78, -0.32, 0.14);
      ht_paint_set_ink (cr, look, 0.8);
      cairo_fill (cr);
    }
}

static void
paint_cup (const HtMedal *self, cairo_t *cr, const HtLook *look)
{
  double size = get_phase (self, 0, LANDING, ADW_EASE_OUT_BACK);

  if (size < 0.01)
    return;
  cairo_scale (cr, size, size);
  ht_shape_rounded (cr, -0.42, -0.32, 0.84, 0.3, 0.15);
  ht_paint_set_rgb (cr, ht_metal_get (self->helped)->edge, 1);
  cairo_set_line_width (cr, 0.06);
  cairo_stroke (cr);
  ht_shape_rounded (cr, -0.05, 0, 0.1, 0.34, 0);
  fill_with_metal (self, cr, look, 0, 0.42);
  ht_shape_rounded (cr, -0.22, 0.3, 0.44, 0.12, 0.04);
  fill_with_metal (self, cr, look, 0, 0.42);
  cairo_move_to (cr, 0.28, -0.42);
  cairo_arc (cr, 0, -0.14, 0.28, 0, G_PI);
  cairo_line_to (cr, -0.28, -0.42);
  cairo_close_path (cr);
  fill_with_metal (self, cr, look, 0, 0.42);
}

static char *
dup_percent (double nearness)
{
  /* Translators: a percentage. */
  return g_strdup_printf (C_ ("share", "%u%%"), (guint) (nearness * 100 + FLT_EPSILON));
}

static void
paint_ring (const HtMedal *self, cairo_t *cr, const HtLook *look)
{
  double share = self->nearness * get_phase (self, 0, LANDING, ADW_EASE_OUT_CUBIC);
  g_autofree char *percent = dup_percent (self->nearness);

  cairo_set_line_width (cr, 0.1);
  ht_shape_circle (cr, 0, 0, 0.43);
  ht_paint_set_ink (cr, look, 0.13);
  cairo_stroke (cr);
  cairo_arc (cr, 0, 0, 0.43, -G_PI_2, 2 * G_PI * MIN (share, 0.99) - G_PI_2);
  ht_paint_set_color (cr, look, 2);
  cairo_stroke (cr);
  ht_paint_set_ink (cr, look, 0.9);
  ht_paint_text (cr, percent, 0, 0, 0.26);
}

static void
ht_medal_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const HtMedal *self = HT_MEDAL (widget);
  const HtLook look = ht_theme_get_look ();
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);
  cairo_t *cr = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (0, -height / 4.0, width, height * 1.5));

  cairo_translate (cr, width / 2.0, height / 2.0);
  cairo_scale (cr, height, height);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  if (self->rating != HT_RATING_NONE)
    paint_rating (self, cr, &look);
  else if (self->nearness >= 1)
    paint_cup (self, cr, &look);
  else
    paint_ring (self, cr, &look);
  cairo_destroy (cr);
}

void
ht_medal_show (HtMedal *self, HtRating rating, gboolean helped, double nearness)
{
  g_autofree char *words = rating != HT_RATING_NONE ? ht_stars_describe (rating, helped)
                           : nearness >= 1          ? g_strdup (_ ("A trophy"))
                                                    : dup_percent (nearness);

  g_return_if_fail (HT_IS_MEDAL (self));

  self->rating = rating;
  self->helped = helped;
  self->nearness = nearness;
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, words, -1);
  gtk_widget_set_visible (GTK_WIDGET (self), rating != HT_RATING_NONE || nearness > 0);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
ht_medal_award (HtMedal *self)
{
  g_return_if_fail (HT_IS_MEDAL (self));

  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (self->arrival), get_duration (self));
  adw_animation_play (self->arrival);
}

static void
ht_medal_finalize (GObject *object)
{
  g_object_unref (HT_MEDAL (object)->arrival);
  G_OBJECT_CLASS (ht_medal_parent_class)->finalize (object);
}

static void
ht_medal_class_init (HtMedalClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ht_medal_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = ht_medal_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
ht_medal_init (HtMedal *self)
{
  self->arrival = ht_animation_new (GTK_WIDGET (self), LANDING);
  ht_theme_watch (GTK_WIDGET (self));
}
