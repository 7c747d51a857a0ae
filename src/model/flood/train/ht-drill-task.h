/* Gets the next puzzle of a drill ready, in a thread. */

#pragma once

#include "model/core/ht-task.h"
#include "model/flood/train/ht-training.h"

/* The job that @done gets, which may take what it needs. */
typedef struct
{
  HtExercise *exercise; /* as it is to be shown */
  HtChoices *choices;   /* of its first move; NULL for a stored position that is no puzzle */
  char *key;            /* of the position as it was first met */
  guint n_solved;

  guint rating;
  HtMistakeKind trap;
  guint64 seed;
} HtDrillJob;

void ht_drill_job_free (HtDrillJob *self);

/* A puzzle that was begun at @place, and is not decided, comes before any new one. */
void ht_drill_deal_async (GCancellable **running,
                          HtTraining *training,
                          const char *place,
                          HtMistakeKind trap,
                          HtStretch stretch,
                          HtDoneFunc done,
                          gpointer owner);

/* Returns FALSE, and starts nothing, if no mistake is due. */
gboolean ht_drill_recall_async (GCancellable **running,
                                HtTraining *training,
                                HtDoneFunc done,
                                gpointer owner);
