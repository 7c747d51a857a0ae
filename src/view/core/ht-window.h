/* The one window: a header bar over a room, or over the page of the current game.
 *
 * Properties: "page" and "room", of which one is NULL; "narrow"; and "attended", which says that
 * the player is at the game: the window is active, with no dialog or menu over it. */

#pragma once

#include "view/core/ht-game-screen.h"
#include "view/core/ht-screen.h"

#define HT_TYPE_WINDOW (ht_window_get_type ())
G_DECLARE_FINAL_TYPE (HtWindow, ht_window, HT, WINDOW, AdwApplicationWindow)

HtWindow *ht_window_new (GtkApplication *application);

/* The Home button has a dot while the property "waiting" of @reminder holds. */
void ht_window_follow_reminder (HtWindow *self, GObject *reminder);

/* The window keeps a page from then on, and a room only while it is shown. */
void ht_window_show_page (HtWindow *self, HtGameScreen *page, const char *title);
void ht_window_show_room (HtWindow *self, HtScreen *room);

/* Puts each of @actions under "win.", or takes it out again. */
void ht_window_lend_actions (HtWindow *self, GSimpleActionGroup *actions, gboolean lent);

gboolean ht_window_is_attended (HtWindow *self);

/* Shows and announces @text. @button and @action may be NULL. */
void ht_window_toast (HtWindow *self, const char *text, const char *button, const char *action);
void ht_window_withdraw_toast (HtWindow *self, const char *action);

/* An alert with only a close button. */
void ht_window_alert (HtWindow *self, const char *heading, const char *body);
