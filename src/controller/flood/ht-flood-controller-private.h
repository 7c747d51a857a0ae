/* For the files that hold Flood-It's actions. Each adds its own, and enables them to suit the
 * model. */

#pragma once

#include "controller/flood/ht-flood-controller.h"
#include "model/flood/ht-flood-dealer.h"
#include "view/flood/ht-flood-page.h"

struct _HtFloodController
{
  HtGameController parent_instance;

  /* Owned by the parent class. */
  HtFloodModel *model;
  HtFloodPage *page;
  HtWindow *window;
  GSettings *settings;

  HtFloodDealer *dealer;
  HtFloodAnalysis *analysis;
  HtFloodCoach *coach;
  HtFloodReview *review;
};

/* hint, go-back, review, review-step, leave-review, retry-from and watch */
void ht_flood_coach_actions_add (HtFloodController *self, GActionMap *actions);
void ht_flood_coach_actions_update (HtFloodController *self);

/* daily, daily-of, calendar and copy-result */
void ht_flood_daily_actions_add (HtFloodController *self, GActionMap *actions);
void ht_flood_daily_actions_update (HtFloodController *self);

/* export, copy-id, save-id and save-picture */
void ht_flood_export_actions_add (HtFloodController *self, GActionMap *actions);
void ht_flood_export_actions_update (HtFloodController *self);
