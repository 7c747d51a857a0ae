#include "view/snake/ht-snake-view.h"

#include <math.h>

#include "view/snake/ht-snake-painter.h"

#define SWIPE_PIXELS 22
#define FLOURISH_MS 1600

struct _HtSnakeView
{
  HtGridView parent_instance;

  HtSnakeModel *model;
  AdwAnimation *flourish;

  /* Where in the drag the last swipe ended, so that one drag can make several turns. */
  double swiped_x, swiped_y;
};

G_DEFINE_FINAL_TYPE (HtSnakeView, ht_snake_view, HT_TYPE_GRID_VIEW)

static void
ht_snake_view_draw (HtGridView *view, cairo_t *cr, const HtGeometry *geometry, const HtLook *look)
{
  HtSnakeView *self = HT_SNAKE_VIEW (view);
  HtSnakeGlide glide = ht_snake_model_get_glide (self->model);

  if (!adw_get_enable_animations (GTK_WIDGET (self)))
    glide.progress = 1;
  ht_snake_paint (cr, geometry, look, ht_snake_model_get_game (self->model), glide,
                  adw_animation_get_value (self->flourish));
}

void
ht_snake_view_glide (HtSnakeView *self)
{
  if (adw_get_enable_animations (GTK_WIDGET (self)))
    gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_drag_update (HtSnakeView *self, double x, double y)
{
  double dx = x - self->swiped_x;
  double dy = y - self->swiped_y;

  if (hypot (dx, dy) < SWIPE_PIXELS)
    return;
  self->swiped_x = x;
  self->swiped_y = y;
  gtk_widget_activate_action (GTK_WIDGET (self), "win.steer", "u",
                              fabs (dx) > fabs (dy) ? (dx > 0 ? HT_RIGHT : HT_LEFT)
                                                    : (dy > 0 ? HT_DOWN : HT_UP));
}

static void
on_drag_end (HtSnakeView *self)
{
  if (self->swiped_x == 0 && self->swiped_y == 0)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.go", NULL);
  self->swiped_x = self->swiped_y = 0;
}

static void
on_finished (HtSnakeView *self)
{
  if (!ht_snake_model_get_game (self->model)->crashed)
    adw_animation_play (self->flourish);
}

static void
on_changed (HtSnakeView *self)
{
  guint side = ht_snake_field_get_side (&ht_snake_model_get_game (self->model)->field);

  if (!ht_game_model_is_over (HT_GAME_MODEL (self->model)))
    adw_animation_skip (self->flourish);
  ht_grid_view_set_grid (HT_GRID_VIEW (self), side, side, 0);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
ht_snake_view_set_model (HtSnakeView *self, HtSnakeModel *model)
{
  self->model = g_object_ref (model);
  g_signal_connect_object (model, "finished", G_CALLBACK (on_finished), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
}

static void
ht_snake_view_dispose (GObject *object)
{
  g_clear_object (&HT_SNAKE_VIEW (object)->flourish);
  g_clear_object (&HT_SNAKE_VIEW (object)->model);
  G_OBJECT_CLASS (ht_snake_view_parent_class)->dispose (object);
}

static void
ht_snake_view_class_init (HtSnakeViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ht_snake_view_dispose;
  HT_GRID_VIEW_CLASS (klass)->draw = ht_snake_view_draw;
}

static void
ht_snake_view_init (HtSnakeView *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();

  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  self->flourish = ht_grid_view_create_animation (HT_GRID_VIEW (self), FLOURISH_MS);
}
