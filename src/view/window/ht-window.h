/* The one window: a header bar over the page of the current game.
 *
 * Properties: "page"; "narrow"; and "attended", which says that the player is at the game: the
 * window is active, with no dialog or menu over it. */

#pragma once

#include "view/window/ht-game-page.h"

#define HT_TYPE_WINDOW (ht_window_get_type ())
G_DECLARE_FINAL_TYPE (HtWindow, ht_window, HT, WINDOW, AdwApplicationWindow)

HtWindow *ht_window_new (GtkApplication *application);

/* Puts a game in the menu behind the title. The resource @menu, if there is one, has its items for
 * the main menu, in the menus "play" and "share". */
void ht_window_add_game (HtWindow *self, const char *name, const char *title, const char *menu);

/* Adds @page the first time that it is shown. */
void ht_window_show_page (HtWindow *self, HtGamePage *page, const char *title);

gboolean ht_window_is_attended (HtWindow *self);

/* Shows and announces @text. @button and @action may be NULL. */
void ht_window_toast (HtWindow *self, const char *text, const char *button, const char *action);
void ht_window_withdraw_toast (HtWindow *self, const char *action);

/* An alert with only a close button. */
void ht_window_alert (HtWindow *self, const char *heading, const char *body);
