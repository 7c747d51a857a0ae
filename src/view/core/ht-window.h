/* The one window: a header bar over a screen. It knows no game.
 *
 * Properties: "narrow"; "attended", which says that the player is at the screen: the window is
 * active, with no dialog or menu over it; and "reminder", words for what is waiting at Home, or
 * NULL. */

#pragma once

#include "view/core/ht-screen.h"
#include "view/widgets/ht-dialog.h"

#define HT_TYPE_WINDOW (ht_window_get_type ())
G_DECLARE_FINAL_TYPE (HtWindow, ht_window, HT, WINDOW, AdwApplicationWindow)

HtWindow *ht_window_new (GtkApplication *application);

/* Shows @screen, and has @actions under "screen.". The back arrow leads to the title @back, and is
 * hidden with NULL. It has a dot for the reminder if it @leads_home. */
void ht_window_show_screen (HtWindow *self,
                            HtScreen *screen,
                            GActionGroup *actions,
                            const char *back,
                            gboolean leads_home);

/* A screen that was shown stays in the window until this. */
void ht_window_remove_screen (HtWindow *self, HtScreen *screen);

gboolean ht_window_is_attended (HtWindow *self);

/* Replaces any dialog, and then owns this one. */
void ht_window_present_dialog (HtWindow *self, HtDialog *dialog);

/* Shows and announces @text. @button and @action may be NULL. */
void ht_window_toast (HtWindow *self, const char *text, const char *button, const char *action);

/* Dismisses a toast that has a button. */
void ht_window_withdraw_toast (HtWindow *self);

/* An alert with only a close button. */
void ht_window_alert (HtWindow *self, const char *heading, const char *body);
