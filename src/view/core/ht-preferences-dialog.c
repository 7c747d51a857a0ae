#include "config.h"

#include "view/core/ht-preferences-dialog.h"

#include <glib/gi18n.h>

#include "rules/ht-board.h"
#include "view/colors/ht-swatch.h"
#include "view/colors/ht-tones-chooser.h"
#include "view/widgets/ht-setting-rows.h"

struct _HtPreferencesDialog
{
  HtDialog parent_instance;

  GtkBox *groups;
  AdwPreferencesGroup *colors_group;
  AdwComboRow *symbols_row;
  GtkBox *sample;
  GtkWidget *sound_group;
  GtkSwitch *sound;
  GtkWidget *progress_group;
};

G_DEFINE_FINAL_TYPE (HtPreferencesDialog, ht_preferences_dialog, HT_TYPE_DIALOG)

static const char *
name_symbols (guint symbols)
{
  const char *const names[] = { C_ ("symbols", "None"), C_ ("symbols", "Shapes"),
                                C_ ("symbols", "Digits") };

  return names[symbols];
}

static void
ht_preferences_dialog_class_init (HtPreferencesDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/huetide/view/core/ht-preferences-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, HtPreferencesDialog, groups);
  gtk_widget_class_bind_template_child (widget_class, HtPreferencesDialog, colors_group);
  gtk_widget_class_bind_template_child (widget_class, HtPreferencesDialog, symbols_row);
  gtk_widget_class_bind_template_child (widget_class, HtPreferencesDialog, sample);
  gtk_widget_class_bind_template_child (widget_class, HtPreferencesDialog, sound_group);
  gtk_widget_class_bind_template_child (widget_class, HtPreferencesDialog, sound);
  gtk_widget_class_bind_template_child (widget_class, HtPreferencesDialog, progress_group);
}

static void
ht_preferences_dialog_init (HtPreferencesDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

HtPreferencesDialog *
ht_preferences_dialog_new (GSettings *settings)
{
  HtPreferencesDialog *self;

  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);

  self = g_object_new (HT_TYPE_PREFERENCES_DIALOG, NULL);
  adw_preferences_group_add (self->colors_group, ht_tones_chooser_new (settings));
  ht_bind_choice (settings, "symbols", self->symbols_row, name_symbols);
  for (guint color = 0; color < HT_PALETTE_SIZE; color++)
    gtk_box_append (self->sample, ht_swatch_new (color));
#ifdef HAVE_SOUND
  g_settings_bind (settings, "sound", self->sound, "active", G_SETTINGS_BIND_DEFAULT);
#else
  gtk_widget_set_visible (self->sound_group, FALSE);
#endif
  return self;
}

void
ht_preferences_dialog_add_game (HtPreferencesDialog *self, GtkWidget *group)
{
  g_return_if_fail (HT_IS_PREFERENCES_DIALOG (self));

  gtk_box_insert_child_after (self->groups, group,
                              gtk_widget_get_prev_sibling (self->progress_group));
}
