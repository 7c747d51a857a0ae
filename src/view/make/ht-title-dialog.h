/* Asks for a title: of a puzzle, or of a pack, with a choice of the puzzles that go into it. */

#pragma once

#include "model/make/ht-design.h"
#include "view/widgets/ht-dialog.h"

#define HT_TYPE_TITLE_DIALOG (ht_title_dialog_get_type ())
G_DECLARE_FINAL_TYPE (HtTitleDialog, ht_title_dialog, HT, TITLE_DIALOG, HtDialog)

HtDialog *ht_title_dialog_new_for_design (HtDesign *design);

/* It offers those of @designs that can be played. */
HtDialog *ht_title_dialog_new_for_pack (GListModel *designs);

/* The dialog owns both: what was typed, and the HtDesign that it is for. */
const char *ht_title_dialog_get_text (HtTitleDialog *self);
const GPtrArray *ht_title_dialog_get_designs (HtTitleDialog *self);
