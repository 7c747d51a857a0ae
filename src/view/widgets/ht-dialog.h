/* The frame of every dialog: a header bar over scrolling content. A dialog is an instance, or a
 * subclass whose template sets "title" and "content", and perhaps a "title-widget" to show for the
 * title. With a "confirm-label" it has two buttons, and Enter confirms.
 *
 * Signal "confirmed" comes just before the dialog closes by its confirm button. */

#pragma once

#include <adwaita.h>

#include "model/core/ht-object.h"

#define HT_TYPE_DIALOG (ht_dialog_get_type ())
G_DECLARE_DERIVABLE_TYPE (HtDialog, ht_dialog, HT, DIALOG, GtkBox)

struct _HtDialogClass
{
  GtkBoxClass parent_class;

  /* The focus begins where its grab_focus() puts it. */
  gboolean directs_focus;
};

/* Replaces any dialog over @window, which then owns @self. */
void ht_dialog_present (HtDialog *self, GtkWindow *window);
