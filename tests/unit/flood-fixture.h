/* A Flood-It model with its recorder and its dealer, and no display. */

#pragma once

#include "support.h"

#include "model/par/ht-par-dealer.h"
#include "model/par/ht-par-result.h"
#include "model/records/ht-ending.h"
#include "store/flood/ht-flood-codec.h"

typedef struct
{
  GSettings *settings;
  HtStore *store;
  HtParModel *flood;
  HtGameModel *model; /* the same object */
  HtParDealer *dealer;
  HtRecorder *recorder;
  HtRecords *records;
  HtEnding *ending;
} Fixture;

void add_flood_test (const char *path, void (*test) (Fixture *f, gconstpointer unused));

/* As if the program had been quit and started again. */
void reopen (Fixture *f);

/* These wait until the board is playable. deal_game() takes @game. */
void deal_game (Fixture *f, HtParGame *game, HtParSource source);
void deal_id (Fixture *f, const char *id);
void deal_seed (Fixture *f, HtBoardShape shape, guint64 seed, HtLevel level);

/* @moves are digits from 0. */
void play (Fixture *f, const char *moves);
void play_par (Fixture *f);

const HtParAttempt *attempt (Fixture *f);
HtGameState state (Fixture *f);
guint count_scores (Fixture *f);
