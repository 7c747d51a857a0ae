/* The inside of Flood-It's controller, for the files that hold its actions. */

#pragma once

#include "controller/flood/ht-flood-controller.h"
#include "model/flood/ht-flood-dealer.h"
#include "view/flood/ht-flood-screen.h"

struct _HtFloodController
{
  HtGameController parent_instance;

  /* Owned by the parent class. */
  HtFloodModel *model;
  HtEnding *ending;
  GSettings *settings;
  HtFloodDealer *dealer; /* NULL for past games */
  HtFloodCompany company;

  /* What the slot is for, if it is not the game's own. */
  guint day;
  const HtPackPuzzle *puzzle;

  guint to_beat; /* for the puzzle that is being dealt */
};

/* Makes the coach, the review and the practice, and adds their actions. */
void ht_flood_coach_actions_add (HtFloodController *self);

/* Closes the practice or the solution. Returns FALSE if neither is open. */
gboolean ht_flood_coach_actions_step_back (HtFloodController *self);

/* A link to the puzzle, with the moves @to_beat or 0. The caller owns it. */
char *ht_flood_controller_dup_challenge (HtFloodController *self, guint to_beat);

/* copy-result, share, copy-id, save-id and save-picture */
void ht_flood_share_actions_add (HtFloodController *self);
