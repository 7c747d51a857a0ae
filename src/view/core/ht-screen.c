#include "view/core/ht-screen.h"

#include "model/core/ht-object.h"
#include "view/widgets/ht-children.h"

enum
{
  PROP_TITLE = 1,
  PROP_SUBTITLE,
  PROP_BACK_ACTION,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

typedef struct
{
  char *strings[N_PROPS];
} HtScreenPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (HtScreen, ht_screen, ADW_TYPE_BIN)

static char **
get_strings (HtScreen *self)
{
  HtScreenPrivate *priv = ht_screen_get_instance_private (self);

  return priv->strings;
}

const char *
ht_screen_get_title (HtScreen *self)
{
  g_return_val_if_fail (HT_IS_SCREEN (self), NULL);

  return get_strings (self)[PROP_TITLE];
}

const char *
ht_screen_get_back_action (HtScreen *self)
{
  g_return_val_if_fail (HT_IS_SCREEN (self), NULL);

  return get_strings (self)[PROP_BACK_ACTION];
}

gboolean
ht_screen_handle_key (HtScreen *self, guint keyval)
{
  const char *back;

  g_return_val_if_fail (HT_IS_SCREEN (self), FALSE);

  back = ht_screen_get_back_action (self);
  if (keyval == GDK_KEY_Escape)
    return gtk_widget_activate_action (GTK_WIDGET (self), back != NULL ? back : "win.leave-home",
                                       NULL);
  return HT_SCREEN_GET_CLASS (self)->handle_key != NULL
         && HT_SCREEN_GET_CLASS (self)->handle_key (self, keyval);
}

static void
ht_screen_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_string (value, get_strings (HT_SCREEN (object))[id]);
}

static void
ht_screen_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  g_free (get_strings (HT_SCREEN (object))[id]);
  get_strings (HT_SCREEN (object))[id] = g_value_dup_string (value);
}

static void
ht_screen_finalize (GObject *object)
{
  for (guint id = 1; id < N_PROPS; id++)
    g_free (get_strings (HT_SCREEN (object))[id]);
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

  props[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL, HT_PARAM_PLAIN);
  props[PROP_SUBTITLE] = g_param_spec_string ("subtitle", NULL, NULL, NULL, HT_PARAM_PLAIN);
  props[PROP_BACK_ACTION] = g_param_spec_string ("back-action", NULL, NULL, NULL, HT_PARAM_PLAIN);
  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
ht_screen_init (HtScreen *self)
{
}
