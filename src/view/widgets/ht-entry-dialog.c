#include "config.h"

#include "view/widgets/ht-entry-dialog.h"

#include <glib/gi18n.h>

#include "view/widgets/ht-setting-rows.h"

struct _HtEntryDialog
{
  HtDialog parent_instance;

  GtkBox *content;
  GtkEntry *entry;
};

G_DEFINE_FINAL_TYPE (HtEntryDialog, ht_entry_dialog, HT_TYPE_DIALOG)

const char *
ht_entry_dialog_get_text (HtEntryDialog *self)
{
  g_return_val_if_fail (HT_IS_ENTRY_DIALOG (self), NULL);

  return gtk_editable_get_text (GTK_EDITABLE (self->entry));
}

static gboolean
ht_entry_dialog_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (HT_ENTRY_DIALOG (widget)->entry));
}

static void
ht_entry_dialog_class_init (HtEntryDialogClass *klass)
{
  GTK_WIDGET_CLASS (klass)->grab_focus = ht_entry_dialog_grab_focus;
  HT_DIALOG_CLASS (klass)->directs_focus = TRUE;
}

static void
ht_entry_dialog_init (HtEntryDialog *self)
{
  self->content = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 12));
  self->entry = GTK_ENTRY (gtk_entry_new ());
  gtk_box_append (self->content, GTK_WIDGET (self->entry));
  g_object_set (self, "content", self->content, NULL);
}

HtDialog *
ht_entry_dialog_new (const char *title, const char *label, const char *text, int max_length)
{
  HtEntryDialog *self =
      g_object_new (HT_TYPE_ENTRY_DIALOG, "title", title, "confirm-label", _ ("_Save"), NULL);

  ht_set_up_entry (self->entry, max_length);
  g_object_set (self->entry, "placeholder-text", label, "text", text, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->entry), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  label, -1);
  return HT_DIALOG (self);
}

void
ht_entry_dialog_append (HtEntryDialog *self, GtkWidget *child)
{
  g_return_if_fail (HT_IS_ENTRY_DIALOG (self));

  gtk_box_append (self->content, child);
}
