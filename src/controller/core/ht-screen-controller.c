#include "controller/core/ht-screen-controller.h"

typedef struct
{
  HtNavigator *navigator; /* outlives it */
  HtPlace *place;
  GSimpleActionGroup *actions;
  GPtrArray *parts;
  HtScreen *screen;
} HtScreenControllerPrivate;

G_DEFINE_TYPE_WITH_PRIVATE (HtScreenController, ht_screen_controller, G_TYPE_OBJECT)

HtPlace *
ht_place_copy (const HtPlace *self)
{
  const HtPlace copy = { self->kind,
                         g_strdup (self->name),
                         g_strdup (self->argument),
                         g_strdup (self->title),
                         g_strdup (self->parent),
                         self->game,
                         self->is_kept };

  return g_memdup2 (&copy, sizeof copy);
}

void
ht_place_free (HtPlace *self)
{
  g_free (self->name);
  g_free (self->argument);
  g_free (self->title);
  g_free (self->parent);
  g_free (self);
}

static HtScreenControllerPrivate *
get_private (HtScreenController *self)
{
  return ht_screen_controller_get_instance_private (self);
}

HtNavigator *
ht_screen_controller_get_navigator (HtScreenController *self)
{
  g_return_val_if_fail (HT_IS_SCREEN_CONTROLLER (self), NULL);

  return get_private (self)->navigator;
}

const HtPlace *
ht_screen_controller_get_place (HtScreenController *self)
{
  g_return_val_if_fail (HT_IS_SCREEN_CONTROLLER (self), NULL);

  return get_private (self)->place;
}

GActionGroup *
ht_screen_controller_get_actions (HtScreenController *self)
{
  g_return_val_if_fail (HT_IS_SCREEN_CONTROLLER (self), NULL);

  return G_ACTION_GROUP (get_private (self)->actions);
}

HtScreen *
ht_screen_controller_get_screen (HtScreenController *self)
{
  HtScreenControllerPrivate *priv = get_private (self);

  g_return_val_if_fail (HT_IS_SCREEN_CONTROLLER (self), NULL);

  if (priv->screen != NULL)
    return priv->screen;

  priv->screen = g_object_ref_sink (HT_SCREEN_CONTROLLER_GET_CLASS (self)->create_screen (self));
  if (ht_screen_get_title (priv->screen) == NULL)
    g_object_set (priv->screen, "title", priv->place->title, NULL);
  return priv->screen;
}

HtWindow *
ht_screen_controller_get_window (HtScreenController *self)
{
  return HT_WINDOW (gtk_widget_get_root (GTK_WIDGET (ht_screen_controller_get_screen (self))));
}

void
ht_screen_controller_set_shown (HtScreenController *self, gboolean shown)
{
  g_return_if_fail (HT_IS_SCREEN_CONTROLLER (self));

  if (HT_SCREEN_CONTROLLER_GET_CLASS (self)->set_shown != NULL)
    HT_SCREEN_CONTROLLER_GET_CLASS (self)->set_shown (self, shown);
}

void
ht_screen_controller_set_attended (HtScreenController *self, gboolean attended)
{
  g_return_if_fail (HT_IS_SCREEN_CONTROLLER (self));

  if (HT_SCREEN_CONTROLLER_GET_CLASS (self)->set_attended != NULL)
    HT_SCREEN_CONTROLLER_GET_CLASS (self)->set_attended (self, attended);
}

gboolean
ht_screen_controller_step_back (HtScreenController *self)
{
  g_return_val_if_fail (HT_IS_SCREEN_CONTROLLER (self), FALSE);

  return HT_SCREEN_CONTROLLER_GET_CLASS (self)->step_back != NULL
         && HT_SCREEN_CONTROLLER_GET_CLASS (self)->step_back (self);
}

gpointer
ht_screen_controller_keep (HtScreenController *self, gpointer part)
{
  g_return_val_if_fail (HT_IS_SCREEN_CONTROLLER (self) && G_IS_OBJECT (part), NULL);

  g_ptr_array_add (get_private (self)->parts, part);
  return part;
}

void
ht_screen_controller_add_actions (HtScreenController *self,
                                  const GActionEntry *entries,
                                  gpointer data)
{
  g_action_map_add_action_entries (G_ACTION_MAP (ht_screen_controller_get_actions (self)), entries,
                                   -1, data);
}

static GAction *
find_action (HtScreenController *self, const char *name)
{
  return g_action_map_lookup_action (G_ACTION_MAP (get_private (self)->actions), name);
}

void
ht_screen_controller_bind (HtScreenController *self,
                           const char *action,
                           gpointer source,
                           const char *property)
{
  g_return_if_fail (HT_IS_SCREEN_CONTROLLER (self));

  g_object_bind_property (source, property, find_action (self, action), "enabled",
                          G_BINDING_SYNC_CREATE);
}

typedef struct
{
  HtScreenController *controller; /* owns the action, and so outlives the binding */
  HtCondition holds;
} Condition;

static gboolean
check_condition (GBinding *binding, const GValue *from, GValue *enabled, gpointer data)
{
  const Condition *condition = data;

  g_value_set_boolean (enabled, condition->holds (condition->controller));
  return TRUE;
}

void
ht_screen_controller_bind_condition (HtScreenController *self,
                                     const char *action,
                                     gpointer source,
                                     const char *property,
                                     HtCondition condition)
{
  const Condition data = { self, condition };

  g_return_if_fail (HT_IS_SCREEN_CONTROLLER (self));
  g_return_if_fail (condition != NULL);

  g_object_bind_property_full (source, property, find_action (self, action), "enabled",
                               G_BINDING_SYNC_CREATE, check_condition, NULL,
                               g_memdup2 (&data, sizeof data), g_free);
}

static HtScreen *
ht_screen_controller_create_screen (HtScreenController *self)
{
  return get_private (self)->place->kind->create_screen (self);
}

static void
ht_screen_controller_finalize (GObject *object)
{
  HtScreenControllerPrivate *priv = get_private (HT_SCREEN_CONTROLLER (object));
  GtkRoot *window = priv->screen != NULL ? gtk_widget_get_root (GTK_WIDGET (priv->screen)) : NULL;
  g_auto (GStrv) actions = g_action_group_list_actions (G_ACTION_GROUP (priv->actions));

  if (window != NULL)
    ht_window_remove_screen (HT_WINDOW (window), priv->screen);
  g_clear_object (&priv->screen);

  /* A dialog that is still fading has the group. */
  for (guint i = 0; actions[i] != NULL; i++)
    g_action_map_remove_action (G_ACTION_MAP (priv->actions), actions[i]);
  g_object_unref (priv->actions);
  g_ptr_array_unref (priv->parts);
  ht_place_free (priv->place);

  G_OBJECT_CLASS (ht_screen_controller_parent_class)->finalize (object);
}

static void
ht_screen_controller_class_init (HtScreenControllerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ht_screen_controller_finalize;
  klass->create_screen = ht_screen_controller_create_screen;
}

static void
ht_screen_controller_init (HtScreenController *self)
{
  get_private (self)->actions = g_simple_action_group_new ();
  get_private (self)->parts = g_ptr_array_new_with_free_func (g_object_unref);
}

gpointer
ht_screen_controller_new (GType type, HtNavigator *navigator, const HtPlace *place)
{
  HtScreenController *self;

  g_return_val_if_fail (g_type_is_a (type, HT_TYPE_SCREEN_CONTROLLER) && place != NULL, NULL);

  self = g_object_new (type, NULL);
  get_private (self)->navigator = navigator;
  get_private (self)->place = ht_place_copy (place);
  if (HT_SCREEN_CONTROLLER_GET_CLASS (self)->open != NULL)
    HT_SCREEN_CONTROLLER_GET_CLASS (self)->open (self);
  return self;
}
