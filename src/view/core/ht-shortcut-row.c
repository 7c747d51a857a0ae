#include "view/core/ht-shortcut-row.h"

#include "view/ht-compat.h"
#include "view/widgets/ht-pair.h"

struct _HtShortcutRow
{
  AdwPreferencesRow parent_instance;
};

G_DEFINE_FINAL_TYPE (HtShortcutRow, ht_shortcut_row, ADW_TYPE_PREFERENCES_ROW)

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
  GtkWidget *title =
      g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "max-width-chars", 12, NULL);

  g_object_bind_property (self, "title", title, "label", G_BINDING_SYNC_CREATE);
  g_object_set (label, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_list_box_row_set_child (GTK_LIST_BOX_ROW (self), ht_pair_new (title, label, FALSE));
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
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (self), FALSE);
}
