/* The frame of every dialog: a header bar over scrolling content.
 *
 * Signal "confirmed" comes just before the dialog closes by its confirm button. */

#pragma once

#include <adwaita.h>

#define HT_TYPE_DIALOG (ht_dialog_get_type ())
G_DECLARE_FINAL_TYPE (HtDialog, ht_dialog, HT, DIALOG, GtkBox)

/* Replaces any dialog over @window. With @confirm_label it has two buttons, and Enter confirms. The
 * window owns the result. */
HtDialog *ht_dialog_show (GtkWindow *window,
                          const char *title,
                          GtkWidget *content,
                          const char *confirm_label);
