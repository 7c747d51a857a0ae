#include "config.h"

#include "controller/ht-application.h"
#include "ht-locale.h"

/* GLib looks for schemas only under the system's prefixes, and aborts without ours. */
static void
find_own_schemas (void)
{
  if (g_file_test (SCHEMADIR "/gschemas.compiled", G_FILE_TEST_EXISTS))
    g_setenv ("GSETTINGS_SCHEMA_DIR", SCHEMADIR, FALSE);
}

int
main (int argc, char **argv)
{
  g_autoptr (HtApplication) application = NULL;
  int status;

  ht_locale_init ();
  find_own_schemas ();
  application = ht_application_new ();
  status = g_application_run (G_APPLICATION (application), argc, argv);
  /* GTK may still hold a reference. */
  g_object_run_dispose (G_OBJECT (application));
  return status;
}
