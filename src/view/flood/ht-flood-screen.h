/* Flood-It's screen: status, board, palette and ending, or else the review or the practice. Every
 * way to play ends in "screen.play".
 *
 * Properties: "company", given at construction; and "tip-wanted". */

#pragma once

#include "model/flood/coach/ht-flood-coach.h"
#include "model/flood/coach/ht-flood-practice.h"
#include "model/flood/daily/ht-daily-log.h"
#include "model/packs/ht-pack-progress.h"
#include "view/core/ht-game-screen.h"

/* The models that it shows besides those of every game. */
typedef struct
{
  HtFloodReview *review;
  HtFloodPractice *practice;
  HtDailyLog *log;
  HtPackProgress *pack; /* only for a puzzle of a pack */
} HtFloodCompany;

#define HT_TYPE_FLOOD_SCREEN (ht_flood_screen_get_type ())
G_DECLARE_FINAL_TYPE (HtFloodScreen, ht_flood_screen, HT, FLOOD_SCREEN, HtGameScreen)
