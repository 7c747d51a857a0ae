/* Where the puzzles of Train are played: rated ones, those of a theme, and the player's mistakes.
 */

#pragma once

#include "controller/core/ht-screen-controller.h"
#include "model/flood/train/ht-training.h"

extern const HtScreenKind ht_drill_kind;

/* @controller keeps it. */
HtTraining *ht_train_open_training (HtScreenController *controller);
