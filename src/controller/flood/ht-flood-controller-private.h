/* The inside of Flood-It's controller, for the files that hold its actions. */

#pragma once

#include "controller/flood/ht-flood-controller.h"
#include "model/flood/coach/ht-flood-coach.h"
#include "model/flood/coach/ht-flood-practice.h"
#include "model/flood/daily/ht-daily-log.h"

struct _HtFloodController
{
  HtParController parent_instance;

  /* Owned by the parent class. */
  HtParModel *model;
  HtEnding *ending;
  GSettings *settings;
  HtFloodReview *review;
  HtFloodPractice *practice;
  HtDailyLog *log;

  guint day; /* that the slot is for, or 0 */
};

/* Makes the coach, the review and the practice, and adds their actions. */
void ht_flood_coach_actions_add (HtFloodController *self);

/* share, copy-id, save-id and save-picture */
void ht_flood_share_actions_add (HtFloodController *self);
