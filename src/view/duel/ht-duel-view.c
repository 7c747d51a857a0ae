#include "config.h"

#include "view/duel/ht-duel-view.h"

#include <glib/gi18n.h>

#include "view/board/ht-animation.h"
#include "view/board/ht-color.h"
#include "view/board/ht-paint.h"
#include "view/colors/ht-flood-painter.h"
#include "view/duel/ht-duel-emblem.h"

#define WAVE_MS 260

struct _HtDuelView
{
  HtGridView parent_instance;

  HtDuel *position;
  guint preview;
  GByteArray *awards; /* or NULL */

  HtFloodLayers *layers;
  HtBoard *ground; /* the colors of the last position, which show until the wave has come */
  HtFill *fill;
  guint side; /* of the fill */
  AdwAnimation *wave;
};

G_DEFINE_FINAL_TYPE (HtDuelView, ht_duel_view, HT_TYPE_GRID_VIEW)

enum
{
  PROP_POSITION = 1,
  PROP_PREVIEW,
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
  const HtDuel *position = self->position;
  double progress = adw_animation_get_value (self->wave);
  gboolean spreading = self->fill != NULL && progress < 1;
  const HtBoard *ground = spreading ? self->ground : position->board;

  ht_flood_paint (cr, geometry, look,
                  &(HtFloodScene){ .position = ground, .layers = self->layers, .bare = TRUE });
  for (guint side = 0; side < 2; side++)
    {
      g_autoptr (HtBoard) flood = ht_duel_dup_flood (position, side);
      g_autoptr (HtFill) preview =
          side == position->turn && ht_duel_find_ban (position, self->preview) == HT_BAN_NONE
              ? ht_fill_new (flood, self->preview)
              : NULL;

      ht_flood_paint (cr, geometry, look,
                      &(HtFloodScene){ .position = flood,
                                       .puzzle = ground,
                                       .layers = self->layers,
                                       .overlay = TRUE,
                                       .emblem = ht_duel_get_emblem (side),
                                       .wave = side == self->side ? self->fill : NULL,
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
ht_duel_view_spread (HtDuelView *self, guint side, const HtFill *fill)
{
  g_return_if_fail (HT_IS_DUEL_VIEW (self) && fill != NULL && self->ground != NULL);

  g_clear_pointer (&self->fill, ht_fill_free);
  self->fill = ht_fill_copy (fill);
  self->side = side;
  adw_animation_play (self->wave);
}

void
ht_duel_view_mark_awards (HtDuelView *self, GByteArray *awards)
{
  g_return_if_fail (HT_IS_DUEL_VIEW (self) && awards != NULL && self->awards == NULL);

  self->awards = g_byte_array_ref (awards);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
set_position (HtDuelView *self, const HtDuel *position)
{
  HtGrid grid;

  if (position == NULL)
    return;

  g_clear_pointer (&self->awards, g_byte_array_unref);
  g_clear_pointer (&self->fill, ht_fill_free);
  g_clear_pointer (&self->ground, ht_board_free);
  self->ground = ht_board_copy (self->position != NULL ? self->position->board : position->board);
  adw_animation_skip (self->wave);
  g_clear_pointer (&self->position, ht_duel_free);
  self->position = ht_duel_copy (position);
  grid = ht_board_get_grid (self->position->board);
  ht_grid_view_set_grid (HT_GRID_VIEW (self), &grid, position->origins[position->turn]);
}

static void
ht_duel_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  switch (id)
    {
    case PROP_POSITION:
      g_value_set_boxed (value, HT_DUEL_VIEW (object)->position);
      break;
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
    case PROP_POSITION:
      set_position (HT_DUEL_VIEW (object), g_value_get_boxed (value));
      break;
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
  g_clear_pointer (&self->ground, ht_board_free);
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

  props[PROP_POSITION] = g_param_spec_boxed ("position", NULL, NULL, HT_TYPE_DUEL, HT_PARAM_PLAIN);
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
