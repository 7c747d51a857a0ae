#include "config.h"

#include "view/duel/ht-name-dialog.h"

#include <glib/gi18n.h>

#include "view/duel/ht-duel-text.h"
#include "view/widgets/ht-setting-rows.h"

struct _HtNameDialog
{
  HtDialog parent_instance;

  GtkEntry *entry;
};

G_DEFINE_FINAL_TYPE (HtNameDialog, ht_name_dialog, HT_TYPE_DIALOG)

const char *
ht_name_dialog_get_text (HtNameDialog *self)
{
  g_return_val_if_fail (HT_IS_NAME_DIALOG (self), NULL);

  return gtk_editable_get_text (GTK_EDITABLE (self->entry));
}

static gboolean
ht_name_dialog_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (HT_NAME_DIALOG (widget)->entry));
}

static void
ht_name_dialog_class_init (HtNameDialogClass *klass)
{
  GTK_WIDGET_CLASS (klass)->grab_focus = ht_name_dialog_grab_focus;
  HT_DIALOG_CLASS (klass)->directs_focus = TRUE;
}

static void
ht_name_dialog_init (HtNameDialog *self)
{
  self->entry = g_object_new (GTK_TYPE_ENTRY, "placeholder-text", _ ("Your friend’s name"),
                              "valign", GTK_ALIGN_START, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->entry), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Your friend’s name"), -1);
  ht_set_up_entry (self->entry, HT_FRIEND_NAME_MAX);
  g_object_set (self, "content", self->entry, NULL);
}

HtDialog *
ht_name_dialog_new (const HtLinkGame *game)
{
  HtNameDialog *self =
      g_object_new (HT_TYPE_NAME_DIALOG, "title", _ ("Rename"), "confirm-label", _ ("_Save"), NULL);

  gtk_editable_set_text (GTK_EDITABLE (self->entry),
                         ht_duel_text_player (game->match, 1 - game->match.side));
  return HT_DIALOG (self);
}
