#include "view/core/ht-room.h"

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
} HtRoomPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (HtRoom, ht_room, ADW_TYPE_BIN)

static char **
get_strings (HtRoom *self)
{
  HtRoomPrivate *priv = ht_room_get_instance_private (self);

  return priv->strings;
}

const char *
ht_room_get_title (HtRoom *self)
{
  g_return_val_if_fail (HT_IS_ROOM (self), NULL);

  return get_strings (self)[PROP_TITLE];
}

const char *
ht_room_get_back_action (HtRoom *self)
{
  g_return_val_if_fail (HT_IS_ROOM (self), NULL);

  return get_strings (self)[PROP_BACK_ACTION];
}

gboolean
ht_room_handle_key (HtRoom *self, guint keyval)
{
  const char *back;

  g_return_val_if_fail (HT_IS_ROOM (self), FALSE);

  back = ht_room_get_back_action (self);
  if (keyval == GDK_KEY_Escape)
    return gtk_widget_activate_action (GTK_WIDGET (self), back != NULL ? back : "win.leave-home",
                                       NULL);
  return HT_ROOM_GET_CLASS (self)->handle_key != NULL
         && HT_ROOM_GET_CLASS (self)->handle_key (self, keyval);
}

static void
ht_room_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_string (value, get_strings (HT_ROOM (object))[id]);
}

static void
ht_room_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  g_free (get_strings (HT_ROOM (object))[id]);
  get_strings (HT_ROOM (object))[id] = g_value_dup_string (value);
}

static void
ht_room_finalize (GObject *object)
{
  for (guint id = 1; id < N_PROPS; id++)
    g_free (get_strings (HT_ROOM (object))[id]);
  G_OBJECT_CLASS (ht_room_parent_class)->finalize (object);
}

static void
ht_room_class_init (HtRoomClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ht_room_get_property;
  object_class->set_property = ht_room_set_property;
  object_class->finalize = ht_room_finalize;
  GTK_WIDGET_CLASS (klass)->focus = ht_focus_child;

  props[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL, HT_PARAM_PLAIN);
  props[PROP_SUBTITLE] = g_param_spec_string ("subtitle", NULL, NULL, NULL, HT_PARAM_PLAIN);
  props[PROP_BACK_ACTION] = g_param_spec_string ("back-action", NULL, NULL, NULL, HT_PARAM_PLAIN);
  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
ht_room_init (HtRoom *self)
{
}
