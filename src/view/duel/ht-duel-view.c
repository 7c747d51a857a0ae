#include "config.h"

#include "view/duel/ht-duel-view.h"

#include <glib/gi18n.h>

#include "view/board/ht-animation.h"
#include "view/board/ht-color.h"
#include "view/board/ht-paint.h"
#include "view/colors/ht-flood-painter.h"
#include "view/duel/ht-duel-emblem.h"

#define WAVE_MS 260
#define PAUSE_WAVES 2

struct _HtDuelView
{
  HtGridView parent_instance;

  HtDuel *position;
  gboolean turned;
  guint preview;
  GByteArray *awards; /* or NULL */

  HtFloodLayers *layers;
  HtDuel *before; /* the last position, which shows until the wave has come */
  HtFill *fill;
  AdwAnimation *wave;
};

G_DEFINE_FINAL_TYPE (HtDuelView, ht_duel_view, HT_TYPE_GRID_VIEW)

enum
{
  PROP_PREVIEW = 1,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

static void
draw_awards (cairo_t *cr, const HtGeometry *geometry, const GByteArray *awards)
{
  double arm = geometry->room * 0.17;

  for (guint cell = 0; cell < awards->len; cell++)
    if (awards->data[cell] != HT_NOBODY)
      {
        cairo_move_to (cr, ht_geometry_center_x (geometry, cell) - arm,
                       ht_geometry_center_y (geometry, cell));
        cairo_rel_line_to (cr, 2 * arm, 0);
        cairo_rel_move_to (cr, -arm, -arm);
        cairo_rel_line_to (cr, 0, 2 * arm);
      }
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  ht_paint_mark (cr, MAX (1.5, arm * 0.4));
}

static void
ht_duel_view_draw (HtGridView *view, cairo_t *cr, const HtGeometry *geometry, const HtLook *look)
{
  HtDuelView *self = HT_DUEL_VIEW (view);
  double progress = self->fill != NULL ? adw_animation_get_value (self->wave) : 1;
  const HtDuel *position = progress < 0 ? self->before : self->position;
  gboolean spreading = progress >= 0 && progress < 1;
  const HtBoard *ground = spreading ? self->before->board : position->board;

  ht_flood_paint (cr, geometry, look,
                  &(HtFloodScene){ .position = ground, .layers = self->layers, .bare = TRUE });
  for (guint side = 0; side < 2; side++)
    {
      g_autoptr (HtBoard) flood = ht_duel_dup_flood (position, side);
      g_autoptr (HtFill) preview =
          progress >= 0 && side == position->turn
                  && ht_duel_find_ban (position, self->preview) == HT_BAN_NONE
              ? ht_fill_new (flood, self->preview)
              : NULL;

      ht_flood_paint (
          cr, geometry, look,
          &(HtFloodScene){ .position = flood,
                           .puzzle = ground,
                           .layers = self->layers,
                           .overlay = TRUE,
                           .emblem = ht_duel_get_emblem (side),
                           .wave = spreading && side != position->turn ? self->fill : NULL,
                           .wave_progress = progress,
                           .preview = preview });
    }
  if (self->awards != NULL)
    draw_awards (cr, geometry, self->awards);
}

static char *
ht_duel_view_describe_cell (HtGridView *view, guint cell)
{
  const HtDuel *position = HT_DUEL_VIEW (view)->position;
  const char *name = ht_color_get_name (position->board->cells[cell]);
  g_autoptr (HtBoard) flood = ht_duel_dup_flood (position, position->turn);
  g_autofree guint *distances = ht_flood_measure_distances (flood);

  if (position->owners[cell] == HT_NOBODY && distances[cell] != 1)
    return g_strdup (name);
  return g_strdup_printf (
      position->owners[cell] == HT_NOBODY ? _ ("%s, within reach") : _ ("%s, flooded"), name);
}

void
ht_duel_view_spread (HtDuelView *self, gboolean pause)
{
  g_autoptr (HtBoard) flood = NULL;
  guint waves = pause ? PAUSE_WAVES : 0;

  g_return_if_fail (HT_IS_DUEL_VIEW (self) && self->before != NULL);

  flood = ht_duel_dup_flood (self->before, self->before->turn);
  g_clear_pointer (&self->fill, ht_fill_free);
  self->fill = ht_fill_new (flood, ht_duel_get_color (self->position, self->before->turn));
  g_object_set (self->wave, "value-from", -(double) waves, "duration", (waves + 1) * WAVE_MS, NULL);
  adw_animation_play (self->wave);
}

void
ht_duel_view_mark_awards (HtDuelView *self, const GByteArray *awards)
{
  g_return_if_fail (HT_IS_DUEL_VIEW (self) && awards != NULL && self->awards == NULL);

  self->awards = g_byte_array_sized_new (awards->len);
  for (guint cell = 0; cell < awards->len; cell++)
    g_byte_array_append (self->awards, &awards->data[self->turned ? awards->len - 1 - cell : cell],
                         1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static HtDuel *
dup_turned (const HtDuel *position)
{
  HtDuel *turned = ht_duel_copy (position);
  guint last = ht_board_get_size (position->board) - 1;

  for (guint cell = 0; cell <= last; cell++)
    {
      turned->board->cells[cell] = position->board->cells[last - cell];
      turned->owners[cell] = position->owners[last - cell];
    }
  turned->board->start = last - position->board->start;
  for (guint side = 0; side < 2; side++)
    turned->origins[side] = last - position->origins[side];
  return turned;
}

void
ht_duel_view_show (HtDuelView *self, const HtDuel *position, HtMatch match)
{
  HtGrid grid;

  g_return_if_fail (HT_IS_DUEL_VIEW (self) && position != NULL);

  g_clear_pointer (&self->awards, g_byte_array_unref);
  g_clear_pointer (&self->fill, ht_fill_free);
  g_clear_pointer (&self->before, ht_duel_free);
  self->before = self->position;
  self->turned = ht_duel_is_turned (position->board, match);
  self->position = self->turned ? dup_turned (position) : ht_duel_copy (position);
  adw_animation_skip (self->wave);
  grid = ht_board_get_grid (self->position->board);
  ht_grid_view_set_grid (HT_GRID_VIEW (self), &grid, self->position->origins[position->turn]);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

const HtDuel *
ht_duel_view_get_position (HtDuelView *self)
{
  g_return_val_if_fail (HT_IS_DUEL_VIEW (self), NULL);

  return self->position;
}

static void
ht_duel_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  switch (id)
    {
    case PROP_PREVIEW:
      g_value_set_uint (value, HT_DUEL_VIEW (object)->preview);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_duel_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  switch (id)
    {
    case PROP_PREVIEW:
      HT_DUEL_VIEW (object)->preview = g_value_get_uint (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
  gtk_widget_queue_draw (GTK_WIDGET (object));
}

static void
ht_duel_view_finalize (GObject *object)
{
  HtDuelView *self = HT_DUEL_VIEW (object);

  g_clear_pointer (&self->position, ht_duel_free);
  g_clear_pointer (&self->before, ht_duel_free);
  g_clear_pointer (&self->fill, ht_fill_free);
  g_clear_pointer (&self->awards, g_byte_array_unref);
  ht_flood_layers_free (self->layers);
  g_object_unref (self->wave);
  G_OBJECT_CLASS (ht_duel_view_parent_class)->finalize (object);
}

static void
ht_duel_view_class_init (HtDuelViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ht_duel_view_get_property;
  object_class->set_property = ht_duel_view_set_property;
  object_class->finalize = ht_duel_view_finalize;
  HT_GRID_VIEW_CLASS (klass)->draw = ht_duel_view_draw;
  HT_GRID_VIEW_CLASS (klass)->describe_cell = ht_duel_view_describe_cell;

  props[PROP_PREVIEW] =
      g_param_spec_uint ("preview", NULL, NULL, 0, HT_NO_COLOR, HT_NO_COLOR, HT_PARAM_PLAIN);
  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
ht_duel_view_init (HtDuelView *self)
{
  self->preview = HT_NO_COLOR;
  self->layers = ht_flood_layers_new ();
  self->wave = ht_animation_new (GTK_WIDGET (self), WAVE_MS);
}
