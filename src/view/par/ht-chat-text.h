/* A game for par as a few lines to paste into a chat. */

#pragma once

#include "model/par/ht-par-model.h"
#include "model/records/ht-ending.h"

/* The result of a game that is over, which names no color. It begins with @heading, if that is not
 * NULL, and ends in @link. The caller owns it. */
char *
ht_chat_text_result (HtParModel *model, HtEnding *ending, const char *heading, const char *link);
