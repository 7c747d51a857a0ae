#include "config.h"

#include "view/window/ht-app-dialogs.h"

#include <glib/gi18n.h>

#include "view/board/ht-color.h"
#include "view/ht-compat.h"
#include "view/widgets/ht-dialog.h"
#include "view/widgets/ht-rows.h"
#include "view/widgets/ht-swatch.h"
#include "view/window/ht-shortcuts.h"

static GtkWidget *
create_color_sample (void)
{
  GtkWidget *sample =
      g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 3, "height-request", 34, NULL);

  for (guint color = 0; color < HT_PALETTE_SIZE; color++)
    gtk_box_append (GTK_BOX (sample), ht_swatch_new (color));
  return sample;
}

void
ht_show_preferences (GtkWindow *window, GSettings *settings)
{
  const char *const symbols[] = { C_ ("symbols", "None"), C_ ("symbols", "Shapes"),
                                  C_ ("symbols", "Digits"), NULL };
  g_autoptr (GSettings) flood = g_settings_get_child (settings, "flood");
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_VERTICAL, 12);
  GtkWidget *symbols_row = ht_choice_row_new (settings, "symbols", _ ("Symbols"), symbols);

  adw_action_row_set_subtitle (ADW_ACTION_ROW (symbols_row),
                               _ ("Tell colors apart by a mark on each cell"));
  gtk_box_append (GTK_BOX (content), ht_row_group_new (symbols_row, NULL));
  gtk_box_append (GTK_BOX (content), create_color_sample ());
  gtk_box_append (
      GTK_BOX (content),
      ht_row_group_new (
          ht_switch_row_new (
              flood, "live-coach", _ ("Live coach"),
              _ ("In Flood-It, says at once when a move cost a move. Counts as using hints.")),
          NULL));
  ht_dialog_show (window, _ ("Preferences"), content, NULL);
}

void
ht_show_shortcuts (GtkWindow *window)
{
  ht_dialog_show (window, _ ("Keyboard Shortcuts"), ht_shortcuts_create_list (), NULL);
}

void
ht_show_about (GtkWindow *window)
{
  ht_compat_close_all_dialogs (window);
  ht_compat_show_about (GTK_WIDGET (window), "application-name", _ ("Huetide"), "application-icon",
                        APP_ID, "version", PACKAGE_VERSION, "developer-name",
                        _ ("The Huetide developers"), "license-type", GTK_LICENSE_MIT_X11,
                        /* Translators: your names, one to a line. */
                        "translator-credits", _ ("translator-credits"), NULL);
}
