#include "config.h"

#include "view/flood/ht-flood-options.h"

#include <glib/gi18n.h>

#include "view/flood/ht-flood-text.h"
#include "view/widgets/ht-rows.h"

static const struct
{
  const char *name;
  guint side;
  guint n_colors;
} presets[] = {
  { NC_ ("preset", "Quick"), 8, 4 },
  { NC_ ("preset", "Small"), 12, 6 },
  { NC_ ("preset", "Classic"), 15, 6 },
  { NC_ ("preset", "Large"), 18, 6 },
};

#define HT_TYPE_FLOOD_OPTIONS (ht_flood_options_get_type ())
G_DECLARE_FINAL_TYPE (HtFloodOptions, ht_flood_options, HT, FLOOD_OPTIONS, GtkBox)

struct _HtFloodOptions
{
  GtkBox parent_instance;

  GSettings *settings;
  GtkToggleButton *preset_buttons[G_N_ELEMENTS (presets)];
  GtkWidget *level_row;
};

G_DEFINE_FINAL_TYPE (HtFloodOptions, ht_flood_options, GTK_TYPE_BOX)

static char *
describe_level (HtLevel level)
{
  if (level == HT_LEVEL_RELAXED)
    return g_strdup (_ ("No move limit"));
  if (level == HT_LEVEL_PERFECT)
    return g_strdup (_ ("No moves to spare"));
  return g_strdup_printf (_ ("%u%% more moves than par"), ht_level_get_share (level));
}

static void
on_settings_changed (HtFloodOptions *self)
{
  g_autofree char *level = describe_level (g_settings_get_enum (self->settings, "level"));

  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->level_row), level);
  for (guint i = 0; i < G_N_ELEMENTS (presets); i++)
    gtk_toggle_button_set_active (
        self->preset_buttons[i],
        g_settings_get_uint (self->settings, "width") == presets[i].side
            && g_settings_get_uint (self->settings, "height") == presets[i].side
            && g_settings_get_uint (self->settings, "colors") == presets[i].n_colors);
}

static void
on_preset_clicked (HtFloodOptions *self, GtkToggleButton *button)
{
  for (guint i = 0; i < G_N_ELEMENTS (presets); i++)
    if (self->preset_buttons[i] == button)
      {
        g_settings_set_uint (self->settings, "width", presets[i].side);
        g_settings_set_uint (self->settings, "height", presets[i].side);
        g_settings_set_uint (self->settings, "colors", presets[i].n_colors);
      }
  on_settings_changed (self);
}

static GtkWidget *
create_presets (HtFloodOptions *self)
{
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 6, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (presets); i++)
    {
      const char *name = g_dpgettext2 (NULL, "preset", presets[i].name);
      g_autofree char *size = g_strdup_printf (_ ("%u × %u"), presets[i].side, presets[i].side);
      GtkWidget *lines = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                       "valign", GTK_ALIGN_CENTER, NULL);
      GtkWidget *size_label = gtk_label_new (size);
      GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", lines, NULL);

      gtk_widget_add_css_class (size_label, "caption");
      gtk_box_append (GTK_BOX (lines), g_object_new (GTK_TYPE_LABEL, "label", name, "wrap", TRUE,
                                                     "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL));
      gtk_box_append (GTK_BOX (lines), size_label);
      gtk_widget_add_css_class (button, "preset");
      gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                      GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, size, -1);
      g_signal_connect_object (button, "clicked", G_CALLBACK (on_preset_clicked), self,
                               G_CONNECT_SWAPPED);
      gtk_box_append (GTK_BOX (row), button);
      self->preset_buttons[i] = GTK_TOGGLE_BUTTON (button);
    }
  return row;
}

static void
ht_flood_options_dispose (GObject *object)
{
  g_clear_object (&HT_FLOOD_OPTIONS (object)->settings);
  G_OBJECT_CLASS (ht_flood_options_parent_class)->dispose (object);
}

static void
ht_flood_options_class_init (HtFloodOptionsClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ht_flood_options_dispose;
}

static void
ht_flood_options_init (HtFloodOptions *self)
{
}

GtkWidget *
ht_flood_options_new (GSettings *settings)
{
  HtFloodOptions *self = g_object_new (HT_TYPE_FLOOD_OPTIONS, "orientation",
                                       GTK_ORIENTATION_VERTICAL, "spacing", 14, NULL);
  const char *starts[HT_N_STARTS + 1] = { NULL };
  const char *levels[HT_N_LEVELS + 1] = { NULL };

  for (HtStart start = 0; start < HT_N_STARTS; start++)
    starts[start] = ht_flood_text_start (start);
  for (HtLevel level = 0; level < HT_N_LEVELS; level++)
    levels[level] = ht_flood_text_level (level);

  self->settings = g_object_ref (settings);
  self->level_row = ht_choice_row_new (settings, "level", _ ("Difficulty"), levels);
  gtk_box_append (GTK_BOX (self), create_presets (self));
  gtk_box_append (GTK_BOX (self), ht_row_group_new (self->level_row, NULL));
  gtk_box_append (GTK_BOX (self),
                  ht_row_group_new (ht_number_row_new (settings, "width", _ ("Width")),
                                    ht_number_row_new (settings, "height", _ ("Height")),
                                    ht_number_row_new (settings, "colors", _ ("Colors")),
                                    ht_choice_row_new (settings, "start", _ ("Start cell"), starts),
                                    NULL));

  g_signal_connect_object (settings, "changed", G_CALLBACK (on_settings_changed), self,
                           G_CONNECT_SWAPPED);
  on_settings_changed (self);
  return GTK_WIDGET (self);
}
