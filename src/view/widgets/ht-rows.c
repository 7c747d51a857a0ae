#include "view/widgets/ht-rows.h"

/* What the schema allows for @key: a list of nicks, or a pair of bounds. */
static GVariant *
dup_range (GSettings *settings, const char *key)
{
  g_autoptr (GSettingsSchema) schema = NULL;
  g_autoptr (GSettingsSchemaKey) schema_key = NULL;
  g_autoptr (GVariant) range = NULL;
  GVariant *detail;

  g_object_get (settings, "settings-schema", &schema, NULL);
  schema_key = g_settings_schema_get_key (schema, key);
  range = g_settings_schema_key_get_range (schema_key);
  g_variant_get (range, "(&sv)", NULL, &detail);
  return detail;
}

static gboolean
nick_to_position (GValue *value, GVariant *nick, gpointer nicks)
{
  for (guint i = 0; i < g_variant_n_children (nicks); i++)
    {
      g_autoptr (GVariant) candidate = g_variant_get_child_value (nicks, i);

      if (g_variant_equal (candidate, nick))
        g_value_set_uint (value, i);
    }
  return TRUE;
}

static GVariant *
position_to_nick (const GValue *value, const GVariantType *type, gpointer nicks)
{
  return g_value_get_uint (value) < g_variant_n_children (nicks)
             ? g_variant_get_child_value (nicks, g_value_get_uint (value))
             : NULL;
}

GtkWidget *
ht_choice_row_new (GSettings *settings,
                   const char *key,
                   const char *title,
                   const char *const *labels)
{
  g_autoptr (GtkStringList) choices = gtk_string_list_new (labels);
  GtkWidget *row = g_object_new (ADW_TYPE_COMBO_ROW, "title", title, "model", choices, NULL);

  g_settings_bind_with_mapping (settings, key, row, "selected", G_SETTINGS_BIND_DEFAULT,
                                nick_to_position, position_to_nick, dup_range (settings, key),
                                (GDestroyNotify) g_variant_unref);
  return row;
}

static GtkWidget *
create_row (const char *title, GtkWidget *control)
{
  GtkWidget *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "activatable-widget", control, NULL);

  gtk_widget_set_valign (control, GTK_ALIGN_CENTER);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), control);
  /* Tab goes straight to the control. */
  gtk_widget_set_focusable (row, FALSE);
  return row;
}

/* GTK would read an empty field as zero. */
static int
keep_value_if_empty (GtkSpinButton *spin, double *value)
{
  *value = gtk_spin_button_get_value (spin);
  return *gtk_editable_get_text (GTK_EDITABLE (spin)) == '\0';
}

GtkWidget *
ht_number_row_new (GSettings *settings, const char *key, const char *title)
{
  g_autoptr (GVariant) range = dup_range (settings, key);
  GtkWidget *spin;
  guint min, max;

  g_variant_get (range, "(uu)", &min, &max);
  spin = gtk_spin_button_new_with_range (min, max, 1);
  g_signal_connect (spin, "input", G_CALLBACK (keep_value_if_empty), NULL);
  g_settings_bind (settings, key, spin, "value", G_SETTINGS_BIND_DEFAULT);
  return create_row (title, spin);
}

GtkWidget *
ht_switch_row_new (GSettings *settings, const char *key, const char *title, const char *subtitle)
{
  GtkWidget *toggle = gtk_switch_new ();
  GtkWidget *row = create_row (title, toggle);

  adw_action_row_set_subtitle (ADW_ACTION_ROW (row), subtitle);
  g_settings_bind (settings, key, toggle, "active", G_SETTINGS_BIND_DEFAULT);
  return row;
}

GtkWidget *
ht_row_group_new (GtkWidget *first_row, ...)
{
  GtkWidget *group = adw_preferences_group_new ();
  va_list args;

  va_start (args, first_row);
  for (GtkWidget *row = first_row; row != NULL; row = va_arg (args, GtkWidget *))
    adw_preferences_group_add (ADW_PREFERENCES_GROUP (group), row);
  va_end (args);
  return group;
}

GtkWidget *
ht_paragraph_new (const char *text, const char *css_class)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                    "xalign", 0.0, "max-width-chars", 42, NULL);

  if (css_class != NULL)
    gtk_widget_add_css_class (label, css_class);
  return label;
}

GtkWidget *
ht_action_row_new (const char *title, const char *subtitle, const char *action)
{
  return g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "subtitle", subtitle, "activatable",
                       TRUE, "action-name", action, NULL);
}

GtkWidget *
ht_tabs_new (GtkStack *pages)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 12);

  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_STACK_SWITCHER, "stack", pages, NULL));
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (pages));
  gtk_widget_set_vexpand (GTK_WIDGET (pages), TRUE);
  return box;
}
