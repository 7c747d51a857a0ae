/* A duel by link as the fields of a saved game, or of a document. */

#pragma once

#include "rules/duel/ht-link-game.h"

void ht_fields_save_link_game (GVariantDict *fields, const HtLinkGame *game);

/* NULL if they make none. The caller owns it. */
HtLinkGame *ht_fields_load_link_game (GVariantDict *fields);

/* The id of its series, which is quicker to read; or 0. */
guint64 ht_fields_peek_link_game (GVariant *fields);
