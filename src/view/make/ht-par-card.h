/* What an editor knows of its canvas: the par and how tricky it is, or why it cannot be played. */

#pragma once

#include <gtk/gtk.h>

#include "model/make/ht-editor.h"

#define HT_TYPE_PAR_CARD (ht_par_card_get_type ())
G_DECLARE_FINAL_TYPE (HtParCard, ht_par_card, HT, PAR_CARD, GtkBox)

/* Once. The label that it returns has the par, or the flaw in a few words. */
GtkLabel *ht_par_card_follow (HtParCard *self, HtEditor *editor);
