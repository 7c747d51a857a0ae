/* The one window: a header bar over the page of the current game. */

#pragma once

#include "view/window/ht-game-page.h"

#define HT_TYPE_WINDOW (ht_window_get_type ())
G_DECLARE_FINAL_TYPE (HtWindow, ht_window, HT, WINDOW, AdwApplicationWindow)

/* @games is the menu behind the title. */
HtWindow *ht_window_new (GtkApplication *application, GMenuModel *games);

/* Adds @page the first time that it is shown. */
void ht_window_show_page (HtWindow *self, HtGamePage *page, const char *title);

/* Whether the player is at the game: the window is active, with no dialog or menu over it. Signal
 * "attention-changed" follows it. */
gboolean ht_window_is_attended (HtWindow *self);

/* Shows and announces @text. @button and @action may be NULL. */
void ht_window_toast (HtWindow *self, const char *text, const char *button, const char *action);
void ht_window_withdraw_toast (HtWindow *self, const char *action);

/* An alert with only a close button. */
void ht_window_alert (HtWindow *self, const char *heading, const char *body);
