#include "config.h"

#include "view/flood/ht-flood-view.h"

#include <glib/gi18n.h>

#include "view/board/ht-color.h"
#include "view/flood/ht-flood-painter.h"

#define WAVE_MS 260
#define FLOURISH_MS 1100

struct _HtFloodView
{
  HtGridView parent_instance;

  HtFloodModel *model;
  HtFloodReview *review;
  guint preview;
  HtFloodLayers *layers;

  HtFill *fill;    /* the last move, while the position is the one that it led to */
  HtBoard *filled; /* that position */
  AdwAnimation *wave;
  AdwAnimation *flourish;
};

G_DEFINE_FINAL_TYPE (HtFloodView, ht_flood_view, HT_TYPE_GRID_VIEW)

static gboolean
is_reviewing (HtFloodView *self)
{
  return self->review != NULL && ht_flood_review_get_mode (self->review) != HT_REVIEW_CLOSED;
}

static const HtBoard *
get_position (HtFloodView *self)
{
  return is_reviewing (self) ? ht_flood_review_get_position (self->review)
                             : ht_flood_model_get_position (self->model);
}

static void
ht_flood_view_draw (HtGridView *view, cairo_t *cr, const HtGeometry *geometry, const HtLook *look)
{
  HtFloodView *self = HT_FLOOD_VIEW (view);
  const HtBoard *position = get_position (self);
  const HtSolution *best = is_reviewing (self) ? ht_flood_review_get_best (self->review) : NULL;
  gboolean previewing = ht_game_model_is_playable (HT_GAME_MODEL (self->model))
                        && ht_flood_is_move (position, self->preview);
  g_autoptr (HtFill) preview = previewing ? ht_fill_new (position, self->preview) : NULL;
  const HtFloodScene scene = {
    .position = position,
    .puzzle = ht_flood_model_get_attempt (self->model)->game->board,
    .layers = self->layers,
    .wave = self->fill,
    .wave_progress = adw_animation_get_value (self->wave),
    .flourish_progress = adw_animation_get_value (self->flourish),
    .preview = preview,
    .plan = best != NULL ? best->moves : NULL,
    .markers = is_reviewing (self) ? NULL : ht_flood_model_get_attempt (self->model)->markers,
  };

  ht_flood_paint (cr, geometry, look, &scene);
}

static char *
describe_color (const HtBoard *position, guint cell)
{
  guint color = position->cells[cell];
  g_autoptr (HtFill) fill = ht_fill_new (position, color);
  const char *name = ht_color_get_name (color);

  for (guint i = 0; i < fill->n_cells; i++)
    {
      if (fill->cells[i].cell != cell)
        continue;
      /* Translators: for screen readers. %s is a color. */
      return g_strdup_printf (fill->cells[i].gained ? _ ("%s, within reach") : _ ("%s, flooded"),
                              name);
    }
  return g_strdup (name);
}

static char *
ht_flood_view_describe_cell (HtGridView *view, guint cell)
{
  HtFloodView *self = HT_FLOOD_VIEW (view);
  const GArray *markers = ht_flood_model_get_attempt (self->model)->markers;
  g_autofree char *color = describe_color (get_position (self), cell);

  for (guint i = 0; i < markers->len; i++)
    if (g_array_index (markers, HtMarker, i).cell == cell)
      /* Translators: for screen readers. %s is what the cell holds. */
      return g_strdup_printf (_ ("%s, marker %u"), color,
                              g_array_index (markers, HtMarker, i).number);
  return g_steal_pointer (&color);
}

static void
forget_fill (HtFloodView *self)
{
  g_clear_pointer (&self->fill, ht_fill_free);
  g_clear_pointer (&self->filled, ht_board_free);
}

static void
on_filled (HtFloodView *self, const HtFill *fill)
{
  forget_fill (self);
  self->fill = ht_fill_copy (fill);
  self->filled = ht_board_copy (get_position (self));
  adw_animation_play (self->wave);
}

static void
on_finished (HtFloodView *self)
{
  if (ht_game_model_get_state (HT_GAME_MODEL (self->model)) == HT_GAME_STATE_WON)
    adw_animation_play (self->flourish);
}

static void
on_changed (HtFloodView *self)
{
  const HtBoard *position = get_position (self);

  if (position == NULL)
    return;

  /* The model is always ahead: once it has moved on, the old animations have nothing to explain. */
  if (self->filled != NULL && !ht_board_equal (self->filled, position))
    {
      forget_fill (self);
      adw_animation_skip (self->wave);
      adw_animation_skip (self->flourish);
    }
  /* From the model: a review of the game before may not have closed yet. */
  position = ht_flood_model_get_position (self->model);
  ht_grid_view_set_grid (HT_GRID_VIEW (self), position->width, position->height, position->start);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
ht_flood_view_set_model (HtFloodView *self, HtFloodModel *model)
{
  self->model = g_object_ref (model);
  g_signal_connect_object (model, "filled", G_CALLBACK (on_filled), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "finished", G_CALLBACK (on_finished), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  on_changed (self);
}

void
ht_flood_view_set_review (HtFloodView *self, HtFloodReview *review)
{
  self->review = g_object_ref (review);
  g_signal_connect_object (review, "filled", G_CALLBACK (on_filled), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (review, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
}

void
ht_flood_view_set_preview (HtFloodView *self, guint color)
{
  if (self->preview == color)
    return;
  self->preview = color;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
ht_flood_view_dispose (GObject *object)
{
  HtFloodView *self = HT_FLOOD_VIEW (object);

  forget_fill (self);
  g_clear_pointer (&self->layers, ht_flood_layers_free);
  g_clear_object (&self->wave);
  g_clear_object (&self->flourish);
  g_clear_object (&self->review);
  g_clear_object (&self->model);
  G_OBJECT_CLASS (ht_flood_view_parent_class)->dispose (object);
}

static void
ht_flood_view_class_init (HtFloodViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ht_flood_view_dispose;
  HT_GRID_VIEW_CLASS (klass)->draw = ht_flood_view_draw;
  HT_GRID_VIEW_CLASS (klass)->describe_cell = ht_flood_view_describe_cell;
}

static void
ht_flood_view_init (HtFloodView *self)
{
  self->preview = HT_NO_COLOR;
  self->layers = ht_flood_layers_new ();
  self->wave = ht_grid_view_create_animation (HT_GRID_VIEW (self), WAVE_MS);
  self->flourish = ht_grid_view_create_animation (HT_GRID_VIEW (self), FLOURISH_MS);
}
