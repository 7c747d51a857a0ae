/* A duel by link in words. The caller owns each string that is not const. */

#pragma once

#include "rules/duel/ht-link-game.h"

/* Who played the last move, and its color; or who begins. */
char *ht_link_text_last_move (const HtLinkGame *game);

/* What the friend did, for a player who is to answer; or NULL before the first move. */
char *ht_link_text_answer (const HtLinkGame *game);

/* That the friend has had help; or NULL. */
char *ht_link_text_friends_help (const HtLinkGame *game);

char *ht_link_text_subtitle (const HtLinkGame *game, gboolean brief);

/* The games won so far, with this one once it is over; or NULL while there are none. */
char *ht_link_text_tally (const HtLinkGame *game);

/* What came of @link. NULL where the board or a dialog says it. */
char *ht_link_text_news (HtNews news, const HtLinkGame *known, const HtLinkGame *link);

/* For the card on Home, while games go on. */
char *ht_link_text_card (guint n_to_do, guint n_waiting);
