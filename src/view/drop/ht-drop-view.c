#include "view/drop/ht-drop-view.h"

#include "view/board/ht-animation.h"
#include "view/board/ht-color.h"
#include "view/drop/ht-drop-painter.h"
#include "view/drop/ht-drop-text.h"

#define FALL_MS 480
#define LEVEL_MS 1100
#define RISE_MS 1000
#define FLOURISH_MS 1300

struct _HtDropView
{
  HtGridView parent_instance;

  HtDrop position;
  HtDropPlay play;
  HtDropGroup hinted;
  AdwAnimation *fall;
  AdwAnimation *rise;
  AdwAnimation *flourish;
};

G_DEFINE_FINAL_TYPE (HtDropView, ht_drop_view, HT_TYPE_GRID_VIEW)

enum
{
  PROP_POSITION = 1,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

static void
ht_drop_view_draw (HtGridView *view, cairo_t *cr, const HtGeometry *geometry, const HtLook *look)
{
  const HtDropView *self = HT_DROP_VIEW (view);
  HtDropGroup pointed = { 0 };
  const HtDropScene scene = {
    .grid = &self->position.grid,
    .closes_up = self->position.setup.mode == HT_DROP_CLEAR,
    .play = &self->play,
    .progress = adw_animation_get_value (self->fall),
    .points_progress = adw_animation_get_value (self->rise),
    .flourish_progress = adw_animation_get_value (self->flourish),
    .marked = &pointed,
    .hinted = &self->hinted,
  };
  guint cell;

  if (ht_grid_view_get_pointed (view, &cell) && ht_drop_can_play (&self->position, cell))
    ht_drop_grid_find_group (&self->position.grid, cell, &pointed);
  ht_drop_paint (cr, geometry, look, &scene);
}

static char *
ht_drop_view_describe_cell (HtGridView *view, guint cell)
{
  const HtDropView *self = HT_DROP_VIEW (view);
  guint8 color = self->position.grid.cells[cell];
  g_autofree char *worth = ht_drop_text_worth (&self->position, cell);
  g_autofree char *text = NULL;

  if (color == HT_DROP_HOLE)
    return g_steal_pointer (&worth);
  text = g_strjoin (" · ", ht_color_get_name (color), worth, NULL);
  return memchr (self->hinted.cells, (int) cell, self->hinted.size) != NULL
             ? ht_drop_text_hint (text)
             : g_steal_pointer (&text);
}

/* The bottom left, where the last blocks gather. */
static guint
ht_drop_view_find_subject (HtGridView *view)
{
  guint side = HT_DROP_VIEW (view)->position.grid.side;

  return (side - 1) * side;
}

void
ht_drop_view_show_hint (HtDropView *self, guint cell)
{
  g_return_if_fail (HT_IS_DROP_VIEW (self));
  g_return_if_fail (ht_drop_can_play (&self->position, cell));

  ht_drop_grid_find_group (&self->position.grid, cell, &self->hinted);
  ht_grid_view_move_cursor (HT_GRID_VIEW (self), cell);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
ht_drop_view_fall (HtDropView *self, const HtDropPlay *play)
{
  g_return_if_fail (HT_IS_DROP_VIEW (self));
  g_return_if_fail (play != NULL);

  self->play = *play;
  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (self->fall),
                                    play->new_level ? LEVEL_MS : FALL_MS);
  adw_animation_play (self->fall);
  adw_animation_play (self->rise);
  if (self->position.won)
    adw_animation_play (self->flourish);
}

static void
set_position (HtDropView *self, const HtDrop *position)
{
  if (position == NULL)
    return;

  self->position = *position;
  self->hinted.size = 0;
  adw_animation_skip (self->fall);
  adw_animation_skip (self->rise);
  adw_animation_skip (self->flourish);
  ht_grid_view_set_grid (HT_GRID_VIEW (self), &(HtGrid){ position->grid.side, position->grid.side },
                         0);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
ht_drop_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  HtDropView *self = HT_DROP_VIEW (object);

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
ht_drop_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  HtDropView *self = HT_DROP_VIEW (object);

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
ht_drop_view_finalize (GObject *object)
{
  g_object_unref (HT_DROP_VIEW (object)->fall);
  g_object_unref (HT_DROP_VIEW (object)->rise);
  g_object_unref (HT_DROP_VIEW (object)->flourish);
  G_OBJECT_CLASS (ht_drop_view_parent_class)->finalize (object);
}

static void
ht_drop_view_class_init (HtDropViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ht_drop_view_get_property;
  object_class->set_property = ht_drop_view_set_property;
  object_class->finalize = ht_drop_view_finalize;
  HT_GRID_VIEW_CLASS (klass)->draw = ht_drop_view_draw;
  HT_GRID_VIEW_CLASS (klass)->describe_cell = ht_drop_view_describe_cell;
  HT_GRID_VIEW_CLASS (klass)->find_subject = ht_drop_view_find_subject;

  props[PROP_POSITION] = g_param_spec_boxed ("position", NULL, NULL, HT_TYPE_DROP, HT_PARAM_PLAIN);
  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
ht_drop_view_init (HtDropView *self)
{
  self->fall = ht_animation_new (GTK_WIDGET (self), FALL_MS);
  self->rise = ht_animation_new (GTK_WIDGET (self), RISE_MS);
  self->flourish = ht_animation_new (GTK_WIDGET (self), FLOURISH_MS);
}
