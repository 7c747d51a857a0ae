/* Asks for the title of a pack, and for the puzzles that go into it. */

#pragma once

#include "view/widgets/ht-entry-dialog.h"

/* An HtEntryDialog that offers those of @designs that can be played. */
HtDialog *ht_pack_dialog_new (GListModel *designs);

/* Each HtDesign that is chosen. The caller owns the array, and the dialog the designs. */
GPtrArray *ht_pack_dialog_dup_designs (HtEntryDialog *dialog);
