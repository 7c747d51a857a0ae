/* For the files that hold Flood-It's actions. Each adds its own, and binds them to the
 * models. */

#pragma once

#include "controller/flood/ht-flood-controller.h"
#include "model/flood/ht-flood-coach.h"
#include "model/flood/ht-flood-dealer.h"
#include "model/flood/ht-flood-review.h"

struct _HtFloodController
{
  HtGameController parent_instance;

  /* Owned by the parent class. */
  HtFloodModel *model;
  HtStanding *standing;
  GSettings *settings;

  HtFloodDealer *dealer;
  HtFloodAnalysis *analysis;
  HtFloodCoach *coach;
  HtFloodReview *review;
};

/* hint, go-back, review, review-step, leave-review, retry-from and watch */
void ht_flood_coach_actions_add (HtFloodController *self, GActionMap *actions);

/* daily, daily-of, calendar and copy-result */
void ht_flood_daily_actions_add (HtFloodController *self, GActionMap *actions);

/* export, copy-id, save-id and save-picture */
void ht_flood_export_actions_add (HtFloodController *self, GActionMap *actions);
