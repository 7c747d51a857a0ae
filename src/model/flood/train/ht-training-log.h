#pragma once
#include "model/records/ht-records.h"
#include "solver/flood/train/ht-exercise.h"
#define HT_TYPE_TRAINING_LOG (ht_training_log_get_type ())
G_DECLARE_INTERFACE (HtTrainingLog, ht_training_log, HT, TRAINING_LOG, GObject)
