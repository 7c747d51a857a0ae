#include "view/widgets/ht-confetti.h"

#include <math.h>

#include "rules/ht-random.h"
#include "view/board/ht-animation.h"
#include "view/board/ht-color.h"

#define DURATION_MS 3200
#define N_PIECES 140
#define N_COLORS 8
#define PIECE 12.0F

struct _HtConfetti
{
  GtkWidget parent_instance;

  AdwAnimation *fall;
};

G_DEFINE_FINAL_TYPE (HtConfetti, ht_confetti, GTK_TYPE_WIDGET)

void
ht_confetti_throw (HtConfetti *self)
{
  g_return_if_fail (HT_IS_CONFETTI (self));

  adw_animation_play (self->fall);
}

void
ht_confetti_sweep (HtConfetti *self)
{
  g_return_if_fail (HT_IS_CONFETTI (self));

  adw_animation_skip (self->fall);
}

/* From 0 to 1. */
static float
roll (HtRandom *random)
{
  return (float) ht_random_below (random, 1000) / 1000;
}

static GdkRGBA
get_color (guint piece)
{
  guint32 rgb = ht_color_get_rgb (ht_theme_get_look ().tones, piece % N_COLORS);

  return (GdkRGBA){ (float) (rgb >> 16) / 255, (float) (rgb >> 8 & 0xff) / 255,
                    (float) (rgb & 0xff) / 255, 1 };
}

static void
ht_confetti_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  float time = (float) adw_animation_get_value (HT_CONFETTI (widget)->fall);
  float width = (float) gtk_widget_get_width (widget);
  float height = (float) gtk_widget_get_height (widget) + 2 * PIECE;
  /* Each frame rolls the same pieces. */
  HtRandom random = { 1 };

  for (guint piece = 0; piece < N_PIECES && time < 1; piece++)
    {
      const GdkRGBA color = get_color (piece);
      float delay = roll (&random) * 0.4F;
      float way = (time - delay) / (0.4F + roll (&random) * 0.2F);
      float spin = (roll (&random) + way) * 12;
      float x = roll (&random) * width + sinf (spin / 2) * 2 * PIECE;

      if (way <= 0 || way >= 1)
        continue;
      gtk_snapshot_save (snapshot);
      gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (x, way * height - PIECE));
      gtk_snapshot_rotate (snapshot, spin * 40);
      gtk_snapshot_append_color (
          snapshot, &color, &GRAPHENE_RECT_INIT (0, 0, PIECE, PIECE * (0.6F + 0.4F * cosf (spin))));
      gtk_snapshot_restore (snapshot);
    }
}

static void
ht_confetti_finalize (GObject *object)
{
  g_object_unref (HT_CONFETTI (object)->fall);
  G_OBJECT_CLASS (ht_confetti_parent_class)->finalize (object);
}

static void
ht_confetti_class_init (HtConfettiClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ht_confetti_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = ht_confetti_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
ht_confetti_init (HtConfetti *self)
{
  self->fall = ht_animation_new (GTK_WIDGET (self), DURATION_MS);
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}
