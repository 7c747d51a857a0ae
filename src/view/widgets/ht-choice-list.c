#include "view/widgets/ht-choice-list.h"

#include "model/core/ht-object.h"

struct _HtChoiceList
{
  AdwPreferencesGroup parent_instance;

  GPtrArray *radios;
  guint selected;
};

G_DEFINE_FINAL_TYPE (HtChoiceList, ht_choice_list, ADW_TYPE_PREFERENCES_GROUP)

enum
{
  PROP_SELECTED = 1,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

static void
on_toggled (HtChoiceList *self, GtkCheckButton *radio)
{
  guint index;

  if (gtk_check_button_get_active (radio) && g_ptr_array_find (self->radios, radio, &index))
    ht_update_uint (self, props[PROP_SELECTED], &self->selected, index);
}

void
ht_choice_list_add (HtChoiceList *self, const char *name, const char *explanation)
{
  GtkCheckButton *radio;
  AdwActionRow *row;

  g_return_if_fail (HT_IS_CHOICE_LIST (self) && name != NULL && explanation != NULL);

  radio = g_object_new (GTK_TYPE_CHECK_BUTTON, "accessible-role", GTK_ACCESSIBLE_ROLE_RADIO,
                        "valign", GTK_ALIGN_CENTER, "active", self->radios->len == self->selected,
                        "group", self->radios->len > 0 ? self->radios->pdata[0] : NULL, NULL);
  row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", name, "subtitle",
                      explanation, "activatable-widget", radio, "focusable", FALSE, NULL);
  adw_action_row_add_prefix (row, GTK_WIDGET (radio));
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (self), GTK_WIDGET (row));
  g_ptr_array_add (self->radios, radio);
  g_signal_connect_object (radio, "toggled", G_CALLBACK (on_toggled), self, G_CONNECT_SWAPPED);
}

static void
ht_choice_list_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  switch (id)
    {
    case PROP_SELECTED:
      g_value_set_uint (value, HT_CHOICE_LIST (object)->selected);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_choice_list_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  const GPtrArray *radios = HT_CHOICE_LIST (object)->radios;

  switch (id)
    {
    case PROP_SELECTED:
      g_return_if_fail (g_value_get_uint (value) < radios->len);
      gtk_check_button_set_active (radios->pdata[g_value_get_uint (value)], TRUE);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_choice_list_finalize (GObject *object)
{
  g_ptr_array_unref (HT_CHOICE_LIST (object)->radios);
  G_OBJECT_CLASS (ht_choice_list_parent_class)->finalize (object);
}

static void
ht_choice_list_class_init (HtChoiceListClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ht_choice_list_get_property;
  object_class->set_property = ht_choice_list_set_property;
  object_class->finalize = ht_choice_list_finalize;
  props[PROP_SELECTED] =
      g_param_spec_uint ("selected", NULL, NULL, 0, G_MAXUINT, 0, HT_PARAM_WRITE);
  g_object_class_install_properties (object_class, N_PROPS, props);
}

/* The list box would take these keys from the radios, and finds no row that it can focus. */
static gboolean
on_key_pressed (HtChoiceList *self, guint keyval)
{
  guint next = keyval == GDK_KEY_Up ? self->selected - 1 : self->selected + 1;

  if ((keyval != GDK_KEY_Up && keyval != GDK_KEY_Down) || next >= self->radios->len)
    return GDK_EVENT_PROPAGATE;
  gtk_check_button_set_active (self->radios->pdata[next], TRUE);
  return gtk_widget_grab_focus (self->radios->pdata[next]);
}

static void
ht_choice_list_init (HtChoiceList *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  self->radios = g_ptr_array_new ();
}
