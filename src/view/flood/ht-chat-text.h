/* A game of Flood-It as a few lines to paste into a chat. */

#pragma once

#include "model/flood/ht-flood-model.h"
#include "model/records/ht-ending.h"

/* The result of a game that is over, which names no color. It ends in @link. The caller owns it. */
char *ht_chat_text_result (HtFloodModel *model, HtEnding *ending, const char *link);
