#include "view/flood/ht-flood-preferences.h"

struct _HtFloodPreferences
{
  AdwPreferencesGroup parent_instance;

  GtkSwitch *live_coach;
};

G_DEFINE_FINAL_TYPE (HtFloodPreferences, ht_flood_preferences, ADW_TYPE_PREFERENCES_GROUP)

static void
ht_flood_preferences_class_init (HtFloodPreferencesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/huetide/view/flood/ht-flood-preferences.ui");
  gtk_widget_class_bind_template_child (widget_class, HtFloodPreferences, live_coach);
}

static void
ht_flood_preferences_init (HtFloodPreferences *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
ht_flood_preferences_new (GSettings *settings)
{
  HtFloodPreferences *self;

  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);

  self = g_object_new (HT_TYPE_FLOOD_PREFERENCES, NULL);
  g_settings_bind (settings, "live-coach", self->live_coach, "active", G_SETTINGS_BIND_DEFAULT);
  return GTK_WIDGET (self);
}
