/* The inside of HtGameController, for the files that share its work. */

#pragma once

#include "controller/core/ht-game-controller.h"
#include "store/ht-recorder.h"

typedef struct
{
  const char *game;
  const char *slot;
  GSettings *settings;
  HtGameModel *model;
  HtRecorder *recorder;
  HtEnding *ending;
  HtCoach *coach;
  HtReview *review;
  GSignalGroup *sounds;

  gboolean just_replaced; /* a game in progress, by the one that is there now */
  gboolean was_ready;     /* at the model's last change of state */
} HtGameControllerPrivate;

HtGameControllerPrivate *ht_game_controller_get_private (HtGameController *self);

/* Those that every game has, and those of its move log and its link if it has them. */
void ht_game_actions_add (HtGameController *self);

/* Those of the dialog Your Games, and of the past games in it. */
void ht_records_actions_add (HtGameController *self);
