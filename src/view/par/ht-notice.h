/* The coach's advice, below the board. Once it has shown, it keeps its room until the next attempt,
 * so that the board does not jump with every hint. */

#pragma once

#include <gtk/gtk.h>

#include "model/par/ht-par-coach.h"

#define HT_TYPE_NOTICE (ht_notice_get_type ())
G_DECLARE_FINAL_TYPE (HtNotice, ht_notice, HT, NOTICE, GtkBox)

void ht_notice_show (HtNotice *self,
                     const HtAdvice *advice,
                     const char *title,
                     const char *detail,
                     gboolean can_go_back);

/* How to make the very first move, perhaps with the place of a @lesson. It stays until the next
 * advice, or none, is shown. */
void ht_notice_show_tip (HtNotice *self, const char *detail, const char *lesson);
