/* The coach's advice, below the board. Once it has shown, it keeps its room until the next attempt,
 * so that the board does not jump with every hint. */

#pragma once

#include <gtk/gtk.h>

#include "model/flood/coach/ht-flood-coach.h"

#define HT_TYPE_FLOOD_NOTICE (ht_flood_notice_get_type ())
G_DECLARE_FINAL_TYPE (HtFloodNotice, ht_flood_notice, HT, FLOOD_NOTICE, GtkBox)

void ht_flood_notice_show (HtFloodNotice *self, const HtAdvice *advice, gboolean can_go_back);

/* How to make the very first move. It stays until the next advice, or none, is shown. */
void ht_flood_notice_show_tip (HtFloodNotice *self);
