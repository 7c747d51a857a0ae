/* Shows short messages over its child, one at a time and always as plain text. */

#pragma once

#include <adwaita.h>

#define HT_TYPE_TOASTER (ht_toaster_get_type ())
G_DECLARE_FINAL_TYPE (HtToaster, ht_toaster, HT, TOASTER, AdwBin)

/* Replaces the current message. @button and @action may be NULL. */
void ht_toaster_show (HtToaster *self, const char *text, const char *button, const char *action);

/* Dismisses the current message if it has a button. */
void ht_toaster_withdraw (HtToaster *self);

/* Shows messages at the top, for a window whose bottom has the controls. Otherwise they
 * are in the corner below the panel, clear of the board. */
void ht_toaster_set_raised (HtToaster *self, gboolean raised);
