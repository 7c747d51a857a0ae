#include "view/window/ht-shortcut-row.h"

#include "view/ht-compat.h"

struct _HtShortcutRow
{
  AdwActionRow parent_instance;
};

G_DEFINE_FINAL_TYPE (HtShortcutRow, ht_shortcut_row, ADW_TYPE_ACTION_ROW)

enum
{
  PROP_KEYS = 1,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

static void
show_keys (HtShortcutRow *self, const char *keys)
{
  GtkWidget *label = ht_compat_shortcut_label_new (keys);

  gtk_widget_set_valign (label, GTK_ALIGN_CENTER);
  adw_action_row_add_suffix (ADW_ACTION_ROW (self), label);
}

static void
ht_shortcut_row_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  HtShortcutRow *self = HT_SHORTCUT_ROW (object);

  switch (id)
    {
    case PROP_KEYS:
      show_keys (self, g_value_get_string (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_shortcut_row_class_init (HtShortcutRowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = ht_shortcut_row_set_property;

  props[PROP_KEYS] = g_param_spec_string (
      "keys", NULL, NULL, NULL, G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
ht_shortcut_row_init (HtShortcutRow *self)
{
}
