#include "view/core/ht-screen.h"

#include "model/core/ht-object.h"
#include "view/input/ht-keys.h"
#include "view/widgets/ht-children.h"

enum
{
  PROP_TITLE = 1,
  PROP_HEADING,
  PROP_SUBTITLE,
  PROP_BRIEF_SUBTITLE,
  PROP_NARROW,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

typedef struct
{
  char *strings[PROP_NARROW];
  gboolean narrow;
  GtkBox *tools[GTK_PACK_END + 1];
  GListStore *shortcuts;
} HtScreenPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (HtScreen, ht_screen, ADW_TYPE_BIN)

static HtScreenPrivate *
get_private (HtScreen *self)
{
  return ht_screen_get_instance_private (self);
}

const char *
ht_screen_get_title (HtScreen *self)
{
  g_return_val_if_fail (HT_IS_SCREEN (self), NULL);

  return get_private (self)->strings[PROP_TITLE];
}

const char *
ht_screen_get_heading (HtScreen *self)
{
  g_return_val_if_fail (HT_IS_SCREEN (self), NULL);

  return get_private (self)->strings[PROP_HEADING];
}

GListModel *
ht_screen_get_shortcuts (HtScreen *self)
{
  g_return_val_if_fail (HT_IS_SCREEN (self), NULL);

  return G_LIST_MODEL (get_private (self)->shortcuts);
}

const char *
ht_screen_get_subtitle (HtScreen *self)
{
  const HtScreenPrivate *priv = get_private (self);

  g_return_val_if_fail (HT_IS_SCREEN (self), NULL);

  return priv->narrow && priv->strings[PROP_BRIEF_SUBTITLE] != NULL
             ? priv->strings[PROP_BRIEF_SUBTITLE]
             : priv->strings[PROP_SUBTITLE];
}

GtkBox *
ht_screen_get_tools (HtScreen *self, GtkPackType side)
{
  g_return_val_if_fail (HT_IS_SCREEN (self), NULL);

  return get_private (self)->tools[side];
}

GtkWidget *
ht_screen_add_tool (HtScreen *self,
                    GtkPackType side,
                    const char *icon,
                    const char *name,
                    const char *action)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", name,
                                    "action-name", action, "focus-on-click", FALSE, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_box_append (ht_screen_get_tools (self, side), button);
  return button;
}

void
ht_screen_add_shortcut (HtScreen *self, const char *trigger, const char *action)
{
  g_autoptr (GtkShortcut) shortcut =
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string (trigger), gtk_named_action_new (action));

  g_list_store_append (G_LIST_STORE (ht_screen_get_shortcuts (self)), shortcut);
}

gboolean
ht_screen_handle_key (HtScreen *self, guint keyval, guint keycode, GdkModifierType state)
{
  const HtScreenClass *klass = HT_SCREEN_GET_CLASS (self);

  if ((state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)) != 0)
    return klass->handle_chord != NULL && klass->handle_chord (self, keyval, keycode, state);
  if (klass->handle_key != NULL
      && klass->handle_key (self, ht_keys_normalize (keyval, keycode), keycode))
    return TRUE;
  return keyval == GDK_KEY_Escape
         && gtk_widget_activate_action (GTK_WIDGET (self), "win.back", NULL);
}

static void
ht_screen_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const HtScreenPrivate *priv = get_private (HT_SCREEN (object));

  if (id == PROP_NARROW)
    g_value_set_boolean (value, priv->narrow);
  else
    g_value_set_string (value, priv->strings[id]);
}

static void
ht_screen_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  HtScreenPrivate *priv = get_private (HT_SCREEN (object));

  if (id == PROP_NARROW)
    {
      priv->narrow = g_value_get_boolean (value);
      return;
    }

  g_free (priv->strings[id]);
  priv->strings[id] = g_value_dup_string (value);
}

static void
ht_screen_finalize (GObject *object)
{
  HtScreenPrivate *priv = get_private (HT_SCREEN (object));

  for (guint id = 0; id < G_N_ELEMENTS (priv->strings); id++)
    g_free (priv->strings[id]);
  for (guint side = 0; side < G_N_ELEMENTS (priv->tools); side++)
    g_object_unref (priv->tools[side]);
  g_object_unref (priv->shortcuts);

  G_OBJECT_CLASS (ht_screen_parent_class)->finalize (object);
}

static void
ht_screen_class_init (HtScreenClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ht_screen_get_property;
  object_class->set_property = ht_screen_set_property;
  object_class->finalize = ht_screen_finalize;
  GTK_WIDGET_CLASS (klass)->focus = ht_focus_child;
  klass->menu = "files application";

  props[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL, HT_PARAM_PLAIN);
  props[PROP_HEADING] = g_param_spec_string ("heading", NULL, NULL, NULL, HT_PARAM_PLAIN);
  props[PROP_SUBTITLE] = g_param_spec_string ("subtitle", NULL, NULL, NULL, HT_PARAM_PLAIN);
  props[PROP_BRIEF_SUBTITLE] =
      g_param_spec_string ("brief-subtitle", NULL, NULL, NULL, HT_PARAM_PLAIN);
  props[PROP_NARROW] = g_param_spec_boolean ("narrow", NULL, NULL, FALSE, HT_PARAM_PLAIN);
  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
ht_screen_init (HtScreen *self)
{
  HtScreenPrivate *priv = get_private (self);

  priv->shortcuts = g_list_store_new (GTK_TYPE_SHORTCUT);
  for (guint side = 0; side < G_N_ELEMENTS (priv->tools); side++)
    {
      priv->tools[side] = g_object_ref_sink (GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6)));
      gtk_widget_add_css_class (GTK_WIDGET (priv->tools[side]), "tools");
    }
}
