#include "controller/core/ht-draft.h"

GSettings *
ht_draft_new (GSettings *settings)
{
  g_autoptr (GSettingsSchema) schema = NULL;
  g_autoptr (GObject) backend = NULL;
  GSettings *draft;

  g_object_get (settings, "settings-schema", &schema, "backend", &backend, NULL);
  draft = g_settings_new_full (schema, (GSettingsBackend *) backend, NULL);
  g_settings_delay (draft);
  return draft;
}
