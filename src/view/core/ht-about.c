#include "config.h"

#include "view/core/ht-about.h"

#include <glib/gi18n.h>

#include "view/ht-compat.h"

void
ht_show_about (GtkWindow *window)
{
  g_return_if_fail (GTK_IS_WINDOW (window));

  ht_compat_close_all_dialogs (window);
  /* The bundled copy of the icon is there without an install too. The stock text of a license has
   * a link, which GTK 4.22 frees and still lists for screen readers, and then it aborts. */
  ht_compat_show_about (GTK_WIDGET (window), "application-name", _ ("Huetide"), "application-icon",
                        "huetide-logo", "version", PACKAGE_VERSION, "developer-name",
                        _ ("The Huetide developers"), "license",
                        _ ("Huetide is under the MIT license, and comes with no warranty."),
                        /* Translators: your names, one to a line. */
                        "translator-credits", _ ("translator-credits"), NULL);
}
