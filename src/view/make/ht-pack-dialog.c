#include "config.h"

#include "view/make/ht-pack-dialog.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "rules/ht-title.h"
#include "view/board/ht-picture.h"
#include "view/colors/ht-flood-view.h"
#include "view/make/ht-design-tile.h"
#include "view/make/ht-make-text.h"

#define PICTURE_SIZE 40

GPtrArray *
ht_pack_dialog_dup_designs (HtEntryDialog *dialog)
{
  const GPtrArray *checks = g_object_get_data (G_OBJECT (dialog), "checks");
  GPtrArray *chosen = g_ptr_array_new ();

  for (guint i = 0; i < checks->len; i++)
    if (gtk_check_button_get_active (checks->pdata[i]))
      g_ptr_array_add (chosen, g_object_get_data (checks->pdata[i], "design"));
  return chosen;
}

static GtkWidget *
create_row (GPtrArray *checks, HtDesign *design)
{
  GtkWidget *check =
      g_object_new (GTK_TYPE_CHECK_BUTTON, "active", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *picture = ht_picture_new (HT_TYPE_FLOOD_VIEW);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title-lines", 1,
                                    "activatable-widget", check, "focusable", FALSE, NULL);

  g_object_set (row, "title", ht_make_text_title (design), NULL);
  g_object_set (picture, "bare", TRUE, "content-width", PICTURE_SIZE, "content-height",
                PICTURE_SIZE, NULL);
  ht_design_picture_show (picture, design);
  adw_action_row_add_prefix (row, picture);
  adw_action_row_add_suffix (row, check);
  g_object_set_data_full (G_OBJECT (check), "design", g_object_ref (design), g_object_unref);
  g_ptr_array_add (checks, check);
  return GTK_WIDGET (row);
}

HtDialog *
ht_pack_dialog_new (GListModel *designs)
{
  HtDialog *dialog = ht_entry_dialog_new (_ ("Save as Pack"), _ ("Title"), "", HT_TITLE_MAX);
  GPtrArray *checks = g_ptr_array_new ();
  AdwPreferencesGroup *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, NULL);

  g_object_set_data_full (G_OBJECT (dialog), "checks", checks, (GDestroyNotify) g_ptr_array_unref);
  ht_entry_dialog_append (HT_ENTRY_DIALOG (dialog), GTK_WIDGET (group));

  for (guint i = 0; i < g_list_model_get_n_items (designs); i++)
    {
      g_autoptr (HtDesign) design = g_list_model_get_item (designs, i);

      if (ht_canvas_find_flaw (ht_design_get_canvas (design), NULL) == HT_FLAW_NONE)
        adw_preferences_group_add (group, create_row (checks, design));
    }
  if (checks->len < g_list_model_get_n_items (designs))
    adw_preferences_group_set_description (group,
                                           _ ("Puzzles that cannot be played are left out."));
  return dialog;
}
