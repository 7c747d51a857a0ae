/* Asks for a line of text, such as a name, to save. */

#pragma once

#include "view/widgets/ht-dialog.h"

#define HT_TYPE_ENTRY_DIALOG (ht_entry_dialog_get_type ())
G_DECLARE_FINAL_TYPE (HtEntryDialog, ht_entry_dialog, HT, ENTRY_DIALOG, HtDialog)

/* The entry is named @label, and has @text at first. */
HtDialog *
ht_entry_dialog_new (const char *title, const char *label, const char *text, int max_length);

/* Below the entry. */
void ht_entry_dialog_append (HtEntryDialog *self, GtkWidget *child);

/* The dialog owns it. */
const char *ht_entry_dialog_get_text (HtEntryDialog *self);
