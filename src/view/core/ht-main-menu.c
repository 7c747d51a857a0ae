#include "view/core/ht-main-menu.h"

#include "view/a11y/ht-speech.h"

void
ht_main_menu_fill (GtkMenuButton *button, HtScreen *screen)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/huetide/view/core/ht-main-menu.ui");
  g_autoptr (GMenu) menu = g_menu_new ();
  g_auto (GStrv) sections = g_strsplit (HT_SCREEN_GET_CLASS (screen)->menu, " ", 0);

  for (guint i = 0; sections[i] != NULL; i++)
    {
      gboolean is_own =
          *sections[i] == '/' && gtk_builder_add_from_resource (builder, sections[i], NULL);

      g_menu_append_section (
          menu, NULL,
          G_MENU_MODEL (gtk_builder_get_object (builder, is_own ? "own" : sections[i])));
    }
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
  ht_speech_follow_menu (button);
}
