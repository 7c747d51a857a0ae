#include "config.h"

#include "view/flood/ht-share-dialog.h"

#include <glib/gi18n.h>

struct _HtShareDialog
{
  HtDialog parent_instance;

  AdwActionRow *id_row;
};

G_DEFINE_FINAL_TYPE (HtShareDialog, ht_share_dialog, HT_TYPE_DIALOG)

/* Debian's build checks an ID against its current colors, and not against the ID's own. */
#define TATHAM_DEFAULT_COLORS 6

static void
ht_share_dialog_class_init (HtShareDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/huetide/view/flood/ht-share-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, HtShareDialog, id_row);
}

static void
ht_share_dialog_init (HtShareDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

HtDialog *
ht_share_dialog_new (const HtBoard *puzzle, gboolean has_id)
{
  HtShareDialog *self;

  g_return_val_if_fail (puzzle != NULL, NULL);

  self = g_object_new (HT_TYPE_SHARE_DIALOG, NULL);
  if (!ht_board_is_plain (puzzle))
    adw_action_row_set_subtitle (self->id_row,
                                 _ ("Simon Tatham’s Flood has only squares, and no holes"));
  else if (!has_id)
    adw_action_row_set_subtitle (self->id_row, _ ("Simon Tatham’s Flood can only start top left"));
  else if (puzzle->n_colors > TATHAM_DEFAULT_COLORS)
    adw_action_row_set_subtitle (
        self->id_row,
        /* Translators: "Type → Custom" is a menu item of another program, which is only in English.
         */
        _ ("In Simon Tatham’s Flood, first add colors under Type → Custom"));
  return HT_DIALOG (self);
}
