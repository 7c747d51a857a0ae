/* How a duel by link comes to be, and the way to its place. */

#pragma once

#include "controller/core/ht-navigator.h"
#include "rules/duel/ht-link-game.h"

/* The list of the games. Each has its place below that, named by its id in hexadecimal. */
#define HT_LINK_PLACE "home/links"

/* How many finished games that list has. */
#define HT_LINK_FINISHED_SHOWN 30

/* 0 if @text is none. */
guint64 ht_link_parse_id (const char *text);

/* Returns the controller there; or NULL, and stays, if there is no such game. */
HtScreenController *ht_link_go (HtNavigator *navigator, guint64 id);

/* Gives @game, which is not known yet, a name that no other has, keeps it, and goes there. */
HtScreenController *ht_link_start (HtNavigator *navigator, HtLinkGame *game);

/* These deal in a thread, and come to nothing if @controller is gone by then. The first starts the
 * game. A rematch is the same on both computers, so it does no harm if both players ask for one. */
typedef void (*HtLinkDealtFunc) (HtScreenController *controller, const HtLinkGame *game);
void ht_link_deal (HtScreenController *controller, HtArena arena);
void
ht_link_deal_rematch (HtScreenController *controller, const HtLinkGame *game, HtLinkDealtFunc done);
