/* Shows where two versions of a duel by link part. */

#pragma once

#include "rules/duel/ht-link-game.h"
#include "view/widgets/ht-dialog.h"

/* Choosing activates "screen.keep-version" with 0 for @own, or 1 for @other, which was @imported or
 * else came by a link. */
HtDialog *ht_fork_dialog_new (const HtLinkGame *own, const HtLinkGame *other, gboolean imported);
