#include "view/widgets/ht-setting-rows.h"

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

/* Takes @nicks. */
static void
bind_selected (GSettings *settings, const char *key, gpointer chooser, GVariant *nicks)
{
  g_settings_bind_with_mapping (settings, key, chooser, "selected", G_SETTINGS_BIND_DEFAULT,
                                nick_to_position, position_to_nick, nicks,
                                (GDestroyNotify) g_variant_unref);
}

void
ht_bind_choice (GSettings *settings,
                const char *key,
                AdwComboRow *row,
                const char *(*name_choice) (guint value))
{
  g_autoptr (GtkStringList) labels = NULL;
  GVariant *nicks;

  g_return_if_fail (G_IS_SETTINGS (settings) && ADW_IS_COMBO_ROW (row) && name_choice != NULL);

  nicks = dup_range (settings, key);
  labels = gtk_string_list_new (NULL);
  for (guint i = 0; i < g_variant_n_children (nicks); i++)
    gtk_string_list_append (labels, name_choice (i));
  adw_combo_row_set_model (row, G_LIST_MODEL (labels));
  bind_selected (settings, key, row, nicks);
}

void
ht_bind_choice_list (GSettings *settings,
                     const char *key,
                     HtChoiceList *list,
                     const char *(*name_choice) (guint value),
                     const char *(*explain_choice) (guint value))
{
  GVariant *nicks;

  g_return_if_fail (G_IS_SETTINGS (settings) && HT_IS_CHOICE_LIST (list));

  nicks = dup_range (settings, key);
  for (guint i = 0; i < g_variant_n_children (nicks); i++)
    ht_choice_list_add (list, name_choice (i), explain_choice (i));
  bind_selected (settings, key, list, nicks);
}

/* GTK would read an empty field as zero. */
static int
keep_value_if_empty (GtkSpinButton *spin, double *value)
{
  *value = gtk_spin_button_get_value (spin);
  return *gtk_editable_get_text (GTK_EDITABLE (spin)) == '\0';
}

/* A dialog that turns into a sheet gives the focus back while it is hidden. GTK selects the field's
 * text then, forgets to stop its cursor from blinking, and warns of that. */
static void
select_nothing_while_hidden (GtkEditable *text)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (text))
      && gtk_editable_get_selection_bounds (text, NULL, NULL))
    gtk_editable_set_position (text, -1);
}

static void
guard_text (gpointer field)
{
  g_signal_connect (gtk_editable_get_delegate (field), "notify",
                    G_CALLBACK (select_nothing_while_hidden), NULL);
}

void
ht_set_up_entry (GtkEntry *entry, int max_length)
{
  gtk_entry_set_max_length (entry, max_length);
  guard_text (entry);
}

void
ht_set_up_spin (GtkSpinButton *spin, guint min, guint max)
{
  gtk_spin_button_set_range (spin, min, max);
  gtk_spin_button_set_increments (spin, 1, 10);
  gtk_spin_button_set_numeric (spin, TRUE);
  g_signal_connect (spin, "input", G_CALLBACK (keep_value_if_empty), NULL);
  guard_text (spin);
}

void
ht_bind_number (GSettings *settings, const char *key, GtkSpinButton *spin)
{
  g_autoptr (GVariant) range = NULL;
  guint min, max;

  g_return_if_fail (G_IS_SETTINGS (settings) && GTK_IS_SPIN_BUTTON (spin));

  range = dup_range (settings, key);
  g_variant_get (range, "(uu)", &min, &max);
  ht_set_up_spin (spin, min, max);
  g_settings_bind (settings, key, spin, "value", G_SETTINGS_BIND_DEFAULT);
}
