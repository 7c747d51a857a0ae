#include "view/drop/ht-drop-view.h"

#include "view/board/ht-color.h"
#include "view/drop/ht-drop-painter.h"
#include "view/drop/ht-drop-text.h"

#define PLAY_MS 620
#define FLOURISH_MS 1300

struct _HtDropView
{
  HtGridView parent_instance;

  HtDropModel *model;
  HtDropPlay play;
  HtDropGrid after; /* what that play led to */
  AdwAnimation *fall;
  AdwAnimation *flourish;
};

G_DEFINE_FINAL_TYPE (HtDropView, ht_drop_view, HT_TYPE_GRID_VIEW)

static const HtDropGrid *
get_grid (HtDropView *self)
{
  return &ht_drop_model_get_game (self->model)->grid;
}

gboolean
ht_drop_view_get_group (HtDropView *self, HtDropGroup *group)
{
  guint cell;

  if (!ht_game_model_is_playable (HT_GAME_MODEL (self->model))
      || !ht_grid_view_get_pointed (HT_GRID_VIEW (self), &cell))
    return FALSE;
  ht_drop_grid_find_group (get_grid (self), cell, group);
  return TRUE;
}

static void
ht_drop_view_draw (HtGridView *view, cairo_t *cr, const HtGeometry *geometry, const HtLook *look)
{
  HtDropView *self = HT_DROP_VIEW (view);
  HtDropGroup group;
  const HtDropScene scene = {
    .grid = get_grid (self),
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
  const HtDropGrid *grid = get_grid (HT_DROP_VIEW (view));
  g_autofree char *worth = NULL;
  HtDropGroup group;

  ht_drop_grid_find_group (grid, cell, &group);
  worth = ht_drop_text_group (group.size);
  return g_strjoin (" · ", ht_color_get_name (grid->cells[cell]), worth, NULL);
}

static void
on_dropped (HtDropView *self, const HtDropPlay *play)
{
  self->play = *play;
  self->after = *get_grid (self);
  adw_animation_play (self->fall);
  if (ht_drop_model_get_game (self->model)->won)
    adw_animation_play (self->flourish);
}

static void
on_changed (HtDropView *self)
{
  if (memcmp (self->after.cells, get_grid (self)->cells, sizeof self->after.cells) != 0)
    {
      adw_animation_skip (self->fall);
      adw_animation_skip (self->flourish);
    }
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
ht_drop_view_set_model (HtDropView *self, HtDropModel *model)
{
  self->model = g_object_ref (model);
  ht_grid_view_set_grid (HT_GRID_VIEW (self), HT_DROP_SIDE, HT_DROP_SIDE, 0);
  g_signal_connect_object (model, "dropped", G_CALLBACK (on_dropped), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
}

static void
ht_drop_view_dispose (GObject *object)
{
  HtDropView *self = HT_DROP_VIEW (object);

  g_clear_object (&self->fall);
  g_clear_object (&self->flourish);
  g_clear_object (&self->model);
  G_OBJECT_CLASS (ht_drop_view_parent_class)->dispose (object);
}

static void
ht_drop_view_class_init (HtDropViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ht_drop_view_dispose;
  HT_GRID_VIEW_CLASS (klass)->draw = ht_drop_view_draw;
  HT_GRID_VIEW_CLASS (klass)->describe_cell = ht_drop_view_describe_cell;
}

static void
ht_drop_view_init (HtDropView *self)
{
  self->fall = ht_grid_view_create_animation (HT_GRID_VIEW (self), PLAY_MS);
  self->flourish = ht_grid_view_create_animation (HT_GRID_VIEW (self), FLOURISH_MS);
}
