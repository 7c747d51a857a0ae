#include "config.h"

#include "view/core/ht-about.h"

#include <glib/gi18n.h>

#include "view/ht-compat.h"

void
ht_show_about (GtkWindow *window)
{
  g_return_if_fail (GTK_IS_WINDOW (window));

  ht_compat_close_all_dialogs (window);
  /* The bundled copy of the icon is there without an install too. */
  ht_compat_show_about (GTK_WIDGET (window), "application-name", _ ("Huetide"), "application-icon",
                        "huetide-logo", "version", PACKAGE_VERSION, "developer-name",
                        _ ("The Huetide developers"), "license-type", GTK_LICENSE_MIT_X11,
                        /* Translators: your names, one to a line. */
                        "translator-credits", _ ("translator-credits"), NULL);
}
