#include "view/drop/ht-drop-view.h"

#include "view/board/ht-color.h"
#include "view/drop/ht-drop-painter.h"
#include "view/drop/ht-drop-text.h"

#define PLAY_MS 620
#define FLOURISH_MS 1300

struct _HtDropView
{
  HtGridView parent_instance;

  HtDrop position;
  HtDropPlay play;
  AdwAnimation *fall;
  AdwAnimation *flourish;
};

G_DEFINE_FINAL_TYPE (HtDropView, ht_drop_view, HT_TYPE_GRID_VIEW)

enum
{
  PROP_POSITION = 1,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

gboolean
ht_drop_view_get_group (HtDropView *self, HtDropGroup *group)
{
  guint cell;

  g_return_val_if_fail (HT_IS_DROP_VIEW (self), FALSE);

  if (ht_drop_is_over (&self->position) || !ht_grid_view_get_pointed (HT_GRID_VIEW (self), &cell))
    return FALSE;
  ht_drop_grid_find_group (&self->position.grid, cell, group);
  return TRUE;
}

static void
ht_drop_view_draw (HtGridView *view, cairo_t *cr, const HtGeometry *geometry, const HtLook *look)
{
  HtDropView *self = HT_DROP_VIEW (view);
  HtDropGroup group;
  const HtDropScene scene = {
    .grid = &self->position.grid,
    .play = &self->play,
    .progress = adw_animation_get_value (self->fall),
    .flourish_progress = adw_animation_get_value (self->flourish),
    .marked = ht_drop_view_get_group (self, &group) ? &group : NULL,
  };

  ht_drop_paint (cr, geometry, look, &scene);
}

static char *
ht_drop_view_describe_cell (HtGridView *view, guint cell)
{
  const HtDropGrid *grid = &HT_DROP_VIEW (view)->position.grid;
  g_autofree char *worth = NULL;
  HtDropGroup group;

  ht_drop_grid_find_group (grid, cell, &group);
  worth = ht_drop_text_group (group.size);
  return g_strjoin (" · ", ht_color_get_name (grid->cells[cell]), worth, NULL);
}

void
ht_drop_view_fall (HtDropView *self, const HtDropPlay *play)
{
  g_return_if_fail (HT_IS_DROP_VIEW (self));
  g_return_if_fail (play != NULL);

  self->play = *play;
  adw_animation_play (self->fall);
  if (self->position.won)
    adw_animation_play (self->flourish);
}

static void
set_position (HtDropView *self, const HtDrop *position)
{
  if (position == NULL)
    return;

  self->position = *position;
  adw_animation_skip (self->fall);
  adw_animation_skip (self->flourish);
  ht_grid_view_set_grid (HT_GRID_VIEW (self), &(HtGrid){ HT_DROP_SIDE, HT_DROP_SIDE }, 0);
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

  props[PROP_POSITION] = g_param_spec_boxed ("position", NULL, NULL, HT_TYPE_DROP, HT_PARAM_PLAIN);
  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
ht_drop_view_init (HtDropView *self)
{
  self->fall = ht_grid_view_create_animation (HT_GRID_VIEW (self), PLAY_MS);
  self->flourish = ht_grid_view_create_animation (HT_GRID_VIEW (self), FLOURISH_MS);
}
