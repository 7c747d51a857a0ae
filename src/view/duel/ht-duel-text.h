/* A duel in words. The caller owns each string that is not const. */

#pragma once

#include "model/duel/ht-duel-coach.h"
#include "model/records/ht-ending.h"
#include "view/records/ht-score-text.h"

extern const HtScoreWording ht_duel_score_wording;

const char *ht_duel_text_opponent (HtOpponent opponent);
const char *ht_duel_text_strength (HtOpponent opponent);
const char *ht_duel_text_arena (HtArena arena);
char *ht_duel_text_against (HtOpponent opponent);

/* Who has @side: "You", "Player 2" or "Sharp". */
const char *ht_duel_text_player (HtMatch match, guint side);

/* Who is to move, or how the game ended; and the count. */
char *ht_duel_text_turn (HtDuelModel *model);

/* The same, and before a person's first move also which flood is theirs. */
char *ht_duel_text_prompt (HtDuelModel *model);
char *ht_duel_text_count (HtDuelModel *model);

/* Why one color may not be chosen, or an empty text; that in a word; and the same of all colors. */
const char *ht_duel_text_ban (HtBan ban);
const char *ht_duel_text_ban_briefly (HtBan ban);
char *ht_duel_text_bans (const HtDuel *position);

/* What best play leads to, if the player or player 1 ends @lead cells ahead. */
char *ht_duel_text_outlook (HtMatch match, int lead);

/* Wins, draws and losses against @opponent. */
char *ht_duel_text_record (HtRecords *records, HtOpponent opponent);

/* Why an ending is not scored, or NULL. */
char *ht_duel_text_standing (HtEnding *ending);

/* For the card on Home. */
char *ht_duel_text_card (HtGameModel *model, HtResult *best);
