#include "view/core/ht-main-menu.h"

#include "view/a11y/ht-speech.h"

static void
append (GMenu *menu, GtkBuilder *builder, const char *name)
{
  g_menu_append_section (menu, NULL, G_MENU_MODEL (gtk_builder_get_object (builder, name)));
}

void
ht_main_menu_fill (GtkMenuButton *button, HtGameScreen *page)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/huetide/view/core/ht-main-menu.ui");
  g_autoptr (GMenu) menu = g_menu_new ();

  g_return_if_fail (GTK_IS_MENU_BUTTON (button));

  if (page != NULL)
    append (menu, builder, "game");
  if (page == NULL || HT_GAME_SCREEN_GET_CLASS (page)->has_files)
    append (menu, builder, "files");
  else
    append (menu, builder, "link");
  append (menu, builder, "application");
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
  ht_speech_follow_menu (button);
}
