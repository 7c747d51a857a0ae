#include "view/core/ht-shortcuts-dialog.h"

#include "view/core/ht-shortcut-row.h"

struct _HtShortcutsDialog
{
  HtDialog parent_instance;

  GtkBox *games;
};

G_DEFINE_FINAL_TYPE (HtShortcutsDialog, ht_shortcuts_dialog, HT_TYPE_DIALOG)

static void
ht_shortcuts_dialog_class_init (HtShortcutsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (HT_TYPE_SHORTCUT_ROW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/huetide/view/core/ht-shortcuts-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, HtShortcutsDialog, games);
}

static void
ht_shortcuts_dialog_init (HtShortcutsDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

HtShortcutsDialog *
ht_shortcuts_dialog_new (void)
{
  return g_object_new (HT_TYPE_SHORTCUTS_DIALOG, NULL);
}

void
ht_shortcuts_dialog_add_game (HtShortcutsDialog *self, const char *resource)
{
  g_autoptr (GtkBuilder) builder = NULL;

  g_return_if_fail (HT_IS_SHORTCUTS_DIALOG (self));
  g_return_if_fail (resource != NULL);

  builder = gtk_builder_new_from_resource (resource);
  gtk_box_append (self->games, GTK_WIDGET (gtk_builder_get_object (builder, "shortcuts")));
}
