#include "config.h"

#include "ht-locale.h"

#include <glib/gi18n.h>
#include <locale.h>

void
ht_locale_init (void)
{
  const char *folder = g_getenv ("HUETIDE_LOCALEDIR");

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, folder != NULL && *folder != '\0' ? folder : LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
