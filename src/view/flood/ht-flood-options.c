#include "config.h"

#include "view/flood/ht-flood-options.h"

#include <glib/gi18n.h>

#include "view/a11y/ht-speech.h"
#include "view/board/ht-size-text.h"
#include "view/flood/ht-flood-text.h"
#include "view/par/ht-level-row.h"
#include "view/widgets/ht-pair.h"
#include "view/widgets/ht-setting-rows.h"

typedef struct
{
  guint width, height;
} Size;

static const struct
{
  const char *name;
  guint side;
  Size triangles; /* about as many cells, and about square too */
  guint n_colors;
} presets[] = {
  { NC_ ("preset", "Quick"), 8, { 11, 6 }, 4 },
  { NC_ ("preset", "Small"), 12, { 15, 10 }, 6 },
  { NC_ ("preset", "Classic"), 15, { 21, 12 }, 6 },
  { NC_ ("preset", "Large"), 18, { 23, 14 }, 6 },
};

struct _HtFloodOptions
{
  HtDialog parent_instance;

  AdwBin *preset_row;
  AdwComboRow *level_row;
  AdwActionRow *width_row;
  GtkSpinButton *width;
  GtkSpinButton *height;
  GtkSpinButton *colors;
  AdwComboRow *topology_row;
  AdwComboRow *outline_row;
  AdwComboRow *start_row;

  GtkToggleButton *preset_buttons[G_N_ELEMENTS (presets)];
  GtkLabel *preset_sizes[G_N_ELEMENTS (presets)];
};

G_DEFINE_FINAL_TYPE (HtFloodOptions, ht_flood_options, HT_TYPE_DIALOG)

static gboolean
has_triangles (HtFloodOptions *self)
{
  return adw_combo_row_get_selected (self->topology_row) == HT_TOPOLOGY_TRI;
}

static Size
get_preset_size (HtFloodOptions *self, guint preset)
{
  return has_triangles (self) ? presets[preset].triangles
                              : (Size){ presets[preset].side, presets[preset].side };
}

static void
update_presets (HtFloodOptions *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (presets); i++)
    {
      const Size size = get_preset_size (self, i);

      gtk_toggle_button_set_active (self->preset_buttons[i],
                                    gtk_spin_button_get_value (self->width) == size.width
                                        && gtk_spin_button_get_value (self->height) == size.height
                                        && gtk_spin_button_get_value (self->colors)
                                               == presets[i].n_colors);
    }
}

static void
on_preset_clicked (HtFloodOptions *self, GtkToggleButton *button)
{
  for (guint i = 0; i < G_N_ELEMENTS (presets); i++)
    if (self->preset_buttons[i] == button)
      {
        gtk_spin_button_set_value (self->width, get_preset_size (self, i).width);
        gtk_spin_button_set_value (self->height, get_preset_size (self, i).height);
        gtk_spin_button_set_value (self->colors, presets[i].n_colors);
      }
  update_presets (self);
}

static void
describe_sizes (HtFloodOptions *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (presets); i++)
    {
      const Size size = get_preset_size (self, i);
      g_autofree char *text = ht_size_text (size.width, size.height);

      gtk_label_set_label (self->preset_sizes[i], text);
      ht_speech_describe (GTK_WIDGET (self->preset_buttons[i]), text);
    }
  adw_action_row_set_subtitle (
      self->width_row,
      /* Translators: below "Width". A row of 20 triangles is about as wide as one of 10 squares. */
      has_triangles (self) ? _ ("Two triangles are as wide as a square") : "");
  update_presets (self);
}

/* A preset stays chosen, and a size of the player's own stays as it is. */
static void
on_topology_selected (HtFloodOptions *self)
{
  GtkToggleButton *chosen = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (presets); i++)
    if (gtk_toggle_button_get_active (self->preset_buttons[i]))
      chosen = self->preset_buttons[i];
  on_preset_clicked (self, chosen);
  describe_sizes (self);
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
      GtkWidget *lines = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                       "valign", GTK_ALIGN_CENTER, NULL);
      GtkWidget *size_label = gtk_label_new (NULL);
      GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", lines, NULL);

      gtk_widget_add_css_class (size_label, "caption");
      gtk_box_append (GTK_BOX (lines), gtk_label_new (name));
      gtk_box_append (GTK_BOX (lines), size_label);
      gtk_widget_add_css_class (button, "preset");
      gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                      -1);
      g_signal_connect_object (button, "clicked", G_CALLBACK (on_preset_clicked), self,
                               G_CONNECT_SWAPPED);
      gtk_box_append (GTK_BOX (halves[2 * i / G_N_ELEMENTS (presets)]), button);
      self->preset_buttons[i] = GTK_TOGGLE_BUTTON (button);
      self->preset_sizes[i] = GTK_LABEL (size_label);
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
  gtk_widget_class_bind_template_child (widget_class, HtFloodOptions, width_row);
  gtk_widget_class_bind_template_child (widget_class, HtFloodOptions, width);
  gtk_widget_class_bind_template_child (widget_class, HtFloodOptions, height);
  gtk_widget_class_bind_template_child (widget_class, HtFloodOptions, colors);
  gtk_widget_class_bind_template_child (widget_class, HtFloodOptions, topology_row);
  gtk_widget_class_bind_template_child (widget_class, HtFloodOptions, outline_row);
  gtk_widget_class_bind_template_child (widget_class, HtFloodOptions, start_row);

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
  ht_level_row_bind (self->level_row, settings);
  ht_bind_number (settings, "width", self->width);
  ht_bind_number (settings, "height", self->height);
  ht_bind_number (settings, "colors", self->colors);
  ht_bind_choice (settings, "topology", self->topology_row, ht_words_topology);
  ht_bind_choice (settings, "outline", self->outline_row, ht_flood_text_outline);
  ht_bind_choice (settings, "start", self->start_row, ht_flood_text_start);
  describe_sizes (self);
  g_signal_connect_object (self->topology_row, "notify::selected",
                           G_CALLBACK (on_topology_selected), self, G_CONNECT_SWAPPED);
  return HT_DIALOG (self);
}
