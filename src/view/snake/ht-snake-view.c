#include "view/snake/ht-snake-view.h"

#include "view/board/ht-animation.h"
#include "view/snake/ht-snake-painter.h"

#define JOLT_MS 600

struct _HtSnakeView
{
  HtGridView parent_instance;

  HtSnakeGame position;
  HtSnakeGlide glide;
  HtSnakeCanvas *canvas;
  AdwAnimation *jolt;
  HtSnakeStep jolted; /* the last step in which a snake crashed */
};

G_DEFINE_FINAL_TYPE (HtSnakeView, ht_snake_view, HT_TYPE_GRID_VIEW)

enum
{
  PROP_POSITION = 1,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

static void
ht_snake_view_draw (HtGridView *view, cairo_t *cr, const HtGeometry *geometry, const HtLook *look)
{
  const HtSnakeView *self = HT_SNAKE_VIEW (view);
  HtSnakeScene scene = { &self->position, self->glide, .canvas = self->canvas };

  for (guint i = 0; i < self->position.arena.n_snakes; i++)
    if (self->jolted.fates[i] == HT_SNAKE_CRASHED && self->position.arena.snakes[i].crashed)
      scene.jolts[i] = 1 - adw_animation_get_value (self->jolt);
  ht_snake_paint (cr, geometry, look, &scene);
}

static guint
ht_snake_view_find_subject (HtGridView *view)
{
  return HT_SNAKE_VIEW (view)->position.arena.snakes[0].body[0];
}

void
ht_snake_view_glide (HtSnakeView *self, const HtSnakeGlide *glide)
{
  g_return_if_fail (HT_IS_SNAKE_VIEW (self) && glide != NULL);

  if (!adw_get_enable_animations (GTK_WIDGET (self)))
    return;
  self->glide = *glide;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
ht_snake_view_begin_step (HtSnakeView *self, const HtSnakeGlide *glide)
{
  g_return_if_fail (HT_IS_SNAKE_VIEW (self) && glide != NULL);

  ht_snake_view_glide (self, glide);
  ht_snake_canvas_outdate (self->canvas);
  for (guint i = 0; i < HT_MAX_SNAKES; i++)
    if (glide->step.fates[i] == HT_SNAKE_CRASHED)
      {
        self->jolted = glide->step;
        adw_animation_play (self->jolt);
      }
}

static void
set_position (HtSnakeView *self, const HtSnakeGame *position)
{
  guint side;

  if (position == NULL)
    return;

  side = ht_snake_field_get_side (&position->arena.field);
  self->position = *position;
  self->glide = HT_SNAKE_STILL;
  ht_snake_canvas_outdate (self->canvas);
  ht_grid_view_set_grid (HT_GRID_VIEW (self), &(HtGrid){ side, side }, 0);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
ht_snake_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  HtSnakeView *self = HT_SNAKE_VIEW (object);

  switch (id)
    {
    case PROP_POSITION:
      g_value_set_boxed (value, &self->position);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_snake_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  HtSnakeView *self = HT_SNAKE_VIEW (object);

  switch (id)
    {
    case PROP_POSITION:
      set_position (self, g_value_get_boxed (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_snake_view_finalize (GObject *object)
{
  g_object_unref (HT_SNAKE_VIEW (object)->jolt);
  ht_snake_canvas_free (HT_SNAKE_VIEW (object)->canvas);
  G_OBJECT_CLASS (ht_snake_view_parent_class)->finalize (object);
}

static void
ht_snake_view_class_init (HtSnakeViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ht_snake_view_get_property;
  object_class->set_property = ht_snake_view_set_property;
  object_class->finalize = ht_snake_view_finalize;
  HT_GRID_VIEW_CLASS (klass)->draw = ht_snake_view_draw;
  HT_GRID_VIEW_CLASS (klass)->find_subject = ht_snake_view_find_subject;

  props[PROP_POSITION] =
      g_param_spec_boxed ("position", NULL, NULL, HT_TYPE_SNAKE_GAME, HT_PARAM_PLAIN);
  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
ht_snake_view_init (HtSnakeView *self)
{
  self->canvas = ht_snake_canvas_new ();
  self->jolt = ht_animation_new (GTK_WIDGET (self), JOLT_MS);
}
