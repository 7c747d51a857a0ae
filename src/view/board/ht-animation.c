#include "view/board/ht-animation.h"

static void
redraw (double value, gpointer widget)
{
  gtk_widget_queue_draw (widget);
}

AdwAnimation *
ht_animation_new (GtkWidget *widget, guint milliseconds)
{
  AdwAnimation *animation = adw_timed_animation_new (
      widget, 0, 1, milliseconds, adw_callback_animation_target_new (redraw, widget, NULL));

  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (animation), ADW_LINEAR);
  adw_animation_skip (animation);
  return animation;
}
