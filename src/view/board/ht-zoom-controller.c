#include "view/board/ht-zoom-controller.h"

#include <math.h>

#include "model/core/ht-object.h"

#define STEP 1.5
/* A step that would end this near to a limit goes all the way. */
#define STEP_SLACK 1.15

/* In logical pixels: cells that are hard to hit, and cells that are not. */
#define SMALL_CELL 20
#define PLAYABLE_CELL 28

/* How much of the view a key pans by. */
#define PAN_SHARE 0.25

#define NO_CELL G_MAXUINT

struct _HtZoomController
{
  GObject parent_instance;

  HtZoom zoom;
  HtGeometry whole;
  guint home;
  guint aim;       /* or NO_CELL */
  gboolean roamed; /* the player has chosen what to look at since then */

  GSimpleActionGroup *actions;
  gboolean zoomed;
  gboolean wanted;
  guint updating;
};

G_DEFINE_FINAL_TYPE (HtZoomController, ht_zoom_controller, G_TYPE_OBJECT)

enum
{
  PROP_ZOOMED = 1,
  PROP_WANTED,
  N_PROPS
};

static GParamSpec *props[N_PROPS];
static guint changed_signal;

static const struct
{
  const char *action;
  int dx, dy;
} pans[] = {
  { "pan-left", -1, 0 },
  { "pan-right", 1, 0 },
  { "pan-up", 0, -1 },
  { "pan-down", 0, 1 },
};

GSimpleActionGroup *
ht_zoom_controller_get_actions (HtZoomController *self)
{
  g_return_val_if_fail (HT_IS_ZOOM_CONTROLLER (self), NULL);

  return self->actions;
}

gboolean
ht_zoom_controller_activate (HtZoomController *self, const char *action)
{
  g_return_val_if_fail (HT_IS_ZOOM_CONTROLLER (self) && action != NULL, FALSE);

  if (!g_action_group_get_action_enabled (G_ACTION_GROUP (self->actions), action))
    return FALSE;
  g_action_group_activate_action (G_ACTION_GROUP (self->actions), action, NULL);
  return TRUE;
}

HtZoom
ht_zoom_controller_get_zoom (HtZoomController *self)
{
  g_return_val_if_fail (HT_IS_ZOOM_CONTROLLER (self), (HtZoom){ 0 });

  return self->zoom;
}

gboolean
ht_zoom_controller_is_possible (HtZoomController *self)
{
  g_return_val_if_fail (HT_IS_ZOOM_CONTROLLER (self), FALSE);

  return ht_zoom_is_possible (&self->whole);
}

gboolean
ht_zoom_controller_is_zoomed (HtZoomController *self)
{
  g_return_val_if_fail (HT_IS_ZOOM_CONTROLLER (self), FALSE);

  return ht_zoom_apply (self->zoom, &self->whole).cropped;
}

gboolean
ht_zoom_controller_is_wanted (HtZoomController *self)
{
  g_return_val_if_fail (HT_IS_ZOOM_CONTROLLER (self), FALSE);

  return ht_zoom_controller_is_zoomed (self)
         || (ht_zoom_controller_is_possible (self) && self->whole.room <= SMALL_CELL);
}

static void
enable (HtZoomController *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), name)), enabled);
}

static void
update (HtZoomController *self)
{
  ht_update_boolean (self, props[PROP_ZOOMED], &self->zoomed, ht_zoom_controller_is_zoomed (self));
  ht_update_boolean (self, props[PROP_WANTED], &self->wanted, ht_zoom_controller_is_wanted (self));
  enable (self, "zoom-in",
          ht_zoom_controller_is_possible (self) && self->zoom.cell < HT_ZOOM_MAX_CELL);
  enable (self, "zoom-out", self->zoomed);
  enable (self, "zoom-reset", self->zoomed);
  enable (self, "zoom-toggle", ht_zoom_controller_is_possible (self));
  for (guint i = 0; i < G_N_ELEMENTS (pans); i++)
    enable (self, pans[i].action, self->zoomed);
}

static void
set_zoom (HtZoomController *self, HtZoom zoom)
{
  if (zoom.cell == self->zoom.cell && zoom.x == self->zoom.x && zoom.y == self->zoom.y)
    return;
  self->zoom = zoom;
  update (self);
  g_signal_emit (self, changed_signal, 0);
}

static guint
get_aim (const HtZoomController *self)
{
  return self->aim < self->whole.columns * self->whole.rows ? self->aim : self->home;
}

static gboolean
update_after_layout (gpointer data)
{
  HtZoomController *self = data;
  guint aim = get_aim (self);

  self->updating = 0;
  /* The view may have shrunk around its middle. */
  if (!self->roamed)
    set_zoom (self, ht_zoom_reveal (self->zoom, &self->whole, &aim, 1));
  update (self);
  return G_SOURCE_REMOVE;
}

void
ht_zoom_controller_fit (HtZoomController *self, const HtGeometry *whole, guint home)
{
  g_return_if_fail (HT_IS_ZOOM_CONTROLLER (self) && whole != NULL);

  self->whole = *whole;
  self->home = home;
  /* Before the next key, however busy the computer is. */
  if (self->updating == 0)
    self->updating = g_idle_add_full (G_PRIORITY_HIGH, update_after_layout, self, NULL);
}

void
ht_zoom_controller_reset (HtZoomController *self)
{
  g_return_if_fail (HT_IS_ZOOM_CONTROLLER (self));

  self->aim = NO_CELL;
  set_zoom (self, (HtZoom){ 0 });
}

void
ht_zoom_controller_scale (HtZoomController *self, double factor, double x, double y)
{
  g_return_if_fail (HT_IS_ZOOM_CONTROLLER (self) && factor > 0);

  self->roamed = TRUE;
  set_zoom (self, ht_zoom_scale (self->zoom, &self->whole, factor, x, y));
}

void
ht_zoom_controller_pan (HtZoomController *self, double dx, double dy)
{
  g_return_if_fail (HT_IS_ZOOM_CONTROLLER (self));

  self->roamed = TRUE;
  set_zoom (self, ht_zoom_pan (self->zoom, &self->whole, dx, dy));
}

static graphene_point_t
locate (const HtGeometry *geometry, guint cell)
{
  return GRAPHENE_POINT_INIT (ht_geometry_center_x (geometry, cell),
                              ht_geometry_center_y (geometry, cell));
}

void
ht_zoom_controller_reveal (HtZoomController *self, const guint *cells, guint n_cells)
{
  HtZoom zoom;
  HtGeometry geometry;
  graphene_point_t middle;
  float nearest = INFINITY;

  g_return_if_fail (HT_IS_ZOOM_CONTROLLER (self));

  if (n_cells == 0 || !ht_zoom_controller_is_possible (self))
    return;

  zoom = ht_zoom_reveal (self->zoom, &self->whole, cells, n_cells);
  geometry = ht_zoom_apply (zoom, &self->whole);
  graphene_rect_get_center (&geometry.area, &middle);
  for (guint i = 0; i < n_cells; i++)
    {
      const graphene_point_t point = locate (&geometry, cells[i]);
      float distance = graphene_point_distance (&point, &middle, NULL, NULL);

      if (distance < nearest)
        self->aim = cells[i];
      nearest = fminf (nearest, distance);
    }
  self->roamed = FALSE;
  set_zoom (self, zoom);
}

/* Zooms to cells of that size, which may be beyond the limits. */
static void
step_to (HtZoomController *self, double cell)
{
  const HtGeometry geometry = ht_zoom_apply (self->zoom, &self->whole);
  guint aim = get_aim (self);
  graphene_point_t point = locate (&geometry, aim);
  HtZoom zoom;

  self->roamed =
      geometry.cropped && (self->roamed || !graphene_rect_contains_point (&geometry.area, &point));
  if (self->roamed)
    graphene_rect_get_center (&geometry.area, &point);
  zoom = ht_zoom_scale (self->zoom, &self->whole, cell / fmax (self->zoom.cell, self->whole.room),
                        point.x, point.y);
  set_zoom (self, self->roamed ? zoom : ht_zoom_reveal (zoom, &self->whole, &aim, 1));
}

static void
on_zoom_in (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  HtZoomController *self = data;
  double cell = fmax (self->zoom.cell, self->whole.room) * STEP;

  step_to (self, cell * STEP_SLACK < HT_ZOOM_MAX_CELL ? cell : INFINITY);
}

static void
on_zoom_out (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  HtZoomController *self = data;
  double cell = self->zoom.cell / STEP;

  step_to (self, cell > self->whole.room * STEP_SLACK ? cell : 0);
}

static void
on_zoom_reset (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  set_zoom (self, (HtZoom){ 0 });
}

static void
on_zoom_toggle (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  HtZoomController *self = data;

  step_to (self,
           ht_zoom_controller_is_zoomed (self) ? 0 : fmax (PLAYABLE_CELL, 2 * self->whole.room));
}

static void
on_pan (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const graphene_size_t size = HT_ZOOM_CONTROLLER (data)->whole.area.size;

  for (guint i = 0; i < G_N_ELEMENTS (pans); i++)
    if (g_str_equal (g_action_get_name (G_ACTION (action)), pans[i].action))
      ht_zoom_controller_pan (data, pans[i].dx * PAN_SHARE * size.width,
                              pans[i].dy * PAN_SHARE * size.height);
}

static void
ht_zoom_controller_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  switch (id)
    {
    case PROP_ZOOMED:
      g_value_set_boolean (value, HT_ZOOM_CONTROLLER (object)->zoomed);
      break;
    case PROP_WANTED:
      g_value_set_boolean (value, HT_ZOOM_CONTROLLER (object)->wanted);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_zoom_controller_finalize (GObject *object)
{
  HtZoomController *self = HT_ZOOM_CONTROLLER (object);

  g_clear_handle_id (&self->updating, g_source_remove);
  g_object_unref (self->actions);
  G_OBJECT_CLASS (ht_zoom_controller_parent_class)->finalize (object);
}

static void
ht_zoom_controller_class_init (HtZoomControllerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ht_zoom_controller_get_property;
  object_class->finalize = ht_zoom_controller_finalize;

  props[PROP_ZOOMED] = g_param_spec_boolean ("zoomed", NULL, NULL, FALSE, HT_PARAM_READ);
  props[PROP_WANTED] = g_param_spec_boolean ("wanted", NULL, NULL, FALSE, HT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, props);
  changed_signal = g_signal_new ("changed", HT_TYPE_ZOOM_CONTROLLER, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
ht_zoom_controller_init (HtZoomController *self)
{
  static const GActionEntry entries[] = {
    { "zoom-in", on_zoom_in },
    { "zoom-out", on_zoom_out },
    { "zoom-reset", on_zoom_reset },
    { "zoom-toggle", on_zoom_toggle },
  };

  self->aim = NO_CELL;
  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
  for (guint i = 0; i < G_N_ELEMENTS (pans); i++)
    g_action_map_add_action_entries (G_ACTION_MAP (self->actions),
                                     &(GActionEntry){ pans[i].action, on_pan }, 1, self);
  update (self);
}

HtZoomController *
ht_zoom_controller_new (void)
{
  return g_object_new (HT_TYPE_ZOOM_CONTROLLER, NULL);
}
