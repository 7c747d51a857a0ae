/* What a game for par says and offers when it is over. @pack is NULL unless that was a puzzle of
 * one. */

#pragma once

#include "model/packs/ht-pack-progress.h"
#include "model/par/ht-par-model.h"
#include "view/core/ht-game-screen.h"

typedef enum
{
  HT_OFFER_END,
  HT_OFFER_NEW_GAME,
  HT_OFFER_NEXT_LEVEL,
  HT_OFFER_COPY_RESULT,
  HT_OFFER_COPY_ANSWER,
  HT_OFFER_COMPARE,
  HT_OFFER_REVIEW,
  HT_OFFER_RETRY,
  HT_OFFER_GO_BACK,
  HT_OFFER_UNDO,
  HT_OFFER_PLAY_ON,
  HT_OFFER_CALENDAR,
  HT_OFFER_NEXT_DAY,
  HT_OFFER_SCORES,
  HT_OFFER_NEXT_PUZZLE,
  HT_OFFER_THIS_PACK,
  HT_OFFER_MORE_PACKS,
  HT_OFFER_PACKS,
  HT_OFFER_EDITOR,
  HT_N_OFFERS
} HtOffer;

/* The puzzle of a pack that @model has won, or NULL. */
const HtPackPuzzle *ht_par_ending_find_puzzle (HtParModel *model);

HtEndingWords ht_par_ending_describe (HtGameScreen *screen, HtEnding *ending, HtPackProgress *pack);

/* A list of offers is static, and ends in HT_OFFER_END. */
const HtOffer *
ht_par_ending_choose_offers (HtGameScreen *screen, HtPackProgress *pack, gboolean from_editor);
void ht_par_ending_add_offers (HtGameScreen *screen, const HtOffer *chosen, GMenu *offers);
