#include "config.h"

#include "view/colors/ht-flood-view.h"

#include <glib/gi18n.h>

#include "model/core/ht-object.h"
#include "rules/par/ht-par-game.h"
#include "view/board/ht-animation.h"
#include "view/board/ht-color.h"
#include "view/colors/ht-pattern-painter.h"
#include "view/colors/ht-region-map.h"

#define WAVE_MS 260
#define PATTERN_WAVE_MS 520
#define FLOURISH_MS 1400

struct _HtFloodView
{
  HtGridView parent_instance;

  HtBoard *position;
  HtBoard *puzzle;
  HtBoard *picture;
  GByteArray *spots;
  GArray *markers;
  GArray *tide;
  guint preview;
  guint aim;
  gboolean bare;

  HtFloodLayers *layers;
  HtFill *fill;
  AdwAnimation *wave;
  AdwAnimation *flourish;
};

G_DEFINE_FINAL_TYPE (HtFloodView, ht_flood_view, HT_TYPE_GRID_VIEW)

enum
{
  PROP_POSITION = 1,
  PROP_PUZZLE,
  PROP_SPOTS,
  PROP_MARKERS,
  PROP_TIDE,
  PROP_PICTURE,
  PROP_PREVIEW,
  PROP_AIM,
  PROP_BARE,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

static void
ht_flood_view_draw (HtGridView *view, cairo_t *cr, const HtGeometry *geometry, const HtLook *look)
{
  HtFloodView *self = HT_FLOOD_VIEW (view);
  const HtMove move = { self->aim, self->preview };
  g_autoptr (HtFill) preview =
      self->preview != HT_NO_COLOR && ht_move_is_legal (move, self->position, 0)
          ? ht_move_describe (move, self->position)
          : NULL;
  guint pointed;
  const HtFloodScene scene = {
    .position = self->position,
    .puzzle = self->puzzle,
    .layers = self->layers,
    .bare = self->bare,
    .wave = self->puzzle != NULL ? self->fill : NULL,
    .wave_progress = adw_animation_get_value (self->wave),
    .flourish_progress = adw_animation_get_value (self->flourish),
    .tide = self->tide,
    .picture = self->picture,
    .preview = preview,
    .spots = self->spots,
    .markers = self->markers,
    .pointed = ht_grid_view_get_pointed (view, &pointed) ? &pointed : NULL,
  };

  (self->position->anywhere ? ht_pattern_paint : ht_flood_paint) (cr, geometry, look, &scene);
}

static guint
ht_flood_view_walk (HtGridView *view, guint cell, int across, int down)
{
  const HtBoard *position = HT_FLOOD_VIEW (view)->position;
  g_autoptr (HtRegionMap) map = position->anywhere ? ht_region_map_new (position) : NULL;

  return map != NULL
             ? ht_region_map_walk (map, cell, across, down)
             : HT_GRID_VIEW_CLASS (ht_flood_view_parent_class)->walk (view, cell, across, down);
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
  const GArray *markers = self->markers;
  g_autoptr (HtRegionMap) map =
      self->position->anywhere ? ht_region_map_new (self->position) : NULL;
  g_autofree char *color =
      map != NULL ? ht_region_map_describe (map, cell) : describe_color (self->position, cell);

  if (self->spots != NULL && cell < self->spots->len && self->spots->data[cell] >= HT_SPOT_GAIN)
    /* Translators: for screen readers, of a cell that the coach speaks of. %s is what it holds. */
    return g_strdup_printf (_ ("%s, marked"), color);
  for (guint i = 0; markers != NULL && i < markers->len; i++)
    if (g_array_index (markers, HtMarker, i).cell == cell)
      /* Translators: for screen readers. %s is what the cell holds. */
      return g_strdup_printf (_ ("%s, marker %u"), color,
                              g_array_index (markers, HtMarker, i).number);
  return g_steal_pointer (&color);
}

/* The far end of the flood, where there is still something to see. */
static guint
ht_flood_view_find_subject (HtGridView *view)
{
  const HtBoard *position = HT_FLOOD_VIEW (view)->position;
  g_autoptr (HtFill) flood = ht_fill_new (position, position->cells[position->start]);

  return flood->cells[flood->n_cells - 1].cell;
}

void
ht_flood_view_spread (HtFloodView *self, const HtFill *fill)
{
  g_return_if_fail (HT_IS_FLOOD_VIEW (self));
  g_return_if_fail (fill != NULL);

  g_clear_pointer (&self->fill, ht_fill_free);
  self->fill = ht_fill_copy (fill);
  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (self->wave),
                                    self->position->anywhere ? PATTERN_WAVE_MS : WAVE_MS);
  adw_animation_play (self->wave);
}

void
ht_flood_view_celebrate (HtFloodView *self)
{
  g_return_if_fail (HT_IS_FLOOD_VIEW (self));

  adw_animation_play (self->flourish);
}

static void
set_position (HtFloodView *self, const HtBoard *position)
{
  HtGrid grid;

  if (position == NULL)
    return;

  g_clear_pointer (&self->fill, ht_fill_free);
  adw_animation_skip (self->wave);
  adw_animation_skip (self->flourish);
  g_clear_pointer (&self->position, ht_board_free);
  self->position = ht_board_copy (position);
  grid = ht_board_get_grid (self->position);
  ht_grid_view_set_grid (HT_GRID_VIEW (self), &grid, position->start);
}

/* Many boards may wait out of sight, and their images are large. */
static void
ht_flood_view_unmap (GtkWidget *widget)
{
  ht_flood_layers_clear (HT_FLOOD_VIEW (widget)->layers);
  GTK_WIDGET_CLASS (ht_flood_view_parent_class)->unmap (widget);
}

static void
ht_flood_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  HtFloodView *self = HT_FLOOD_VIEW (object);

  switch (id)
    {
    case PROP_POSITION:
      g_value_set_boxed (value, self->position);
      break;
    case PROP_PUZZLE:
      g_value_set_boxed (value, self->puzzle);
      break;
    case PROP_SPOTS:
      g_value_set_boxed (value, self->spots);
      break;
    case PROP_MARKERS:
      g_value_set_boxed (value, self->markers);
      break;
    case PROP_TIDE:
      g_value_set_boxed (value, self->tide);
      break;
    case PROP_PICTURE:
      g_value_set_boxed (value, self->picture);
      break;
    case PROP_BARE:
      g_value_set_boolean (value, self->bare);
      break;
    case PROP_PREVIEW:
      g_value_set_uint (value, self->preview);
      break;
    case PROP_AIM:
      g_value_set_uint (value, self->aim);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_flood_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  HtFloodView *self = HT_FLOOD_VIEW (object);

  switch (id)
    {
    case PROP_POSITION:
      set_position (self, g_value_get_boxed (value));
      break;
    case PROP_PUZZLE:
      g_clear_pointer (&self->puzzle, ht_board_free);
      self->puzzle = g_value_dup_boxed (value);
      break;
    case PROP_SPOTS:
      g_clear_pointer (&self->spots, g_byte_array_unref);
      self->spots = g_value_dup_boxed (value);
      break;
    case PROP_MARKERS:
      g_clear_pointer (&self->markers, g_array_unref);
      self->markers = g_value_dup_boxed (value);
      break;
    case PROP_TIDE:
      g_clear_pointer (&self->tide, g_array_unref);
      self->tide = g_value_dup_boxed (value);
      break;
    case PROP_PICTURE:
      g_clear_pointer (&self->picture, ht_board_free);
      self->picture = g_value_dup_boxed (value);
      if (self->picture != NULL)
        ht_flood_layers_clear (self->layers);
      break;
    case PROP_AIM:
      self->aim = g_value_get_uint (value);
      break;
    case PROP_BARE:
      self->bare = g_value_get_boolean (value);
      break;
    case PROP_PREVIEW:
      if (self->preview == g_value_get_uint (value))
        return;
      self->preview = g_value_get_uint (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
ht_flood_view_finalize (GObject *object)
{
  HtFloodView *self = HT_FLOOD_VIEW (object);

  g_clear_pointer (&self->position, ht_board_free);
  g_clear_pointer (&self->puzzle, ht_board_free);
  g_clear_pointer (&self->picture, ht_board_free);
  g_clear_pointer (&self->spots, g_byte_array_unref);
  g_clear_pointer (&self->markers, g_array_unref);
  g_clear_pointer (&self->tide, g_array_unref);
  g_clear_pointer (&self->fill, ht_fill_free);
  ht_flood_layers_free (self->layers);
  g_object_unref (self->wave);
  g_object_unref (self->flourish);
  G_OBJECT_CLASS (ht_flood_view_parent_class)->finalize (object);
}

static void
ht_flood_view_class_init (HtFloodViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ht_flood_view_get_property;
  object_class->set_property = ht_flood_view_set_property;
  object_class->finalize = ht_flood_view_finalize;
  GTK_WIDGET_CLASS (klass)->unmap = ht_flood_view_unmap;
  HT_GRID_VIEW_CLASS (klass)->draw = ht_flood_view_draw;
  HT_GRID_VIEW_CLASS (klass)->walk = ht_flood_view_walk;
  HT_GRID_VIEW_CLASS (klass)->describe_cell = ht_flood_view_describe_cell;
  HT_GRID_VIEW_CLASS (klass)->find_subject = ht_flood_view_find_subject;

  props[PROP_POSITION] = g_param_spec_boxed ("position", NULL, NULL, HT_TYPE_BOARD, HT_PARAM_PLAIN);
  props[PROP_PUZZLE] = g_param_spec_boxed ("puzzle", NULL, NULL, HT_TYPE_BOARD, HT_PARAM_PLAIN);
  props[PROP_SPOTS] = g_param_spec_boxed ("spots", NULL, NULL, G_TYPE_BYTE_ARRAY, HT_PARAM_PLAIN);
  props[PROP_MARKERS] = g_param_spec_boxed ("markers", NULL, NULL, G_TYPE_ARRAY, HT_PARAM_PLAIN);
  props[PROP_TIDE] = g_param_spec_boxed ("tide", NULL, NULL, G_TYPE_ARRAY, HT_PARAM_PLAIN);
  props[PROP_PICTURE] = g_param_spec_boxed ("picture", NULL, NULL, HT_TYPE_BOARD, HT_PARAM_PLAIN);
  props[PROP_BARE] = g_param_spec_boolean ("bare", NULL, NULL, FALSE, HT_PARAM_PLAIN);
  props[PROP_PREVIEW] =
      g_param_spec_uint ("preview", NULL, NULL, 0, HT_NO_COLOR, HT_NO_COLOR, HT_PARAM_PLAIN);
  props[PROP_AIM] = g_param_spec_uint ("aim", NULL, NULL, 0, G_MAXUINT16, 0, HT_PARAM_PLAIN);
  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
ht_flood_view_init (HtFloodView *self)
{
  self->preview = HT_NO_COLOR;
  self->layers = ht_flood_layers_new ();
  self->wave = ht_animation_new (GTK_WIDGET (self), WAVE_MS);
  self->flourish = ht_animation_new (GTK_WIDGET (self), FLOURISH_MS);
}
