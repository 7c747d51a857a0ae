/* Owns a controller for each slot that has been opened, and knows where the player is.
 *
 * A game is played in the slot of its own name, and may have more, such as one for each daily
 * puzzle. Its NULL slot is for looking back at past games, and saves nothing.
 *
 * Signals:
 *   "added" (HtGameController *controller)
 *   "switched"  the player was sent somewhere, perhaps to where they were */

#pragma once

#include "controller/core/ht-game-controller.h"
#include "controller/ht-games.h"

/* The name of the room that leads to all others. */
#define HT_HOME "home"

#define HT_TYPE_SWITCHER (ht_switcher_get_type ())
G_DECLARE_FINAL_TYPE (HtSwitcher, ht_switcher, HT, SWITCHER, GObject)

HtSwitcher *ht_switcher_new (HtStore *store, GSettings *settings);

/* Goes to where the player was when the settings were last told. */
void ht_switcher_resume (HtSwitcher *self);
void ht_switcher_remember (HtSwitcher *self);

/* The switcher owns what these return. */

/* Made when it is first needed, with the game that was left there or else a new one. */
HtGameController *ht_switcher_find (HtSwitcher *self, const HtGame *game, const char *slot);

/* The player is in a game or in a room, so one of these is NULL. */
HtGameController *ht_switcher_get_current (HtSwitcher *self);
const char *ht_switcher_get_room (HtSwitcher *self);

/* The game that is being played, or was before Home. */
const HtGame *ht_switcher_get_game (HtSwitcher *self);

void ht_switcher_go (HtSwitcher *self, HtGameController *controller);
void ht_switcher_visit (HtSwitcher *self, const char *room);
void ht_switcher_leave_home (HtSwitcher *self);
