#include "store/ht-unwritten.h"

#define KEY "unwritten-history"

GStrv
ht_unwritten_get (GSettings *settings)
{
  return g_settings_get_strv (settings, KEY);
}

void
ht_unwritten_set (GSettings *settings, const char *const *lines, gboolean held)
{
  g_auto (GStrv) before = ht_unwritten_get (settings);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) after = NULL;

  for (guint i = 0; before[i] != NULL; i++)
    if (!g_strv_contains (lines, before[i]))
      g_strv_builder_add (builder, before[i]);
  for (guint i = 0; lines[i] != NULL && held; i++)
    g_strv_builder_add (builder, lines[i]);
  after = g_strv_builder_end (builder);
  if (!g_strv_equal ((const char *const *) before, (const char *const *) after))
    g_settings_set_strv (settings, KEY, (const char *const *) after);
}
