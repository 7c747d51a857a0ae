/* All that Progress shows. Its controller keeps them for as long as the screen lasts. */

#pragma once

#include "model/flood/daily/ht-daily-log.h"
#include "model/flood/learn/ht-lesson-progress.h"
#include "model/flood/train/ht-training.h"
#include "model/progress/ht-days-played.h"

#define HT_N_SHELVES 2

typedef struct
{
  HtTraining *training;
  HtDaysPlayed *days;
  HtDailyLog *daily;
  HtLessonProgress *lessons;
  GListModel *shelves[HT_N_SHELVES]; /* of HtPackProgress: those of Puzzles, and of Mosaic */
} HtProgressModels;
