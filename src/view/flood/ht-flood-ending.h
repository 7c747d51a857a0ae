/* What Flood-It says and offers when a game is over. @pack is NULL unless that was a puzzle of one.
 */

#pragma once

#include "model/flood/daily/ht-daily-log.h"
#include "model/flood/ht-flood-model.h"
#include "model/packs/ht-pack-progress.h"
#include "view/core/ht-game-screen.h"

/* The puzzle of a pack that @model has won, or NULL. */
const HtPackPuzzle *ht_flood_ending_find_puzzle (HtFloodModel *model);

HtEndingWords ht_flood_ending_describe (HtGameScreen *screen,
                                        HtEnding *ending,
                                        HtDailyLog *log,
                                        HtPackProgress *pack);
void ht_flood_ending_add_offers (HtGameScreen *screen, HtPackProgress *pack, GMenu *offers);
