#include "config.h"

#include "view/flood/ht-flood-options.h"

#include <glib/gi18n.h>

#include "view/a11y/ht-speech.h"
#include "view/board/ht-size-text.h"
#include "view/flood/ht-flood-text.h"
#include "view/widgets/ht-pair.h"
#include "view/widgets/ht-setting-rows.h"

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

struct _HtFloodOptions
{
  HtDialog parent_instance;

  AdwBin *preset_row;
  AdwComboRow *level_row;
  GtkSpinButton *width;
  GtkSpinButton *height;
  GtkSpinButton *colors;
  AdwComboRow *topology_row;
  AdwComboRow *outline_row;
  AdwComboRow *start_row;

  GtkToggleButton *preset_buttons[G_N_ELEMENTS (presets)];
};

G_DEFINE_FINAL_TYPE (HtFloodOptions, ht_flood_options, HT_TYPE_DIALOG)

static char *
describe_level (HtLevel level)
{
  if (level == HT_LEVEL_RELAXED || level >= HT_N_LEVELS)
    return g_strdup (_ ("No move limit"));
  if (level == HT_LEVEL_PERFECT)
    return g_strdup (_ ("No moves to spare"));
  return g_strdup_printf (_ ("%u%% more moves than par"), ht_level_get_share (level));
}

static void
on_level_selected (HtFloodOptions *self)
{
  g_autofree char *text = describe_level (adw_combo_row_get_selected (self->level_row));

  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->level_row), text);
}

static void
update_presets (HtFloodOptions *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (presets); i++)
    gtk_toggle_button_set_active (self->preset_buttons[i],
                                  gtk_spin_button_get_value (self->width) == presets[i].side
                                      && gtk_spin_button_get_value (self->height) == presets[i].side
                                      && gtk_spin_button_get_value (self->colors)
                                             == presets[i].n_colors);
}

static void
on_preset_clicked (HtFloodOptions *self, GtkToggleButton *button)
{
  for (guint i = 0; i < G_N_ELEMENTS (presets); i++)
    if (self->preset_buttons[i] == button)
      {
        gtk_spin_button_set_value (self->width, presets[i].side);
        gtk_spin_button_set_value (self->height, presets[i].side);
        gtk_spin_button_set_value (self->colors, presets[i].n_colors);
      }
  update_presets (self);
}

static void
add_presets (HtFloodOptions *self)
{
  GtkWidget *halves[2];

  for (guint i = 0; i < G_N_ELEMENTS (halves); i++)
    halves[i] = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 6, NULL);
  adw_bin_set_child (self->preset_row, ht_pair_new (halves[0], halves[1], TRUE));

  for (guint i = 0; i < G_N_ELEMENTS (presets); i++)
    {
      const char *name = g_dpgettext2 (NULL, "preset", presets[i].name);
      g_autofree char *size = ht_size_text (presets[i].side, presets[i].side);
      GtkWidget *lines = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                       "valign", GTK_ALIGN_CENTER, NULL);
      GtkWidget *size_label = gtk_label_new (size);
      GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", lines, NULL);

      gtk_widget_add_css_class (size_label, "caption");
      gtk_box_append (GTK_BOX (lines), gtk_label_new (name));
      gtk_box_append (GTK_BOX (lines), size_label);
      gtk_widget_add_css_class (button, "preset");
      gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                      -1);
      ht_speech_describe (button, size);
      g_signal_connect_object (button, "clicked", G_CALLBACK (on_preset_clicked), self,
                               G_CONNECT_SWAPPED);
      gtk_box_append (GTK_BOX (halves[2 * i / G_N_ELEMENTS (presets)]), button);
      self->preset_buttons[i] = GTK_TOGGLE_BUTTON (button);
    }
}

static void
ht_flood_options_class_init (HtFloodOptionsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/huetide/view/flood/ht-flood-options.ui");
  gtk_widget_class_bind_template_child (widget_class, HtFloodOptions, preset_row);
  gtk_widget_class_bind_template_child (widget_class, HtFloodOptions, level_row);
  gtk_widget_class_bind_template_child (widget_class, HtFloodOptions, width);
  gtk_widget_class_bind_template_child (widget_class, HtFloodOptions, height);
  gtk_widget_class_bind_template_child (widget_class, HtFloodOptions, colors);
  gtk_widget_class_bind_template_child (widget_class, HtFloodOptions, topology_row);
  gtk_widget_class_bind_template_child (widget_class, HtFloodOptions, outline_row);
  gtk_widget_class_bind_template_child (widget_class, HtFloodOptions, start_row);
  gtk_widget_class_bind_template_callback (widget_class, on_level_selected);
  gtk_widget_class_bind_template_callback (widget_class, update_presets);
}

static void
ht_flood_options_init (HtFloodOptions *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  add_presets (self);
}

HtDialog *
ht_flood_options_new (GSettings *settings)
{
  HtFloodOptions *self;

  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);

  self = g_object_new (HT_TYPE_FLOOD_OPTIONS, NULL);
  ht_bind_choice (settings, "level", self->level_row, ht_flood_text_level);
  ht_bind_number (settings, "width", self->width);
  ht_bind_number (settings, "height", self->height);
  ht_bind_number (settings, "colors", self->colors);
  ht_bind_choice (settings, "topology", self->topology_row, ht_words_topology);
  ht_bind_choice (settings, "outline", self->outline_row, ht_flood_text_outline);
  ht_bind_choice (settings, "start", self->start_row, ht_flood_text_start);
  return HT_DIALOG (self);
}
