/* Knows where the player is: a stack of places, with Home at the bottom. Only the top has a
 * controller, and those that it was pushed over. A screen that is left is saved at once, and freed
 * when the action that left it has returned.
 *
 * Property "stack" has the names of the places. It notifies whenever the player is sent somewhere,
 * even to where they are.
 *
 * Signals:
 *   "said" (const char *text, const char *button, const char *action)  the last two may be NULL
 *   "withdrawn"  the button of what was last said is of no use any more */

#pragma once

#include "controller/core/ht-screen-controller.h"
#include "store/ht-store.h"

#define HT_HOME "home"

#define HT_TYPE_NAVIGATOR (ht_navigator_get_type ())
G_DECLARE_FINAL_TYPE (HtNavigator, ht_navigator, HT, NAVIGATOR, GObject)

/* @kinds is the table of screens, and ends in NULL. The stack is empty until ht_navigator_resume().
 */
HtNavigator *
ht_navigator_new (const HtScreenKind *const *kinds, HtStore *store, GSettings *settings);

/* Goes to where the player was when the settings were last told. */
void ht_navigator_resume (HtNavigator *self);
void ht_navigator_remember (HtNavigator *self);

/* Goes to the place of that @name, with those above it in the stack. Returns its controller; or
 * NULL, and stays, if there is no such place. */
HtScreenController *ht_navigator_go (HtNavigator *self, const char *name);

/* One step: out of a part of the screen, to the place below, or from Home to the last game. */
void ht_navigator_go_back (HtNavigator *self);

/* A controller for the place of that @name that is in no stack, or NULL. The caller owns it, and
 * drops it before the player goes there. */
HtScreenController *ht_navigator_open (HtNavigator *self, const char *name);

/* Shows @controller over the current one, which stays as it is for the way back. It replaces one of
 * its kind that was pushed. Such a place is not remembered. */
void ht_navigator_push (HtNavigator *self, HtScreenController *controller);

/* Has the window show @text, if @speaker is on top. @button activates @action. */
void ht_navigator_offer (HtScreenController *speaker,
                         const char *text,
                         const char *button,
                         const char *action);
void ht_navigator_withdraw (HtScreenController *speaker);

/* The same without a button. */
void ht_navigator_tell (HtScreenController *speaker, const char *text);

/* Puts @text on the clipboard, closes any dialog, and tells @confirmation. */
void ht_navigator_copy (HtScreenController *speaker, const char *text, const char *confirmation);

/* Goes to the editor, as the row of the table that has one describes. */
void
ht_navigator_edit (HtNavigator *self, const HtBoard *board, HtRaster *picture, const char *title);

/* The navigator owns what these return. */
HtScreenController *ht_navigator_get_current (HtNavigator *self);
const HtScreenKind *const *ht_navigator_get_kinds (HtNavigator *self);
HtStore *ht_navigator_get_store (HtNavigator *self);
GSettings *ht_navigator_get_settings (HtNavigator *self);

/* Those of its navigator. The settings are the child of @game, and the controller keeps them. */
HtStore *ht_screen_controller_get_store (HtScreenController *self);
GSettings *ht_screen_controller_open_settings (HtScreenController *self, const char *game);

/* The place below the top, or NULL at Home. */
const HtPlace *ht_navigator_get_below (HtNavigator *self);

/* The controller of the place that is remembered: the current one, or the one it was pushed over.
 */
HtScreenController *ht_navigator_get_base (HtNavigator *self);

/* The row of the game of that @name in @kinds, or NULL. With a NULL @name, that of the first. */
const HtScreenKind *ht_screen_kinds_find_game (const HtScreenKind *const *kinds, const char *name);
