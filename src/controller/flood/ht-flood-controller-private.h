/* For the files that hold Flood-It's actions. Each adds its own, and binds them to the
 * models. */

#pragma once

#include "controller/flood/ht-flood-controller.h"
#include "model/flood/coach/ht-flood-coach.h"
#include "model/flood/coach/ht-flood-practice.h"
#include "model/flood/daily/ht-daily-log.h"
#include "model/flood/ht-flood-dealer.h"
#include "model/packs/ht-pack-log.h"
#include "view/flood/daily/ht-daily-card.h"

struct _HtFloodController
{
  HtGameController parent_instance;

  /* Owned by the parent class. */
  HtFloodModel *model;
  HtStanding *standing;
  GSettings *settings;

  const HtPackPuzzle *puzzle; /* that the slot is for, or NULL */
  HtPackLog *packs;           /* once it has been asked for */
  HtDailyLog *log;
  HtDailyCard *banner; /* once Home has asked for it */
  guint to_beat;       /* for the puzzle that is being dealt */

  HtFloodDealer *dealer; /* NULL for past games */
  HtFloodAnalysis *analysis;
  HtFloodCoach *coach;
  HtFloodReview *review;
  HtFloodPractice *practice;
};

/* hint, go-back, review, review-step, leave-review, retry-from, watch, practice, show-answer
 * and next-question */
void ht_flood_coach_actions_add (HtFloodController *self, GActionMap *actions);

/* daily, daily-of and calendar */
void ht_flood_daily_actions_add (HtFloodController *self, GActionMap *actions);

/* A retry that is not under way, or a save that was lost, must not hide the day's win. */
void ht_flood_controller_restore_win (HtGameController *controller);

/* Goes to the puzzle of @day, as the player left it, and returns its controller. */
HtFloodController *ht_flood_controller_open_day (HtFloodController *self, guint day);
GtkWidget *ht_flood_controller_create_banner (HtFloodController *self);

/* puzzles, pack and puzzle; and in a puzzle of a pack, this-pack and next-puzzle */
void ht_flood_pack_actions_add (HtFloodController *self, GActionMap *actions);

/* The controller owns it. */
HtPackLog *ht_flood_controller_get_packs (HtFloodController *self);

/* The puzzle of a pack that @slot is for, or NULL. */
const HtPackPuzzle *ht_flood_controller_find_puzzle (const char *slot);

/* Goes to @puzzle, as the player left it, and returns its controller. */
HtFloodController *ht_flood_controller_open_puzzle (HtFloodController *self,
                                                    const HtPackPuzzle *puzzle);

/* learn, lesson and lesson-aside */
void ht_flood_learn_actions_add (HtFloodController *self, GActionMap *actions);

/* Each returns NULL if @name is not one of its rooms. */
HtScreen *ht_flood_controller_create_pack_room (HtFloodController *self, const char *name);
HtScreen *ht_flood_controller_create_learn_room (HtFloodController *self,
                                                 const char *name,
                                                 GActionMap *actions);

/* A link to the puzzle, with the moves @to_beat or 0. The caller owns it. */
char *ht_flood_controller_dup_challenge (HtFloodController *self, guint to_beat);

/* copy-result, export, copy-id, save-id and save-picture */
void ht_flood_export_actions_add (HtFloodController *self, GActionMap *actions);
