#include "config.h"

#include "view/make/ht-title-dialog.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "rules/ht-title.h"
#include "view/board/ht-picture.h"
#include "view/colors/ht-flood-view.h"
#include "view/make/ht-design-tile.h"
#include "view/make/ht-make-text.h"
#include "view/widgets/ht-setting-rows.h"

#define PICTURE_SIZE 40

struct _HtTitleDialog
{
  HtDialog parent_instance;

  GtkBox *content;
  GtkEditable *entry;
  GPtrArray *offered; /* of HtDesign */
  GPtrArray *checks;  /* one for each of those; or none */
  GPtrArray *chosen;
};

G_DEFINE_FINAL_TYPE (HtTitleDialog, ht_title_dialog, HT_TYPE_DIALOG)

const char *
ht_title_dialog_get_text (HtTitleDialog *self)
{
  g_return_val_if_fail (HT_IS_TITLE_DIALOG (self), NULL);

  return gtk_editable_get_text (self->entry);
}

const GPtrArray *
ht_title_dialog_get_designs (HtTitleDialog *self)
{
  g_return_val_if_fail (HT_IS_TITLE_DIALOG (self), NULL);

  g_ptr_array_set_size (self->chosen, 0);
  for (guint i = 0; i < self->offered->len; i++)
    if (self->checks->len == 0 || gtk_check_button_get_active (self->checks->pdata[i]))
      g_ptr_array_add (self->chosen, self->offered->pdata[i]);
  return self->chosen;
}

static gboolean
ht_title_dialog_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (HT_TITLE_DIALOG (widget)->entry));
}

static void
ht_title_dialog_finalize (GObject *object)
{
  HtTitleDialog *self = HT_TITLE_DIALOG (object);

  g_ptr_array_unref (self->offered);
  g_ptr_array_unref (self->checks);
  g_ptr_array_unref (self->chosen);

  G_OBJECT_CLASS (ht_title_dialog_parent_class)->finalize (object);
}

static void
ht_title_dialog_class_init (HtTitleDialogClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ht_title_dialog_finalize;
  GTK_WIDGET_CLASS (klass)->grab_focus = ht_title_dialog_grab_focus;
  HT_DIALOG_CLASS (klass)->directs_focus = TRUE;
}

static void
ht_title_dialog_init (HtTitleDialog *self)
{
  self->offered = g_ptr_array_new_with_free_func (g_object_unref);
  self->checks = g_ptr_array_new ();
  self->chosen = g_ptr_array_new ();
  self->content = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 12));
  self->entry = g_object_new (GTK_TYPE_ENTRY, "placeholder-text", _ ("Title"), NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->entry), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Title"), -1);
  ht_set_up_entry (GTK_ENTRY (self->entry), HT_TITLE_MAX);
  gtk_box_append (self->content, GTK_WIDGET (self->entry));
  g_object_set (self, "content", self->content, NULL);
}

HtDialog *
ht_title_dialog_new_for_design (HtDesign *design)
{
  HtTitleDialog *self = g_object_new (HT_TYPE_TITLE_DIALOG, "title", _ ("Rename"), "confirm-label",
                                      _ ("_Save"), NULL);

  gtk_editable_set_text (self->entry, ht_design_get_title (design));
  g_ptr_array_add (self->offered, g_object_ref (design));
  return HT_DIALOG (self);
}

static GtkWidget *
create_row (HtTitleDialog *self, HtDesign *design)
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
  g_ptr_array_add (self->offered, g_object_ref (design));
  g_ptr_array_add (self->checks, check);
  return GTK_WIDGET (row);
}

HtDialog *
ht_title_dialog_new_for_pack (GListModel *designs)
{
  HtTitleDialog *self = g_object_new (HT_TYPE_TITLE_DIALOG, "title", _ ("Save as Pack"),
                                      "confirm-label", _ ("_Save"), NULL);
  AdwPreferencesGroup *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, NULL);

  gtk_box_append (self->content, GTK_WIDGET (group));

  for (guint i = 0; i < g_list_model_get_n_items (designs); i++)
    {
      g_autoptr (HtDesign) design = g_list_model_get_item (designs, i);

      if (ht_canvas_find_flaw (ht_design_get_canvas (design), NULL) == HT_FLAW_NONE)
        adw_preferences_group_add (group, create_row (self, design));
    }
  if (self->offered->len < g_list_model_get_n_items (designs))
    adw_preferences_group_set_description (group,
                                           _ ("Puzzles that cannot be played are left out."));
  return HT_DIALOG (self);
}
