#include "model/flood/train/ht-training-log.h"

G_DEFINE_INTERFACE (HtTrainingLog, ht_training_log, G_TYPE_OBJECT)

static void
ht_training_log_default_init (HtTrainingLogInterface *iface)
{
}
